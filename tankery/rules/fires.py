"""Fighting fires, and getting out of those that cannot be beaten."""

from tankery.records.units import Unit
from tankery.rules.battle import Battle
from tankery.rules.contests import best_at, chosen_or_best, try_task
from tankery.rules.crew import leave
from tankery.rules.injuries import check_crew, injure


def burn(battle: Battle) -> None:
    for unit in battle.units:
        if unit.damage.fire == "none":
            continue
        if unit.damage.fire == "engine":
            _fight_engine_fire(battle, unit)
        elif not _beat_the_blaze(battle, unit):
            _escape(battle, unit)
        check_crew(battle, unit)


def burn_out(battle: Battle) -> None:
    """A wreck burns for as long as anyone alive is inside."""
    for unit in battle.units:
        if unit.out and unit.damage.fire != "none" and not unit.aboard:
            unit.damage.fire = "none"


def _fight_engine_fire(battle: Battle, unit: Unit) -> None:
    task = battle.order(unit).task("firefight")
    fireman = chosen_or_best(task.who if task else None, "engineering", unit.hands)
    if fireman is None or unit.out:
        return
    test = try_task(battle, unit, fireman, "firefight", "engineering", battle.rules.difficulty.normal)
    test.what = "engine"
    if test.passed:
        unit.damage.fire = "none"
    injure(battle, unit, fireman, "firefighting").because = test.id


def _beat_the_blaze(battle: Battle, unit: Unit) -> bool:
    damage, fireman = unit.damage, best_at("engineering", unit.hands)
    if fireman is None or unit.out or damage.fire == "inferno":
        return False
    difficulty = battle.rules.difficulty.difficult + damage.heat
    test = try_task(battle, unit, fireman, "firefight", "engineering", difficulty)
    test.what = "catastrophic"
    if test.passed:
        damage.fire, damage.heat = "none", 0
    else:
        damage.heat += 1
    return test.passed


def _escape(battle: Battle, unit: Unit) -> None:
    for person in unit.hands:
        test = try_task(battle, unit, person, "escape", "medicine", battle.rules.difficulty.normal)
        if test.passed:
            with battle.because(test):
                leave(battle, unit, person, "escaped")
    for person in unit.aboard:
        injure(battle, unit, person, "fire")
