"""What can happen under a GM's own rules and rulings."""

from typing import Literal

from tankery.records.events import Event
from tankery.records.grid import Facing, Tile


class Deed(Event):
    """A unit takes an action of the GM's."""

    unit: str
    action: str
    words: str  # in which it is ordered
    target: str | None = None
    told: bool = False  # its first effect tells it, by a sentence or a status


class Try(Event, tag="stunt"):
    """The GM's answer to a player's request. Under fog only that side hears the request."""

    unit: str
    request: str
    answer: Literal["allowed", "tested", "too late"]


class Sprung(Event):
    """A secret event has fired. The SHA-256 of `sealed` was in the opening report."""

    digest: str
    sealed: str
    unit: str | None = None


class Say(Event):
    text: str
    unit: str | None = None
    target: str | None = None


class Status(Event):
    unit: str
    status: str
    gained: bool
    until: int | None = None  # its last turn


class Weather(Event):
    weather: str
    until: int | None = None


class Reshape(Event, tag="ground"):
    tiles: list[Tile]
    ground: str
    until: int | None = None
    lapsed: bool = False  # it is gone again
    team: str | None = None  # under fog, whose unit brought it about


class Strike(Event):
    """A hit that no gun fired. What it does comes after."""

    unit: str
    cause: str = ""


class Mend(Event):
    unit: str
    parts: list[str]


class Shift(Event):
    """A unit is put on a tile, or turned, without driving there."""

    unit: str
    to: Tile
    facing: Facing
    moved: bool


class Supply(Event):
    unit: str
    fuel: int
    rounds: dict[str, int]


class Arrive(Event):
    unit: str
    team: str
    at: Tile
    facing: Facing


class Score(Event):
    team: str
    points: int
    total: int
    cause: str = ""


class Overrun(Event):
    """A chain of the GM's rules was cut short."""

    name: str
    depth: int
