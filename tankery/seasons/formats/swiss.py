"""Swiss: each round pairs teams on like scores who have not met. It is drawn when the last one is done."""

from collections import Counter
from collections.abc import Sequence
from itertools import islice

from tankery.seasons.fixtures import Fixture, Schedule, Seat
from tankery.seasons.pairing import can_last, pair_off
from tankery.seasons.standings import points_of

_TRIES = 60  # at a round that leaves the later ones playable

Meetings = Sequence[tuple[str, ...]]


def draw(schedule: Schedule, teams: Sequence[str], group: str) -> None:
    played: list[Fixture] = []
    last: list[Fixture] = []
    rounds = schedule.plan.rounds or (len(teams) - 1).bit_length()
    for round in range(1, rounds + 1):
        points = points_of(played, schedule.plan.points)
        field = {team: points[team] for team in schedule.remaining(teams, round)}
        meetings = _looking_ahead(field, played, rounds - round)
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


def _looking_ahead(points: dict[str, int], played: Sequence[Fixture], rounds_left: int) -> Meetings:
    """The best round, unless it would force a rematch later. Then the nearest to it that does not."""
    met = frozenset(frozenset(fixture.teams) for fixture in played)
    byes = Counter(fixture.winner for fixture in played if fixture.state == "bye")
    fewest = min((byes[team] for team in points), default=0)
    barred = {pair for pair in met if len(pair) > 1} | {
        frozenset([team]) for team in points if byes[team] > fewest
    }
    waiting = [frozenset(barred)]
    for bars in islice(waiting, _TRIES):
        meetings = _meetings(points, bars)
        if meetings and can_last(list(points), met.union(map(frozenset, meetings)), rounds_left):
            return meetings
        waiting += [bars | {frozenset(meeting)} for meeting in reversed(meetings)]
    return _meetings(points, waiting[0])


def _meetings(points: dict[str, int], barred: frozenset[frozenset[str]]) -> Meetings:
    """Nothing if a rematch cannot be avoided. The bye goes to the lowest team that may have it."""
    if len(points) % 2 == 0:
        return pair_off(points, barred)
    ranking = sorted(points, key=lambda team: -points[team])
    for resting in reversed(ranking):
        others = {team: score for team, score in points.items() if team != resting}
        if frozenset([resting]) not in barred and (pairs := pair_off(others, barred)):
            return [*pairs, (resting,)]
    return []
