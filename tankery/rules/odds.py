"""The exact chances of a shot, from the same tables that resolve it."""

from fractions import Fraction
from functools import cache, lru_cache
from typing import Literal

from tankery.records.conditions import ALWAYS
from tankery.records.house import FATAL, KNOCKOUTS, Location, Rules, Tables
from tankery.records.state import State
from tankery.records.units import Unit
from tankery.rules.aim import gun_lost
from tankery.rules.judging import holds
from tankery.rules.modules import wounding_of
from tankery.rules.occasion import Occasion
from tankery.rules.shots import Aim, Odds

Result = Literal["glance", "hit", "critical"]
D6 = range(1, 7)


@cache
def hit_chance(margin: int) -> Fraction:
    """That die + margin beats another die."""
    return Fraction(sum(die + margin > against for die in D6 for against in D6), 36)


def result_of(total: int, hit_from: int, critical_from: int) -> Result:
    return "glance" if total < hit_from else "critical" if total >= critical_from else "hit"


def shot_odds(state: State, aim: Aim) -> Odds:
    if wounding := wounding_of(state.rules, aim.target):
        return wounding.odds(state, aim)
    return table_odds(state.rules, aim.margin, aim.value, fatal_to(state, aim.shooter, aim.target))


def fatal_to(state: State, shooter: Unit, target: Unit) -> tuple[str, ...]:
    """The results of the damage tables that would knock the target out."""
    fatal: tuple[str, ...] = FATAL if gun_lost(target) else KNOCKOUTS
    for name, when in state.rules.fatal_results:
        if when is ALWAYS or holds(when, state, Occasion(target, shooter, shooter.moved, target.moved)):
            fatal += (name,)
    return fatal


def table_odds(rules: Rules, margin: int, value: int, fatal: tuple[str, ...]) -> Odds:
    bands = rules.hit_from, rules.critical_from, rules.worst_from
    return _odds(margin, value, fatal, bands, rules.locations, rules.tables)


@lru_cache(maxsize=4096)
def _odds(
    margin: int,
    value: int,
    fatal: tuple[str, ...],
    bands: tuple[int, int, int],
    locations: tuple[Location, ...],
    tables: Tables,
) -> Odds:
    hit_from, critical_from, worst_from = bands
    faces: dict[Result, int] = {"glance": 0, "hit": 0, "critical": 0}
    knockouts = 0
    for die in D6:
        result = result_of(die + value, hit_from, critical_from)
        faces[result] += 1
        if result != "glance":
            severities = [6] * 6 if die + value >= worst_from else D6
            knockouts += sum(tables.of(place)[n - 1] in fatal for place in locations for n in severities)
    hit = hit_chance(margin)
    glance, damage, critical = (hit * count / 6 for count in faces.values())
    return Odds(hit, glance, damage, critical, hit * knockouts / (36 * len(locations)))
