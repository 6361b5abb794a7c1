"""Positions and described targets in the notation, so that a standing order can work them out afresh."""

from collections.abc import Iterator
from functools import cache
from typing import Any, get_args

from msgspec import structs

from tankery.orders.intent.wishes import Description, Feature, Mark, Position, Relation, Trait, Where
from tankery.orders.notation.conditions import read_condition, write_condition
from tankery.orders.notation.slots import (
    LONGEST,
    Readers,
    filled,
    listed,
    number,
    read_tiles,
    spelt,
    unit_named,
    write_tiles,
)
from tankery.records import grid
from tankery.records.ground import BY_NAME
from tankery.records.state import View

__all__ = [
    "read_condition",
    "read_description",
    "read_position",
    "write_condition",
    "write_description",
    "write_position",
]

# The fullest of a relation's patterns that a wish can fill is the one that is written.
_WHERES: dict[Relation, tuple[str, ...]] = {
    "in": ("into the {way} end of {of}", "into {of}"),
    "not in": ("out of {of}",),
    "beside": ("next to {of}",),
    "near": ("near {of}",),
    "side of": ("to {tiles} {way} of {of}", "to the {way} of {of}", "to the side of {of}"),
    "this side of": ("to this side of {of}",),
    "past": (
        "to {tiles} past {of} to the {way}",
        "to {tiles} past {of}",
        "past {of} to the {way}",
        "past {of}",
    ),
    "short of": ("to {tiles} short of {of}", "short of {of}"),
    "behind": (
        *("to {tiles} behind {of} from {other}", "to {tiles} behind {of}"),
        *("behind {of} from {other}", "behind {of}"),
    ),
    "in front of": ("to {tiles} in front of {of}", "in front of {of} from {other}", "in front of {of}"),
    "between": ("between {of} and {other}", "to screen {of}"),
    "level with": ("level with {of} looking {way}", "level with {of}"),
    "follow": ("to follow {of} at {tiles}", "to follow {of}"),
    "flank": ("to flank {of} from the {way}", "to flank {of}"),
    "toward": ("{tiles} closer to {of}", "closer to {of}"),
    "along": ("{tiles} {way} along {of}", "{tiles} along {of}", "{way} along {of}", "along {of}"),
    "away from": ("{tiles} away from {of}", "away from {of}"),
    "within": ("to within {tiles} of {of}", "to within reach of {of}"),
    "beyond": ("to at least {tiles} from {of}", "well clear of {of}"),
    "hidden from": ("out of sight of {of}",),
    "sees": ("in sight of {of}",),
}
_WAYS = {name: way for way, name in grid.COMPASS.items()} | {"left": "left", "right": "right"}
_WAY_WORDS = {way: name for name, way in _WAYS.items()}
_FEATURES: dict[Feature, str] = {
    **{name: f"the {name}" for name in get_args(Feature)},
    "cover": "cover",
    "our edge": "our edge",
    "their edge": "their edge",
    "friends": "our units",
    "self": "here",
}
_GROUNDS = {name: f"the {name} tiles" for name in BY_NAME}
_BARE_MARKS = {words: Mark(feature=name) for name, words in _FEATURES.items()} | {
    words: Mark(ground=name) for name, words in _GROUNDS.items()
}
_TRAITS = {name: name for name in get_args(Trait)} | {
    "flag": "flag-carrying",
    "on foot": "dismounted",
    "vehicle": "mounted",
    "walker": "walking",
    "most dangerous": "deadliest",
}
_TRAIT_OF = {words: name for name, words in _TRAITS.items()}


def write_position(view: View, position: Position) -> str:
    return " and ".join(_where(view, where) for where in position.wheres)


def _where(view: View, where: Where) -> str:
    slots = {
        "of": _mark(view, where.of),
        "tiles": where.tiles,
        "way": where.way and _WAY_WORDS[where.way],
        "other": where.other and _mark(view, where.other),
    }
    lacking = [f"{{{slot}}}" for slot, value in slots.items() if value is None]
    return next(one for one in _WHERES[where.how] if not any(slot in one for slot in lacking)).format(**slots)


def _mark(view: View, mark: Mark) -> str:
    if mark.tiles:
        words = write_tiles(mark.tiles, view)
        return "/".join(mark.tiles) if words in _BARE_MARKS else words
    if mark.unit:
        return spelt(mark.unit)
    if mark.enemy:
        return write_description(view, mark.enemy)
    words = _FEATURES[mark.feature] if mark.feature else _GROUNDS[mark.ground or "open"]
    words += " close by" * mark.nearest + (f" on the {_WAY_WORDS[mark.side]}" if mark.side else "")
    return f"{words} by {_mark(view, mark.by)}" if mark.by else words


def write_description(view: View, description: Description) -> str:
    """Such as "the nearest target (among Misha or Grisha)"."""
    traits = (_TRAITS[trait] for trait in description.traits)
    words = " ".join(["any" if description.every else "the", *traits, "target"])
    if description.side:
        words += f" on the {_WAY_WORDS[description.side]}"
    notes = [
        f"{link} {' or '.join(map(spelt, names))}"
        for link, names in (("among", description.among), ("not", description.but))
        if names
    ]
    notes += [_where(view, where) for where in description.wheres]
    return f"{words} ({' and '.join(notes)})" if notes else words


def read_position(text: str, view: View) -> Position | None:
    wheres = listed(text, " and ", _Reader(view).where) if len(text) <= LONGEST else None
    return Position(wheres, text) if wheres else None


def read_description(text: str, view: View) -> Description | None:
    found = _Reader(view).description(text) if len(text) <= LONGEST else None
    return structs.replace(found, words=text) if found else None


class _Reader:
    def __init__(self, view: View) -> None:
        self._view = view
        mark = cache(self._mark)
        self._slots: Readers = {
            "of": mark,
            "other": mark,
            "by": mark,
            "tiles": number,
            "way": _WAYS.get,
            "side": _WAYS.get,
            "bare": _BARE_MARKS.get,
            "traits": lambda text: listed(text, " ", _TRAIT_OF.get),
            "notes": lambda text: listed(text, " and ", self._note),
        }

    def where(self, text: str) -> Where | None:
        for how, patterns in _WHERES.items():
            for pattern in patterns:
                if slots := filled(pattern, text, self._slots):
                    return Where(how, **slots)
        return None

    def _mark(self, text: str) -> Mark | None:
        for nearest in ("", " close by"):
            for rest in ("", " on the {side}", " by {by}", " on the {side} by {by}"):
                if slots := filled("{bare}" + nearest + rest, text, self._slots):
                    bare: Mark = slots.pop("bare")
                    return structs.replace(bare, nearest=bool(nearest), **slots)
        if name := unit_named(text, self._view):
            return Mark(unit=name)
        if tiles := read_tiles(text, self._view):
            return Mark(tiles)
        enemy = self.description(text)
        return Mark(enemy=enemy) if enemy else None

    def description(self, text: str) -> Description | None:
        head, bracket, notes = text.partition(" (")
        parts = self._slots["notes"](notes[:-1]) if bracket and text.endswith(")") else None
        for pattern in _heads() if parts or not bracket else ():
            if (slots := filled(pattern, head, self._slots)) is not None:
                named = {part[0]: part[1] for part in parts or () if not isinstance(part, Where)}
                wheres = tuple(part for part in parts or () if isinstance(part, Where))
                return Description(**slots, **named, wheres=wheres, every=head.startswith("any"))
        return None

    def _note(self, text: str) -> Where | tuple[str, Any] | None:
        link, _, rest = text.partition(" ")
        if link not in ("among", "not"):
            return self.where(text)
        names = listed(rest, " or ", lambda name: unit_named(name, self._view))
        return ("among" if link == "among" else "but", names) if names else None


def _heads() -> Iterator[str]:
    for article in ("the", "any"):
        for traits in ("", " {traits}"):
            yield from (f"{article}{traits} target{side}" for side in ("", " on the {side}"))
