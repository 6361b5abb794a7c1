"""Looking a few moves ahead, where nearness is a poor guide: wheels swing wide, and skimmers drift."""

from heapq import heappop, heappush
from itertools import count, islice

from msgspec import structs

from tankery.records.grid import FACINGS
from tankery.records.orders import Order
from tankery.records.state import State
from tankery.records.units import Unit
from tankery.rules.modules.momentum.drift import drift_of
from tankery.rules.modules.momentum.handling import BACKING_UP, gears, halt, pace, travel_of
from tankery.rules.modules.momentum.marker import heading_after
from tankery.rules.modules.momentum.records import MOTION
from tankery.rules.modules.steering.course import Course, Option
from tankery.rules.modules.steering.gears import Gear
from tankery.rules.modules.steering.moves import Way

# Moves ahead, choices tried after each, and positions in all.
_DEPTH, _BREADTH, _POSITIONS = 3, 12, 60


def with_foresight(state: State, unit: Unit, order: Order, course: Course) -> Option:
    """The first move of the best run of moves that arrives, or else that makes headway."""
    choices = list(course.options(course.start, [_eager(gear) for gear in course.gears]))
    nearest = chosen = choices[0]
    stride, serial = pace(state, unit) // 2, count()
    headway = nearest.left - 2 * stride
    queue: list[tuple[int, int, int, int, Option, Option, Unit]] = []
    seen = {(course.start[:3], MOTION.of(unit).heading)}

    def consider(options: list[Option], depth: int, first: Option | None, mover: Unit) -> None:
        for option in options:
            worth = -option.way.leg, option.left + depth * stride
            heappush(queue, (*worth, next(serial), depth, first or option, option, mover))

    halts = [option for option in choices[_BREADTH:] if not option.way.steps]
    consider(choices[:_BREADTH] + halts, 1, None, unit)
    while queue and len(seen) < _POSITIONS:
        *_, depth, first, option, mover = heappop(queue)
        if course.arrives(option.way) or (
            depth >= _DEPTH and _far_off(option, stride) and option.left < headway
        ):
            return first
        if (-option.way.leg, option.left) < (-nearest.way.leg, nearest.left):
            nearest, chosen = option, first
        moved = _after(state, mover, option)
        drift = drift_of(state, moved, order)
        there = course.standing_at(drift[-1].tile if drift else moved.at, option.facing, option.way.leg)
        if (position := (there[:3], MOTION.of(moved).heading)) not in seen:
            seen.add(position)
            consider(_next_moves(state, moved, order, course, there), depth + 1, first, moved)
    return chosen


def _far_off(option: Option, stride: int) -> bool:
    """Within two moves of the goal, only arriving will do."""
    return option.left > 8 * stride


def _after(state: State, unit: Unit, option: Option) -> Unit:
    moved = unit.copy()
    moved.at, moved.facing = option.way.tile, FACINGS[option.facing]
    heading = heading_after(moved, option.way.steps, travel_of(state, unit))
    MOTION.change(moved, heading=heading, drifted=False)
    return moved


def _next_moves(state: State, unit: Unit, order: Order, course: Course, start: Way) -> list[Option]:
    travel = travel_of(state, unit)
    usable = [halt(unit, travel), *map(_eager, gears(state, unit, order, travel))]
    return list(islice(course.options(start, usable), _BREADTH))


def _eager(gear: Gear) -> Gear:
    """Reversing from rest is here as good a move as any."""
    return gear if gear.forfeits == BACKING_UP else structs.replace(gear, last_resort=False)
