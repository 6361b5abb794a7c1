"""Patterns with slots, which both write a record and read it back."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, TypeVar

from tankery.records import grid
from tankery.records.grid import Tile
from tankery.records.state import View
from tankery.text.names import find

T = TypeVar("T")
Readers = Mapping[str, Callable[[str], Any]]  # by slot; each gives None for text that is not its kind

LONGEST = 2000  # letters; a GM may have edited the text, and every way to split it is tried
_PLAIN = re.compile(r"[^\W\d_]{2,}(?:[ '-][^\W\d_]{2,})*(?: \d{1,3})?")
_RESERVED = {"and", "or", "by", "from", "of", "but", "only", "cover", "enemy", "any"}


def filled(pattern: str, text: str, readers: Readers) -> dict[str, Any] | None:
    """What stands in each slot, if the text is of this pattern."""
    words, brace, rest = pattern.partition("{")
    if not brace or not text.startswith(words):
        return {} if text == pattern else None
    text, (slot, _, rest) = text.removeprefix(words), rest.partition("}")
    for end in _places(rest.partition("{")[0], text) if rest else [len(text)]:
        if (others := filled(rest, text[end:], readers)) is None:
            continue
        if (value := readers[slot](text[:end])) is not None:
            return {slot: value, **others}
    return None


def _places(words: str, text: str) -> Iterator[int]:
    """Where words stand outside brackets."""
    for found in re.finditer(f"(?={re.escape(words)})", text):
        if text.count("(", 0, found.start()) == text.count(")", 0, found.start()):
            yield found.start()


def listed(text: str, joiner: str, read: Callable[[str], T | None]) -> tuple[T, ...] | None:
    """Each item is the shortest stretch that reads, since one may hold the joiner."""
    items, start = [], 0
    for end in (*_places(joiner, text), len(text)):
        if (item := read(text[start:end])) is not None:
            items.append(item)
            start = end + len(joiner)
    return tuple(items) if start > len(text) else None


def number(text: str) -> int | None:
    return int(text) if re.fullmatch("[0-9]{1,4}", text) else None


def spelt(name: str) -> str:
    """In single quotes if it could be taken for the notation's own words."""
    words = name.casefold().split()
    if _PLAIN.fullmatch(name) and not _RESERVED.intersection(words):
        return name
    return "'" + " ".join(re.sub(r"""['"’\[\]*~(),.]""", "", name).split()) + "'"


def unit_named(text: str, view: View) -> str | None:
    name = find(text, [unit.name for unit in view.units] + [unit.name for unit in view.roster])
    return name if name and spelt(name) == text else None


def write_tiles(tiles: Sequence[Tile], view: View) -> str:
    """A place goes by its name, unless a unit has the same."""
    for name, own in view.map.places.items():
        if tuple(tiles) == own and not unit_named(spelt(name), view):
            return spelt(name)
    grounds = list(dict.fromkeys(view.map.ground[tile].name for tile in tiles if tile in view.map))
    if len(tiles) > 2 and tuple(tiles) == _all_of(grounds, view):
        return f"any {'/'.join(grounds)} tile"
    return "/".join(tiles)


def _all_of(grounds: Sequence[str], view: View) -> tuple[Tile, ...]:
    return tuple(tile for tile, ground in view.map.ground.items() if ground.name in grounds)


def read_tiles(text: str, view: View) -> tuple[Tile, ...] | None:
    if all(grid.parse_tile(tile) == tile for tile in text.split("/")):
        return tuple(text.split("/"))
    if found := re.fullmatch("any (.+) tile", text):
        return _all_of(found[1].split("/"), view) or None
    return next((tiles for name, tiles in view.map.places.items() if spelt(name) == text), None)
