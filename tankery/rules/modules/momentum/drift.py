"""A hovering vehicle slides on along its heading before anything else moves."""

from msgspec import structs

from tankery.records import grid
from tankery.records.orders import Order
from tankery.records.state import State
from tankery.records.units import Unit
from tankery.rules import paths
from tankery.rules.battle import Battle
from tankery.rules.driving import drive_all
from tankery.rules.modules.momentum.handling import handling, heading_of, pace, tiles_down
from tankery.rules.modules.momentum.records import MOTION, NAME
from tankery.rules.movement import passable_for, within_reserve
from tankery.rules.plans import Plan, Step

HARD_STOP = "stopping dead counts as the double"


def drift_of(state: State, unit: Unit, order: Order) -> tuple[Step, ...]:
    """The drift that is still to come. It stops short of the map's edge and of whatever is in the way."""
    heading = heading_of(state, unit)
    if heading is None or not handling(unit).hovers or MOTION.of(unit).drifted or order.task("hard stop"):
        return ()
    standing = {other.at for other in state.units if other.holds_tile and not _drifting(state, other)}
    passable, here, steps = passable_for(state, unit), unit.at, []
    for _ in range(within_reserve(unit, tiles_down(pace(state, unit)))):
        onward = grid.step(here, heading)
        if (
            onward is None
            or onward in standing
            or not passable(onward)
            or paths.squeezes(here, onward, passable)
        ):
            break
        steps.append(Step(onward, unit.facing, "drift"))
        here = onward
    return tuple(steps)


def _drifting(state: State, unit: Unit) -> bool:
    return not unit.on_foot and handling(unit).hovers and heading_of(state, unit) is not None


def drift_all(battle: Battle) -> None:
    plans = {}
    for unit in battle.fighting():
        if unit.holds_tile and _drifting(battle.state, unit):
            order = battle.order(unit)
            plans[unit.name] = Plan(drift_of(battle.state, unit, order), pivot=0, planner=NAME)
            MOTION.change(unit, drifted=True)
            if order.to == unit.at and not order.via:
                battle.orders[unit.name] = structs.replace(order, to=None)
    if plans:
        battle.phase = "movement"
        drive_all(battle, plans, "drift")
        battle.phase = "orders"
