"""A match as it stands between two turns."""

from copy import copy
from datetime import datetime
from typing import Annotated, Any, Literal

from msgspec import Meta

from tankery.records import grid, limits
from tankery.records.base import Changing, Count, Fixed
from tankery.records.effects import CLEAR, SMOKE, Trigger
from tankery.records.grid import Facing, Tile
from tankery.records.house import Rules
from tankery.records.map import Map
from tankery.records.models import Model
from tankery.records.units import Unit

Mode = Literal["elimination", "flag", "hold", "escort", "points"]


class Victory(Fixed, frozen=True):
    mode: Mode = "elimination"
    turn_limit: Annotated[int, Meta(ge=1, le=limits.TURNS)] | None = None
    tiles: tuple[Tile, ...] = ()  # the ground to hold, or to reach
    turns: Annotated[int, Meta(ge=1, le=limits.TURNS)] | None = None  # holding this long wins at once
    unit: str | None = None  # to be escorted
    points: Annotated[int, Meta(ge=1, le=100_000)] | None = None  # so many win at once
    knockout: Count = 0  # points for each enemy that is put out


class Result(Fixed, frozen=True):
    winner: str | None  # nobody in a draw, or when all have lost
    reason: Literal[
        "elimination", "flag", "hold", "escort", "points", "turn limit", "all lost", "conceded", "ruling"
    ]


class Sighting(Fixed, frozen=True):
    """Where a side last saw an enemy that is hidden now."""

    unit: str
    team: str
    model: str
    at: Tile
    facing: Facing
    turn: int
    out: bool = False


class Listing(Fixed, frozen=True):
    """What all sides know of a unit from the line-up, seen or not."""

    name: str
    aliases: tuple[str, ...]
    team: str
    model: Model


class Patch(Fixed, frozen=True):
    """Ground that an effect has changed."""

    tile: Tile
    ground: str
    was: str
    until: int | None = None  # its last turn
    # Under fog, what a unit has done is known only to the sides that have seen it.
    team: str | None = None
    unknown_to: tuple[str, ...] = ()


_last_smoke: list[tuple[tuple[Patch, ...], frozenset[Tile]]] = [((), frozenset())]


def _smoke_in(patches: tuple[Patch, ...]) -> frozenset[Tile]:
    """Every line of sight asks, and nearly always of the same patches as the one before."""
    known, tiles = _last_smoke[0]
    if known is not patches:
        tiles = frozenset(patch.tile for patch in patches if patch.ground == SMOKE)
        _last_smoke[0] = patches, tiles
    return tiles


class SoFar(Changing):
    """What has happened in the turn that is being played."""

    entered: dict[str, list[Tile]] = {}  # by each unit
    shots: list[tuple[str, str]] = []  # who has fired, and at whom


class Team(Changing):
    name: str
    player: str = ""
    stand_ins: tuple[str, ...] = ()  # may order any of the team's units
    held: int = 0  # turns for which it has held the ground
    lost_on: int | None = None  # the turn on which it went out of the match
    sightings: tuple[Sighting, ...] = ()
    livery: int | None = None  # its place in the campaign, so that it has one colour in every match
    colour: str | None = None  # where it has chosen one
    points: int = 0


class State(Changing):
    match: str  # the folder's name
    name: str
    map: Map
    teams: list[Team]
    units: list[Unit]
    rules: Rules = Rules()
    victory: Victory = Victory()
    turn: int = 0  # the last one resolved
    fought: int = 0  # turns of battle, which a turn of deployment is not
    deploying: tuple[str, ...] = ()  # units that their players place in the next turn
    deadline: datetime | None = None  # for the next turn's orders
    missed: dict[str, int] = {}  # turns in a row, by player
    result: Result | None = None
    weather: str = CLEAR
    weather_until: int | None = None  # its last turn
    events: tuple[Trigger, ...] = ()  # the match's own, secret ones too
    fired: tuple[str, ...] = ()  # the events that have happened
    patches: tuple[Patch, ...] = ()
    so_far: SoFar | None = None  # nothing between turns
    modules: dict[str, dict[str, Any]] = {}  # each module's own state of the match, under its name

    @property
    def now(self) -> int:
        """The turn that is being played, or is about to be."""
        return self.turn if self.so_far else self.turn + 1

    def smoke(self) -> frozenset[Tile]:
        return _smoke_in(self.patches)

    @property
    def sight_range(self) -> int | None:
        """In the weather that there is. A unit's traits and statuses may give it another."""
        weather = self.rules.weather.get(self.weather)
        return (weather and weather.sight_range) or self.rules.sight_range

    def clear(self, start: Tile, end: Tile) -> bool:
        """Whether one tile can be seen from another, as far as the ground, smoke and weather go."""
        limit = self.sight_range
        if limit and self.distance(start, end) > limit:
            return False
        return self.map.sees(start, end) and not (self.patches and self.smoke_between(start, end))

    def smoke_between(self, start: Tile, end: Tile) -> bool:
        """Smoke hides whoever is in it and blinds them too, but not to a neighbour."""
        smoke = self.smoke()
        if not smoke or grid.distance(start, end) <= 1:
            return False
        return start in smoke or end in smoke or any(map(smoke.issuperset, grid.between(start, end)))

    def unit(self, name: str) -> Unit | None:
        for unit in self.units:
            if unit.name == name:
                return unit
        return None

    def team(self, name: str) -> Team | None:
        return next((team for team in self.teams if team.name == name), None)

    def occupant(self, tile: Tile) -> Unit | None:
        return next((unit for unit in self.units if unit.at == tile and unit.holds_tile), None)

    def wrecked_tiles(self) -> set[Tile]:
        return {unit.at for unit in self.units if unit.out and unit.holds_tile}

    def enemies(self, unit: Unit) -> list[Unit]:
        """Those still in the fight."""
        return [other for other in self.units if other.team != unit.team and not other.out]

    def distance(self, start: Tile, end: Tile) -> int:
        """Range, by this match's way of counting diagonals."""
        return grid.distance(start, end, self.rules.diagonals == "alternating")

    def copy(self) -> "State":
        twin = copy(self)
        twin.teams = [copy(team) for team in self.teams]
        twin.units = [unit.copy() for unit in self.units]
        twin.missed = dict(self.missed)
        twin.modules = dict(self.modules)
        return twin


class View(State):
    """A match with only what one side may know. `tankery.rules.fog` alone makes these."""

    roster: tuple[Listing, ...] = ()  # the units that it hides, which orders may still name

    def last_seen(self) -> list[Sighting]:
        """The sightings of units that are not in view now."""
        return [seen for team in self.teams for seen in team.sightings if not self.unit(seen.unit)]
