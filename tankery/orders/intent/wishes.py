"""Positions and targets as players describe them. They name no outcome, so they last from turn to turn."""

from typing import Literal

from tankery.records.base import Fixed
from tankery.records.grid import Facing, Tile

Feature = Literal[
    "woods",  # with orchards
    "road",
    "building",
    "ruins",
    "water",
    "wall",
    "hedge",
    "trench",
    "high ground",
    "cover",
    "open",
    "edge",  # the nearest, or the one that the mark's `side` names
    "our edge",
    "their edge",
    "middle",
    "enemy",  # all that the side knows of
    "friends",
    "self",  # the tile that the unit starts from
]
Hand = Literal["left", "right"]
Relation = Literal[
    "in",  # into, onto, on top of; at its `way` end if given
    "not in",  # off the road, out of the woods
    "beside",  # next to, alongside, at the edge or foot of
    "near",  # by, close to, escort, guard
    "side of",  # `way` of it, by `tiles` if given: "just south of" is 1
    "this side of",  # without crossing it
    "past",  # across, on the far side of; by `tiles` if given
    "short of",  # by `tiles`, else 1
    "behind",  # a friend's or enemy's back, or ground that hides it from `other`, else from the enemy
    "in front of",  # by `tiles` if given
    "between",  # it and `other`; to screen a friend is to be between it and the enemy
    "level with",
    "follow",
    "flank",  # from `way` if given
    "toward",  # by at most `tiles` if given
    "along",  # a road, as far as it can go: `way` if given, else onward
    "away from",  # by at most `tiles` if given
    "within",  # `tiles` of it
    "beyond",  # at least `tiles` from it
    "hidden from",
    "sees",
]
Trait = Literal[
    "nearest",
    "farthest",
    "weakest",  # in armour
    "toughest",
    "heaviest",
    "lightest",
    "fastest",
    "slowest",
    "most dangerous",
    "middle",  # from west to east
    "easiest",  # the best shot
    "flag",
    "damaged",
    "turretless",
    "on foot",
    "vehicle",
    "walker",
]


class Mark(Fixed, frozen=True, omit_defaults=True):
    """What a position is measured from. It has one of the first five."""

    tiles: tuple[Tile, ...] = ()  # a tile, or those of a named place
    unit: str | None = None
    enemy: "Description | None" = None  # "their flag", "the nearest tank"
    feature: Feature | None = None
    ground: str | None = None  # any other name of `records.ground`
    by: "Mark | None" = None  # "the woods by the knoll"
    side: Facing | Hand | None = None  # "the western woods", "the north edge"
    nearest: bool = False  # so a tie is no question


class Where(Fixed, frozen=True, omit_defaults=True):
    how: Relation
    of: Mark
    tiles: int | None = None
    way: Facing | Hand | None = None
    other: Mark | None = None


class Position(Fixed, frozen=True, omit_defaults=True):
    """A tile of which all this is true."""

    wheres: tuple[Where, ...]
    words: str = ""  # the player's


class Description(Fixed, frozen=True, omit_defaults=True):
    """An enemy of which all this is true."""

    among: tuple[str, ...] = ()  # the units that a type, nation or player names; empty is any enemy
    but: tuple[str, ...] = ()
    traits: tuple[Trait, ...] = ()
    side: Facing | Hand | None = None  # "the left-hand T-34", "the westernmost"
    wheres: tuple[Where, ...] = ()  # "the one behind the church"; "nearest to Fox" is `near`
    every: bool = False  # "anyone but Misha", "any T-34": all that fit, and no question
    words: str = ""


class UnclearError(Exception):
    """No tile or target serves, or several that differ much."""

    def __init__(self, why: str, *options: str) -> None:
        self.kind: Literal["ambiguous", "illegal"] = "ambiguous" if options else "illegal"
        self.why = why
        self.options = options  # tiles for a position and names for a description, the likeliest first
