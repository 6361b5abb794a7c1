"""Every legal move in one gear."""

from collections.abc import Iterator, Sequence
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from tankery.records.grid import FACINGS, Tile
from tankery.rules.modules.steering.gears import RIGHT_ANGLE, TILE, Gear
from tankery.rules.modules.steering.surface import Surface
from tankery.rules.plans import ANY_FACING, Step


class Way(NamedTuple):
    """A move so far. Of two that agree up to `cost`, only the cheaper matters."""

    tile: Tile
    facing: int
    leg: int  # waypoints passed
    wait: int = 0  # tiles to go before it may pay for a turn
    swing: int = 0
    under_way: bool = False
    odd: bool = False  # the next diagonal is the dear one, where they count 1-2-1
    climbed: bool = False
    risky: bool = False
    cost: int = 0
    swerves: int = 0
    steps: tuple[Step, ...] = ()


_SAME = Way._fields.index("cost")


def ways(surface: Surface, gear: Gear, start: Way, goals: Sequence[Tile]) -> Iterator[Way]:
    """Each ends with a step, save for a halt. None goes on past the last of the goals."""
    start = Way(start.tile, start.facing, start.leg, gear.first_run, gear.swing)
    if not gear.allowance:
        yield start
        return
    search, serial = _Search(surface, gear, goals), count()
    queue, seen = [(0, 0, 0, start)], set()
    while queue:
        way = heappop(queue)[-1]
        if way[:_SAME] in seen:
            continue
        seen.add(way[:_SAME])
        if way.steps and (way.climbed or not gear.leaps):
            yield way
        if (way.leg < len(goals) or not goals) and way.cost < gear.allowance:
            for longer in search.onward(way):
                heappush(queue, (longer.cost, longer.swerves, next(serial), longer))


def turn_left(gear: Gear, way: Way) -> int:
    """Eighths that the vehicle may still turn where the way ends."""
    affordable = way.steps and not way.wait and way.cost + gear.turn_cost <= gear.allowance
    return min(ANY_FACING, way.swing + gear.finish + (gear.turn if affordable else 0))


class _Search:
    def __init__(self, surface: Surface, gear: Gear, goals: Sequence[Tile]) -> None:
        self._surface = surface
        self._gear = gear
        self._goals = goals

    def onward(self, way: Way) -> Iterator[Way]:
        gear = self._gear
        if gear.opening and not way.steps:
            yield from self._sidesteps(way, gear.opening)
            return
        if gear.mode != "sidestep":
            yield from filter(None, self._strides(way))
        if gear.sidestep and (not way.wait or self._may_pivot(way)):
            yield from self._sidesteps(way, -RIGHT_ANGLE)
            yield from self._sidesteps(way, RIGHT_ANGLE)

    def _may_pivot(self, way: Way) -> bool:
        return self._gear.pivot_cost is not None and not way.under_way

    def _strides(self, way: Way) -> Iterator[Way | None]:
        """One step, straight on or after each legal turn."""
        gear = self._gear
        yield self._stride(way, 0, 0, way.wait, way.swing)
        for eighths in _either_way(way.swing):
            yield self._stride(way, eighths, 0, way.wait, way.swing - abs(eighths))
        if self._may_pivot(way):
            for eighths in _either_way(ANY_FACING):
                right_angles = (abs(eighths) + 1) // RIGHT_ANGLE
                yield self._stride(way, eighths, right_angles * (gear.pivot_cost or 0), way.wait, way.swing)
        elif not way.wait:
            for eighths in _either_way(gear.turn):
                yield self._stride(way, eighths, gear.turn_cost, gear.run, way.swing)

    def _stride(self, way: Way, eighths: int, turning: int, wait: int, swing: int) -> Way | None:
        gear, facing = self._gear, (way.facing + eighths) % 8
        # A vehicle may always spend its whole move on one step.
        sure = not way.steps and not turning
        if not sure and way.cost + turning + TILE > gear.allowance:
            return None
        exit = self._surface.exit(way.tile, (facing + 4) % 8 if gear.mode == "reverse" else facing)
        if exit is None or not self._free(exit[0]) or (exit[1].obstacle and not gear.clambers):
            return None
        tile, toll = exit
        slanted = self._surface.alternating and facing % 2 == 1
        price = TILE if gear.leaps and toll.climb else toll.cost
        cost = way.cost + turning + price * (2 if slanted and way.odd else 1)
        if cost > gear.allowance and not sure:
            return None
        return Way(
            tile,
            facing,
            self._leg(way, tile),
            max(0, wait - 1),
            swing,
            True,
            way.odd != slanted,
            gear.leaps and (way.climbed or toll.climb),
            way.risky or toll.risky,
            cost,
            way.swerves + abs(eighths),
            (*way.steps, Step(tile, FACINGS[facing], gear.mode)),
        )

    def _sidesteps(self, way: Way, side: int) -> Iterator[Way]:
        """The price of a turn buys the whole width."""
        gear = self._gear
        if way.cost + gear.turn_cost > gear.allowance:
            return
        wait = way.wait if self._may_pivot(way) else gear.run
        way = way._replace(cost=way.cost + gear.turn_cost, wait=wait, swerves=way.swerves + RIGHT_ANGLE)
        for _ in range(gear.sidestep):
            exit = self._surface.exit(way.tile, (way.facing + side) % 8)
            if exit is None or not self._free(exit[0]) or exit[1].obstacle:
                return
            steps = (*way.steps, Step(exit[0], FACINGS[way.facing], "sidestep"))
            way = way._replace(
                tile=exit[0], leg=self._leg(way, exit[0]), risky=way.risky or exit[1].risky, steps=steps
            )
            yield way
            if self._goals and way.leg == len(self._goals):
                return

    def _free(self, tile: Tile) -> bool:
        """A driver steers round parked units, unless he was sent to the very tile."""
        return tile not in self._surface.parked or tile in self._goals

    def _leg(self, way: Way, tile: Tile) -> int:
        return way.leg + (way.leg < len(self._goals) and tile == self._goals[way.leg])


def _either_way(most: int) -> Iterator[int]:
    for eighths in range(1, most + 1):
        yield eighths
        if eighths < ANY_FACING:
            yield -eighths
