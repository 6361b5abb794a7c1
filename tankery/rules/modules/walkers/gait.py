"""How a walker moves: its allowance, its turns, reversing and sidestepping."""

from collections.abc import Set
from itertools import pairwise

from msgspec import structs

from tankery.records import grid
from tankery.records.grid import FACINGS, Tile
from tankery.records.orders import Order
from tankery.records.state import State
from tankery.records.units import Unit
from tankery.rules.modules.momentum import handling
from tankery.rules.modules.steering.course import CANNOT_FACE, KEEPING_SHOT, Course, insists_on_shot, places
from tankery.rules.modules.steering.gears import RIGHT_ANGLE, TILE, Gear, Mode
from tankery.rules.modules.steering.sidestep import side_of, with_sidestep
from tankery.rules.modules.steering.surface import Surface
from tankery.rules.modules.walkers.body import BODY, biped, has_momentum, running
from tankery.rules.modules.walkers.ground import surface_for
from tankery.rules.modules.walkers.legs import speed_left
from tankery.rules.modules.walkers.settings import NAME
from tankery.rules.movement import cannot_move, rating
from tankery.rules.plans import ANY_FACING, Drive, Plan

TURNING = "turning took its other action"
CLAMBERING = "the obstacle took its other action"
TOO_FAST_TO_SIDESTEP = "it went more than half its move last turn"
STANDING_UP = "standing up took its other action"
RISEN = "risen"  # the task that marks the order of a walker which has just stood up


class Walk(Plan, frozen=True):
    unhurried: int = 0  # steps that spend no more than half of its move


def full_move(state: State, unit: Unit, double: bool = False) -> int:
    """On sound legs. With momentum, that rule system gives it."""
    if has_momentum(state.rules):
        return handling.allowance(state, unit, running(state, unit), double)
    return rating(state, unit) * TILE


def allowance(state: State, unit: Unit, double: bool = False) -> int:
    return int(full_move(state, unit, double) * speed_left(unit))


def free_turn(unit: Unit) -> int:
    return 1 if biped(unit) else RIGHT_ANGLE


def _halts(unit: Unit) -> list[Gear]:
    """The move's action turns it on the spot. Two legs need the other too, to go past a right angle."""
    if biped(unit):
        return [Gear(swing=RIGHT_ANGLE), Gear(swing=ANY_FACING, forfeits=TURNING)]
    return [Gear(swing=ANY_FACING)]


def _gears(state: State, unit: Unit, order: Order) -> list[Gear]:
    double = has_momentum(state.rules) and order.task("double") is not None
    whole, free = allowance(state, unit, double), free_turn(unit)
    sidestep = Gear(TILE, "sidestep", finish=free, turn_cost=TILE, sidestep=1, last_resort=True)
    if side := side_of(unit, order):
        return [structs.replace(sidestep, opening=side, last_resort=False)]

    back = max(1, whole // (4 if biped(unit) else 2))
    found = _paces(unit, Gear(back, "reverse", free, last_resort=not order.reverse))
    if not order.reverse:
        found = _paces(unit, Gear(whole, swing=free)) + found[:1]
        found += [sidestep] * (not BODY.of(unit).hurried)
    if state.rules.corrected and has_momentum(state.rules) and (travel := handling.travel_of(state, unit)):
        found = _against_momentum(found, travel, handling.pace(state, unit))
    if double:
        # The double has had the second action, so none is left for a turn or an obstacle.
        spare = (gear for gear in found if gear.forfeits in (None, handling.BACKING_UP))
        return [structs.replace(gear, forfeits=handling.AT_THE_DOUBLE) for gear in spare]
    return found


def _against_momentum(gears: list[Gear], travel: Mode, pace: int) -> list[Gear]:
    """Backing up is one pace at most, and takes both actions."""
    along = [gear for gear in gears if gear.mode in (travel, "sidestep")]
    return along + [
        structs.replace(gear, allowance=min(pace, gear.allowance), forfeits=handling.BACKING_UP)
        for gear in gears
        if gear not in along and not gear.forfeits
    ]


def rises_and_walks(state: State, order: Order) -> bool:
    """Whether a squatting walker that is told to move gives its shot for that."""
    return state.rules.corrected and not insists_on_shot(order)


def _with_one_action(state: State, unit: Unit, order: Order) -> list[Gear]:
    walking = structs.replace(order, tasks=tuple(task for task in order.tasks if task.kind != "double"))
    return [gear for gear in _halts(unit) + _gears(state, unit, walking) if not gear.forfeits]


def _paces(unit: Unit, plain: Gear) -> list[Gear]:
    """With its free turn, then with each dearer one, and with an action kept for obstacles."""
    wheeling = structs.replace(plain, allowance=max(1, plain.allowance // 2), swing=ANY_FACING)
    if not biped(unit):
        kept = [plain, wheeling]
        return kept + [structs.replace(gear, clambers=True, forfeits=CLAMBERING) for gear in kept]
    return [
        plain,
        structs.replace(plain, clambers=True, forfeits=CLAMBERING),
        structs.replace(plain, swing=RIGHT_ANGLE, forfeits=TURNING),
        structs.replace(wheeling, forfeits=TURNING),
    ]


def plan(state: State, unit: Unit, order: Order, parked: Set[Tile]) -> Plan:
    order = with_sidestep(state, unit, order, 1)
    going = order.leaves(unit.at)
    if not going and not order.face and not order.face_unit:
        return Plan()
    if going and (reason := cannot_move(state, unit)):
        return Plan(short=reason, pivot=0)
    if BODY.of(unit).job and not order.task("tear free"):
        return Plan(short="it is still busy", pivot=0)
    squatting = BODY.of(unit).squatting
    if squatting and not (going and rises_and_walks(state, order)):
        too_far = order.face and abs(grid.eighths_to(unit.facing, order.face)) > free_turn(unit)
        seated = KEEPING_SHOT if state.rules.corrected else "it must stand up first"
        short = seated if going else CANNOT_FACE if too_far else None
        return Plan(short=short, pivot=free_turn(unit))
    if side_of(unit, order) and BODY.of(unit).hurried:
        return Plan(short=TOO_FAST_TO_SIDESTEP, pivot=free_turn(unit))
    surface = surface_for(state, unit, full_move(state, unit), parked)
    if squatting or order.task(RISEN):
        gears = [structs.replace(gear, forfeits=STANDING_UP) for gear in _with_one_action(state, unit, order)]
    else:
        gears = _halts(unit) + _gears(state, unit, order)
    course = Course(state, unit, order, surface, gears, TILE // 2)
    best = course.best()
    planned, whole = course.plan(best, NAME), min(best.gear.allowance, allowance(state, unit))
    return Walk(**structs.asdict(planned), unhurried=_steps_within(surface, unit, planned, whole // 2))


def _steps_within(surface: Surface, unit: Unit, planned: Plan, movement: int) -> int:
    diagonals = 0
    for taken, (start, end) in enumerate(pairwise((unit.at, *(step.tile for step in planned.steps)))):
        direction = FACINGS.index(grid.bearing(start, end))
        exit, slanted = surface.exit(start, direction), surface.alternating and direction % 2 == 1
        diagonals += slanted
        if exit and planned.steps[taken].mode != "sidestep":
            movement -= exit[1].cost * (2 if slanted and diagonals % 2 == 0 else 1)
        if movement < 0:
            return taken
    return len(planned.steps)


def reach(state: State, unit: Unit) -> set[Tile]:
    if (BODY.of(unit).squatting and not state.rules.corrected) or BODY.of(unit).job:
        return {unit.at}
    surface = surface_for(state, unit, full_move(state, unit), frozenset())
    return places(surface, unit, _gears(state, unit, Order(unit.name)))


def note_move(state: State, drive: Drive) -> None:
    """Bracing ends with any move or turn, and a sidestep needs the last move to have been a short one."""
    unit = drive.unit
    if drive.taken or unit.facing != drive.start.facing:
        BODY.change(unit, braced=False)
    if state.rules.corrected:
        hurried = isinstance(drive.plan, Walk) and drive.taken > drive.plan.unhurried
    else:
        hurried = 2 * sum(step.mode != "sidestep" for step in drive.steps) * TILE > full_move(state, unit)
    BODY.change(unit, hurried=hurried)
