"""Geometry of the square grid. Columns run A..AZ from the west, rows 1..99 from the north."""

import math
import re
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Literal, get_args

from tankery.records import limits

Tile = str
Facing = Literal["N", "NE", "E", "SE", "S", "SW", "W", "NW"]
Arc = Literal["front", "side", "rear"]

FACINGS: tuple[Facing, ...] = get_args(Facing)
VECTORS: dict[Facing, tuple[int, int]] = dict(
    zip(FACINGS, [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)], strict=True)
)
COMPASS: dict[Facing, str] = {
    "N": "north",
    "NE": "north-east",
    "E": "east",
    "SE": "south-east",
    "S": "south",
    "SW": "south-west",
    "W": "west",
    "NW": "north-west",
}
_REMEMBERED = 1 << 16  # pairs of tiles: every pair of a small map
_TILE = re.compile(r"\s*([A-Za-z]{1,2})[\s-]?0?([0-9]{1,2})\s*")


def column_name(x: int) -> str:
    first, last = divmod(x, 26)
    return (chr(64 + first) if first else "") + chr(65 + last)


@cache
def tile_at(x: int, y: int) -> Tile:
    """The tile at a column and row counted from 0."""
    return f"{column_name(x)}{y + 1}"


@cache
def xy(tile: Tile) -> tuple[int, int]:
    letters = tile.rstrip("0123456789")
    x = ord(letters[-1]) - 65 + (26 * (ord(letters[0]) - 64) if len(letters) > 1 else 0)
    return x, int(tile[len(letters) :]) - 1


def parse_tile(text: str) -> Tile | None:
    """`e5`, `E-5` or `E 05` as `E5`. Whether it is on a map is the map's business."""
    found = _TILE.fullmatch(text)
    return f"{found[1].upper()}{int(found[2])}" if found else None


def parse_facing(text: str) -> Facing | None:
    """`ne`, `North East` or `north-east` as `NE`."""
    word = "".join(filter(str.isalpha, text.lower()))
    return next((f for f in FACINGS if word in (f.lower(), COMPASS[f].replace("-", ""))), None)


def step(tile: Tile, facing: Facing, tiles: int = 1) -> Tile | None:
    """The tile so many steps away, or None where no map could reach."""
    (x, y), (dx, dy) = xy(tile), VECTORS[facing]
    x, y = x + dx * tiles, y + dy * tiles
    return tile_at(x, y) if 0 <= x < limits.COLUMNS and 0 <= y < limits.ROWS else None


def offset(start: Tile, end: Tile) -> tuple[int, int]:
    (x0, y0), (x1, y1) = xy(start), xy(end)
    return x1 - x0, y1 - y0


@lru_cache(maxsize=_REMEMBERED)
def distance(start: Tile, end: Tile, alternating: bool = False) -> int:
    """Steps between two tiles. Diagonals count 1, or 1-2-1 when alternating."""
    (x0, y0), (x1, y1) = xy(start), xy(end)
    dx, dy = abs(x1 - x0), abs(y1 - y0)
    long, short = (dx, dy) if dx > dy else (dy, dx)
    return long + short // 2 if alternating else long


@lru_cache(maxsize=_REMEMBERED)
def bearing(start: Tile, end: Tile) -> Facing:
    """The facing that points most nearly from one tile at another."""
    dx, dy = offset(start, end)
    return FACINGS[round(math.atan2(dx, -dy) * 4 / math.pi) % 8]


@cache
def turned(facing: Facing, eighths: int) -> Facing:
    """Clockwise by 45 degrees each; negative is to the left."""
    return FACINGS[(FACINGS.index(facing) + eighths) % 8]


@cache
def eighths_to(facing: Facing, wanted: Facing) -> int:
    """The shortest turn between two facings, from -3 (left) to 4."""
    return (FACINGS.index(wanted) - FACINGS.index(facing) + 3) % 8 - 3


def degrees_off(at: Tile, facing: Facing, other: Tile) -> float:
    """The angle between a facing and the line to another tile, from 0 to 180."""
    (fx, fy), (dx, dy) = VECTORS[facing], offset(at, other)
    return round(math.degrees(math.atan2(abs(fx * dy - fy * dx), fx * dx + fy * dy)), 6)


@lru_cache(maxsize=_REMEMBERED)
def arc(at: Tile, facing: Facing, other: Tile) -> Arc:
    """The side that a hull shows to another tile. Boundaries favour the defender."""
    (fx, fy), (dx, dy) = VECTORS[facing], offset(at, other)
    ahead, across = fx * dx + fy * dy, abs(fx * dy - fy * dx)
    if ahead >= across:
        return "front"
    return "rear" if -ahead > across else "side"


def between(start: Tile, end: Tile) -> Iterator[tuple[Tile, ...]]:
    """What a line from centre to centre crosses: single tiles, and the pair at each exact corner."""
    (x, y), (x1, y1) = xy(start), xy(end)
    wide, tall = abs(x1 - x), abs(y1 - y)
    sx, sy = (1 if x1 > x else -1), (1 if y1 > y else -1)
    across = down = 0
    while across < wide or down < tall:
        lead = (1 + 2 * across) * tall - (1 + 2 * down) * wide
        if lead == 0:
            yield tile_at(x + sx, y), tile_at(x, y + sy)
        if lead <= 0:
            x, across = x + sx, across + 1
        if lead >= 0:
            y, down = y + sy, down + 1
        if (x, y) != (x1, y1):
            yield (tile_at(x, y),)


def clears(start: Tile, end: Tile, tops: list[list[float]], eye: float) -> bool:
    """Whether nothing `between` two tiles stands higher than the eye. Large battles spend their time here."""
    (x, y), (x1, y1) = xy(start), xy(end)
    wide, tall = 2 * abs(x1 - x), 2 * abs(y1 - y)
    sx, sy = (1 if x1 > x else -1), (1 if y1 > y else -1)
    lead = (tall - wide) // 2
    while x != x1 or y != y1:
        if tops[y][x] > eye and (x, y) != xy(start):
            return False
        if lead < 0:
            x, lead = x + sx, lead + tall
        elif lead > 0:
            y, lead = y + sy, lead - wide
        elif tops[y][x + sx] > eye and tops[y + sy][x] > eye:
            return False
        else:
            x, y, lead = x + sx, y + sy, tall - wide
    return True
