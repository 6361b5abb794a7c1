"""From an order to a legal move."""

from collections.abc import Set
from copy import copy

from msgspec import structs

from tankery.records.grid import FACINGS, Tile, distance
from tankery.records.orders import Order
from tankery.records.reasons import Why
from tankery.records.state import State
from tankery.records.units import Unit
from tankery.rules.modules.momentum.drift import HARD_STOP, drift_of
from tankery.rules.modules.momentum.foresight import with_foresight
from tankery.rules.modules.momentum.ground import soft_ground, surface_for
from tankery.rules.modules.momentum.handling import (
    gears,
    halt,
    handling,
    pace,
    sidestep_width,
    travel_of,
)
from tankery.rules.modules.momentum.records import NAME
from tankery.rules.modules.steering.advice import pressing_on
from tankery.rules.modules.steering.course import Course, Option, places
from tankery.rules.modules.steering.gears import Gear, Mode
from tankery.rules.modules.steering.sidestep import side_of, with_sidestep
from tankery.rules.modules.steering.surface import Surface
from tankery.rules.movement import cannot_move, whole_way
from tankery.rules.plans import Plan, Step

NO_RUN_UP = "wheels need a run-up to enter soft ground"
LINING_UP = "going further would not help it round the turn ahead"


def plan(state: State, unit: Unit, order: Order, parked: Set[Tile]) -> Plan:
    """Asked before the turn is played, it includes the drift that will come first."""
    if order.to == unit.at and not order.via:
        order = structs.replace(order, to=None)
    drift = drift_of(state, unit, order)
    onward = _plan(state, _after(unit, drift), order, parked)
    return structs.replace(onward, steps=drift + onward.steps)


def reach(state: State, unit: Unit, safely: bool = False) -> set[Tile]:
    order, travel = Order(unit.name), travel_of(state, unit)
    surface = surface_for(state, unit, travel is not None, frozenset())
    drifted = _after(unit, drift_of(state, unit, order))
    return places(surface, drifted, gears(state, unit, order, travel), safely)


def advise(state: State, unit: Unit, order: Order) -> Order:
    """A bot keeps off soft ground where a bog would be the end of it."""
    kind = handling(unit)
    if (goal := order.to) and (kind.bog == "stuck" or kind.fragile):
        safe = sorted(tile for tile in reach(state, unit, safely=True) if not state.occupant(tile))
        order = structs.replace(order, to=min(safe, key=lambda tile: distance(tile, goal), default=goal))
    return pressing_on(state, unit, order)


def _after(unit: Unit, drift: tuple[Step, ...]) -> Unit:
    drifted = copy(unit)
    drifted.at = drift[-1].tile if drift else unit.at
    return drifted


def _plan(state: State, unit: Unit, order: Order, parked: Set[Tile]) -> Plan:
    travel = travel_of(state, unit)
    order = with_sidestep(state, unit, order, sidestep_width(state, unit))
    going = order.leaves(unit.at)
    if going and (reason := cannot_move(state, unit)):
        return Plan(short=reason, pivot=halt(unit, None).swing)
    if order.task("hard stop") and travel and handling(unit).hovers:
        return Plan(pivot=halt(unit, travel).swing, forfeits=HARD_STOP)

    choices = gears(state, unit, order, travel)
    if side := side_of(unit, order):
        choices = [structs.replace(gear, opening=side) for gear in choices if gear.sidestep]
    surface = surface_for(state, unit, travel is not None, parked)
    course = Course(
        state, unit, order, surface, [_halt(unit, travel, surface), *choices], _swerve(state, unit)
    )
    best = course.best()
    if not course.arrives(best.way) and _is_doubtful(unit, best, travel):
        best = with_foresight(state, unit, order, course)
    planned = course.plan(best, NAME)
    if planned.short and not travel and _lacks_run_up(state, unit, order, planned):
        return structs.replace(planned, short=NO_RUN_UP)
    if planned.short == Why.OUT_OF_REACH and _could_roll_on(best, surface):
        return structs.replace(planned, short=LINING_UP)
    return planned


def _could_roll_on(chosen: Option, surface: Surface) -> bool:
    """Whether it has move enough left for the tile ahead."""
    way = chosen.way
    ahead = surface.exit(way.tile, way.facing)
    return ahead is not None and way.cost + ahead[1].cost <= chosen.gear.allowance


def _is_doubtful(unit: Unit, nearest: Option, travel: Mode | None) -> bool:
    """Whether the move that gets nearest may not be the best."""
    way, kind = nearest.way, handling(unit)
    turns = way.swerves or nearest.facing != way.facing
    if kind.hovers:
        return bool(turns) or not way.steps
    return kind.pivots == "no" or not (way.steps or turns or travel)


def _halt(unit: Unit, travel: Mode | None, surface: Surface) -> Gear:
    """Wheels that can go neither forward nor back would be stuck for good, so they may shunt an eighth."""
    facing = FACINGS.index(unit.facing)
    wedged = not surface.exit(unit.at, facing) and not surface.exit(unit.at, (facing + 4) % 8)
    return Gear(swing=1) if wedged and not travel and handling(unit).pivots == "no" else halt(unit, travel)


def _swerve(state: State, unit: Unit) -> int:
    """Wheels pay for a turn, and for the run before the next."""
    whole = pace(state, unit)
    return whole + whole // 2 if handling(unit).pivots == "no" else whole // 2


def _lacks_run_up(state: State, unit: Unit, order: Order, planned: Plan) -> bool:
    """Whether it stops at the edge of soft ground that lies on its way."""
    if not handling(unit).needs_run_up:
        return False
    way, _ = whole_way(state, _after(unit, planned.steps), order, frozenset())
    return bool(way) and state.map.ground[way[0][1]].name in soft_ground(state.rules, unit)
