"""The numbers of the terrain rules, what they keep of a man, and what can happen under them."""

from typing import Literal

from tankery.records.base import Fixed
from tankery.records.events import Attempt, Event
from tankery.records.grid import Tile
from tankery.records.ground import GroundName
from tankery.records.house import Count
from tankery.rules.hooks import Slot
from tankery.rules.modules.infantry.numbers import Numbers, Tiles

NAME = "terrain"

Kind = Literal[
    "open", "road", "slow", "very slow", "woods", "ruins", "door", "building", "dangerous", "impassable"
]


class Settings(Numbers, frozen=True):
    quick: Count = 1  # tiles added by quick going
    evasion: Tiles = 1  # the advance over very slow going
    close_combat: Count = 2  # its range
    ground: dict[GroundName, Kind] = {}  # in place of the table's own


class Footing(Fixed, frozen=True):
    floor: Count = 0
    engaged: bool = False  # in close combat


SETTINGS = Slot(NAME, Settings)
FOOTING = Slot(NAME, Footing)


class Climb(Event):
    unit: str
    at: Tile
    before: int
    floor: int


class Rejoin(Event):
    """A man out of coherency makes for his leader, whatever he was told."""

    unit: str
    other: str


class Fight(Event):
    """One pair's round of close combat."""

    unit: str
    other: str
    rolls: list[Attempt]
    winner: str | None
