"""Whether a condition holds. Pure: it looks only at the state and the occasion."""

from collections.abc import Callable, Iterable, Sequence
from operator import attrgetter

from tankery.records import grid
from tankery.records.conditions import Aspect, Condition, UnitTest
from tankery.records.effects import SMOKE
from tankery.records.grid import Tile
from tankery.records.state import State
from tankery.records.units import Damage, Person, Unit
from tankery.rules.occasion import Occasion

_WHOLE = Damage()
_TRAITS = attrgetter("traits")


def holds(condition: Condition, state: State, occasion: Occasion) -> bool:
    return unmet(condition, state, occasion) is None


def unmet(condition: Condition, state: State, occasion: Occasion) -> str | None:
    """The key of the first test that fails, such as `range` or `target.moving`."""
    unit, target = occasion.unit, occasion.target
    if condition.unit and (key := _fails(condition.unit, state, unit, occasion.on_the_move)):
        return f"unit.{key}"
    if condition.target and (key := _fails(condition.target, state, target, occasion.moving)):
        return f"target.{key}"
    if condition.units_only:
        return None
    if condition.turn and state.now not in condition.turn:
        return "turn"
    if condition.enters and condition.entering.isdisjoint(_entered(state, unit)):
        return "enters"
    if key := _shot_fails(condition, state, occasion):
        return key
    if condition.task and occasion.task not in condition.task:
        return "task"
    if condition.weather and state.weather not in condition.weather:
        return "weather"
    if condition.any and not any(holds(one, state, occasion) for one in condition.any):
        return "any"
    if condition.unless and holds(condition.unless, state, occasion):
        return "not"
    return None


def _shot_fails(condition: Condition, state: State, occasion: Occasion) -> str | None:
    unit, target = occasion.unit, occasion.target
    if condition.range and not (target and state.distance(unit.at, target.at) in condition.range):
        return "range"
    if condition.aspect and _aspect(occasion) not in condition.aspect:
        return "aspect"
    if condition.indirect is not None and condition.indirect != occasion.indirect:
        return "indirect"
    if condition.ammo and occasion.ammo not in condition.ammo:
        return "ammo"
    if condition.penetrates is not None and condition.penetrates != occasion.penetrates:
        return "penetrates"
    if condition.odds and (occasion.odds is None or occasion.odds not in condition.odds):
        return "odds"
    return None


def _fails(test: UnitTest, state: State, unit: Unit | None, moving: bool) -> str | None:
    if unit is None:
        return "name"
    for key, wanted in test.wanted:
        fact = moving if key == "moving" else _FACTS[key](state, unit)
        if fact is not wanted and (type(wanted) is bool or wanted.isdisjoint(fact)):
            return key
    return None


def _grounds(state: State, unit: Unit) -> list[str]:
    ground = state.map.ground[unit.at].name
    return [ground, SMOKE] if state.patches and unit.at in state.smoke() else [ground]


def _entered(state: State, unit: Unit) -> Sequence[Tile]:
    return state.so_far.entered.get(unit.name, ()) if state.so_far else ()


def _shots(state: State) -> Sequence[tuple[str, str]]:
    return state.so_far.shots if state.so_far else ()


def _seen(state: State, unit: Unit) -> bool:
    """A neighbour always knows where it is."""
    enemies = (other.at for other in state.units if other.team != unit.team and not other.out)
    return any(state.clear(at, unit.at) or grid.distance(at, unit.at) <= 1 for at in enemies)


# For each key of a unit's test: yes or no, or the names that the unit answers to.
_FACTS: dict[str, Callable[[State, Unit], bool | Iterable[str]]] = {
    "name": lambda state, unit: [unit.name],
    "team": lambda state, unit: [unit.team],
    "vehicle": lambda state, unit: [unit.model.name],
    "trait": lambda state, unit: traits_of(unit),
    "status": lambda state, unit: unit.statuses,
    "ground": _grounds,
    "at": lambda state, unit: [unit.at],
    "enters": _entered,
    "fired": lambda state, unit: any(unit.name == by for by, _ in _shots(state)),
    "fired_at": lambda state, unit: [at for by, at in _shots(state) if by == unit.name],
    "fired_upon": lambda state, unit: any(unit.name == at for _, at in _shots(state)),
    "seen": _seen,
    "damaged": lambda state, unit: unit.damage != _WHOLE,
    "out": lambda state, unit: bool(unit.out),
    "flag": lambda state, unit: unit.flag,
    "on_foot": lambda state, unit: unit.on_foot,
}


def _aspect(occasion: Occasion) -> Aspect | None:
    unit, target = occasion.unit, occasion.target
    return occasion.aspect or (grid.arc(target.at, target.facing, unit.at) if target else None)


def traits_of(unit: Unit, people: Sequence[Person] | None = None) -> list[str]:
    """The unit's, its vehicle's, and those of these people: unsaid, all aboard who can act."""
    found = [*unit.traits, *unit.model.traits]
    if any(map(_TRAITS, unit.crew if people is None else people)):
        for person in unit.hands if people is None else people:
            found += person.traits
    return list(dict.fromkeys(found)) if found else found
