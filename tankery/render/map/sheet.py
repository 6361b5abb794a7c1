"""Where each tile lies on the picture, and where there is still room for a label."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import product
from typing import Protocol

from tankery.records import grid
from tankery.records.grid import Tile
from tankery.records.map import Map
from tankery.render.map.shapes import FAINT, Box, Figure, Label, Point, Shape

_FORUM_WIDTH = 680
_SMALLEST_TILE, _LARGEST_TILE = 26, 56
MARGIN = 22
_LONGEST_NAME = 16


class Lettering(Protocol):
    """What the layout must know of the font."""

    def width(self, text: str, size: int) -> float: ...

    def can_write(self, text: str) -> bool: ...


def shortened(text: str, length: int = _LONGEST_NAME) -> str:
    text = " ".join(text.split())
    return text if len(text) <= length else text[: length - 1].rstrip() + "…"


class Sheet:
    def __init__(self, map: Map, lettering: Lettering) -> None:
        self.map, self.lettering = map, lettering
        self.tile = max(_SMALLEST_TILE, min(_LARGEST_TILE, _FORUM_WIDTH // map.columns))
        self.width = map.columns * self.tile + 2 * MARGIN
        self.height = map.rows * self.tile + 2 * MARGIN
        self.text_size = 12 if self.tile >= 40 else 10
        self._taken: defaultdict[tuple[int, int], list[Box]] = defaultdict(list)

    def centre(self, tile: Tile) -> Point:
        x, y = grid.xy(tile)
        return MARGIN + (x + 0.5) * self.tile, MARGIN + (y + 0.5) * self.tile

    def on(self, tile: Tile, shapes: tuple[Shape, ...], unit: str | None = None) -> Figure:
        return Figure(shapes, self.centre(tile), self.tile, unit)

    def across(self, shapes: tuple[Shape, ...]) -> Figure:
        """Shapes whose points come from `spot`."""
        return Figure(shapes, self.centre("A1"), self.tile)

    @staticmethod
    def spot(tile: Tile) -> Point:
        x, y = grid.xy(tile)
        return 100 * x, 100 * y

    def centred(self, text: str, at: Point, size: int, colour: str, plate: str | None = None) -> Label:
        width = self.lettering.width(text, size)
        return Label(text, (at[0] - width / 2, at[1]), size, width, colour, plate)

    def coordinates(self) -> Iterator[Label]:
        edge = MARGIN / 2
        for x in range(self.map.columns):
            for y in (edge, self.height - edge):
                yield self.centred(grid.column_name(x), (MARGIN + (x + 0.5) * self.tile, y), 13, FAINT)
        for row in range(self.map.rows):
            for left in (edge, self.width - edge):
                yield self.centred(str(row + 1), (left, MARGIN + (row + 0.5) * self.tile), 13, FAINT)

    def keep_clear(self, tile: Tile, part: Box = (-30, -30, 30, 30)) -> None:
        """`part` is in hundredths of a tile from its centre, and by default a counter."""
        x, y = self.centre(tile)
        left, top, right, bottom = (edge * self.tile / 100 for edge in part)
        self.take((x + left, y + top, x + right, y + bottom))

    def take(self, box: Box) -> None:
        for cell in self._cells(box):
            self._taken[cell].append(box)

    def beside(self, tile: Tile, text: str, colour: str, plate: str, above: bool = False) -> Label | None:
        """A label next to a tile, clear of counters and other labels, if there is room."""
        size, (x, y) = self.text_size, self.centre(tile)
        width = self.lettering.width(text, size)
        drop, slack = (
            (self.tile * 0.33 + size * 0.5 + 3) * (-1 if above else 1),
            max(0, width - self.tile) / 2,
        )
        aside = self.tile * 0.45 + width / 2 + 4
        for dx, dy in (*product((0, slack, -slack), (drop, -drop, 0)), (aside, 0), (-aside, 0)):
            left = max(MARGIN + 3, min(x + dx - width / 2, self.width - MARGIN - 3 - width))
            label = Label(text, (left, y + dy), size, width, colour, plate)
            if self._is_free(label.box):
                self.take(label.box)
                return label
        return None

    def _is_free(self, box: Box) -> bool:
        left, top, right, bottom = box
        if top < MARGIN - 5 or bottom > self.height - MARGIN + 5 or right > self.width:
            return False
        others = (other for cell in self._cells(box) for other in self._taken.get(cell, ()))
        return not any(left < r and right > x and top < b and bottom > t for x, t, r, b in others)

    @staticmethod
    def _cells(box: Box) -> list[tuple[int, int]]:
        left, top, right, bottom = (int(edge // 64) for edge in box)
        return [(x, y) for x in range(left, right + 1) for y in range(top, bottom + 1)]
