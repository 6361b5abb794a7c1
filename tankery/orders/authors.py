"""Who may order which units, and what each of them may know."""

import unicodedata
from collections.abc import Collection, Sequence
from functools import cached_property

from tankery.orders.discourse.post import Heard, hear
from tankery.orders.text.scene import Scene, Speaker
from tankery.records.campaign import Settings
from tankery.records.state import State
from tankery.records.units import BOT
from tankery.rules.fog import foggy, view_of, whole


def _key(name: str) -> str:
    """Forum names never match loosely: "tom.b" and "tomb" are two people."""
    return unicodedata.normalize("NFC", " ".join(name.split())).casefold()


class Authors:
    def __init__(self, state: State, settings: Settings, elsewhere: Collection[str]) -> None:
        self._state, self._settings, self._elsewhere = state, settings, elsewhere
        self._scenes: dict[str, Scene] = {}
        self._speakers: dict[str, Speaker] = {}
        self._aliases = {_key(alias): _key(player) for alias, player in settings.aliases.items()}
        self._units: dict[str, dict[str, str]] = {}
        teams = {team.name: team for team in state.teams}
        self.player_of = {unit.name: unit.player or teams[unit.team].player for unit in state.units}
        for unit in state.units:
            for name in (self.player_of[unit.name], *teams[unit.team].stand_ins):
                if name and name != BOT:
                    self._units.setdefault(_key(name), {})[unit.name] = unit.team

    @cached_property
    def _everything(self) -> Scene:
        return Scene(whole(self._state), self._settings, self._elsewhere)

    @cached_property
    def gm(self) -> Speaker:
        return Speaker(self._everything, None, [unit.name for unit in self._state.units])

    def scene(self, team: str) -> Scene:
        if not foggy(self._state):
            return self._everything
        if team not in self._scenes:
            self._scenes[team] = Scene(view_of(self._state, team), self._settings, self._elsewhere)
        return self._scenes[team]

    def speaker(self, author: str) -> Speaker | None:
        """None for a spectator."""
        key = self._aliases.get(_key(author), _key(author))
        units = self._units.get(key)
        if units and key not in self._speakers:
            teams = set(units.values())
            scene = self.scene(teams.pop()) if len(teams) == 1 else self._everything
            self._speakers[key] = Speaker(scene, key, list(units))
        return self._speakers.get(key)

    def hear(self, text: str, speaker: Speaker, earlier: bool = False, quotes: Sequence[str] = ()) -> Heard:
        """Under fog, whoever speaks for several sides is read for each against what that side can see."""
        heard = hear(text, speaker, earlier=earlier, quotes=quotes)
        if not foggy(self._state) or speaker.scene is not self._everything:
            return heard
        team_of = speaker.scene.team_of
        teams = dict.fromkeys(team_of[unit] for said in heard.said for unit in said.units)
        heard.said, heard.misspelt = [], {}
        for team in teams:
            scene = self.scene(team)
            known = [unit for unit in scene.team_of if unit in speaker.commands]
            by_side = hear(text, Speaker(scene, speaker.name, known))
            for said in by_side.said:
                said.units = tuple(unit for unit in said.units if team_of[unit] == team)
                heard.said += [said] if said.units else []
        heard.said.sort(key=lambda said: said.sentence)
        return heard
