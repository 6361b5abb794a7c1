"""The dice as they fell, against how they should fall."""

import math
from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import NamedTuple

from msgspec import Struct, structs

from tankery.records.events import Contest, Event, Initiative, Shot, Test
from tankery.records.turn import Record

_CHARTED = range(2, 21)  # sides
_USUAL = 1.96  # standard deviations that hold 95% of fair results


class TeamLuck(Struct):
    shots: int = 0
    hits: int = 0
    due: float = 0  # the sum of those shots' chances
    taken: int = 0  # hits received
    due_taken: float = 0
    variance: float = 0  # of hits given and received
    dice: int = 0  # its own d6, where high is good
    pips: int = 0

    def add(self, other: "TeamLuck") -> None:
        for name, figure in structs.asdict(other).items():
            setattr(self, name, getattr(self, name) + figure)


class Luck(Struct):
    faces: dict[int, list[int]] = {}  # how often each face fell, by the die's sides
    teams: dict[str, TeamLuck] = {}

    def count(self, record: Record) -> None:
        """A turn still under fog has no rolls to show, and would count only the shots seen."""
        if not record.dice.rolls:
            return
        for roll in record.dice.rolls:
            if 0 < roll.value <= roll.sides and roll.sides in _CHARTED:
                self.faces.setdefault(roll.sides, [0] * roll.sides)[roll.value - 1] += 1
        of_unit = {unit.name: self.teams.setdefault(unit.team, TeamLuck()) for unit in record.state.units}
        for event in record.events:
            _count_event(event, of_unit)


def _count_event(event: Event, of_unit: dict[str, TeamLuck]) -> None:
    alone = [event] if isinstance(event, Initiative | Shot | Test) else []
    for throw in event.rolls if isinstance(event, Contest) else alone:
        if luck := of_unit.get(throw.unit):
            luck.add(TeamLuck(dice=1, pips=throw.die))
    if isinstance(event, Shot) and event.unit in of_unit and event.target in of_unit:
        chance, hit = float(Fraction(event.chance)), int(event.hit)
        variance = chance * (1 - chance)
        of_unit[event.unit].add(TeamLuck(shots=1, hits=hit, due=chance, variance=variance))
        of_unit[event.target].add(TeamLuck(taken=hit, due_taken=chance, variance=variance))


def combined(parts: Iterable[Luck], renamed: Mapping[str, str]) -> Luck:
    total = Luck()
    for part in parts:
        for sides, counts in part.faces.items():
            so_far = total.faces.get(sides, [0] * sides)
            total.faces[sides] = [sum(pair) for pair in zip(so_far, counts, strict=True)]
        for team, luck in part.teams.items():
            total.teams.setdefault(renamed.get(team, team), TeamLuck()).add(luck)
    return total


class Chart(NamedTuple):
    """One kind of die. A fair die puts 95% of its faces' counts between `low` and `high`."""

    counts: list[int]
    expected: float
    low: float
    high: float
    top: float


def charts(luck: Luck) -> list[Chart]:
    """The kinds that were rolled most, first."""
    found = []
    for counts in sorted(luck.faces.values(), key=sum, reverse=True):
        expected = sum(counts) / len(counts)
        spread = _USUAL * math.sqrt(expected * (1 - 1 / len(counts)))
        high = expected + spread
        found.append(Chart(counts, expected, max(0, expected - spread), high, max(high, *counts)))
    return found


class Fortune(NamedTuple):
    team: str
    luck: TeamLuck
    swing: float  # hits given above the odds, less hits received above the odds
    unusual: bool


def fortunes(luck: Luck) -> list[Fortune]:
    """The luckiest first."""
    found = []
    for name, team in luck.teams.items():
        swing = round(team.hits - team.due - team.taken + team.due_taken, 1) or 0.0
        found.append(Fortune(name, team, swing, abs(swing) > max(1, _USUAL * math.sqrt(team.variance))))
    return sorted(found, key=lambda fortune: (-fortune.swing, fortune.team))
