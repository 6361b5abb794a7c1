from tankery.seasons.plan import Points
from tests.seasons.running import after, game, new, seed, without


def league(size, results, **settings):
    """`results` maps "12" (T1 beat T2) to their knock-outs; "1=2" is a draw."""
    season, games = new("round-robin", size, **settings), []
    for pair, (scored, conceded) in results.items():
        one, other = f"T{pair[0]}", f"T{pair[-1]}"
        fixture = next(fixture for fixture in season.fixtures if set(fixture.teams) == {one, other})
        tallies = {"knockouts": {one: scored, other: conceded}, "losses": {one: conceded, other: scored}}
        games.append(game(fixture, None if "=" in pair else one, **tallies))
    return after(season, *games)


def table(season):
    return [(seed(row.team), row.points, row.decided_by) for row in season.standings]


def test_points_are_a_setting():
    season = league(3, {"21": (1, 0), "2=3": (0, 0)}, points=Points(win=5, draw=2, loss=-1))
    assert table(season) == [(2, 7, None), (3, 2, None), (1, -1, None)]


def test_an_unplayed_table_is_in_the_order_of_seeding():
    assert table(new("round-robin", 3)) == [(1, 0, None), (2, 0, None), (3, 0, None)]


LEVEL = {"21": (1, 0), "13": (5, 0), "14": (5, 0), "23": (1, 0), "42": (1, 0), "34": (1, 0)}


def test_tie_breaks_apply_in_the_order_given():
    assert table(league(4, LEVEL))[:2] == [(2, 6, "head-to-head"), (1, 6, "head-to-head")]
    by_knockouts = league(4, LEVEL, tiebreaks=("knockouts-for", "head-to-head"))
    assert table(by_knockouts)[:2] == [(1, 6, "knockouts-for"), (2, 6, "knockouts-for")]


def test_two_left_level_after_a_three_way_tie_start_again_from_head_to_head():
    season = league(
        3, {"32": (2, 0), "21": (2, 1), "13": (4, 0)}, tiebreaks=("head-to-head", "knockouts-for")
    )
    assert table(season) == [(1, 3, "knockouts-for"), (3, 3, "head-to-head"), (2, 3, "head-to-head")]


def test_fewer_knock_outs_against_is_better():
    season = league(4, {"13": (3, 2), "24": (1, 0)}, tiebreaks=("knockouts-against",))
    assert [row[0] for row in table(season)] == [2, 1, 4, 3]


def test_buchholz_favours_the_harder_opponents():
    season = league(5, {"13": (1, 0), "24": (1, 0), "4=5": (0, 0)}, tiebreaks=("buchholz",))
    assert table(season)[:2] == [(2, 3, "buchholz"), (1, 3, "buchholz")]


def test_the_lot_settles_what_nothing_else_does_and_favours_nobody():
    tables = [table(league(2, {"1=2": (0, 0)}, tiebreaks=(), lot=str(lot))) for lot in range(20)]
    assert {rows[0] for rows in tables} == {(1, 1, "lot"), (2, 1, "lot")}


def test_a_team_that_withdraws_keeps_its_results_and_goes_to_the_foot():
    season = without(league(3, {"12": (1, 0)}), "T1")
    assert [row[:2] for row in table(season)] == [(3, 3), (2, 0), (1, 3)]
