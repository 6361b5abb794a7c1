"""A walker stamps on a man, a soft vehicle or an earthwork that is next to it."""

from msgspec import structs

from tankery.records import grid
from tankery.records.events import Idle
from tankery.records.grid import Tile
from tankery.records.orders import Order, Phrase, Task
from tankery.records.reasons import Why
from tankery.records.state import State
from tankery.records.units import Unit
from tankery.rules.battle import Battle
from tankery.rules.fog import known_to
from tankery.rules.modules.infantry.rides import free_tiles
from tankery.rules.modules.infantry.weapons import DUG_IN, EARTHWORKS, cover, soft
from tankery.rules.modules.infantry.wounds import kill_man
from tankery.rules.modules.soldiers.body import stance_of, wounds_of
from tankery.rules.modules.walkers.body import BODY, on_legs, upright
from tankery.rules.modules.walkers.checks import HALF
from tankery.rules.modules.walkers.closing import with_destination
from tankery.rules.modules.walkers.events import Scramble, Stomp
from tankery.rules.modules.walkers.exits import high_off_the_ground
from tankery.rules.modules.walkers.underfoot import agile, crush
from tankery.rules.movement import cannot_move

STOMPING = "it is stomping"
_SLOW_TO_RISE = 5
_VERBS = ("stomp", "stomp on", "stamp on", "step on", "tread on", "trample", "crush", "squash")
_FLATTEN = tuple(
    f"{verb} the {what}"
    for verb in ("collapse", *_VERBS)
    for what in ("earthwork", "earthworks", *EARTHWORKS)
)

PHRASES = (
    Phrase(
        "stomp",
        _VERBS,
        takes="enemy",
        slot="close combat",
        also="squish, flatten, bring/put a? foot/boot down on",
    ),
    Phrase(
        "flatten",
        tuple(f"{words}{link}" for link in (" at", " on", " in", "") for words in _FLATTEN),
        takes="tile",
        slot="close combat",
    ),
    Phrase("flatten", _FLATTEN, slot="close combat"),
)


def stomp_in(order: Order) -> Task | None:
    return order.task("stomp") or order.task("flatten")


def _earthworks_beside(state: State, tile: Tile) -> list[Tile]:
    return [near for _, near in state.map.neighbours(tile) if state.map.ground[near].name in EARTHWORKS]


def objection(state: State, unit: Unit, order: Order) -> str | None:
    task = stomp_in(order)
    if task and not on_legs(unit):
        return f"{unit.name} cannot stomp: only a walker on its legs can."
    if task and task.kind == "flatten" and not task.what:
        near = _earthworks_beside(state, order.to or unit.at)
        if len(near) == 1:
            return None
        which = f"is next to earthworks at {', '.join(near)}" if near else "is next to no earthwork"
        return f'{unit.name} {which}. Write "collapse the earthwork at" and the tile.'
    ground = state.map.ground.get(task.what or "") if task else None
    if task and task.kind == "flatten" and (ground is None or ground.name not in EARTHWORKS):
        return f"There is no foxhole, trench or gun pit at {task.what} for {unit.name} to collapse."
    return None


def set_off(battle: Battle, unit: Unit) -> None:
    """With no tile named it walks up to its victim. A stomp on armour is a ram."""
    order = battle.order(unit)
    task = order.task("stomp")
    victim = battle.named.get(task.unit or "") if task else None
    if victim is None:
        return
    ramming = structs.replace(order, tasks=(Task("ram", unit=victim.name),))
    if soft(victim):
        to = with_destination(known_to(battle.state, unit.team), unit, ramming).to
        battle.orders[unit.name] = structs.replace(order, to=to)
    else:
        tasks = (other for other in order.tasks if other != task)
        battle.orders[unit.name] = structs.replace(order, tasks=(*tasks, *ramming.tasks))


def _spot(battle: Battle, unit: Unit) -> Tile | None:
    """Where it was told to stamp, if that is next to it."""
    task = stomp_in(battle.order(unit))
    victim = battle.named.get(task.unit or "") if task else None
    tile = victim.at if victim and victim.holds_tile and not victim.out else task and task.what
    if task and task.kind == "flatten" and not tile:
        tile = next(iter(_earthworks_beside(battle.state, unit.at)), None)
    return tile if tile and tile in battle.state.map and grid.distance(unit.at, tile) == 1 else None


def _move_spent(battle: Battle, unit: Unit) -> bool:
    return unit.moved or unit.name in battle.no_move


def _unable(state: State, unit: Unit) -> str | None:
    if not upright(unit) or BODY.of(unit).squatting:
        return "it is not on its feet"
    return cannot_move(state, unit)


def raise_a_foot(battle: Battle, unit: Unit) -> None:
    """Once all have moved. It takes the move, or the shot if the move is spent."""
    if not stomp_in(battle.order(unit)):
        return
    spent = _move_spent(battle, unit)
    reason = _unable(battle.state, unit) or (None if _spot(battle, unit) else Why.NOT_ADJACENT)
    if reason or (spent and unit.name in battle.no_shot):
        battle.log(Idle(unit.name, "stomp", reason or "it has no action left"))
    elif spent:
        battle.no_shot[unit.name] = STOMPING
    else:
        battle.no_move[unit.name] = STOMPING


def stamp_all(battle: Battle) -> None:
    for unit in battle.units:
        stomping = STOMPING in (battle.no_move.get(unit.name), battle.no_shot.get(unit.name))
        if stomping and not _unable(battle.state, unit) and (tile := _spot(battle, unit)):
            _stamp(battle, unit, tile)


def _stamp(battle: Battle, unit: Unit, tile: Tile) -> None:
    state = battle.state
    ground, victim = state.map.ground[tile].name, state.occupant(tile)
    victim = victim if victim and soft(victim) and not victim.out else None
    earthwork = ground if ground in EARTHWORKS else None
    battle.log(Stomp(unit.name, victim.name if victim else None, tile, earthwork))
    if earthwork:
        state.map = state.map.with_ground(tile, "shell holes")
    if victim is None:
        return
    if not victim.on_foot:
        crush(battle, unit, victim)
    elif not _dodges(battle, victim, earthwork is not None):
        kill_man(battle, victim, "crushed", unit)
    elif earthwork and (clear := free_tiles(state, victim, tile)):
        victim.at = max(clear, key=lambda spot: sum(map(abs, grid.offset(unit.at, spot))))
        battle.log(Scramble(victim.name, victim.at))


def _dodges(battle: Battle, man: Unit, dug_in: bool) -> bool:
    if dug_in:
        return agile(battle, man, "dive", HALF)
    slow = "wounded" if wounds_of(man) else "prone" if stance_of(man) == "prone" else None
    return agile(battle, man, "dive", modifiers={slow: _SLOW_TO_RISE} if slow else None)


def overlooking(state: State, unit: Unit, target: Unit) -> dict[str, int]:
    """A tall walker shoots down into an earthwork, which cancels its cover."""
    dug_in = cover(state, target).get(DUG_IN) if target.on_foot and high_off_the_ground(unit) else None
    return {"seen from above": -dug_in} if dug_in else {}
