"""Everyone in one match. With groups and qualifiers, these are heats of three or more teams."""

from collections.abc import Sequence

from tankery.seasons.fixtures import Schedule, Seat


def draw(schedule: Schedule, teams: Sequence[str], group: str) -> None:
    for round in range(1, (schedule.plan.rounds or 1) + 1):
        schedule.league_game(group, round, 1, [Seat(team) for team in teams])
