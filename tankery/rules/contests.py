"""Opposed rolls, and tests of skill."""

from collections.abc import Sequence
from itertools import groupby
from operator import attrgetter
from typing import Literal

from msgspec import Struct

from tankery.records.events import Attempt, Test
from tankery.records.units import Person, Skill, Unit
from tankery.rules.battle import Battle, Throw
from tankery.rules.occasion import RollName, Terms
from tankery.rules.rolls import terms_for

Tiebreak = Literal["skill", "mobility", "re-roll"]
_SCORE = attrgetter("total", "skill")


class Entrant(Struct):
    """A unit's die + skill in an opposed roll."""

    unit: Unit
    die: int
    skill: int  # with its terms
    total: int
    purpose: str
    other: str | None
    throws: list[Throw]  # the roll, then any re-rolls
    terms: Terms

    @property
    def rerolls(self) -> list[int]:
        return [value for _, _, value in self.throws[1:]]

    def attempt(self) -> Attempt:
        return Attempt(self.unit.name, self.die, self.skill, self.rerolls, self.terms)


def enter(
    battle: Battle, unit: Unit, roll: RollName, skill: int, purpose: str, against: Unit | None = None
) -> Entrant:
    other = against.id if against else None
    throw, terms = battle.throw(unit, purpose, other), terms_for(battle.state, roll, unit, against, purpose)
    if terms:
        skill += sum(terms.values())
    return Entrant(unit, throw[2], skill, throw[2] + skill, purpose, other, [throw], terms)


def ranked(battle: Battle, entrants: Sequence[Entrant]) -> list[Entrant]:
    """Best first. A tie goes to the higher skill, then the higher mobility, then a re-roll."""
    order: list[Entrant] = []
    for _, group in groupby(sorted(entrants, key=_SCORE, reverse=True), key=_SCORE):
        level = list(group)
        order += level if len(level) == 1 else _settled(battle, level)
    return order


def _settled(battle: Battle, tied: list[Entrant]) -> list[Entrant]:
    def measure(entrant: Entrant) -> tuple[int, int]:
        return entrant.unit.model.mobility, entrant.throws[-1][2]

    order: list[Entrant] = []
    for _, group in groupby(sorted(tied, key=measure, reverse=True), key=measure):
        level = list(group)
        if len(level) > 1:
            for entrant in level:
                entrant.throws.append(battle.throw(entrant.unit, entrant.purpose, entrant.other))
            level = _settled(battle, level)
        order += level
    return order


def tiebreak(better: Entrant, worse: Entrant) -> Tiebreak | None:
    if better.total != worse.total:
        return None
    if better.skill != worse.skill:
        return "skill"
    return "mobility" if better.unit.model.mobility != worse.unit.model.mobility else "re-roll"


def try_task(battle: Battle, unit: Unit, person: Person, task: str, uses: Skill, difficulty: int) -> Test:
    """Roll die + skill against die + difficulty, and log it. The caller may add to the event."""
    purpose = task.replace(" ", "-")
    die = battle.roll(unit, purpose, person.id)
    against = battle.roll(unit, f"{purpose}-against", person.id)
    terms = terms_for(battle.state, uses, unit, task=task, person=person)
    skill = person.skill(uses) + sum(terms.values())
    passed = die + skill > against + difficulty
    test = Test(unit.name, person.name, task, uses, die, skill, against, difficulty, passed)
    test.person, test.terms = person.id, terms
    battle.log(test)
    return test


def best_at(skill: Skill, people: Sequence[Person]) -> Person | None:
    """Among equals, the first in the crew."""
    return max(people, key=lambda person: person.skill(skill), default=None)


def chosen_or_best(name: str | None, skill: Skill, people: Sequence[Person]) -> Person | None:
    return next((person for person in people if person.name == name), None) or best_at(skill, people)
