"""Field repairs: one attempt for each halted vehicle."""

from tankery.records.events import Idle
from tankery.records.house import Rules
from tankery.records.orders import Task
from tankery.records.reasons import Why
from tankery.records.units import Damage, Unit
from tankery.rules.battle import Battle
from tankery.rules.contests import chosen_or_best, try_task
from tankery.rules.modules import IN_PLAY

_WHOLE = Damage()


def mendable(rules: Rules, unit: Unit) -> dict[str, int]:
    """The difficulty of each broken part, in the order that a crew takes them untold."""
    damage, level = unit.damage, rules.difficulty
    parts = {
        "tracks": {"shot off": level.easy, "damaged": level.normal}.get(damage.tracks),
        "gun": level.very_difficult if damage.gun == "damaged" else None,
        "fuel": {"leak": level.easy, "large leak": level.normal, "burst": level.difficult}.get(damage.fuel),
        "turret": {"jammed": level.easy, "badly jammed": level.difficult}.get(damage.turret),
    }
    return {part: difficulty for part, difficulty in parts.items() if difficulty is not None}


def repair_all(battle: Battle) -> None:
    for unit in battle.fighting():
        task = battle.order(unit).task("repair")
        if task or not (unit.moved or (unit.damage == _WHOLE and not unit.modules)):
            reason = _repair(battle, unit, task or Task("repair"))
            if task and reason:
                battle.log(Idle(unit.name, "repair", reason))


def _repair(battle: Battle, unit: Unit, task: Task) -> str | None:
    """Returns why nobody tried."""
    own = {
        part: repair
        for module in IN_PLAY[battle.rules.modules]
        for part, repair in module.repairs(battle.state, unit).items()
    }
    parts = {part: repair.difficulty for part, repair in own.items()} | mendable(battle.rules, unit)
    if not parts:
        return Why.NOTHING_TO_MEND
    if unit.moved:
        return Why.NOT_HALTED
    if unit.damage.fire == "catastrophic":
        return Why.ON_FIRE
    free = [person for person in unit.hands if person.id not in battle.busy]
    mechanic = chosen_or_best(task.who, "engineering", free)
    if mechanic is None:
        return Why.NOBODY_FREE
    part = task.what if task.what in parts else next(iter(parts))
    test = try_task(battle, unit, mechanic, "repair", "engineering", parts[part])
    test.what = part
    if test.passed and part in own:
        own[part].mend(unit)
    elif test.passed:
        _mend(battle.rules, unit, part)
    if part == "fuel" and unit.damage.fuel == "burst":
        test.remaining = battle.rules.burst_repairs - unit.damage.patches
    return None


def _mend(rules: Rules, unit: Unit, part: str) -> None:
    damage = unit.damage
    if part == "fuel" and damage.fuel == "burst":
        damage.patches += 1
        if damage.patches < rules.burst_repairs:
            return
        damage.patches = 0
    setattr(damage, part, "ok")
