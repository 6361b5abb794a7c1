"""The one way to find what is added to a roll. The dice, the exact odds and the bots all ask here."""

from tankery.records.house import Rules
from tankery.records.state import State
from tankery.records.units import Person, Unit
from tankery.rules.house.modifiers import own_terms, untouched
from tankery.rules.modules import IN_PLAY
from tankery.rules.occasion import Occasion, RollName, Terms


def modified(rules: Rules) -> bool:
    """Whether any roll can have terms. Most matches have none, and need not ask."""
    return bool(rules.modules or rules.by_roll)


def terms(state: State, roll: RollName, occasion: Occasion) -> Terms:
    """The named numbers that are added to a roll."""
    found = own_terms(state, roll, occasion)
    for module in IN_PLAY[state.rules.modules]:
        for name, number in module.terms(state, roll, occasion).items():
            found[name] = found.get(name, 0) + number
    return found


def terms_for(
    state: State,
    roll: RollName,
    unit: Unit,
    target: Unit | None = None,
    task: str | None = None,
    person: Person | None = None,
) -> Terms:
    """The same, where the circumstances are just the units as they stand."""
    rules = state.rules
    if not rules.modules and (roll not in rules.by_roll or untouched(state, roll, unit, target)):
        return {}
    occasion = Occasion(unit, target, on_the_move=unit.moved, task=task, person=person)
    if target:
        occasion.moving, occasion.range = target.moved, state.distance(unit.at, target.at)
    return terms(state, roll, occasion)
