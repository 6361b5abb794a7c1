"""Matches that are set up from the rosters, and whose results reach the season by themselves."""

import pytest

from tankery.campaign.load import load_campaign
from tankery.campaign.opening import opening_state
from tankery.records import grid
from tankery.render.map.counters import liveries

POND = """\
format: 1
terrain: |
  ..~..
  .....
  .....
  ..~..
places: {the well: C2}
zones: {top: A1-E1, bottom: A4-E4}
"""


def opening(league, match):
    return opening_state(load_campaign(league.root), match)


def test_a_result_flows_into_the_bracket_and_undo_takes_it_back(cup):
    cup.start("semi", "--fixture", "SF1")
    assert cup.fixture("SF1")["state"] == "playing"
    file = cup.read("seasons/cup.yaml")
    cup.finish("semi", "Dale", out=["Acorn", "Alder"])
    assert (cup.fixture("SF1")["knockouts"], cup.fixture("F")["teams"]) == ({"Ash": 0, "Dale": 2}, ["Dale"])
    assert "undo --match semi" in cup.refused("season", "result", "SF1", "--winner", "Ash")
    cup.run("undo")
    assert (cup.fixture("SF1")["state"], cup.fixture("F")["teams"]) == ("playing", [])
    assert cup.read("seasons/cup.yaml") == file


def test_undo_is_refused_when_the_next_round_is_under_way(cup):
    cup.start("semi", "--fixture", "SF1")
    cup.finish("semi", "Ash")
    cup.result("SF2", "Cedar")
    cup.start("final", "--fixture", "F")
    assert "matches/final" in cup.refused("undo", "--match", "semi")


def test_a_drawn_match_is_replayed_as_another(cup):
    cup.start("semi", "--fixture", "SF1")
    cup.finish("semi", None, "turn limit")
    assert cup.start("again", "--fixture", "SF1").name == "Semi-final replay: Ash v Dale"
    assert "replay" in cup.refused("undo", "--match", "semi")
    cup.finish("again", "Ash")
    assert (cup.fixture("SF1")["winner"], cup.fixture("SF1")["matches"]) == ("Ash", ["semi", "again"])


def test_a_withdrawal_ends_the_match_in_play(cup):
    cup.start("semi", "--fixture", "SF1")
    cup.run("season", "withdraw", "Ash")
    assert cup.json("status")["result"] == {"winner": "Dale", "reason": "conceded"}
    assert cup.fixture("F")["teams"] == ["Dale"]
    assert "--undo" in cup.refused("undo")
    cup.run("season", "withdraw", "Ash", "--undo")
    cup.run("undo")
    assert cup.fixture("SF1")["state"] == "playing"


def test_a_three_way_match_goes_on_when_one_team_withdraws(league):
    league.run(
        "season", "new", "brawl", "--format", "melee", *["--team", "Ash", "--team", "Birch", "--team", "Dale"]
    )
    league.start("brawl", "--fixture", "R1-1")
    league.run("season", "withdraw", "Ash")
    status = league.json("status")
    assert (status["result"], [unit["name"] for unit in status["units"] if not unit["out"]]) == (
        None,
        ["Bark", "Dell"],
    )
    league.finish("brawl", "Dale")
    assert league.json("season", "show")["champion"] == "Dale"


def test_only_a_forfeit_can_be_typed_for_a_match_in_play(cup):
    cup.start("semi", "--fixture", "SF1")
    assert "--forfeit" in cup.refused("season", "result", "SF1", "--winner", "Ash")
    cup.run("season", "result", "SF1", "--forfeit", "Dale")
    assert (cup.state("semi").result.winner, cup.fixture("SF1")["how"]) == ("Ash", "forfeit")


def test_a_match_whose_fixture_was_settled_does_not_start(cup):
    cup.run("match", "new", "semi", "--fixture", "SF1", "--map", "8x8")
    cup.run("season", "withdraw", "Dale")
    assert "is off" in cup.refused("start")


def test_a_renamed_team_keeps_its_results(cup):
    cup.start("semi", "--fixture", "SF1")
    cup.finish("semi", "Dale")
    for file in ("campaign.yaml", "seasons/cup.yaml"):
        cup.edit(file, "Dale", "Dale Academy")
    assert cup.fixture("F")["teams"] == ["Dale Academy"]


def test_teams_take_the_maps_zones_in_order(cup):
    cup.write("maps/pond.yaml", POND)
    cup.run("match", "new", "Semi One", "--fixture", "SF1", "--map", "Pond", "--victory", "flag")
    units = opening(cup, "semi-one").units
    assert [(unit.name, unit.at[1], unit.facing, unit.flag) for unit in units] == [
        ("Acorn", "1", "S", True),
        ("Alder", "1", "S", False),
        ("Dell", "4", "N", True),
    ]
    assert not {"C1", "C4"} & {unit.at for unit in units}


@pytest.mark.parametrize("map", ["pond", "9x9"])
def test_players_can_be_left_to_deploy(cup, map):
    cup.write("maps/pond.yaml", POND)
    cup.run("match", "new", "semi", "--fixture", "SF2", "--map", map, "--players-deploy", "--fog")
    state = opening(cup, "semi")
    assert (state.deploying, list(state.map.zones), state.rules.fog) == (
        ("Bark", "Cone"),
        ["Birch", "Cedar"],
        True,
    )


def test_a_friendly_of_all_teams_starts_along_the_edges(league):
    league.run("match", "new", "brawl", "--map", "12x12")
    units = opening(league, "brawl").units
    assert [unit.facing for unit in units] == ["S", "S", "W", "N", "E"]
    assert all(grid.distance(a.at, b.at) >= 3 for a in units for b in units if a.team != b.team)


def test_a_map_can_be_copied_from_another_match(league):
    inline = "".join(f"  {line}\n" for line in POND.splitlines()[1:-1])
    league.write("matches/old/match.yaml", f"format: 1\nmap:\n{inline}deploy: {{Bark: A1, Cone: E4}}\n")
    league.run("match", "new", "new", "--map", "old", "--team", "Ash", "--team", "Dale")
    assert opening(league, "new").map == opening(league, "old").map


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("semi --map 8x8", "already a match"),
        ("a/b --map 8x8", "no slashes"),
        ("b --map moor", "12x12"),
        ("b --map ../campaign", "outside"),
        ("b --map 60x8", "limit"),
        ("b --map 2x2", "no room"),
        ("b --map 8x8 --team Ash", "two teams"),
        ("b --map 8x8 --fixture SF1", "the match semi"),
        ("b --map 8x8 --fixture F", "waiting"),
    ],
)
def test_bad_input_sets_nothing_up(cup, words, message):
    cup.run("match", "new", "semi", "--fixture", "SF1", "--map", "8x8")
    assert message in cup.refused("match", "new", *words.split())


def test_a_team_has_one_colour_in_every_match(league):
    first = liveries(league.start("first", "--team", "Ash", "--team", "Dale"))
    second = liveries(league.start("second", "--team", "Dale", "--team", "Birch"))
    assert first["Dale"] == second["Dale"]
    assert len({one.colour for one in (*first.values(), *second.values())}) == 3


def test_a_map_can_be_drawn_before_any_match_uses_it(league):
    league.write("maps/moor.yaml", "format: 1\nterrain: |\n  ..T.\n  .#..\nzones: {north: A1-D1}\n")
    assert "T woods" in league.run("map", "moor", "--text").stdout
    assert league.json("map", "Moor")["files"] == [str(league.root / "maps" / "moor.png")]
    assert 'Did you mean "moor"' in league.refused("map", "mor")


def test_a_win_on_level_knockouts_is_not_shown_as_a_score(cup):
    cup.run("season", "result", "SF1", "--winner", "Ash", "--knockouts", "Ash=1", "--knockouts", "Dale=1")
    assert "Ash won (KOs 1-1)" in cup.run("season", "show").stdout
