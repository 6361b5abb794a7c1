"""What the GM's modifiers, traits, statuses and weather add to a roll."""

from collections.abc import Iterator
from operator import attrgetter

from tankery.records.effects import Quality, RollName
from tankery.records.state import State
from tankery.records.units import Unit
from tankery.rules.judging import traits_of, unmet
from tankery.rules.occasion import Occasion, Terms

_TRAITS = attrgetter("traits")
_GUNNERS = ("shot", "difficulty", "initiative", "damage")
_DRIVERS = ("move", "duel", "driving")


def own_terms(state: State, roll: RollName, occasion: Occasion) -> Terms:
    """Modifiers of one name are one term."""
    found: Terms = {}
    due, of_traits, of_statuses = state.rules.in_force[roll, state.now, state.weather]
    unit, target = occasion.unit, occasion.target
    for term in of_traits:
        holder = target if term.on_target else unit
        maker = None if term.on_target else roll
        if holder and _gifted(holder) and _has_trait(holder, term.owner, maker, occasion):
            due = [*due, term]
    for term in of_statuses if unit.statuses or (target and target.statuses) else ():
        holder = target if term.on_target else unit
        if holder and term.owner in holder.statuses:
            due = [*due, term]
    for name, add, when, _, _ in due:
        if when is None or unmet(when, state, occasion) is None:
            found[name] = found.get(name, 0) + add
    return found


def untouched(state: State, roll: RollName, unit: Unit, target: Unit | None) -> bool:
    """A quick way to tell, of most rolls, that no modifier can apply."""
    general, _, of_statuses = state.rules.in_force[roll, state.now, state.weather]
    return not (general or target or (of_statuses and unit.statuses) or _gifted(unit))


def _gifted(unit: Unit) -> bool:
    return bool(unit.traits or unit.model.traits or any(map(_TRAITS, unit.crew)))


def _has_trait(unit: Unit, trait: str, roll: RollName | None, occasion: Occasion) -> bool:
    """A person's trait counts in the rolls that this person makes. If nobody makes it, anyone's does."""
    if trait in unit.traits or trait in unit.model.traits:
        return True
    for person in unit.crew:
        if trait in person.traits:
            break
    else:
        return False
    if roll and occasion.person:
        return trait in occasion.person.traits
    if roll in (*_GUNNERS, "gunnery", *_DRIVERS):
        maker = unit.manning("driver" if roll in _DRIVERS else "gunner")
        return maker is not None and trait in maker.traits
    return trait in traits_of(unit)


def qualities_of(state: State, unit: Unit) -> Iterator[tuple[str, Quality]]:
    """Its statuses and traits that the rules give a meaning."""
    rules = state.rules
    for status in unit.statuses:
        if status in rules.statuses:
            yield status, rules.statuses[status]
    for trait in traits_of(unit) if rules.traits else ():
        if trait in rules.traits:
            yield trait, rules.traits[trait]


def stopped_by(state: State, unit: Unit, what: str) -> str | None:
    """The status, trait or weather that keeps a unit from its `move` or its `shot`."""
    rules, keys = state.rules, state.rules.stopping[what]
    if "weather" in keys and state.weather in rules.weather and what in rules.weather[state.weather].stops:
        return state.weather
    for status in unit.statuses:
        if status in rules.statuses and what in rules.statuses[status].stops:
            return status
    for trait in traits_of(unit) if "traits" in keys else ():
        if trait in rules.traits and what in rules.traits[trait].stops:
            return trait
    return None


def sight_of(state: State, looker: Unit, target: Unit | None = None) -> int | None:
    """How far one unit sees another, where that has a limit. A neighbour is never too far."""
    rules = state.rules
    tiles = state.sight_range if rules.weather else rules.sight_range
    if rules.has_own_sight:
        own = [quality.sight_range for _, quality in qualities_of(state, looker) if quality.sight_range]
        tiles = min(own, default=tiles)
    if tiles is None or "sight" not in rules.by_roll:
        return tiles
    occasion = Occasion(looker, target, moving=bool(target and target.moved), on_the_move=looker.moved)
    return max(1, tiles + sum(own_terms(state, "sight", occasion).values()))
