"""Momentum's house numbers, its state on a unit, and its events."""

from typing import Annotated, Literal

from msgspec import Meta

from tankery.records.base import Fixed
from tankery.records.events import Event
from tankery.records.grid import Facing, Tile
from tankery.records.ground import GroundName
from tankery.records.house import Modifier
from tankery.rules.hooks import Slot

NAME = "momentum"

Eighths = Annotated[int, Meta(ge=0, le=4)]


class Traverse(Fixed, frozen=True):
    """Eighths of a circle that a turret turns in one turn."""

    slow: Eighths = 1
    normal: Eighths = 2
    fast: Eighths = 4


class Settings(Fixed, frozen=True):
    pace: Annotated[float, Meta(ge=0.25, le=2)] = 0.5  # the share of its rating that a vehicle has from rest
    bog_on: Annotated[int, Meta(ge=0, le=6)] = 1  # or less, on a d6
    unbog_difficulty: Modifier = 0
    traverse: Traverse = Traverse()
    turret_arc: Annotated[float, Meta(ge=0, le=180)] = 45  # degrees to either side of the turret's bearing
    soft_ground: tuple[GroundName, ...] = (
        "woods",
        "heavy woods",
        "orchard",
        "ruins",
        "rubble",
        "heavy rubble",
        "mud",
        "deep mud",
        "bog",
        "shallows",
        "slow stream",
        "fast stream",
        "swollen slow stream",
        "swollen fast stream",
    )


class Motion(Fixed, frozen=True, omit_defaults=True):
    heading: Facing | None = None  # the direction marker; without one, the vehicle is at rest
    turret: Annotated[int, Meta(ge=-3, le=4)] = 0  # eighths clockwise from the hull's facing
    bog: Literal["bogged", "stuck"] | None = None  # stuck is for good
    waited: bool = False  # a bogged jetbike has lost its move, and may spend the next on getting free
    # These two last only while a turn is played.
    drifted: bool = False
    traversed: bool = False


SETTINGS = Slot(NAME, Settings)
MOTION = Slot(NAME, Motion)


class BogCheck(Event, tag="bog_check"):
    unit: str
    at: Tile
    ground: str
    dice: list[int]  # the second is a re-roll
    bog_on: int
    result: Literal["clear", "bogged", "stuck", "stumbled", "crashed"]
    leaving: bool


class Halt(Event):
    """A vehicle that was rolling has stopped, which counts as moving."""

    unit: str
    hard: bool  # a skimmer's, without its drift


class Air(Event):
    """A bike has leapt a hill."""

    unit: str


class Turret(Event):
    unit: str
    bearing: Facing
    wanted: Facing  # where it would have pointed, given time
