"""The one way to find what is added to a roll. The dice, the exact odds and the bots all ask here."""

from tankery.records.house import Rules
from tankery.records.state import State
from tankery.records.units import Person, Unit
from tankery.rules.modules import modules_of
from tankery.rules.occasion import Occasion, RollName, Terms


def modified(rules: Rules) -> bool:
    """Whether any roll can have terms. Most matches have none, and need not ask."""
    return bool(rules.modules)


def terms(state: State, roll: RollName, occasion: Occasion) -> Terms:
    """The named numbers that are added to a roll."""
    found: Terms = {}
    for module in modules_of(state.rules):
        found |= module.terms(state, roll, occasion)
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
    if not modified(state.rules):
        return {}
    occasion = Occasion(unit, target, on_the_move=unit.moved, task=task, person=person)
    if target:
        occasion.moving, occasion.range = target.moved, state.distance(unit.at, target.at)
    return terms(state, roll, occasion)
