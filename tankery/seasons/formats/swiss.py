"""Swiss: each round pairs teams on like scores who have not met. It is drawn when the last one is done."""

from collections import Counter
from collections.abc import Sequence

from tankery.seasons.fixtures import Fixture, Schedule, Seat
from tankery.seasons.pairing import pair_off
from tankery.seasons.standings import points_of


def draw(schedule: Schedule, teams: Sequence[str], group: str) -> None:
    played: list[Fixture] = []
    last: list[Fixture] = []
    for round in range(1, (schedule.plan.rounds or (len(teams) - 1).bit_length()) + 1):
        points = points_of(played, schedule.plan.points)
        meetings = _meetings({team: points[team] for team in schedule.remaining(teams, round)}, played)
        if not meetings:
            return
        after = tuple(fixture.id for fixture in last)
        last = [
            schedule.league_game(group, round, number, [Seat(team, after=after) for team in meeting])
            for number, meeting in enumerate(meetings, 1)
        ]
        played += last
        if not all(fixture.settled for fixture in last):
            return


def _meetings(points: dict[str, int], played: Sequence[Fixture]) -> Sequence[tuple[str, ...]] | None:
    """Nothing if a rematch cannot be avoided. The bye goes to the lowest team among those with the fewest."""
    met = {frozenset(fixture.teams) for fixture in played}
    if len(points) % 2 == 0:
        return pair_off(points, met)
    byes = Counter(fixture.winner for fixture in played if fixture.state == "bye")
    fewest = min(byes[team] for team in points)
    ranking = sorted(points, key=lambda team: -points[team])
    for resting in reversed(ranking):
        others = {team: score for team, score in points.items() if team != resting}
        if byes[resting] == fewest and (pairs := pair_off(others, met)):
            return [*pairs, (resting,)]
    return None
