"""The ways that players write a tile: E5, e-5, E 5, (E, 5), Echo five, column E row 5."""

from collections.abc import Sequence
from typing import NamedTuple

from tankery.orders.text.words import Word
from tankery.records import grid
from tankery.records.grid import Tile
from tankery.records.map import Map

_SPELT = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_NUMBERS = {word: n for n, word in enumerate(_SPELT.split())} | {
    "niner": 9,
    "couple": 2,
    "twice": 2,
    "thrice": 3,
    **{word: 10 * tens for tens, word in enumerate(_TENS.split(), 2)},
}
_RADIO = (
    "alpha alfa bravo charlie delta echo foxtrot golf hotel india juliet juliett kilo lima mike november "
    "oscar papa quebec romeo sierra tango uniform victor whiskey xray yankee zulu"
)
RADIO_LETTERS = frozenset(_RADIO.split())
SLANG = ("m8", "b4", "l8", "w8", "h8", "k8", "n1", "g2")  # that is spelt like a tile
_COLUMN_AND_ROW = ("column", "col", "row")
_BEFORE_A_TILE = frozenset(["to", "at", "on", "onto", "via", "from", "grid", "square", "tile", "field", ">"])
_AFTER_A_DISTANCE = frozenset(["tile", "tiles", "square", "squares", "fields", "steps", "spaces"])


class Written(NamedTuple):
    length: int  # in words
    tile: Tile | None  # None if it is garbled, like K1O


def number(word: Word) -> int | None:
    if word.key.isascii() and word.key.isdigit():
        return int(word.key) if len(word.key) < 7 else None
    return _NUMBERS.get(word.key)


def tile_written(words: Sequence[Word], at: int, map: Map) -> Written | None:
    """The tile that begins at a word, whether or not it is on the map."""
    if words[at].joined or at + 1 == len(words):
        return None
    if len(words[at].key) > 2 and words[at].key not in RADIO_LETTERS and words[at].key not in _COLUMN_AND_ROW:
        return None
    here = words[at : at + 5]
    before = words[at - 1].key if at else ""
    first, second = here[0], here[1]
    if first.key in _COLUMN_AND_ROW:
        return _by_column_and_row(here)
    if first.key in RADIO_LETTERS:
        return _by_radio(here)
    if first.key.isdigit():
        backwards = second.joined and len(second.key) == 1 and second.key not in "nesw"
        return Written(2, None) if backwards and before in _BEFORE_A_TILE else None
    if not (first.key.isascii() and first.key.isalpha() and len(first.key) <= 2 and first.gap != "'"):
        return None
    if second.key.isdigit() and second.gap in ("", "-"):
        return _in_one_piece(here, before, map)
    follows_leg = before == "," and at > 2 and words[at - 2].key.isdigit() and not words[at - 2].joined
    return _spaced(here, before) if len(first.key) == 1 and not follows_leg else None


def _tile(column: str, row: Word, length: int) -> Written:
    return Written(length, f"{column.upper()}{number(row)}" if number(row) else None)


def _in_one_piece(here: Sequence[Word], before: str, map: Map) -> Written | None:
    column = here[0].key
    if len(here) > 2 and here[2].joined:
        return Written(3, None) if here[2].key in ("o", "l", "i") or before in _BEFORE_A_TILE else None
    if column + here[1].key == "b4" and len(here) > 2 and here[2].key in ("i", "u", "we", "they"):
        return None  # "before"
    if here[0].text in ("v", "x", "t", "T") and map.columns < 20 and before not in _BEFORE_A_TILE:
        return None  # "plan v2", "south x3", "T1" for the first turn
    if len(column) == 1 or (column[0] == "a" and map.columns > 26):
        return _tile(column, here[1], 2)
    return Written(2, None) if before in _BEFORE_A_TILE and not grid.parse_facing(column) else None


def _spaced(here: Sequence[Word], before: str) -> Written | None:
    column = here[0]
    skip = here[1].key in (",", "/", ".", ":") and (before == "(" or before in _BEFORE_A_TILE)
    rest = here[1 + skip :]
    if (
        not rest
        or not number(rest[0])
        or (len(rest) > 1 and (rest[1].key in _AFTER_A_DISTANCE or rest[1].joined))
    ):
        return None
    if skip or (before in _BEFORE_A_TILE and column.text != "a"):
        return _tile(column.key, rest[0], 2 + skip)
    if column.key in "nesw":
        if len(here) > 3 and grid.parse_facing(here[3].key):
            return None
        # "E 5" is a tile or five to the east, unless the words around it say which.
        return None if before.isdigit() or before.startswith("fac") else Written(2, None)
    plain = rest[0].key.isdigit() or column.text.isupper()
    return _tile(column.key, rest[0], 2) if column.key not in "aiu" and plain else None


def _by_radio(here: Sequence[Word]) -> Written | None:
    tens = number(here[1])
    if tens is None:
        return None
    ones = number(here[2]) if len(here) > 2 and here[2].key.isalpha() else None
    if ones is not None and ones < 10 and 0 < tens < 10:
        return Written(3, f"{here[0].key[0].upper()}{tens}{ones}")
    return _tile(here[0].key[0], here[1], 2)


def _by_column_and_row(here: Sequence[Word]) -> Written | None:
    words = [word for word in here if word.key not in (",", "and")][:4]
    said = {label.key[:3]: value for label, value in zip(words[::2], words[1::2], strict=False)}
    if (
        "col" not in said
        or not grid.parse_tile(said["col"].key + "1")
        or len(said["col"].key) > 1 + ("row" in said)
    ):
        return None
    if "row" not in said:
        return Written(2, None) if here[0].key != "row" and said["col"].text.isupper() else None
    return _tile(said["col"].key, said["row"], here.index(words[-1]) + 1)
