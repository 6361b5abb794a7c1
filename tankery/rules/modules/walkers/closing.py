"""Going into close combat or a ram, and breaking off."""

from msgspec import structs

from tankery.records import grid
from tankery.records.events import Idle
from tankery.records.orders import Order, Task
from tankery.records.reasons import Why
from tankery.records.state import State
from tankery.records.units import Unit
from tankery.rules.aim import take_aim
from tankery.rules.battle import Battle
from tankery.rules.firing import shoot
from tankery.rules.fog import known_to
from tankery.rules.modules.steering.course import insists_on_shot
from tankery.rules.modules.walkers.body import BODY, build, upright
from tankery.rules.modules.walkers.checks import HALF, check
from tankery.rules.modules.walkers.events import BreakOff
from tankery.rules.modules.walkers.melee import FIGHTING, RAMMING, deal_blow
from tankery.rules.movement import cannot_move, plan_move, reach, with_approach
from tankery.rules.shots import Aim


def attack_in(order: Order) -> Task | None:
    return order.task("fight") or order.task("ram")


def engaged_with(state: State, unit: Unit) -> list[Unit]:
    """Whichever of them began it."""
    own, around = BODY.of(unit).foe, state.map.around[unit.at] - {unit.at}
    return [
        other
        for other in state.units
        if other.at in around and other.team != unit.team and not other.out
        if (other.name == own or BODY.of(other).foe == unit.name)
    ]


def with_destination(state: State, unit: Unit, order: Order) -> Order:
    """To attack a unit, with no tile named, means going up to it; to break off means getting clear."""
    if order.to or order.via:
        return order
    task = attack_in(order)
    foe = state.unit(task.unit or "") if task else None
    if foe and grid.distance(unit.at, foe.at) > 1:
        beside = [
            tile
            for tile in reach(state, unit)
            if grid.distance(tile, foe.at) == 1 and not state.occupant(tile)
        ]
        nearest = min(
            beside, key=lambda tile: (sum(map(abs, grid.offset(unit.at, tile))), tile), default=None
        )
        order = structs.replace(
            order, to=nearest or with_approach(state, unit, Order(unit.name, circle=foe.name)).to
        )
    elif order.task("break off") and (foes := engaged_with(state, unit)):
        free = sorted(tile for tile in reach(state, unit) if not state.occupant(tile))
        clearest = max(free, key=lambda tile: min(grid.distance(tile, foe.at) for foe in foes), default=None)
        order = structs.replace(order, to=clearest)
    return order


def set_off(battle: Battle, unit: Unit) -> None:
    order = battle.order(unit)
    if attack_in(order) or order.task("break off"):
        battle.orders[unit.name] = with_destination(known_to(battle.state, unit.team), unit, order)


def break_off(battle: Battle) -> None:
    """Before anything moves, whoever is left behind has a free blow or shot."""
    attackers = [unit for unit in battle.fighting() if BODY.of(unit).foe]
    pairs = {(one.name, other.name) for one in attackers for other in engaged_with(battle.state, one)}
    pairs |= {(other, one) for one, other in pairs}
    leaving = {pair for pair in pairs if _gets_clear(battle, battle.named[pair[0]], battle.named[pair[1]])}
    for name, left in sorted(leaving):
        unit, foe = battle.named[name], battle.named[left]
        if (left, name) not in leaving and not unit.out and not foe.out:
            _parting_blow(battle, unit, foe)


def _gets_clear(battle: Battle, unit: Unit, foe: Unit) -> bool:
    if unit.name in battle.no_move:
        return False
    steps = plan_move(known_to(battle.state, unit.team), unit, battle.order(unit)).steps
    return bool(steps) and grid.distance(steps[-1].tile, foe.at) > 1


def _parting_blow(battle: Battle, unit: Unit, foe: Unit) -> None:
    """A fist where there is one, else the gun, else a walker's whole weight."""
    fitted = upright(foe) and build(foe).close_combat
    aim = None if fitted else take_aim(battle.state, foe, unit, battle.order(foe))
    if isinstance(aim, Aim):
        battle.log(BreakOff(unit.name, foe.name, "shot"))
        shoot(battle, aim)
    elif upright(foe) and foe.manning("driver"):
        battle.log(BreakOff(unit.name, foe.name, "blow"))
        deal_blow(battle, foe, unit, chosen=True)
    else:
        battle.log(BreakOff(unit.name, foe.name, None))


def engage(battle: Battle, unit: Unit) -> None:
    """Once all have moved. A walker fights on from turn to turn, unless it is told to fire at someone."""
    order, held = battle.order(unit), BODY.of(unit).foe
    if held and not any(foe.name == held for foe in engaged_with(battle.state, unit)):
        BODY.change(unit, foe=None)
    task = attack_in(order)
    if task is None:
        if BODY.of(unit).foe and not insists_on_shot(order) and not _cannot_attack(battle, unit, "fight"):
            battle.no_shot[unit.name] = FIGHTING
        return
    foe = battle.named.get(task.unit or "")
    if foe is None or foe.on_foot:
        return
    beside = foe.holds_tile and grid.distance(unit.at, foe.at) == 1
    reason = (
        Why.NOT_ADJACENT
        if not beside
        else Why.ALREADY_OUT
        if foe.out
        else _cannot_attack(battle, unit, task.kind)
    )
    if reason:
        battle.log(Idle(unit.name, task.kind, reason))
    elif task.kind == "ram":
        battle.no_shot[unit.name] = RAMMING
    elif _dares(battle, unit, foe):
        BODY.change(unit, foe=foe.name)
        battle.no_shot[unit.name] = FIGHTING


def _cannot_attack(battle: Battle, unit: Unit, kind: str) -> str | None:
    if kind == "ram":
        return battle.no_move.get(unit.name) or cannot_move(battle.state, unit)
    if not upright(unit):
        return "only a walker on its feet can"
    return battle.no_shot.get(unit.name) or (None if unit.manning("driver") else Why.NO_DRIVER)


def _dares(battle: Battle, unit: Unit, foe: Unit) -> bool:
    already = BODY.of(unit).foe == foe.name or BODY.of(foe).foe == unit.name
    return already or build(unit).close_combat or check(battle, unit, "gut", "nerve", HALF)
