import random
from itertools import combinations

import pytest

from tankery.seasons.pairing import pair_off
from tests.seasons.running import after, finished, game, new, played, ready, seed, without


def ties(fixtures):
    return [tuple(map(seed, fixture.teams)) for fixture in fixtures]


def test_eight_seeds_are_spread_over_the_bracket():
    assert ties(played(finished(new("single", 8)))) == [
        (1, 8),
        (4, 5),
        (2, 7),
        (3, 6),
        (1, 4),
        (2, 3),
        (1, 2),
    ]


def test_beaten_semi_finalists_play_for_third_place():
    season = finished(new("single", 4, third_place=True), lambda fixture: fixture.teams[-1])
    assert ties([season.fixture("3rd")]) == [(1, 2)]
    assert [seed(row.team) for row in season.standings] == [3, 4, 2, 1]


@pytest.mark.parametrize("outcome", ["drawn", "all lost"])
def test_a_knock_out_without_a_winner_is_replayed(outcome):
    season = new("single", 2)
    season = after(season, game(season.fixture("F"), None, outcome))
    assert (season.fixture("F").state, season.fixture("F").replays, season.champion) == ("ready", 1, None)
    assert finished(season).champion == "T1"


def test_a_double_forfeit_gives_the_next_opponent_a_bye():
    season = new("single", 4)
    season = finished(after(season, game(season.fixture("SF1"), None, "forfeit")))
    assert (season.fixture("F").state, season.champion) == ("bye", "T2")


@pytest.mark.parametrize(("reset", "last", "champion"), [(True, "GF2", "T1"), (False, "GF", "T2")])
def test_the_unbeaten_finalist_must_be_beaten_twice(reset, last, champion):
    season = finished(new("double", 2, reset=reset), lambda fixture: "T2" if fixture.id == "GF" else "T1")
    assert (season.fixtures[-1].id, season.champion) == (last, champion)


def test_a_walkover_stands_when_its_winner_withdraws_later():
    season = without(without(new("single", 4), "T4"), "T1")
    assert season.fixture("SF1").winner == "T1"
    assert finished(season).champion == "T2"


def test_a_swiss_round_waits_for_the_last_and_pairs_winners_with_winners():
    season = new("swiss", 8)
    assert ties(season.fixtures) == [(1, 5), (2, 6), (3, 7), (4, 8)]
    season = after(season, *(game(fixture, fixture.teams[0]) for fixture in season.fixtures[:3]))
    assert len(season.fixtures) == 4
    season = after(season, game(season.fixtures[3], "T8"))
    assert ties(ready(season)) == [(1, 3), (2, 8), (4, 6), (5, 7)]


def test_a_swiss_withdrawal_leaves_the_round_as_it_was_drawn():
    season = without(new("swiss", 6), "T2")
    assert ties(season.fixtures) == [(1, 4), (2, 5), (3, 6)]
    assert all("T2" not in fixture.teams for fixture in finished(season).fixtures[3:])


def every_pairing(teams):
    if not teams:
        yield []
    for other in teams[1:]:
        for rest in every_pairing([team for team in teams[1:] if team != other]):
            yield [(teams[0], other), *rest]


@pytest.mark.parametrize("case", range(40))
def test_a_pairing_is_as_close_as_any_without_a_rematch(case):
    dice = random.Random(case)
    points = {team: dice.randrange(7) for team in "abcdefgh"}
    met = {frozenset(pair) for pair in combinations(points, 2) if dice.random() < 0.5}

    def gaps(pairs):
        return sum((points[one] - points[other]) ** 2 for one, other in pairs)

    fair = [pairs for pairs in every_pairing(list(points)) if met.isdisjoint(map(frozenset, pairs))]
    found = pair_off(points, met)
    assert met.isdisjoint(map(frozenset, found))
    assert (len(found), gaps(found)) == ((4, min(map(gaps, fair))) if fair else (0, 0))


def test_group_winners_meet_the_other_groups_runners_up():
    season = finished(new("round-robin", 8, groups=2, qualify=2))
    assert [(row.group, seed(row.team)) for row in season.standings[:4]] == [("A", n) for n in (1, 4, 5, 8)]
    assert ties(season.fixtures[-3:]) == [(1, 3), (2, 4), (1, 2)]


@pytest.mark.parametrize("groups", range(2, 8))
@pytest.mark.parametrize("qualify", [2, 3, 4])
def test_no_playoff_opens_with_two_teams_of_one_group(groups, qualify):
    season = finished(new("melee", 4 * groups, groups=groups, qualify=qualify))
    group_of = {row.team: row.group for row in season.standings}
    opening = [fixture for fixture in played(season) if fixture.round == 2]
    assert opening
    assert all(len({group_of[team] for team in fixture.teams}) == 2 for fixture in opening)


def test_a_team_that_withdraws_from_its_group_does_not_qualify():
    season = new("round-robin", 4, qualify=2)
    season = after(season, *(game(fixture, "T1") for fixture in season.fixtures if "T1" in fixture.teams))
    assert ties([finished(without(season, "T1")).fixture("F")]) == [(2, 3)]


def test_a_three_way_fixture_goes_on_without_a_team_that_withdraws():
    season = without(new("swiss", 4, extras=(("T1", "T2", "T3"),)), "T3")
    assert (season.fixture("X1").teams, season.fixture("X1").state) == (("T1", "T2"), "ready")


def test_a_result_is_relied_on_through_a_walkover():
    season = finished(without(without(new("single", 8), "T4"), "T5"))
    assert [game.fixture for game in season.resting_on(season.fixture("QF1"))] == ["F"]


def test_a_withdrawal_from_a_slow_swiss_group_is_left_out_of_its_next_round():
    season = new("swiss", 8, groups=2, qualify=1)
    season = after(season, *(game(fixture) for fixture in ready(season) if fixture.group == "A"))
    season = finished(without(season, "T2"))
    assert [fixture.round for fixture in season.fixtures if "T2" in fixture.teams] == [1]
