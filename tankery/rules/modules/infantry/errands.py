"""Before anyone moves: what an order comes to for a man on foot, or for a vehicle that meets men."""

from msgspec import structs

from tankery.records import grid
from tankery.records.events import Idle
from tankery.records.grid import Tile
from tankery.records.orders import AT_WILL, Order, Task
from tankery.records.state import State
from tankery.records.units import DYING, UNCONSCIOUS, Unit
from tankery.rules.battle import Battle
from tankery.rules.fog import known_to
from tankery.rules.modules.infantry.base import foot_rules
from tankery.rules.modules.infantry.marching import marcher_for
from tankery.rules.modules.infantry.rides import BOARDING
from tankery.rules.modules.infantry.routes import gap
from tankery.rules.modules.infantry.weapons import assault_in, unarmed
from tankery.rules.movement import can_enter


def errand_in(order: Order) -> Task | None:
    """A job that a man must go up to another unit for."""
    tasks = (order.task("mount"), assault_in(order), order.task("first aid"), order.task("rescue"))
    return next((task for task in tasks if task and task.unit), None)


def prepare(battle: Battle) -> None:
    known: dict[str, State] = {}
    claimed: set[Tile] = set()
    for unit in battle.fighting():
        order = _understood(battle, unit, battle.order(unit))
        errand = errand_in(order) if unit.on_foot and not unit.carrier else None
        if errand:
            if unit.team not in known:
                known[unit.team] = known_to(battle.state, unit.team)
            order = _going_up(battle, known[unit.team], unit, order, errand, claimed)
        battle.orders[unit.name] = order


def _understood(battle: Battle, unit: Unit, order: Order) -> Order:
    circled = battle.named.get(order.circle or "")
    if circled and (unit.on_foot or circled.on_foot):
        order = structs.replace(order, circle=None)
    if unit.on_foot and (task := order.task("bail out")):
        leaving = (Task("dismount", what=task.what),) if unit.carrier else ()
        order = structs.replace(order, tasks=(*(other for other in order.tasks if other != task), *leaving))
    task = assault_in(order)
    if task and task.unit and (unit.on_foot or task.kind == "assault") and order.targets != ():
        order = structs.replace(order, targets=tuple(dict.fromkeys((task.unit, *(order.targets or ())))))
    if order.targets in (None, (AT_WILL,)) and (unarmed(unit) or not unit.hands):
        order = structs.replace(order, targets=())
    return order


def _going_up(
    battle: Battle, seen: State, man: Unit, order: Order, errand: Task, claimed: set[Tile]
) -> Order:
    """With no tile named, he makes for one beside the other unit that no comrade has chosen."""
    other = seen.unit(errand.unit or "")
    if other is None or order.to not in (None, man.at, other.at):
        return order
    if grid.distance(man.at, other.at) <= 1:
        if errand.kind == "mount":
            battle.no_move[man.name] = BOARDING
        return structs.replace(order, to=None, via=())
    held = {unit.at for unit in seen.units if unit.holds_tile}
    beside = [
        tile for _, tile in seen.map.neighbours(other.at) if tile not in held and can_enter(seen, man, tile)
    ]
    within = {tile for tile, _ in marcher_for(seen, man, order, held).moves}
    tile = min(
        beside,
        key=lambda tile: (tile in claimed, tile not in within, gap((tile, 0), (man.at, 0))),
        default=other.at,
    )
    claimed.add(tile)
    return structs.replace(order, to=tile)


def drop_useless_aid(battle: Battle) -> None:
    """Once all have moved. Whoever can do nothing for a man says so, and keeps his shot."""
    for unit in battle.fighting() if battle.rules.corrected else ():
        order = battle.order(unit)
        task = order.task("first aid") or order.task("rescue")
        man = battle.named.get(task.unit or "") if task else None
        if task and man and man.on_foot and man.team == unit.team and (why := _no_help(battle, unit, man)):
            battle.log(Idle(unit.name, task.kind, why))
            rest = tuple(other for other in order.tasks if other != task)
            battle.orders[unit.name] = structs.replace(order, tasks=rest)


def _no_help(battle: Battle, helper: Unit, man: Unit) -> str | None:
    stage = man.crew[0].stage
    if stage == DYING or any(
        rules.can_treat(battle.state, helper, man) for rules in foot_rules(battle.rules)
    ):
        return None
    if stage == UNCONSCIOUS:
        return f"{man.name} is in no danger of dying, and he can do no more for him"
    return f"{man.name} is dead" if stage > DYING else f"{man.name} is neither helpless nor dying"
