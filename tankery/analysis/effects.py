"""What a bot makes of the GM's effects: roughly, in knock-outs gained or lost."""

from collections.abc import Iterable
from functools import cache, cached_property

from tankery.records import grid
from tankery.records.conditions import ALWAYS
from tankery.records.effects import ENEMIES, EVERYONE, FRIENDS, IT, TARGET, Effect, Quality, Whom
from tankery.records.state import View
from tankery.records.units import Damage, Unit
from tankery.rules.house.effects import tester
from tankery.rules.judging import holds
from tankery.rules.occasion import Occasion
from tankery.rules.odds import hit_chance

# What a point of each roll is worth for a turn, to a unit that is fighting.
_POINT = {"shot": 0.02, "difficulty": 0.012, "damage": 0.015, "initiative": 0.002, "injury": -0.002}
_STOPPED = -0.05
_HIT, _INJURY, _MEND, _SUPPLY, _SCORE, _UNIT = 0.2, 0.03, 0.15, 0.05, 0.03, 1.0
_NEAR = 8  # tiles within which a unit counts as fighting, where sight has no range
_WHOLE = Damage()


class Appraiser:
    """For one side, as the match stands."""

    def __init__(self, view: View, team: str) -> None:
        self._view = view
        self._team = team
        self._groups: dict[int, list[tuple[Unit, float]]] = {}

    def worth(self, effects: Iterable[Effect], unit: Unit, target: Unit | None = None) -> float:
        total = 0.0
        for effect in effects:
            whom = effect.hit or effect.injure or effect.mend or effect.supply or effect.remove or effect.unit
            if effect.reinforce:
                total += sum(_UNIT * self._sign(one.team) for one in effect.reinforce.values())
            elif effect.points and effect.team:
                total += _SCORE * effect.points * self._sign(effect.team)
            elif effect.say or effect.ground or effect.weather:
                continue
            elif not whom or IT in whom or TARGET in whom:
                centre = target if TARGET in whom else unit
                if centre and effect.radius:
                    total += self._to_a_group(effect, (EVERYONE,), centre)
                elif centre:
                    total += self._to_one(effect, centre, unit if centre is target else target)
            else:
                total += self._to_a_group(effect, whom, unit)
        return total

    def _sign(self, team: str) -> int:
        return 1 if team == self._team else -1

    def _to_a_group(self, effect: Effect, whom: Whom, centre: Unit) -> float:
        group = self._groups.get(id(effect))
        if group is None:
            group = self._groups[id(effect)] = []
            for one in self._view.units:
                words = {EVERYONE, one.name, one.team, one.at, FRIENDS if one.team == self._team else ENEMIES}
                if not (one.out or words.isdisjoint(whom)) and (worth := self._to_one(effect, one, None)):
                    group.append((one, worth))
        radius, at = effect.radius, centre.at
        return sum([worth for one, worth in group if not radius or grid.distance(at, one.at) <= radius])

    def _to_one(self, effect: Effect, unit: Unit, other: Unit | None) -> float:
        view = self._view
        if effect.when is not ALWAYS and not holds(
            effect.when, view, Occasion(unit, other, False, unit.moved)
        ):
            return 0
        if not effect.test:
            return self._sign(unit.team) * (
                self._status(effect, unit) if effect.status else _plain(effect, unit)
            )
        passed, failed = self.worth(effect.passed, unit, other), self.worth(effect.failed, unit, other)
        if passed == failed:
            return passed
        level = effect.difficulty
        against = level if isinstance(level, int) else getattr(view.rules.difficulty, level.replace(" ", "_"))
        tried = tester(unit, effect.test)
        chance = _chance(tried.skill(effect.test) - against) if tried else 0
        return chance * passed + (1 - chance) * failed

    def _status(self, effect: Effect, unit: Unit) -> float:
        quality, ending = self._view.rules.statuses.get(effect.status or ""), effect.turns == 0
        if quality is None or (effect.status in unit.statuses) != ending or unit.name not in self._fighting:
            return 0
        return quality_worth(quality) * (-1 if ending else 1 if effect.turns == 1 else 1.5)

    @cached_property
    def _fighting(self) -> set[str]:
        view = self._view
        names: set[str] = set()
        near, units = view.sight_range or _NEAR, [unit for unit in view.units if not unit.out]
        enemies = [unit for unit in units if unit.team != self._team]
        for unit in units:
            for enemy in enemies if unit.team == self._team else ():
                if grid.distance(unit.at, enemy.at) <= near and view.map.lines[unit.at][enemy.at]:
                    names.update((unit.name, enemy.name))
        return names


@cache
def _chance(margin: int) -> float:
    return float(hit_chance(margin))


def _plain(effect: Effect, unit: Unit) -> float:
    if effect.hit:
        return -_HIT / 2 if effect.result else -_HIT
    if effect.mend:
        return _MEND * (unit.damage != _WHOLE)
    if effect.supply:
        return _SUPPLY * (not all(unit.rounds.values()) or (unit.fuel < 3 and not unit.on_foot))
    if effect.injure:
        return -_INJURY * effect.dice
    return -_UNIT if effect.remove else _SCORE * (effect.points or 0)


def quality_worth(quality: Quality) -> float:
    added = sum([_POINT.get(modifier.roll, 0.001) * modifier.add for modifier in quality.modifiers])
    return added + _STOPPED * len(quality.stops)
