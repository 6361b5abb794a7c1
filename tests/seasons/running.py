"""Seasons played out in memory."""

from msgspec import structs

from tankery.seasons.fixtures import Game
from tankery.seasons.plan import Plan
from tankery.seasons.season import play_out


def new(system, size, **settings):
    return play_out("cup", Plan(system, tuple(f"T{seed}" for seed in range(1, size + 1)), **settings))


def seed(team):
    return int(team[1:])


def ready(season):
    return [fixture for fixture in season.fixtures if fixture.state == "ready"]


def played(season):
    return [fixture for fixture in season.fixtures if fixture.state == "done"]


def game(fixture, winner=None, outcome=None, **fields):
    return Game(fixture.id, fixture.teams, outcome or ("won" if winner else "drawn"), winner, **fields)


def after(season, *games):
    return play_out(season.name, season.plan, [*season.games, *games])


def without(season, team):
    withdrawn = (*season.plan.withdrawn, season.withdrawal(team))
    return play_out(season.name, structs.replace(season.plan, withdrawn=withdrawn), season.games)


def finished(season, choose=lambda fixture: min(fixture.teams, key=seed)):
    """By default the higher seed always wins."""
    while fixtures := ready(season):
        season = after(season, *(game(fixture, choose(fixture)) for fixture in fixtures))
    return season
