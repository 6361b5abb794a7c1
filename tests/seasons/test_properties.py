"""Every format at every field size, with random results and withdrawals."""

import math
import random
from collections import Counter
from itertools import combinations

import pytest

from tests.seasons.running import after, finished, game, new, played, ready, without

SIZES = range(2, 65)


def by_chance(size):
    dice = random.Random(size)
    return lambda fixture: dice.choice(fixture.teams)


def assert_sound(season):
    assert not season.strays
    assert len({fixture.id for fixture in season.fixtures}) == len(season.fixtures)
    appearances = Counter((fixture.round, team) for fixture in season.fixtures for team in fixture.teams)
    assert max(appearances.values()) == 1
    assert sorted(row.team for row in season.standings) == sorted(season.plan.entrants)


def defeats(season):
    return Counter(team for fixture in played(season) for team in fixture.teams if team != fixture.winner)


def meetings(season):
    return Counter(frozenset(fixture.teams) for fixture in season.fixtures if len(fixture.teams) > 1)


@pytest.mark.parametrize("twice", [False, True])
def test_a_round_robin_has_every_pair_once_or_twice(twice):
    for size in [*range(2, 20), 32, 63, 64] if twice else SIZES:
        season, legs = new("round-robin", size, twice=twice), 1 + twice
        assert_sound(season)
        assert meetings(season) == {frozenset(pair): legs for pair in combinations(season.plan.entrants, 2)}
        assert season.fixtures[-1].round == legs * (size - 1 + size % 2)


def test_single_elimination_beats_everyone_but_the_champion_once():
    for size in SIZES:
        season = finished(new("single", size), by_chance(size))
        assert_sound(season)
        assert len(played(season)) == size - 1
        assert defeats(season) == {team: 1 for team in season.plan.entrants if team != season.champion}
        byes = {fixture.winner for fixture in season.fixtures if fixture.state == "bye"}
        assert byes == set(season.plan.entrants[: 2 ** math.ceil(math.log2(size)) - size])
        assert season.standings[0].team == season.champion


def test_double_elimination_beats_everyone_but_the_champion_twice():
    for size in SIZES:
        season = finished(new("double", size), by_chance(size))
        assert_sound(season)
        lost = defeats(season)
        spare = lost.pop(season.champion, 0)
        assert spare <= 1
        assert list(lost.values()) == [2] * (size - 1)
        assert len(played(season)) == 2 * size - 2 + spare
        assert season.standings[0].team == season.champion


def test_swiss_has_no_rematch_and_no_second_bye():
    for size in SIZES:
        season, rounds = finished(new("swiss", size), by_chance(size)), math.ceil(math.log2(size))
        assert_sound(season)
        assert set(meetings(season).values()) == {1}
        assert len(played(season)) == rounds * (size // 2)
        byes = [fixture.winner for fixture in season.fixtures if fixture.state == "bye"]
        assert len(set(byes)) == len(byes) == rounds * (size % 2)


SETTINGS = [
    ("round-robin", {}),
    ("round-robin", {"twice": True}),
    ("round-robin", {"qualify": 2}),
    ("round-robin", {"groups": 3, "qualify": 2, "third_place": True}),
    ("single", {}),
    ("single", {"third_place": True}),
    ("double", {}),
    ("double", {"reset": False}),
    ("swiss", {}),
    ("swiss", {"groups": 2, "qualify": 2}),
    ("melee", {"groups": 2, "qualify": 1}),
]


def random_game(fixture, dice):
    outcome = dice.choices(["won", "drawn", "all lost", "forfeit"], [16, 2, 1, 1])[0]
    return game(fixture, dice.choice(fixture.teams) if outcome == "won" else None, outcome)


@pytest.mark.parametrize(("system", "settings"), SETTINGS)
def test_any_season_ends_and_never_changes_what_is_settled(system, settings):
    big = [21] if system == "round-robin" else [17, 23, 33, 64]
    for size in [*range(2 * settings.get("groups", 1), 14), *big]:
        dice, season = random.Random(size), new(system, size, **settings)
        for _ in range(200):
            if season.over:
                break
            before, fixtures = season, ready(season)
            assert fixtures
            gone = {entry.team for entry in season.plan.withdrawn}
            if dice.random() < 0.2:
                team = dice.choice(sorted(set(season.plan.entrants) - gone))
                season, gone = without(season, team), gone | {team}
            else:
                some = dice.sample(fixtures, math.ceil(len(fixtures) * dice.uniform(0.4, 1)))
                season = after(season, *(random_game(fixture, dice) for fixture in some))
            assert_sound(season)
            now = {fixture.id: fixture for fixture in season.fixtures}
            assert all(now[fixture.id] == fixture for fixture in before.fixtures if fixture.settled)
            assert all(gone.isdisjoint(f.teams) for f in season.fixtures if not f.settled)
            assert season.champion not in gone
            assert all(f.winner not in gone for f in season.fixtures if f not in before.fixtures)
        assert season.over
        if system == "swiss":
            league = [frozenset(f.teams) for f in played(season) if not f.bracket]
            assert len(set(league)) == len(league)


@pytest.mark.parametrize("size", range(4, 13))
def test_a_long_swiss_never_pairs_itself_into_a_corner(size):
    most = size - 1 + size % 2
    for seed in range(6):
        rounds = most - seed % 2
        season = finished(new("swiss", size, rounds=rounds), by_chance(seed))
        assert set(meetings(season).values()) == {1}
        assert len(played(season)) == rounds * (size // 2)
