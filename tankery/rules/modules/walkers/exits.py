"""Getting out of a walker, which may be a long way down."""

from msgspec import structs

from tankery.records.orders import Task
from tankery.records.units import Unit
from tankery.rules.battle import Battle
from tankery.rules.crew import abandon
from tankery.rules.modules.walkers.body import BODY, build, upright
from tankery.rules.modules.walkers.checks import HALF, check
from tankery.rules.modules.walkers.events import Action
from tankery.rules.modules.walkers.falls import shake_crew
from tankery.rules.modules.walkers.settings import SETTINGS

_CLIMB = "climb down"
_LEAVING = "its crew is getting out"


def high_off_the_ground(unit: Unit) -> bool:
    """Whether getting in or out takes two actions, and not one."""
    return upright(unit) and build(unit).tall and not BODY.of(unit).squatting


def begin_to_leave(battle: Battle, unit: Unit) -> None:
    """A crew that climbs down with care is still aboard while the enemy fires."""
    order = battle.order(unit)
    task = order.task("bail out")
    if task is None or unit.damage.fire == "catastrophic":
        return
    battle.no_move[unit.name] = battle.no_shot[unit.name] = _LEAVING
    if high_off_the_ground(unit) and task.what != "fast":
        battle.orders[unit.name] = structs.replace(order, tasks=(Task(_CLIMB),))
        battle.log(Action(unit.name, "climb down"))


def jump(battle: Battle, unit: Unit) -> None:
    """Just before the core rules let the crew out."""
    jumping = battle.order(unit).task("bail out") and unit.damage.fire != "catastrophic"
    if jumping and high_off_the_ground(unit) and not check(battle, unit, "jump", share=HALF):
        shake_crew(battle, unit, SETTINGS.under(battle.rules).drop_injury)


def finish_leaving(battle: Battle, unit: Unit) -> None:
    if battle.order(unit).task(_CLIMB):
        abandon(battle, unit)
