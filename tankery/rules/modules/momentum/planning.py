"""From an order to a legal move."""

from collections.abc import Set
from copy import copy
from heapq import heappop, heappush
from itertools import count, islice

from msgspec import structs

from tankery.records.grid import Tile
from tankery.records.orders import Order
from tankery.records.state import State
from tankery.records.units import Unit
from tankery.rules.modules.momentum.drift import HARD_STOP, drift_of
from tankery.rules.modules.momentum.ground import soft_ground, surface_for
from tankery.rules.modules.momentum.handling import (
    BACKING_UP,
    gears,
    halt,
    handling,
    pace,
    sidestep_width,
    travel_of,
)
from tankery.rules.modules.momentum.records import NAME
from tankery.rules.modules.steering.course import Course, Option, places
from tankery.rules.modules.steering.gears import Gear, Mode
from tankery.rules.modules.steering.sidestep import side_of, with_sidestep
from tankery.rules.movement import cannot_move, whole_way
from tankery.rules.plans import Plan, Step

NO_RUN_UP = "wheels cannot take soft ground from rest"

# How far a driver on wheels thinks ahead: moves, choices tried for each, and positions in all.
_DEPTH, _BREADTH, _POSITIONS = 3, 12, 60


def plan(state: State, unit: Unit, order: Order, parked: Set[Tile]) -> Plan:
    """Asked before the turn is played, it includes the drift that will come first."""
    if order.to == unit.at and not order.via:
        order = structs.replace(order, to=None)
    drift = drift_of(state, unit, order)
    onward = _plan(state, _after(unit, drift), order, parked)
    return structs.replace(onward, steps=drift + onward.steps)


def reach(state: State, unit: Unit) -> set[Tile]:
    order, travel = Order(unit.name), travel_of(state, unit)
    surface = surface_for(state, unit, travel is not None, frozenset())
    return places(
        surface, _after(unit, drift_of(state, unit, order)), gears(state.rules, unit, order, travel)
    )


def _after(unit: Unit, drift: tuple[Step, ...]) -> Unit:
    drifted = copy(unit)
    drifted.at = drift[-1].tile if drift else unit.at
    return drifted


def _plan(state: State, unit: Unit, order: Order, parked: Set[Tile]) -> Plan:
    rules, travel = state.rules, travel_of(state, unit)
    order = with_sidestep(state, unit, order, sidestep_width(rules, unit))
    going = bool(order.via) or order.to not in (None, unit.at)
    if going and (reason := cannot_move(state, unit)):
        return Plan(short=reason, pivot=halt(unit, None).swing)
    if order.task("hard stop") and travel and handling(unit).hovers:
        return Plan(pivot=halt(unit, travel).swing, forfeits=HARD_STOP)

    choices = gears(rules, unit, order, travel)
    if side := side_of(unit, order):
        choices = [structs.replace(gear, opening=side) for gear in choices if gear.sidestep]
    surface = surface_for(state, unit, travel is not None, parked)
    course = Course(state, unit, order, surface, [halt(unit, travel), *choices], _swerve(state, unit))
    best = course.best()
    if handling(unit).pivots == "no" and not course.arrives(best.way):
        best = _with_foresight(state, unit, order, course, travel)
    planned = course.plan(best, NAME)
    if planned.short and not travel and _lacks_run_up(state, unit, order, planned):
        return structs.replace(planned, short=NO_RUN_UP)
    return planned


def _swerve(state: State, unit: Unit) -> int:
    """Wheels pay for a turn, and for the run before the next."""
    whole = pace(state.rules, unit)
    return whole + whole // 2 if handling(unit).pivots == "no" else whole // 2


def _lacks_run_up(state: State, unit: Unit, order: Order, planned: Plan) -> bool:
    """Whether it stops at the edge of soft ground that lies on its way."""
    if not handling(unit).needs_run_up:
        return False
    way, _ = whole_way(state, _after(unit, planned.steps), order, frozenset())
    return bool(way) and state.map.ground[way[0][1]].name in soft_ground(state.rules, unit)


def _with_foresight(state: State, unit: Unit, order: Order, course: Course, travel: Mode | None) -> Option:
    """A vehicle that cannot pivot may have to swing wide or back off, so its next moves are tried too."""

    def gears_for(travel: Mode | None) -> list[Gear]:
        usable = gears(state.rules, unit, order, travel)
        return [halt(unit, travel), *(_eager(gear) for gear in usable)]

    stride, serial = pace(state.rules, unit) // 2, count()
    queue: list[tuple[int, int, int, int, Option, Option]] = []
    seen = {(course.start[:3], travel)}

    def try_from(options: list[Option], depth: int, first: Option | None) -> None:
        for option in options:
            worth = -option.way.leg, option.left + depth * stride
            heappush(queue, (*worth, next(serial), depth, first or option, option))

    choices = list(course.options(course.start, gears_for(travel)))
    nearest = best = choices[0]
    try_from(choices[:_BREADTH] + [option for option in choices[_BREADTH:] if not option.way.steps], 1, None)
    chosen = best
    while queue and len(seen) < _POSITIONS:
        *_, depth, first, option = heappop(queue)
        if course.arrives(option.way) or (depth >= _DEPTH and option.left + 2 * stride < best.left):
            return first
        if (-option.way.leg, option.left) < (-nearest.way.leg, nearest.left):
            nearest, chosen = option, first
        there = option.way._replace(facing=option.facing)
        rolling: Mode | None = "forward" if option.way.steps and option.gear.mode == "forward" else None
        if (there[:3], rolling) not in seen:
            seen.add((there[:3], rolling))
            try_from(list(islice(course.options(there, gears_for(rolling)), _BREADTH)), depth + 1, first)
    return chosen


def _eager(gear: Gear) -> Gear:
    """Reversing from rest is then as good a move as any."""
    return gear if gear.forfeits == BACKING_UP else structs.replace(gear, last_resort=False)
