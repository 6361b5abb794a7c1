"""Getting out of a walker, which may be a long way down, and back into it."""

from msgspec import structs

from tankery.records import grid
from tankery.records.events import Idle
from tankery.records.grid import Tile
from tankery.records.orders import Order, Task
from tankery.records.reasons import Why
from tankery.records.state import State
from tankery.records.units import Unit
from tankery.rules.battle import Battle
from tankery.rules.crew import abandon
from tankery.rules.modules import profile_of
from tankery.rules.modules.infantry.rides import own_walker
from tankery.rules.modules.infantry.squads import active
from tankery.rules.modules.walkers.actions import add_task
from tankery.rules.modules.walkers.body import BODY, build, on_legs
from tankery.rules.modules.walkers.checks import HALF, check
from tankery.rules.modules.walkers.events import Action, Reentry
from tankery.rules.modules.walkers.falls import shake_crew
from tankery.rules.modules.walkers.ground import going_at
from tankery.rules.modules.walkers.settings import SETTINGS
from tankery.rules.modules.walkers.underfoot import CLIMBING

_CLIMB = "climb down"
_ENTER = "enter"
_LEAVING = "its crew is getting out"


def high_off_the_ground(unit: Unit) -> bool:
    """Whether getting in or out takes two actions, and not one."""
    return not unit.out and _stands_tall(unit)


def _platform(state: State, unit: Unit) -> Tile | None:
    """Free ground beside it that is level with its hatch."""
    map = state.map
    level = (
        tile
        for _, tile in map.neighbours(unit.at)
        if map.height(tile) == map.height(unit.at) + 1 and not map.ground[tile].bars_vehicles
    )
    return next((tile for tile in level if not state.occupant(tile)), None) if state.rules.corrected else None


def needs_the_rungs(battle: Battle, man: Unit, walker: Unit) -> bool:
    """Not from or to a platform: ground or a floor that is one level up."""
    state = battle.before if man.carrier else battle.state
    outside = state.unit(man.name) or man
    level = state.map.height(outside.at) + profile_of(state, outside).floor
    on_platform = battle.rules.corrected and level == state.map.height(walker.at) + 1
    return _stands_tall(walker) and not on_platform


def _stands_tall(unit: Unit) -> bool:
    """As it does when it has been abandoned on its feet, too."""
    return on_legs(unit) and build(unit).tall and not (BODY.of(unit).squatting or BODY.of(unit).down)


def begin_to_leave(battle: Battle, unit: Unit) -> None:
    """A crew that climbs down with care is still aboard while the enemy fires."""
    order = battle.order(unit)
    task = order.task("bail out")
    if task is None or unit.damage.fire == "catastrophic":
        return
    battle.no_move[unit.name] = battle.no_shot[unit.name] = _LEAVING
    if high_off_the_ground(unit) and task.what != "fast" and not _platform(battle.state, unit):
        battle.orders[unit.name] = structs.replace(order, tasks=(Task(_CLIMB),))
        battle.log(Action(unit.name, "climb down"))


def jump(battle: Battle, unit: Unit) -> None:
    """Just before the core rules let the crew out."""
    jumping = battle.order(unit).task("bail out") and unit.damage.fire != "catastrophic"
    if not (jumping and high_off_the_ground(unit)):
        return
    if platform := _platform(battle.before, unit):
        aboard = unit.aboard
        abandon(battle, unit)
        for person in aboard:
            person.at = person.at and platform
    elif not check(battle, unit, "jump", share=HALF):
        shake_crew(battle, unit, SETTINGS.under(battle.rules).drop_injury)


def finish_leaving(battle: Battle, unit: Unit) -> None:
    if battle.order(unit).task(_CLIMB):
        abandon(battle, unit)


def _no_entry(state: State, man: Unit, walker: Unit) -> str | None:
    if walker.out not in (None, "abandoned") or walker.damage.ablaze:
        return "it is on fire" if walker.damage.ablaze else "it is past saving"
    if BODY.of(walker).down == "toppled" and going_at(state, walker.at).water:
        return "it is under water"
    return "he is broken" if BODY.of(man).broken else None


def objection(state: State, man: Unit, order: Order) -> str | None:
    walker = own_walker(state, man, order)
    reason = _no_entry(state, man, walker) if walker else None
    return f"{man.name} cannot get back into {man.bailed_from}: {reason}." if reason else None


def begin_to_enter(battle: Battle) -> None:
    """Once all have moved. It takes the move or the shot, and both by the rungs."""
    for man in battle.fighting():
        walker = own_walker(battle.state, man, battle.order(man))
        if walker is None or not active(man) or grid.distance(man.at, walker.at) > 1:
            continue
        rungs, reason = needs_the_rungs(battle, man, walker), _no_entry(battle.state, man, walker)
        if man.moved and (rungs or man.name in battle.no_shot):
            reason = reason or Why.NOT_HALTED
        if reason:
            battle.log(Idle(man.name, "mount", reason))
            continue
        add_task(battle, man, _ENTER)
        if rungs or man.moved:
            battle.no_shot[man.name] = CLIMBING if rungs else "he is getting in"


def finish_entering(battle: Battle) -> None:
    """He is outside while the enemy fires. Then he is one of its crew again, and no unit of his own."""
    for man in [man for man in battle.units if battle.order(man).task(_ENTER) and active(man)]:
        walker = battle.named[man.bailed_from or ""]
        if reason := _no_entry(battle.state, man, walker) or (walker.moved and "the vehicle did not halt"):
            battle.log(Idle(man.name, "mount", reason))
            continue
        battle.log(Reentry(walker.name, man.name, first=bool(walker.out)))
        walker.out = None
        walker.crew += man.crew
        battle.units = [unit for unit in battle.units if unit is not man]
        battle.state.units = [unit for unit in battle.state.units if unit is not man]
