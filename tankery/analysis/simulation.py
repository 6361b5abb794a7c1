"""Bots play a match many times, with the real resolver."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from math import sqrt
from operator import attrgetter

from tankery.analysis.bots import Experience, bot_orders
from tankery.records.base import Memo
from tankery.records.events import Event, Shot
from tankery.records.grid import Tile
from tankery.records.house_events import Deed
from tankery.records.orders import Order
from tankery.records.state import State
from tankery.records.units import DEAD
from tankery.rules.aim import gun_lost
from tankery.rules.dice import SeededDice
from tankery.rules.fog import view_of
from tankery.rules.turn import resolve

AT_ONCE = 2  # turns within which a match is over before it has been a game
LONGEST = 60  # turns after which a match with no limit counts as drawn
# Each side plays each match in one of these moods, so that no single opening decides the result.
CAUTIONS = (0.3, 0.7, 1.2, 2.0, 3.5)
_STAGE = attrgetter("stage")
_BATCH = 10
_Z = 1.959964  # for 95%


@dataclass
class Tally:
    """Counts alone, so that tallies add up the same in any order."""

    lengths: Counter[int] = field(default_factory=Counter)  # matches, by their turns
    winners: Counter[str | None] = field(default_factory=Counter)
    losses: Counter[str] = field(default_factory=Counter)  # by unit
    deaths: Counter[str] = field(default_factory=Counter)  # by team
    wrecks: Counter[Tile] = field(default_factory=Counter)
    unfired: Counter[str] = field(default_factory=Counter)  # losses of units that had not had a shot
    actions: Counter[str] = field(default_factory=Counter)  # the GM's own, by name

    @property
    def matches(self) -> int:
        return self.lengths.total()

    @property
    def turns(self) -> int:
        return sum(turns * matches for turns, matches in self.lengths.items())

    def share_over_by(self, turn: int) -> float:
        return sum(matches for turns, matches in self.lengths.items() if turns <= turn) / self.matches

    def add(self, other: "Tally") -> None:
        for name, counter in vars(self).items():
            counter.update(getattr(other, name))

    def count(self, start: State, end: State, events: list[Event]) -> None:
        fired = {event.unit for event in events if type(event) is Shot}
        if start.rules.actions:
            self.actions.update([event.action for event in events if type(event) is Deed])
        self.lengths[end.turn - start.turn] += 1
        self.winners[end.result.winner if end.result else None] += 1
        lost_already = {unit.name for unit in start.units if unit.out or gun_lost(unit)}
        for unit in end.units:
            if (unit.out or gun_lost(unit)) and unit.name not in lost_already and not unit.bailed_from:
                self.unfired[unit.name] += unit.name not in fired and unit.model.gun is not None
                self.losses[unit.name] += 1
                self.wrecks[unit.at] += 1
        for state, sign in ((end, 1), (start, -1)):
            for unit in state.units:
                self.deaths[unit.team] += sign * list(map(_STAGE, unit.crew)).count(DEAD)


def interval(count: int, total: int) -> tuple[float, float]:
    """Wilson's 95% interval for a share."""
    centre = (count + _Z**2 / 2) / (total + _Z**2)
    spread = _Z * sqrt(count * (total - count) / total + _Z**2 / 4) / (total + _Z**2)
    return max(0.0, centre - spread), min(1.0, centre + spread)


class _Table:
    """One process's copy of the match."""

    def __init__(self, state: State, seed: str) -> None:
        self._start = state
        self._seed = seed
        self._experience = Experience(state)
        self._openings: Memo[tuple[str, float], list[Order]] = Memo(lambda side: self._orders(state, *side))

    def _orders(self, state: State, team: str, caution: float) -> list[Order]:
        names = {unit.name for unit in state.units}
        return bot_orders(view_of(state, team), team, names, self._experience, caution)

    def _play_out(self, number: int) -> tuple[State, list[Event]]:
        dice, last = SeededDice(f"{self._seed}/{number}"), self._start.turn + LONGEST
        teams = sorted(team.name for team in self._start.teams)
        sides = [(team, CAUTIONS[dice.roll(team, len(CAUTIONS)) - 1]) for team in teams]
        state, events, _ = resolve(
            self._start, [order for side in sides for order in self._openings[side]], dice
        )
        while state.result is None and (state.victory.turn_limit or state.turn < last):
            state, more, _ = resolve(
                state, [order for side in sides for order in self._orders(state, *side)], dice
            )
            events += more
        return state, events

    def play(self, numbers: range) -> Tally:
        tally = Tally()
        for number in numbers:
            tally.count(self._start, *self._play_out(number))
        return tally


_table: _Table  # of a worker process


def _sit_down(state: State, seed: str) -> None:
    import signal

    global _table
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the parent's to handle
    _table = _Table(state, seed)


def _play(numbers: range) -> Tally:
    return _table.play(numbers)


def _tallies(state: State, matches: int, seed: str, jobs: int) -> Iterator[Tally]:
    batches = [range(first, min(first + _BATCH, matches)) for first in range(0, matches, _BATCH)]
    if min(jobs, len(batches)) == 1:
        yield from map(_Table(state, seed).play, batches)
        return
    from multiprocessing import Pool

    with Pool(min(jobs, len(batches)), _sit_down, (state, seed)) as pool:
        yield from pool.imap_unordered(_play, batches)


def simulate(
    state: State, matches: int, seed: str, jobs: int = 1, progress: Callable[[int], None] = lambda done: None
) -> Tally:
    """Each match has its own seed, so the result is the same for any number of jobs."""
    total = Tally()
    for tally in _tallies(state, matches, seed, jobs):
        total.add(tally)
        progress(tally.matches)
    return total
