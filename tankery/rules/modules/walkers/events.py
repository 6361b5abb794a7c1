"""What can happen to a walker."""

from typing import Literal

from msgspec import Struct

from tankery.records.events import Event
from tankery.records.grid import Facing, Tile
from tankery.records.house import Location
from tankery.records.map import Minefield
from tankery.rules.modules.walkers.body import Job, LegHarm


class Action(Event):
    """Something that a walker does besides moving and firing."""

    unit: str
    action: Job | Literal["tear free", "climb down"]
    left: int = 0  # actions that it still needs
    die: int | None = None  # that set its length
    sides: int | None = None
    into: str | None = None  # what it has transformed to


class Reentry(Event):
    """One of a crew on foot is back at his post."""

    unit: str
    crew: str
    first: bool  # so that the walker is in the fight again


class Check(Event):
    """d20 + modifiers, at or under `needs`. A 20 always fails."""

    unit: str
    check: str  # obstacle, wading, recoil, morale, gut, ...; for a man on foot: dive, leap, fear, rally
    die: int
    modifiers: dict[str, int]
    needs: int
    passed: bool
    uses: Literal["driving", "nerve", "skill"] | None = None
    skill: int = 0
    share: int = 1  # 2 for a half check, 4 for a quarter
    what: str | None = None  # the ground
    terms: dict[str, int] = {}  # named modifiers, which `skill` includes


class Footing(Event):
    """A d20 that fails on `fails_from` or more."""

    unit: str
    cause: str  # the ground, or a ram
    dice: list[int]  # the second is a runner's re-roll
    modifier: int
    fails_from: int
    risk: Literal["bog", "fall"]
    failed: bool


class Fall(Event):
    unit: str
    how: Literal["toppled", "collapsed"]
    at: Tile  # where it comes to rest
    direction: Facing | None = None
    die: int | None = None  # that chose between the two
    direction_die: int | None = None
    tumbled: bool = False  # down a steep hill
    by: str | None = None


class Leg(Event):
    unit: str
    die: int  # the leg's number
    legs: int
    harm: LegHarm
    speed: str  # the share of it that is left, as a fraction


class Hopper(Event):
    unit: str
    die: int
    spent: bool


class Mine(Event):
    unit: str
    at: Tile
    field: Minefield
    die: int
    needs: int
    hit: bool


class Blast(Event):
    """What a mine does."""

    unit: str
    die: int | None  # a walker's d20
    severity: int | None
    effect: str | None


class Blow(Event):
    """A ram, punch or kick. The damage that follows is to `target`, and after a ram to `unit` too."""

    unit: str
    target: str
    kind: Literal["ram", "punch", "fall"]
    chosen: Location | None = None


class Bout(Struct):
    """One side of a round of close combat."""

    unit: str
    die: int
    modifiers: dict[str, int]
    needs: int

    @property
    def total(self) -> int:
        return self.die + sum(self.modifiers.values())


class Melee(Event):
    unit: str
    other: str
    rolls: list[Bout]
    winner: str | None
    decisive: bool


class BreakOff(Event, tag="break_off"):
    unit: str
    other: str
    answer: Literal["blow", "shot"] | None


class Stomp(Event):
    unit: str
    target: str | None
    at: Tile
    earthwork: str | None  # that it collapses


class Scramble(Event):
    """A man gets clear of an earthwork as it falls in."""

    unit: str
    at: Tile
