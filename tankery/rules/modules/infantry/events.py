"""What can happen to men on foot under either module."""

from typing import Literal

from tankery.records.events import Event
from tankery.records.grid import Tile


class Pace(Event):
    """A move whose allowance was not that of a fit man on open ground."""

    unit: str
    tiles: int
    causes: list[str]
    no_double: bool  # he was told to go at the double, and could not


class Wound(Event):
    """A bullet, which takes no die."""

    unit: str
    crew: str
    before: int
    after: int
    person: str
    by: str | None = None


class Ride(Event):
    unit: str
    other: str  # the vehicle
    how: Literal["mounts", "dismounts", "thrown"]
    at: Tile


class Afoot(Event):
    """One of a crew goes on as a man on foot."""

    unit: str
    other: str  # the vehicle
    at: Tile
