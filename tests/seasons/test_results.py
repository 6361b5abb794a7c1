"""Drawing a season, and the results that the GM types."""

import pytest


def test_a_season_is_drawn_from_every_team_and_runs_to_a_champion(cup):
    shown = cup.json("season", "show")
    assert [(f["id"], f["round"], f["teams"], f["winner"], f["state"]) for f in shown["fixtures"]] == [
        ("SF1", 1, ["Ash", "Dale"], None, "ready"),
        ("SF2", 1, ["Birch", "Cedar"], None, "ready"),
        ("F", 2, [], None, "waiting"),
    ]
    assert (shown["format"], shown["problems"], shown["champion"]) == (1, [], None)
    for fixture, winner in [("sf1", "dale"), ("SF2", "Birch"), ("F", "Dale")]:
        cup.result(fixture, winner)
    shown = cup.json("season", "show")
    assert shown["champion"] == "Dale"
    assert [(row["team"], row["points"]) for row in shown["standings"][:2]] == [("Dale", 6), ("Birch", 3)]


def test_a_result_can_be_corrected_until_a_later_one_depends_on_it(cup):
    for fixture, winner in [("SF1", "Ash"), ("SF2", "Birch"), ("SF1", "Dale")]:
        cup.result(fixture, winner)
    assert cup.fixture("F")["teams"] == ["Dale", "Birch"]
    cup.result("F", "Birch")
    assert "season result F --clear" in cup.refused("season", "result", "SF1", "--winner", "Ash")
    assert "depends" in cup.refused("season", "result", "SF1", "--clear")
    cup.run("season", "result", "SF1", "--winner", "Dale", "--knockouts", "Dale=2")
    cup.run("season", "result", "F", "--clear")
    cup.result("SF1", "Ash")
    assert cup.fixture("F")["teams"] == ["Ash", "Birch"]


def test_a_swiss_result_is_fixed_once_the_next_round_has_begun(league):
    league.run("season", "new", "open", "--format", "swiss")
    for fixture, winner in [("R1-1", "Ash"), ("R1-2", "Birch"), ("R2-1", "Ash")]:
        league.result(fixture, winner)
    assert "R2-1" in league.refused("season", "result", "R1-2", "--draw")


def test_a_drawn_knock_out_is_played_again(cup):
    cup.run("season", "result", "SF1", "--draw")
    cup.run("season", "result", "SF1", "--all-lost")
    assert (cup.fixture("SF1")["state"], cup.fixture("SF1")["replays"]) == ("ready", 2)
    cup.result("SF1", "Ash")
    assert "Ash won after 2 replays" in cup.run("season", "show").stdout


def test_draws_losses_and_forfeits_in_a_league(league):
    league.run("season", "new", "league", "--format", "round-robin")
    league.run("season", "result", "R1-1", "--draw")  # Ash v Dale
    league.run("season", "result", "R1-2", "--all-lost")  # Birch v Cedar
    league.run("season", "result", "R2-1", "--forfeit", "Ash")  # against Cedar
    league.run("season", "result", "R2-2", "--forfeit", "Birch", "--forfeit", "Dale")
    points = {row["team"]: row["points"] for row in league.json("season", "show")["standings"]}
    assert points == {"Cedar": 3, "Ash": 1, "Dale": 1, "Birch": 0}


def test_a_withdrawal_settles_everything_at_once_and_can_be_taken_back(league):
    league.run("season", "new", "league", "--format", "round-robin")
    league.result("R1-1", "Ash")
    before = league.json("season", "show")
    fixtures = league.json("season", "withdraw", "Ash")["fixtures"]
    assert [f["winner"] for f in fixtures if "Ash" in f["teams"]] == ["Ash", "Cedar", "Birch"]
    assert "already" in league.refused("season", "withdraw", "Ash")
    assert "walkover" in league.refused("season", "result", "R2-1", "--winner", "Ash")
    assert league.json("season", "withdraw", "Ash", "--undo") == before


def test_a_withdrawal_stands_once_play_has_gone_on_from_it(cup):
    cup.run("season", "withdraw", "Ash")
    cup.result("SF2", "Birch")
    cup.result("F", "Dale")
    assert "depends" in cup.refused("season", "withdraw", "Ash", "--undo")
    assert "decided" in cup.refused("season", "withdraw", "Dale")


def test_a_three_way_fixture_counts_in_the_table(league):
    league.run("season", "new", "league", "--format", "round-robin")
    league.run("season", "add", "Ash", "Birch", "Cedar")
    assert "--winner" in league.refused("season", "result", "X1", "--forfeit", "Ash")
    league.result("X1", "Cedar")
    rows = league.json("season", "show")["standings"]
    assert (rows[0]["team"], rows[0]["points"], sum(row["played"] for row in rows)) == ("Cedar", 3, 3)


def test_the_gms_comments_survive_a_result(cup):
    cup.edit("seasons/cup.yaml", "  - Dale", "  - Dale   # last year's wooden spoon")
    before = cup.read("seasons/cup.yaml")
    cup.result("SF1", "Ash")
    cup.result("SF1", "Dale")
    assert (
        cup.read("seasons/cup.yaml")
        == before + "results:\n  - {fixture: SF1, teams: [Ash, Dale], winner: Dale}\n"
    )


def test_with_several_seasons_the_one_in_play_is_meant(cup):
    cup.run("season", "new", "Spring Plate", "--format", "single", "--team", "Dale", "--team", "Ash")
    assert "--season" in cup.refused("season", "result", "F", "--winner", "Ash")
    cup.run("season", "result", "F", "--winner", "Ash", "--season", "spring plate")
    assert cup.json("season", "show")["season"] == "cup"


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("new cup --format swiss", "already a season"),
        ("new ../out --format swiss", "no slashes"),
        ("new b --format swiss --team Ash", "from 2 teams"),
        ("new b --format swiss --team Ash --team ash", "twice"),
        ("new b --format swiss --team Ash --team Brich", 'Did you mean "Birch"'),
        ("new b --format swiss --rounds 4", "The most is 3"),
        ("new b --format swiss --twice", "means nothing"),
        ("new b --format single --groups 2", "no groups"),
        ("new b --format round-robin --groups 3", "too few"),
        ("new b --format round-robin --qualify 5", "cannot qualify"),
        ("result SF3 --draw", "SF1 (Ash v Dale)"),
        ("result F --winner Ash", "waiting"),
        ("result SF1 --winner Birch", "Ash, Dale"),
        ("result SF1 --winner Ash --forfeit Ash", "cannot both"),
        ("result SF1 --winner Ash --knockouts Ash=999", "500"),
        ("result SF1 --clear", "No result"),
        ("withdraw Elm", "no team"),
        ("withdraw Ash --undo", "has not withdrawn"),
        ("add Ash", "at least two"),
        ("show --season plate", "no season"),
    ],
)
def test_bad_input_changes_nothing(cup, words, message):
    assert message in cup.refused("season", *words.split())


@pytest.mark.parametrize(
    "flags", ["", "--winner Ash --draw", "--clear --forfeit Ash", "--draw --knockouts 3"]
)
def test_a_result_is_one_thing(cup, flags):
    assert "Usage" in cup.refused("season", "result", "SF1", *flags.split(), code=2)


@pytest.mark.parametrize(
    ("old", "new", "at", "message"),
    [
        ("system: single", "system: ladder", "system:", "no system"),
        ("head-to-head", "height", "tiebreaks:", "height"),
        ("  - Ash\n  - Birch", "  - Birch\n  - Ash", "fixture: SF1", "is Birch v Dale"),
        ("winner: Ash", "winner: Cedar", "fixture: SF1", "not in SF1"),
        ("fixture: SF1", "fixture: SF9", "fixture: SF9", "not been drawn"),
        (
            "results:\n",
            "results:\n  - {fixture: SF1, teams: [Ash, Dale], winner: Dale}\n",
            "r: Ash",
            "already",
        ),
    ],
)
def test_a_slip_in_the_file_is_named_with_its_line(cup, old, new, at, message):
    cup.result("SF1", "Ash")
    cup.edit("seasons/cup.yaml", old, new)
    line = cup.read("seasons/cup.yaml").partition(at)[0].count("\n") + 1
    for command in (("season", "show"), ("check",)):
        [problem] = cup.json(*command, code=1)["problems"]
        assert (problem["file"], problem["line"]) == ("seasons/cup.yaml", line)
        assert message in problem["message"]


def test_a_field_over_the_limit_is_refused(league):
    league.write(
        "campaign.yaml", "format: 1\nname: Big\nteams:\n" + "".join(f"  T{n}: {{}}\n" for n in range(65))
    )
    assert "limit of 64" in league.refused("season", "new", "big", "--format", "single")


def test_a_season_answers_to_the_name_that_it_was_given(league):
    league.run("season", "new", "Зимний кубок", "--format", "single")
    assert len(league.json("season", "show", "--season", "Зимний кубок")["fixtures"]) == 3


def test_a_drawn_game_of_a_cup_counts_as_played_and_a_match_says_when_it_has_not_started(cup):
    cup.run("season", "result", "SF1", "--draw")
    cup.run("match", "new", "again", "--fixture", "SF1", "--map", "8x8")
    ash = next(row for row in cup.json("season", "show")["standings"] if row["team"] == "Ash")
    assert (ash["played"], ash["drawn"], ash["lost"]) == (1, 1, 0)
    assert "set up as again, not started" in cup.run("season", "show").stdout
    cup.run("start")
    assert "being replayed as again" in cup.run("season", "show").stdout
