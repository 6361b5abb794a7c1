"""Who takes part in a match, and where each unit starts."""

from collections.abc import Sequence
from copy import copy
from typing import Any

from tankery.campaign import placing
from tankery.campaign.areas import read_area, read_tile
from tankery.campaign.convert import At
from tankery.campaign.document import Document
from tankery.campaign.entries import DeployEntry
from tankery.campaign.house_rules import module_data
from tankery.campaign.roster import RosterTeam, RosterUnit
from tankery.campaign.scalars import quoted, spelling
from tankery.records.grid import Tile
from tankery.records.house import Rules
from tankery.records.map import Map
from tankery.records.units import Unit
from tankery.rules.modules import MODULES
from tankery.text.names import did_you_mean, find, fold

NOWHERE = ""  # the tile of a unit that has not been placed


class Deployment:
    """The units under `deploy:`, and all the units of a team that plays and has none there."""

    def __init__(
        self, document: Document, teams: Sequence[RosterTeam], rules: Rules, board: Map | None
    ) -> None:
        self.document = document
        self.teams = teams
        self.rules = rules
        self.board = board
        self.units: dict[str, Unit] = {}
        self.keys: dict[str, str] = {}  # the entry that deploys each unit
        self.by_post: list[str] = []
        self._squads: list[tuple[At, Tile, list[Unit]]] = []

    def place_of(self, unit: Unit) -> At:
        return ("deploy", self.keys[unit.name]) if unit.name in self.keys else ("zones", unit.team)

    def read(self) -> None:
        roster = [unit for team in self.teams for unit in team.units]
        called = {fold(alias): [unit] for unit in roster for alias in unit.aliases}
        called |= {fold(unit.name): [unit] for unit in roster}
        for unit in roster:
            if unit.squad:
                called.setdefault(fold(unit.squad), []).append(unit)
        # A man's own entry comes before his squad's, and so wins.
        for key in sorted(self.document.entries("deploy"), key=lambda key: len(called.get(fold(key), ()))):
            if fold(key) in called:
                self.deploy(key, called[fold(key)])
            else:
                guess = did_you_mean(
                    key, [name for unit in roster for name in (unit.name, unit.squad) if name]
                )
                self.document.fault(
                    ("deploy", key), f"No team in campaign.yaml has a unit {quoted(key)}.{guess}"
                )
        self.gather_squads()

    def deploy(self, key: str, members: list[RosterUnit]) -> None:
        at = ("deploy", key)
        extras = self.module_fields(at)
        leave = [field for fields in extras.values() for field in fields]
        entry = self.document.convert(DeployEntry, *at, leave=leave) or DeployEntry()
        slots = {name: self.module_slot(at, name, fields) for name, fields in extras.items()}
        units = [self.enlist(member) for member in members if member.name not in self.units]
        if not units and len(members) == 1:
            self.document.fault(at, f"{members[0].name} is deployed twice. Keep one.")
        tile = (
            read_tile(self.document, (*at, "at"), entry.at, self.board) if entry.at and self.board else None
        )
        for unit in units:
            self.keys[unit.name] = key
            unit.flag = entry.flag and unit is units[0]
            unit.carrier = entry.aboard
            unit.traits, unit.statuses = (*unit.traits, *entry.traits), dict.fromkeys(entry.status)
            if self.board and tile:
                unit.facing = entry.facing or placing.facing_inward(self.board, tile)
            if not (entry.at or entry.aboard or self.document.faulty(*at)):
                self.by_post.append(unit.name)
            unit.modules = {name: slot for name, slot in slots.items() if slot}
        if tile and units:
            units[0].at = tile
            self._squads.append((at, tile, units))

    def enlist(self, member: RosterUnit) -> Unit:
        model = member.model
        unit = self.units[member.name] = Unit(
            id=member.id,
            name=member.name,
            team=member.team,
            model=model,
            at=NOWHERE,
            facing="N",
            crew=[copy(person) for person in member.crew],
            player=member.player,
            aliases=member.aliases,
            fuel=model.turns_of_fuel(self.rules),
            rounds=model.rounds(self.rules),
            squad=member.squad,
            traits=member.traits,
        )
        return unit

    def module_fields(self, at: At) -> dict[str, list[str]]:
        """The entry's keys that belong to rule modules, by module."""
        if set(map(spelling, self.document.keys(*at))) <= set(DeployEntry.__struct_fields__):
            return {}
        found = {
            name: [key for key in MODULES[name].deploy_fields if self.document.has(*at, key)]
            for name in MODULES
        }
        return {name: fields for name, fields in found.items() if fields}

    def module_slot(self, at: At, name: str, fields: list[str]) -> dict[str, Any]:
        if name not in self.rules.modules:
            self.document.fault(
                (*at, fields[0]), f"{fields[0]} needs the rule module {name}. Add it under rules."
            )
        return module_data(self.document, at, MODULES[name].slot, {}, only=fields)

    def gather_squads(self) -> None:
        taken = {unit.at for unit in self.units.values()}
        for at, centre, men in self._squads:
            tiles = placing.huddle(self.board, centre, len(men), taken) if self.board else []
            if len(tiles) < len(men):
                self.document.fault(at, f"There is no room for {len(men)} men around {centre}.")
            for man, tile in zip(men, tiles, strict=False):
                man.at = tile
            taken.update(tiles)

    def add_team(self, team: RosterTeam) -> None:
        left_out = [member for member in team.units if member.name not in self.units]
        if len(left_out) == len(team.units):
            self.by_post += [self.enlist(member).name for member in left_out]

    def line_up(self, team: str, zone: Sequence[Tile], board: Map) -> None:
        """Where those who deploy by post stand until they do, and stay if they never do."""
        waiting = [self.units[name] for name in self.by_post if self.units[name].team == team]
        tiles = placing.line_up(board, zone, len(waiting), {unit.at for unit in self.units.values()})
        if len(tiles) < len(waiting) and not self.document.faulty("zones", team):
            message = (
                f"The zone of {team} has room for {len(tiles)} of its {len(waiting)} units. Make it larger."
            )
            self.document.fault(("zones", team), message)
        for unit, tile in zip(waiting, tiles, strict=False):
            unit.at, unit.facing = tile, placing.facing_inward(board, tile)

    def board_passengers(self) -> None:
        for unit in [unit for unit in self.units.values() if unit.carrier]:
            at, name = (*self.place_of(unit), "aboard"), unit.carrier or ""
            carrier = self.units.get(find(name, self.units) or "")
            if carrier is None or carrier.team != unit.team:
                guess = did_you_mean(
                    name, [other.name for other in self.units.values() if other.team == unit.team]
                )
                self.document.fault(at, f"{unit.team} has no unit {quoted(name)} in this match.{guess}")
                continue
            unit.carrier, unit.at, unit.facing = carrier.name, carrier.at, carrier.facing
            if sum(other.carrier == carrier.name for other in self.units.values()) > carrier.model.seats:
                self.document.fault(at, f"{carrier.name} has seats for {carrier.model.seats} passengers.")


def team_zones(
    document: Document,
    given: dict[str, tuple[str, ...]],
    board: Map,
    teams: Sequence[str],
    waiting: Sequence[str],
) -> dict[str, tuple[Tile, ...]]:
    """The match's own `zones:`, else the map's zone of the team's name, else the map's others in order."""
    zones = {}
    for team in teams:
        if key := find(team, given):
            zones[team] = read_area(document, ("zones", key), given[key], board, board.places | board.zones)
        elif key := find(team, board.zones):
            zones[team] = board.zones[key]
    spare = [tiles for tiles in board.zones.values() if tiles not in zones.values()]
    shared_out = dict(zip([team for team in teams if team not in zones], spare, strict=False))
    for team in waiting:
        if team in shared_out:
            zones[team] = shared_out[team]
        elif team not in zones:
            advice = f'Give each unit an "at" under deploy, or write "zones: {{{team}: A1-D2}}".'
            document.fault(("deploy",), f"{team} has nowhere to start. {advice}")
    return zones
