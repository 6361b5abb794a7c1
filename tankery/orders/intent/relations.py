"""How well a tile meets each kind of wish."""

import math
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from tankery.orders.intent.marks import (
    COVER,
    LINES,
    Located,
    Point,
    along,
    degrees_between,
    face_of,
    locate,
    readings,
)
from tankery.orders.intent.situation import Situation
from tankery.orders.intent.wishes import Mark, Relation, UnclearError, Where
from tankery.records import grid
from tankery.records.grid import Facing, Tile
from tankery.rules import paths

CLOSE = 2  # tiles that count as near or behind something
FLANKING = 4  # the range that a flanker likes


class Fit(NamedTuple):
    loose: int = 0  # above 0 it is second best, and taken only if no tile at all is better
    off: float = 0  # from the ideal; this counts for less than being reachable, and more than being safe


Test = Callable[[Tile], Fit | None]


def fit_for(where: Where, situation: Situation) -> Test:
    return _RELATIONS[where.how](_Wish(where, situation))


class _Wish:
    def __init__(self, where: Where, situation: Situation) -> None:
        self.where, self.situation = where, situation
        self.mark = locate(where.of, situation, anywhere=where.how == "not in")
        self.map, self.start = situation.map, situation.unit.at
        self.gap = cache(self._gap)

    def _gap(self, tile: Tile) -> int:
        return min(self.situation.view.distance(tile, own) for own in self.mark.tiles)

    def way(self) -> Facing | None:
        """A unit's left is its own. That of a house is the driver's, unless the map's would differ."""
        way, facing = self.where.way, self.mark.facing
        if way is None:
            return None
        ways = readings(way, facing if facing and self.mark.kind == "friend" else self.situation.unit.facing)
        if len(ways) > 1 and self.mark.kind != "friend":
            steps = (grid.step(face_of(self.mark, one).nearest(self.start), one) for one in ways)
            options = (tile for tile in steps if tile and self.situation.passable(tile))
            raise UnclearError("Left and right may be as the unit faces or as the map lies.", *options)
        return ways[0]

    def front(self) -> tuple[Tile, ...]:
        """Where the danger is. With no enemy known, it is the far edge."""
        nobody = Mark(feature="enemy" if self.situation.enemies else "their edge")
        return locate(self.where.other or nobody, self.situation).tiles

    def inside(self) -> Test:
        tiles = set(self.mark.tiles)
        if self.mark.kind != "ground" or not any(map(self.situation.passable, tiles)):
            return self.side_of()
        if way := self.way():
            return self._end_of(way) if len(tiles) > 1 else self._on_side(way)
        if self.where.of.feature in LINES:  # a line is met by the shortest way
            return lambda tile: Fit(0, math.hypot(*grid.offset(self.start, tile))) if tile in tiles else None
        if self.where.of.feature == "cover":  # the lee of a hill hides it from only some of the field
            return lambda tile: Fit(0, self.map.ground[tile].name not in COVER) if tile in tiles else None
        top = max(map(self.map.height, tiles)) if self.where.of.feature == "high ground" else None
        return lambda tile: Fit(0, top - self.map.height(tile) if top else 0) if tile in tiles else None

    def _end_of(self, way: Facing) -> Test:
        depths = {tile: along(way, grid.xy(tile)) for tile in self.mark.tiles}
        most = max(depths.values())
        return lambda tile: Fit(round(most - depths[tile])) if tile in depths else None

    def outside(self) -> Test:
        tiles = set(self.mark.tiles)
        return lambda tile: None if tile in tiles else Fit()

    def beside(self) -> Test:
        return lambda tile: Fit(self.gap(tile) - 1) if 1 <= self.gap(tile) <= CLOSE + 1 else None

    def near(self) -> Test:
        return lambda tile: (
            Fit(self.gap(tile) > CLOSE, max(1, self.gap(tile))) if self.gap(tile) <= 2 * CLOSE else None
        )

    def side_of(self) -> Test:
        way = self.way()
        return self._on_side(way) if way else self.beside()

    def _on_side(self, way: Facing) -> Test:
        """Anywhere on that side will do at a pinch, so that it can be a limit on another wish."""
        face, wanted = face_of(self.mark, way), self.where.tiles
        line = along(way, grid.xy(face.tiles[0]))

        def test(tile: Tile) -> Fit | None:
            if along(way, grid.xy(tile)) <= line + 0.01 or tile in self.mark.tiles:
                return None
            foot = face.nearest(tile)
            tiles, skew = grid.distance(foot, tile), grid.degrees_off(foot, way, tile)
            if wanted is None:
                return Fit(0, tiles - 1 + (skew > 0) / 2 + (skew > 45))
            exact = skew == 0 or (wanted == 1 and skew <= 45)
            return Fit(2 * abs(tiles - wanted) + (not exact) + (skew > 45), skew)

        return test

    def this_side(self) -> Test:
        tiles = set(self.mark.tiles) - {self.start}
        side = paths.flood(self.map, self.start, lambda tile: tile not in tiles, len(self.map.ground))
        if len(side) + len(tiles) < len(self.map.ground):  # it parts the map, as a road or river does
            return lambda tile: Fit() if tile in side else None
        mark = self.mark.nearest(self.start)
        return lambda tile: (
            Fit() if grid.distance(self.start, tile) < grid.distance(self.start, mark) else None
        )

    def past(self) -> Test:
        mark = self.mark.nearest(self.start)
        onward = self.situation.unit.facing if mark == self.start else grid.bearing(self.start, mark)
        if self.where.of == Mark(feature="road") and not self.where.way:
            self._check_one_road(mark, onward)
        return self._on_side(self.way() or onward)

    def _check_one_road(self, nearest: Tile, onward: Facing) -> None:
        facing = self.situation.unit.facing
        ahead = [tile for tile in self.mark.tiles if grid.degrees_off(self.start, facing, tile) == 0]
        if ahead and nearest != self.start and abs(grid.eighths_to(facing, onward)) > 1:
            beyond = grid.step(Located(tuple(ahead)).nearest(self.start), facing), grid.step(nearest, onward)
            raise UnclearError("There is a road ahead, and a nearer one.", *filter(None, beyond))

    def short_of(self) -> Test:
        tiles, goal = self.where.tiles or 1, self.mark.nearest(self.start)
        way = [tile for _, tile in paths.route(self.map, self.start, goal, self.situation.passable)]

        def test(tile: Tile) -> Fit | None:
            near_side = grid.distance(self.start, tile) <= grid.distance(self.start, goal)
            return Fit(tile not in (self.start, *way)) if self.gap(tile) == tiles and near_side else None

        return test

    def behind(self) -> Test:
        if self.mark.facing and not self.where.other:
            return self._by_hull(grid.turned(self.mark.facing, 4))
        front, tiles, most = self.front(), set(self.mark.tiles), self.where.tiles or CLOSE
        danger = Located(front).centre

        def test(tile: Tile) -> Fit | None:
            if not 1 <= self.gap(tile) <= most + 1:
                return None
            turn = degrees_between(grid.xy(self.mark.nearest(tile)), danger, grid.xy(tile))
            if turn <= 90:
                return None
            screened = any(tiles.intersection(self.map.in_the_way(tile, enemy)) for enemy in front)
            astray = self.gap(tile) != most if self.where.tiles else self.gap(tile) > most
            return Fit(2 * (not screened) + astray, self.gap(tile) + (not screened) * (180 - turn) // 30)

        return test

    def in_front(self) -> Test:
        if self.mark.facing and not self.where.other:
            return self._by_hull(self.mark.facing)
        danger = Located(self.front())
        own = self.mark.nearest(danger.nearest(self.mark.tiles[0]))
        x, y = danger.centre
        return self._by_hull(grid.bearing(own, grid.tile_at(round(x), round(y))))

    def _by_hull(self, way: Facing) -> Test:
        """As `side of`, but close by unless a distance is given."""
        wanted = self.where.tiles or 1

        def test(tile: Tile) -> Fit | None:
            skew = grid.degrees_off(self.mark.nearest(tile), way, tile)
            if not self.gap(tile) or skew > 90 or abs(self.gap(tile) - wanted) > CLOSE:
                return None
            return Fit(abs(self.gap(tile) - wanted) + 3 * (skew > 45), skew)

        return test

    def between(self) -> Test:
        other = locate(self.where.other or Mark(feature="enemy"), self.situation)
        one, two = self.mark, other
        if one.kind == "enemy":
            one, two = two, one
        start, end = one.centre, two.centre
        length = math.dist(start, end)
        # A screen stands close to what it shields.
        share = min(0.5, 1.5 / length) if length and two.kind == "enemy" != one.kind else 0.5
        ideal: Point = (start[0] + share * (end[0] - start[0]), start[1] + share * (end[1] - start[1]))

        def test(tile: Tile) -> Fit | None:
            point = grid.xy(tile)
            if max(degrees_between(start, end, point), degrees_between(end, start, point)) >= 90:
                return None
            aside = math.dist(start, point) * math.sin(math.radians(degrees_between(start, end, point)))
            miss = math.dist(point, ideal)
            return Fit((aside > 1) + (miss > CLOSE), round(miss, 3)) if aside <= CLOSE else None

        return test

    def level(self) -> Test:
        """On the same row for a side that faces north or south, and else on the same column."""
        facing = self.mark.facing if self.mark.kind == "friend" else None
        axis = 0 if (self.where.way or facing or self.situation.unit.facing) in ("E", "W") else 1
        lines = {grid.xy(tile)[axis] for tile in self.mark.tiles}
        home = grid.xy(self.start)[1 - axis]
        return lambda tile: (
            Fit(0, abs(grid.xy(tile)[1 - axis] - home)) if grid.xy(tile)[axis] in lines else None
        )

    def follow(self) -> Test:
        if self.mark.kind != "friend" or self.mark.facing is None:
            return self.toward()
        back, leader, wanted = grid.turned(self.mark.facing, 4), self.mark.tiles[0], self.where.tiles or 1

        def test(tile: Tile) -> Fit | None:
            skew, astray = grid.degrees_off(leader, back, tile), abs(self.gap(tile) - wanted)
            return Fit(skew > 90, astray + skew / 200) if astray < CLOSE else None

        return test

    def flank(self) -> Test:
        target, facing, way = self.mark.nearest(self.start), self.mark.facing, self.way()
        if facing is None:
            facing = grid.bearing(target, self.start)

        def test(tile: Tile) -> Fit | None:
            tiles, skew = grid.distance(target, tile), grid.degrees_off(target, way, tile) if way else 0
            frontal = grid.arc(target, facing, tile) == "front"
            if not tiles or skew >= 90 or (frontal and not way):
                return None
            blind = not self.situation.sees(tile, target)
            return Fit(frontal + blind + (skew > 60) + (tiles > 2 * FLANKING), max(0, tiles - FLANKING))

        return test

    def _within_a_drive(self, tile: Tile) -> bool:
        return self.where.tiles is None or grid.distance(self.start, tile) <= self.where.tiles

    def toward(self) -> Test:
        goal = self.mark.nearest(self.start)
        walk = self.situation.walk_from(goal)

        def test(tile: Tile) -> Fit | None:
            crow = math.hypot(*grid.offset(tile, goal))
            return (
                Fit(0, walk.get(tile, len(walk) + crow) + crow / 100) if self._within_a_drive(tile) else None
            )

        return test

    def onward(self) -> Test:
        """Where two roads cross, it keeps to the one that runs its way."""
        way, every = self.way() or self.situation.unit.facing, set(self.mark.tiles)
        tiles = {tile for tile in every if grid.step(tile, way, -1) in every} or every
        return lambda tile: (
            Fit(0, -round(along(way, grid.xy(tile)), 3))
            if tile in tiles and self._within_a_drive(tile)
            else None
        )

    def away(self) -> Test:
        def test(tile: Tile) -> Fit | None:
            gained = self.gap(tile) - self.gap(self.start)
            crow = math.hypot(*grid.offset(tile, self.mark.nearest(tile)))
            return Fit(gained < 0, -gained - round(crow) / 100) if self._within_a_drive(tile) else None

        return test

    def within(self) -> Test:
        """It stops as soon as it is close enough, and where it has a line to an enemy."""
        most, mark = self.where.tiles or CLOSE, self.mark
        ideal = min(most, self.gap(self.start))

        def test(tile: Tile) -> Fit | None:
            blind = mark.kind == "enemy" and not self.situation.sees(tile, mark.nearest(tile))
            return Fit(0, abs(ideal - self.gap(tile)) + most * blind) if self.gap(tile) <= most else None

        return test

    def beyond(self) -> Test:
        """It goes no nearer than it is."""
        least, now = self.where.tiles or 2 * CLOSE, self.gap(self.start)
        return lambda tile: Fit(0, max(0, now - self.gap(tile))) if self.gap(tile) >= least else None

    def hidden(self) -> Test:
        """From a whole side, it hides from as many as it can."""

        def test(tile: Tile) -> Fit | None:
            seen = sum(self.situation.sees(enemy, tile) for enemy in self.mark.tiles)
            return Fit(seen) if seen < len(self.mark.tiles) else None

        return test

    def seeing(self) -> Test:
        """It does not give ground to get a view."""

        def test(tile: Tile) -> Fit | None:
            sees = tile not in self.mark.tiles and any(
                self.situation.sees(tile, one) for one in self.mark.tiles
            )
            return Fit(0, self.gap(tile) > self.gap(self.start)) if sees else None

        return test


_RELATIONS: dict[Relation, Callable[[_Wish], Test]] = {
    "in": _Wish.inside,
    "not in": _Wish.outside,
    "beside": _Wish.beside,
    "near": _Wish.near,
    "side of": _Wish.side_of,
    "this side of": _Wish.this_side,
    "past": _Wish.past,
    "short of": _Wish.short_of,
    "behind": _Wish.behind,
    "in front of": _Wish.in_front,
    "between": _Wish.between,
    "level with": _Wish.level,
    "follow": _Wish.follow,
    "flank": _Wish.flank,
    "toward": _Wish.toward,
    "along": _Wish.onward,
    "away from": _Wish.away,
    "within": _Wish.within,
    "beyond": _Wish.beyond,
    "hidden from": _Wish.hidden,
    "sees": _Wish.seeing,
}
