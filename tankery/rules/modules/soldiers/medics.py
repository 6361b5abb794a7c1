"""A medic gets a helpless man back into the fight. Saving the dying is the core's first aid."""

from tankery.records import grid
from tankery.records.events import Test
from tankery.records.state import State
from tankery.records.units import UNCONSCIOUS, Unit
from tankery.rules.battle import Battle
from tankery.rules.contests import try_task
from tankery.rules.modules.soldiers.body import kit
from tankery.rules.modules.soldiers.records import SETTINGS


def patients(state: State, medic: Unit) -> list[Unit]:
    """The nearest first."""
    if not (medic.on_foot and kit(medic).medic and medic.hands and SETTINGS.under(state.rules).medics_heal):
        return []
    helpless = [
        man
        for man in state.units
        if man.on_foot and man.team == medic.team and not man.out
        if any(person.stage == UNCONSCIOUS for person in man.crew)
    ]
    return sorted(helpless, key=lambda man: (grid.distance(medic.at, man.at), man.id))


def treat_all(battle: Battle) -> None:
    """One patient a turn, for a medic who has not moved or fired. A man just saved must wait."""
    aid = [event for event, _ in battle.entries if isinstance(event, Test) and event.task == "first aid"]
    busy = {name for test in aid for name in (test.unit, test.other)}
    for medic in battle.fighting():
        if medic.moved or medic.name in battle.fired or medic.name in busy:
            continue
        told = battle.order(medic).task("first aid")
        near = [
            man
            for man in patients(battle.state, medic)
            if man.name not in busy and man.carrier == medic.carrier and grid.distance(medic.at, man.at) <= 1
        ]
        if near:
            _treat(battle, medic, next((man for man in near if told and man.name == told.unit), near[0]))


def _treat(battle: Battle, medic: Unit, man: Unit) -> None:
    test = try_task(battle, medic, medic.hands[0], "treatment", "medicine", battle.rules.difficulty.normal)
    test.what = test.other = man.name
    man.crew[0].stage -= test.passed
