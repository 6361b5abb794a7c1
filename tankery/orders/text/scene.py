"""What the reader knows: one side's view of the match, its names, and who is writing."""

import math
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property

from tankery.orders.text.names import Names
from tankery.orders.text.vocabulary import vocabulary_for
from tankery.records import grid
from tankery.records.campaign import Settings
from tankery.records.grid import Tile
from tankery.records.state import Listing, View
from tankery.records.units import Unit
from tankery.rules.modules import hooks_for

# "The Russian" is a type, like "the T-34".
_PEOPLES = {
    "Germany": ("German",),
    "USSR": ("Russian", "Soviet"),
    "USA": ("American", "Yank"),
    "UK": ("Brit", "British", "Briton", "English", "Englishman"),
    "France": ("French", "Frenchman"),
    "Italy": ("Italian",),
}


class Scene:
    def __init__(self, view: View, settings: Settings | None = None, elsewhere: Iterable[str] = ()) -> None:
        self.view = view
        self.settings = settings or Settings("")
        self.vocabulary = vocabulary_for(
            tuple(hooks_for(view.rules).phrases), tuple(self.settings.vocabulary.items())
        )
        self.units = {unit.name: unit for unit in view.units}
        self.line_up: list[Unit | Listing] = [*view.units, *view.roster]
        self.team_of = {unit.name: unit.team for unit in self.line_up}
        self._elsewhere = elsewhere

    @cached_property
    def occupants(self) -> dict[Tile, Unit]:
        return {unit.at: unit for unit in self.view.units if unit.holds_tile}

    @cached_property
    def flags(self) -> tuple[str, ...]:
        return tuple(unit.name for unit in self.view.units if unit.flag)

    @cached_property
    def names(self) -> Names:
        names = Names()
        self._add_units(names)
        for place in self.view.map.places:
            names.add("place", place[4:] if place.lower().startswith("the ") else place, [place])
        for name in self._elsewhere:
            names.add("elsewhere", name, [name])
        players = [unit.player for unit in self.view.units]
        for team in self.view.teams:
            names.add_with_pieces("team", team.name, [team.name])
            players += [team.player, *team.stand_ins]
        nicknames: Mapping[str, str] = {player: player for player in players} | self.settings.aliases
        for nickname, player in nicknames.items():
            if nickname:
                names.add_with_pieces("player", nickname, [player])
        for name in self.settings.forum.gm:
            names.add("gm", name, [name])
        return names

    def _add_units(self, names: Names) -> None:
        types: dict[tuple[str, ...], list[str]] = {}
        for listed in self.line_up:
            for text in (listed.name, *listed.aliases):
                names.add("unit", text, [listed.name])
                if text.lower().startswith("the "):
                    names.add("unit", text[4:], [listed.name], whole=False)
            types.setdefault((listed.model.name, *listed.model.aliases), []).append(listed.name)
            for people in _PEOPLES.get(listed.model.nation.partition(" ")[0], ()):
                names.add("type", people, [listed.name])
            for kind in listed.model.gun.ammo if listed.model.gun else ():
                names.add("round", kind, [kind])
        for (model, *aliases), bearers in types.items():
            names.add_with_pieces("type", model, bearers)
            for alias in aliases:
                names.add("type", alias, bearers)
        for unit in self.view.units:
            if unit.squad:
                names.add("squad", unit.squad, [unit.name])
            for person in unit.aboard:
                names.add_with_pieces("crew", person.name, [unit.name])

    def units_of(self, player: str) -> tuple[str, ...]:
        """Those that "Tom's tank" may mean. Any hidden unit of his side may be his."""
        teams = {team.name for team in self.view.teams if team.player == player}
        seen = [unit for unit in self.view.units if unit.player == player]
        teams.update(unit.team for unit in seen)
        return (
            *(unit.name for unit in seen),
            *(unit.name for unit in self.view.roster if unit.team in teams),
        )

    def seen_at(self, name: str, team: str) -> Tile | None:
        """Where a unit is, or else where the team last saw it."""
        if name in self.units:
            return self.units[name].at
        side = self.view.team(team)
        return next((seen.at for seen in side.sightings if seen.unit == name), None) if side else None


class Speaker:
    """The author of a post, with the units that are theirs to order. The GM has no name and all of them."""

    def __init__(self, scene: Scene, name: str | None, units: Sequence[str]) -> None:
        self.scene = scene
        self.name = name
        self.commands = frozenset(units)
        self.units = tuple(unit for unit in units if unit not in scene.units or not scene.units[unit].out)
        self.teams = frozenset(scene.team_of[unit] for unit in units)

    def nearest_first(self, squad: tuple[str, ...]) -> tuple[str, ...]:
        """An enemy squad's men, by their distance from the author's first unit."""
        units = self.scene.units
        if not self.units or self.units[0] not in units or self.commands.issuperset(squad):
            return squad
        return tuple(
            sorted(squad, key=lambda name: math.hypot(*grid.offset(units[self.units[0]].at, units[name].at)))
        )
