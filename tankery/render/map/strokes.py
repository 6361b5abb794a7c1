"""Paths, shots and plans, drawn between the centres of tiles. A tile is 100 units wide."""

from collections.abc import Sequence

from tankery.render.map.counters import FLAME, GOLD
from tankery.render.map.shapes import INK, WHITE, Disc, Line, Point, Polygon, Shape, placed, star, towards

_CASING = "#ffffffc8"
HIT = "#b3101c"


def _head(start: Point, end: Point, colour: str, length: float) -> Polygon:
    x, y = towards(end, start, length)
    dx, dy = (end[1] - y) * 0.55, (x - end[0]) * 0.55
    return Polygon((end, (x + dx, y + dy), (x - dx, y - dy)), colour, WHITE, 2)


def path(stops: Sequence[Point], colour: str, planned: bool = False) -> tuple[Shape, ...]:
    """A path driven ends at the counter's edge. A planned one is dashed, and ends in a ring."""
    tip = towards(stops[-1], stops[-2], 28 if planned else 38)
    way = (*stops[:-1], towards(tip, stops[-2], 18))
    end = Disc(stops[-1], 26, _CASING, colour, 7) if planned else Disc(stops[0], 11, WHITE, colour, 6)
    return Line(way, _CASING, 15), Line(way, colour, 8, 14 * planned), _head(stops[-2], tip, colour, 26), end


def shot(start: Point, end: Point, hit: bool) -> tuple[Shape, ...]:
    way = (towards(start, end, 30), towards(end, start, 42))
    if not hit:
        return Line(way, _CASING, 8), Line(way, INK, 3.5, 10), Disc(way[1], 8, WHITE, INK)
    return Line(way, _CASING, 10), Line(way, HIT, 5)


def burst(start: Point, end: Point) -> tuple[Shape, ...]:
    """Where a shell struck. It is drawn over the counter."""
    flash: list[Shape] = [Polygon(star(7, 20, 9), GOLD, HIT), Disc((0, 0), 4, FLAME)]
    return placed(flash, towards(end, start, 38))


def aim(start: Point, end: Point, colour: str) -> tuple[Shape, ...]:
    way = (towards(start, end, 30), towards(end, start, 48))
    return Line(way, _CASING, 8), Line(way, colour, 4, 6), Disc(end, 48, None, colour, 4)


def incoming(start: Point, end: Point) -> tuple[Shape, ...]:
    """A shot from somewhere in that direction."""
    tail, tip = towards(end, start, 125), towards(end, start, 45)
    way = (tail, towards(tip, tail, 20))
    return Line(way, _CASING, 14), Line(way, HIT, 8, 9), _head(tail, tip, HIT, 30)
