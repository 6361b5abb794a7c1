"""Everyone meets everyone, once or twice. In an odd field each team rests for a round."""

from collections.abc import Iterator, Sequence

from tankery.seasons.fixtures import Schedule, Seat


def draw(schedule: Schedule, teams: Sequence[str], group: str) -> None:
    rounds = list(_circle(teams))
    if schedule.plan.twice:
        rounds += [[(other, one) for one, other in pairs] for pairs in rounds]
    for round, pairs in enumerate(rounds, 1):
        for number, pair in enumerate(pairs, 1):
            schedule.league_game(group, round, number, [Seat(team) for team in pair])


def _circle(teams: Sequence[str]) -> Iterator[list[tuple[str, str]]]:
    """One team stays put while the rest go round it, so the top two seeds meet last."""
    pivot, *ring = [*teams, None] if len(teams) % 2 else [*teams]
    for _ in range(len(ring)):
        pairs = [(pivot, ring[-1]), *((ring[i], ring[-2 - i]) for i in range(len(ring) // 2))]
        yield [(one, other) for one, other in pairs if one and other]
        ring = [ring[-1], *ring[:-1]]
