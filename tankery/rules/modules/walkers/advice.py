"""A bot's order, made sensible for a walker."""

from msgspec import structs

from tankery.records import grid
from tankery.records.orders import Order, Task
from tankery.records.state import State
from tankery.records.units import Unit
from tankery.rules.aim import main_gun
from tankery.rules.modules.steering.advice import best_shot, pressing_on
from tankery.rules.modules.walkers.body import BODY, build, running, upright
from tankery.rules.modules.walkers.guns import needs_bracing
from tankery.rules.modules.walkers.settings import SETTINGS
from tankery.rules.movement import cannot_move, reach

_FAIR_MARGIN = -1


def advise(state: State, unit: Unit, order: Order) -> Order:
    if BODY.of(unit).down == "toppled":
        return Order(unit.name, targets=(), tasks=(Task("bail out"),), by_bot=order.by_bot)
    if order.task("bail out") or order.task("rescue"):
        return order
    if foe := _foe_within_reach(state, unit):
        return Order(unit.name, targets=(), tasks=(Task("fight", unit=foe.name),), by_bot=order.by_bot)
    if _better_halted(state, unit):
        order = structs.replace(order, to=None, face_unit=None)
    order = pressing_on(state, unit, order)
    if not needs_bracing(state, unit, main_gun(unit)):
        return order
    if order.to or BODY.of(unit).job or running(state, unit) or not unit.manning("driver"):
        return structs.replace(order, targets=())
    return structs.replace(order, tasks=(*order.tasks, Task("brace")))


def _better_halted(state: State, unit: Unit) -> bool:
    """A walker shoots badly on the move, so one that has a fair shot stands still for it."""
    aim = best_shot(state, unit)
    if aim is None or aim.value < 0 or (unit.flag and state.victory.mode == "flag"):
        return False
    settling = SETTINGS.under(state.rules).just_halted if BODY.of(unit).moved_last_turn else 0
    return aim.margin + settling >= _FAIR_MARGIN


def _foe_within_reach(state: State, unit: Unit) -> Unit | None:
    if not (upright(unit) and build(unit).close_combat and unit.manning("driver")) or unit.flag:
        return None
    tiles = {unit.at} if cannot_move(state, unit) else reach(state, unit)
    free = [tile for tile in tiles if tile == unit.at or not state.occupant(tile)]
    foes = [enemy for enemy in state.enemies(unit) if enemy.holds_tile and not enemy.on_foot]
    near = (foe for foe in foes if any(grid.distance(tile, foe.at) == 1 for tile in free))
    return min(near, key=lambda foe: (grid.distance(unit.at, foe.at), foe.id), default=None)
