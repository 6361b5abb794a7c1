"""Double elimination. A first defeat drops a team to the losers' bracket, and a second ends its season."""

from collections.abc import Iterable, Sequence
from itertools import count

from tankery.seasons.fixtures import Schedule, Seat
from tankery.seasons.formats.single import pairs, seeded

_NOBODY = Seat()


def draw(schedule: Schedule, teams: Sequence[str], group: str) -> None:
    unbeaten, dropped = _winners_round(schedule, 1, seeded([Seat(team) for team in teams]))
    beaten, round = dropped, 1
    for level in count(2):
        if len(unbeaten) == 1:
            break
        unbeaten, dropped = _winners_round(schedule, level, unbeaten)
        beaten = _losers_round(schedule, round + 1, pairs(beaten))
        # Every other drop comes in upside down, which puts off rematches.
        arrivals = dropped[::-1] if level % 2 == 0 else dropped
        beaten = _losers_round(schedule, round + 2, zip(beaten, arrivals, strict=True))
        round += 2
    _grand_final(schedule, round + 1, unbeaten[0], beaten[0])


def _winners_round(schedule: Schedule, round: int, seats: Sequence[Seat]) -> tuple[list[Seat], list[Seat]]:
    stage = "Winners' final" if len(seats) == 2 else f"Winners' round {round}"
    numbered = enumerate(pairs(seats), 1)
    fixtures = [schedule.add(f"W{round}-{number}", round, stage, pair, "main") for number, pair in numbered]
    losers = [_NOBODY if _NOBODY in fixture.seats else fixture.losers_seat() for fixture in fixtures]
    return [fixture.winners_seat() for fixture in fixtures], losers


def _losers_round(schedule: Schedule, round: int, meetings: Iterable[tuple[Seat, Seat]]) -> list[Seat]:
    """A bye in the winners' bracket leaves no loser, so the other seat goes straight through."""
    level, numbers, through = round - 1, count(1), []
    for pair in meetings:
        if _NOBODY in pair:
            through.append(pair[1] if pair[0] == _NOBODY else pair[0])
        else:
            fixture = schedule.add(
                f"L{level}-{next(numbers)}", round, f"Losers' round {level}", pair, "losers"
            )
            through.append(fixture.winners_seat())
    return through


def _grand_final(schedule: Schedule, round: int, unbeaten: Seat, challenger: Seat) -> None:
    final = schedule.add("GF", round, "Grand final", (unbeaten, challenger), "final")
    if schedule.plan.reset and final.state == "done" and final.winner == challenger.team:
        again = (final.losers_seat(), final.winners_seat())
        schedule.add("GF2", round + 1, "Grand final reset", again, "final")
