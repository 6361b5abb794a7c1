"""The few shapes that a map is made of. Both the PNG painter and the SVG writer know them all."""

import math
from collections.abc import Iterable
from itertools import pairwise

from tankery.records.base import Fixed
from tankery.records.grid import FACINGS, Facing

Point = tuple[float, float]
Box = tuple[float, float, float, float]  # left, top, right, bottom

INK, PAPER, WHITE, FAINT = "#23272b", "#fbf9f3", "#ffffff", "#62676b"


class Polygon(Fixed, frozen=True):
    points: tuple[Point, ...]
    fill: str | None  # like every colour, #rrggbb or #rrggbbaa
    edge: str | None = None
    width: float = 3


class Line(Fixed, frozen=True):
    points: tuple[Point, ...]
    colour: str
    width: float
    dash: float = 0  # the length of a dash, and of the gap after it


class Disc(Fixed, frozen=True):
    centre: Point
    radius: float
    fill: str | None
    edge: str | None = None
    width: float = 3


Shape = Polygon | Line | Disc


class Figure(Fixed, frozen=True):
    """Shapes drawn around a point. Their unit is a hundredth of `size`, so a tile spans -50 to 50."""

    shapes: tuple[Shape, ...]
    at: Point = (0, 0)
    size: float = 100
    unit: str | None = None  # whose counter it is


class Label(Fixed, frozen=True):
    text: str
    at: Point  # the middle of its left end
    size: int
    width: float
    colour: str = INK
    plate: str | None = None  # the colour behind it

    @property
    def box(self) -> Box:
        (x, y), half = self.at, self.size * 0.5 + 1.5
        return x - 3, y - half, x + self.width + 3, y + half


def points(*numbers: float) -> tuple[Point, ...]:
    return tuple(zip(numbers[::2], numbers[1::2], strict=True))


def line(colour: str, width: float, *numbers: float) -> Line:
    return Line(points(*numbers), colour, width)


def rectangle(box: Box, fill: str | None, edge: str | None = None, width: float = 3) -> Polygon:
    left, top, right, bottom = box
    return Polygon(points(left, top, right, top, right, bottom, left, bottom), fill, edge, width)


def star(tips: int, outer: float, inner: float) -> tuple[Point, ...]:
    corners = ((inner if n % 2 else outer, math.pi * n / tips) for n in range(2 * tips))
    return tuple((reach * math.sin(angle), -reach * math.cos(angle)) for reach, angle in corners)


def placed(
    shapes: Iterable[Shape], at: Point = (0, 0), scale: float = 1, facing: Facing = "N"
) -> tuple[Shape, ...]:
    """Shapes drawn facing north, now turned, scaled and moved."""
    angle = FACINGS.index(facing) * math.pi / 4
    cos, sin = math.cos(angle) * scale, math.sin(angle) * scale

    def moved(point: Point) -> Point:
        return at[0] + point[0] * cos - point[1] * sin, at[1] + point[0] * sin + point[1] * cos

    def one(shape: Shape) -> Shape:
        width = shape.width * scale
        if isinstance(shape, Disc):
            return Disc(moved(shape.centre), shape.radius * scale, shape.fill, shape.edge, width)
        corners = tuple(map(moved, shape.points))
        if isinstance(shape, Line):
            return Line(corners, shape.colour, width, shape.dash * scale)
        return Polygon(corners, shape.fill, shape.edge, width)

    return tuple(map(one, shapes))


def towards(start: Point, end: Point, length: float) -> Point:
    """The point so far along the way from one to the other."""
    share = length / (math.dist(start, end) or 1)
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def dashes(stroke: Line) -> Iterable[tuple[Point, Point]]:
    for start, end in pairwise(stroke.points):
        length = math.dist(start, end)
        (x, y), (dx, dy) = start, ((b - a) / (length or 1) for a, b in zip(start, end, strict=True))
        for n in range(math.ceil(length / stroke.dash / 2)):
            begins = 2 * n * stroke.dash
            ends = min(length, begins + stroke.dash)
            yield (x + dx * begins, y + dy * begins), (x + dx * ends, y + dy * ends)


def blend(colour: str, other: str, share: float) -> str:
    """A colour moved some of the way to another."""
    pairs = zip(bytes.fromhex(colour[1:7]), bytes.fromhex(other[1:7]), strict=True)
    return "#" + bytes(round(mine + (theirs - mine) * share) for mine, theirs in pairs).hex()
