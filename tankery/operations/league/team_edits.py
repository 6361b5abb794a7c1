"""The GM's own changes to the teams. Unlike a player's, they cost nothing and are not logged."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from tankery.campaign.convert import Key
from tankery.campaign.editor import remove, renamed, set_value
from tankery.campaign.load import Campaign, load_campaign
from tankery.campaign.naming import tidy
from tankery.campaign.opening import match_file
from tankery.campaign.paths import CAMPAIGN_FILE, inside
from tankery.campaign.roster import RosterTeam, RosterUnit
from tankery.campaign.yaml_reader import read_text
from tankery.operations.folder.editing import Edit, FieldError, edit_file, rewrite
from tankery.records.base import Fixed
from tankery.records.problems import InputError, Problem
from tankery.records.units import Person
from tankery.seasons.garage import find_unit, listed_crew, place_of
from tankery.seasons.load import load_season, load_seasons, season_file
from tankery.store.disk import locked, replace_file
from tankery.store.matches import match_folders, started_matches
from tankery.text.names import find, slug


class NewUnit(Fixed, frozen=True):
    name: str
    model: str
    on_foot: bool = False
    field: str = ""  # of the form, beside which its faults go

    @property
    def written(self) -> dict[str, str]:
        return {"soldier" if self.on_foot else "vehicle": self.model}


class NewTeam(Fixed, frozen=True):
    name: str
    player: str
    units: tuple[NewUnit, ...]
    field: str = ""

    @property
    def written(self) -> dict[str, Any]:
        return {"player": self.player, "units": {unit.name: unit.written for unit in self.units}}

    @property
    def edits(self) -> list[Edit]:
        """The team, then its parts, so that a fault can be laid at the door of each."""
        at = ("teams", self.name)
        units = (Edit((*at, "units", unit.name), unit.written, field=unit.field) for unit in self.units)
        return [Edit(at, self.written, field=self.field), *units]


def refuse_namesakes(new: Sequence[NewTeam | NewUnit], taken: Sequence[str] = ()) -> None:
    """In the file, the second of two would silently take the first's place."""
    for place, one in enumerate(new):
        if clash := find(one.name, [*taken, *(other.name for other in new[:place])]):
            raise FieldError([(one.field, f'The name "{clash}" is taken. Choose another.')])


def add_team(root: Path, team: NewTeam) -> list[Problem]:
    with locked(root):
        refuse_namesakes([team], list(load_campaign(root).file.teams))
        return edit_file(root, CAMPAIGN_FILE, team.edits)


def add_unit(root: Path, team: str, unit: NewUnit) -> list[Problem]:
    with locked(root):
        campaign = load_campaign(root)
        side = campaign.team(team)
        refuse_namesakes([unit], [one.name for one in side.units])
        at = (*place_of(campaign, side), "units", unit.name)
        return edit_file(root, CAMPAIGN_FILE, [Edit(at, unit.written, field=unit.field)])


def rename(root: Path, team: str, unit: str | None, name: str) -> None:
    """A team, or one of its units. Seasons and matches to come follow, and an id keeps its history."""
    with locked(root):
        campaign, name = load_campaign(root), tidy(name)
        side = campaign.team(team)
        old = find_unit(side, unit) if unit else side
        *above, key = place_of(campaign, side, old if isinstance(old, RosterUnit) else None)
        refuse_namesakes([NewUnit(name, "")], [one for one in campaign.document.keys(*above) if one != key])
        text = read_text(root, CAMPAIGN_FILE)
        if old.id != slug(name) and started_matches(root):
            text = set_value(text, (*above, key, "id"), old.id)
        text = renamed(text, above, key, name)
        after = load_campaign(root, text)
        others = dict(_set_ups_renamed(root, ("deploy",) if unit else ("teams", "zones"), old.name, name))
        others |= {} if unit else dict(_seasons_renamed(campaign, after, old.name, name))
        for file, changed in {CAMPAIGN_FILE: text, **others}.items():
            replace_file(inside(root, file), changed.encode("utf-8", "replace"))


def _set_ups(root: Path) -> list[str]:
    return [match_file(folder.name) for folder in match_folders(root) if not folder.last_turn()]


def _set_ups_renamed(root: Path, keys: Sequence[str], old: str, new: str) -> Iterator[tuple[str, str]]:
    for file in _set_ups(root):
        with suppress(InputError):  # its own page says what is wrong with it
            text = before = read_text(root, file)
            for key in keys:
                text = renamed(text, (key,), old, new, file)
            yield from [(file, text)] * (text != before)


def _seasons_renamed(before: Campaign, after: Campaign, old: str, new: str) -> Iterator[tuple[str, str]]:
    for season in load_seasons(before):
        if old in season.plan.entrants:
            file = season_file(season.name)
            text = read_text(before.root, file)
            for key in ("entrants", "extras", "results", "withdrawn"):
                text = renamed(text, (key,), old, new, file, deep=True)
            # Lots are drawn by name, so a new name can change a table or a pairing.
            order = [new if row.team == old else row.team for row in season.standings]
            same = not any(game.outcome for game in season.games)
            with suppress(InputError):
                same = same or [row.team for row in load_season(after, season.name, text).standings] == order
            if not same:
                raise InputError(
                    f"A new name would change the lots drawn in {season.title}, so it must stay."
                )
            yield file, text


def remove_from_roster(root: Path, team: str, unit: str | None) -> None:
    """A team, or one of its units. Matches that have started keep their own copy."""
    with locked(root):
        campaign = load_campaign(root)
        side = campaign.team(team)
        entered = [season.title for season in load_seasons(campaign) if side.name in season.plan.entrants]
        if entered and not unit:
            raise InputError(f"{side.name} is an entrant of {entered[0]}. Withdraw it from that instead.")
        at = place_of(campaign, side, find_unit(side, unit) if unit else None)
        edit_file(root, CAMPAIGN_FILE, [Edit(at, None)])
        for file in _set_ups(root) if unit else ():
            with suppress(InputError):
                rewrite(root, file, partial(remove, path=("deploy", unit or ""), file=file))


def crew_edits(
    campaign: Campaign, team: RosterTeam, unit: RosterUnit | None, wanted: Mapping[tuple[int, str], Any]
) -> list[Edit]:
    """`wanted` gives names and skills by a person's place in the unit's crew, or among the reserves."""
    at = (*place_of(campaign, team, unit), "crew" if unit else "reserves")
    people: Sequence[Person] = unit.crew if unit else team.reserves
    listed = listed_crew(campaign, team, unit)
    edits = []
    for (place, key), value in wanted.items():
        person, field = people[place], f"crew/{place}/{key}"
        if person.id not in listed:
            listed[person.id] = len(listed)
            edits.append(Edit((*at, listed[person.id]), {"post": person.post}, field=field))
        edits.append(Edit((*at, listed[person.id], key), value, field=field))
        if key == "name" and started_matches(campaign.root):  # the career goes with the person
            edits.append(Edit((*at, listed[person.id], "id"), person.id, field=field))
    return edits


def add_reserve(root: Path, team: str, name: str) -> list[Problem]:
    with locked(root):
        campaign = load_campaign(root)
        side = campaign.team(team)
        at: tuple[Key, ...] = (*place_of(campaign, side), "reserves", len(side.reserves))
        return edit_file(root, CAMPAIGN_FILE, [Edit(at, {"name": name}, field="name")])
