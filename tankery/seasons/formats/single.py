"""Single elimination. The top seeds get the byes, and meet as late as possible."""

from collections.abc import Sequence

from tankery.seasons.fixtures import Schedule, Seat

_LATE_ROUNDS = {4: ("SF", "Semi-finals"), 8: ("QF", "Quarter-finals")}


def draw(schedule: Schedule, teams: Sequence[str], group: str) -> None:
    knock_out(schedule, seeded([Seat(team) for team in teams]), 1)


def seeded(seats: Sequence[Seat]) -> list[Seat]:
    """From the top of a bracket to its foot: 1, 8, 4, 5, 2, 7, 3, 6. Empty seats fill it up."""
    order = [0]
    while len(order) < len(seats):
        order = [seed for high in order for seed in (high, 2 * len(order) - 1 - high)]
    return [seats[seed] if seed < len(seats) else Seat() for seed in order]


def pairs(seats: Sequence[Seat]) -> list[tuple[Seat, Seat]]:
    return list(zip(seats[::2], seats[1::2], strict=True))


def knock_out(schedule: Schedule, seats: Sequence[Seat], round: int) -> None:
    losers: list[Seat] = []
    while len(seats) > 2:
        prefix, stage = _LATE_ROUNDS.get(len(seats), (f"K{len(seats)}-", f"Round of {len(seats)}"))
        numbered = list(enumerate(pairs(seats), 1))
        fixtures = [
            schedule.add(f"{prefix}{number}", round, stage, pair, "main") for number, pair in numbered
        ]
        seats = [fixture.winners_seat() for fixture in fixtures]
        losers = [fixture.losers_seat() for fixture in fixtures if Seat() not in fixture.seats]
        round += 1
    if schedule.plan.third_place and len(losers) == 2:
        schedule.add("3RD", round, "Third place", losers, "third")
    schedule.add("F", round, "Final", seats, "final")
