"""What a bot makes of the GM's effects: roughly, in knock-outs gained or lost."""

from collections.abc import Iterable

from tankery.records import grid
from tankery.records.conditions import ALWAYS
from tankery.records.effects import ENEMIES, EVERYONE, FRIENDS, IT, TARGET, Effect, Quality
from tankery.records.state import View
from tankery.records.units import Damage, Unit
from tankery.rules.judging import holds
from tankery.rules.occasion import Occasion
from tankery.rules.odds import hit_chance

# What a point of each roll is worth for a turn, to a unit that is fighting.
_POINT = {"shot": 0.02, "difficulty": 0.012, "damage": 0.015, "initiative": 0.002, "injury": -0.002}
_STOPPED = -0.05
_HIT, _INJURY, _MEND, _SUPPLY, _SCORE, _UNIT = 0.2, 0.03, 0.15, 0.05, 0.03, 0.6
_NEAR = 8  # tiles within which a unit counts as fighting, where sight has no range
_WHOLE = Damage()


def worth_of(effects: Iterable[Effect], view: View, unit: Unit, target: Unit | None = None) -> float:
    """To the side of the unit that they are about."""
    total = 0.0
    for effect in effects:
        if effect.reinforce:
            total += sum(_UNIT if one.team == unit.team else -_UNIT for one in effect.reinforce.values())
        elif effect.points and effect.team:
            total += _SCORE * effect.points * (1 if effect.team == unit.team else -1)
        elif not (effect.say or effect.ground or effect.weather):
            for other in _touched(effect, view, unit, target):
                worth = _to_one(effect, view, other, target if other is unit else unit)
                total += worth if other.team == unit.team else -worth
    return total


def _touched(effect: Effect, view: View, unit: Unit, target: Unit | None) -> list[Unit]:
    whom = (
        effect.hit or effect.injure or effect.mend or effect.supply or effect.remove or effect.unit or (IT,)
    )
    found = [one for one, word in ((unit, IT), (target, TARGET)) if one and word in whom]
    if effect.radius or len(found) < len(whom):
        centre = (found[-1] if found else unit).at
        for other in view.units:
            words = (
                EVERYONE,
                other.name,
                other.team,
                other.at,
                FRIENDS if other.team == unit.team else ENEMIES,
            )
            near = not effect.radius or grid.distance(centre, other.at) <= effect.radius
            named = bool(found and effect.radius) or any(map(whom.__contains__, words))
            if near and named and not other.out and all(other.name != one.name for one in found):
                found.append(other)
    if effect.when is ALWAYS:
        return found
    return [one for one in found if holds(effect.when, view, Occasion(one, target, on_the_move=one.moved))]


def _to_one(effect: Effect, view: View, unit: Unit, other: Unit | None) -> float:
    if effect.status:
        return _status(effect, view, unit)
    if effect.test:
        level = effect.difficulty
        against = level if isinstance(level, int) else getattr(view.rules.difficulty, level.replace(" ", "_"))
        skill = max([person.skill(effect.test) for person in unit.hands], default=0)
        chance = float(hit_chance(skill - against))
        passed, failed = (worth_of(do, view, unit, other) for do in (effect.passed, effect.failed))
        return chance * passed + (1 - chance) * failed
    if effect.hit:
        return -_HIT / 2 if effect.result else -_HIT
    if effect.mend:
        return _MEND * (unit.damage != _WHOLE)
    if effect.supply:
        return _SUPPLY * (not all(unit.rounds.values()) or (unit.fuel < 3 and not unit.on_foot))
    return (
        -_UNIT
        if effect.remove
        else -_INJURY * effect.dice
        if effect.injure
        else _SCORE * (effect.points or 0)
    )


def _status(effect: Effect, view: View, unit: Unit) -> float:
    quality, ending = view.rules.statuses.get(effect.status or ""), effect.turns == 0
    if quality is None or (effect.status in unit.statuses) != ending:
        return 0
    near = view.sight_range or _NEAR
    if all(grid.distance(unit.at, enemy.at) > near for enemy in view.enemies(unit)):
        return 0
    return -quality_worth(quality) if ending else quality_worth(quality) * (1 if effect.turns == 1 else 1.5)


def quality_worth(quality: Quality) -> float:
    added = sum([_POINT.get(modifier.roll, 0.001) * modifier.add for modifier in quality.modifiers])
    return added + _STOPPED * len(quality.stops)
