"""What bullets, shells and falls do to men on foot, and the odds of it."""

from collections.abc import Iterable
from fractions import Fraction
from functools import cache
from math import comb

from tankery.records import grid
from tankery.records.state import State
from tankery.records.units import DEAD, FIT, UNCONSCIOUS, Unit
from tankery.rules.battle import Battle
from tankery.rules.injuries import check_crew, injure, kill
from tankery.rules.modules.infantry.base import foot_rules
from tankery.rules.modules.infantry.events import Wound
from tankery.rules.modules.infantry.numbers import numbers
from tankery.rules.odds import hit_chance
from tankery.rules.shots import Aim, Odds


def badges(man: Unit) -> list[str]:
    words = {FIT + 1: "wounded", FIT + 2: "badly wounded", UNCONSCIOUS: "helpless"}
    return [words[person.stage] for person in man.crew if person.stage in words]


def hit(battle: Battle, aim: Aim, man: Unit) -> None:
    if aim.ammo is None:
        _bullet(battle, man, aim.shooter)
        return
    near = [
        other
        for other in battle.fighting()
        if other.on_foot and other.holds_tile and grid.distance(other.at, aim.target.at) <= 1
        if other is not man and other is not aim.shooter
    ]
    injure_man(battle, man, "shell", aim.shooter)
    for other in near:
        injure_man(battle, other, "blast", aim.shooter, numbers(battle.rules).blast)


def _bullet(battle: Battle, man: Unit, by: Unit) -> None:
    tough = [module for module in foot_rules(battle.rules) if module.can_shrug(man)]
    if tough:
        tough[0].shrug(battle, man)
        return
    for person in man.aboard:
        person.stage += 1
        battle.log(Wound(man.name, person.name, person.stage - 1, person.stage, person.id, by.name))
    check_crew(battle, man, by)


def injure_man(battle: Battle, man: Unit, cause: str, by: Unit | None = None, modifier: int = 0) -> None:
    """One injury die."""
    tough = [module for module in foot_rules(battle.rules) if module.can_shrug(man)]
    for person in man.aboard:
        injury = injure(battle, man, person, cause, by, modifier - bool(tough))
        if tough and injury.die + modifier > 1:
            tough[0].shrug(battle, man)
    check_crew(battle, man, by)


def kill_man(battle: Battle, man: Unit, cause: str, by: Unit | None = None) -> None:
    for person in man.aboard:
        kill(battle, man, person, cause)
    check_crew(battle, man, by)


def odds(state: State, aim: Aim) -> Odds:
    """A knock-out leaves him unable to fight, and a critical is fatal."""
    stage = min((person.stage for person in aim.target.crew), default=DEAD)
    spare = any(module.can_shrug(aim.target) for module in foot_rules(state.rules))
    to_fell = UNCONSCIOUS - stage + spare if stage < UNCONSCIOUS else None
    return tally(aim, range(6) if aim.ammo else (1,), 1 + spare, DEAD - stage + spare, to_fell)


def tally(aim: Aim, harms: Iterable[int], hurts: int, fatal: int, fells: int | None) -> Odds:
    """Each of `harms` is as likely. The rest is the harm that hurts, kills and knocks out."""
    return _tally(aim.margin, aim.gun.bursts, tuple(harms), hurts, fatal, fells)


@cache
def _tally(
    margin: int, bursts: int, harms: tuple[int, ...], hurts: int, fatal: int, fells: int | None
) -> Odds:
    """The knock-out is for all the rolls of a burst, and the rest for each one."""
    chance = hit_chance(margin)
    glance = chance * Fraction(sum(harm < hurts for harm in harms), len(harms))
    critical = chance * Fraction(sum(harm >= fatal for harm in harms), len(harms))
    knockout = sum(
        (
            comb(bursts, hits)
            * chance**hits
            * (1 - chance) ** (bursts - hits)
            * _at_least(fells, hits, harms)
            for hits in range(1, bursts + 1)
            if fells is not None
        ),
        Fraction(0),
    )
    return Odds(chance, glance, chance - glance - critical, critical, knockout)


@cache
def _at_least(total: int, hits: int, harms: tuple[int, ...]) -> Fraction:
    if total <= 0 or not hits:
        return Fraction(total <= 0)
    return sum((_at_least(total - harm, hits - 1, harms) for harm in harms), Fraction(0)) / len(harms)
