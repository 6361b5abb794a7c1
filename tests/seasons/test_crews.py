"""Casualties, reserves, and what a team may change between matches."""

import pytest

from tests.seasons.league import CAMPAIGN

FRIENDLY = ("--team", "Ash", "--team", "Dale")


def play(league, match, **hurt):
    """Acorn's crew in that match, by post. `hurt` is the stage at which each post ends it."""
    crew = {person.post: person for person in league.start(match, *FRIENDLY).unit("Acorn").crew}
    league.finish(match, "Ash", hurt={("Acorn", post): stage for post, stage in hurt.items()})
    return crew


def set_rule(league, casualties):
    league.edit("campaign.yaml", "teams:", f"rules: {{casualties: {casualties}}}\nteams:")


def ash(league):
    return league.json("roster", "Ash")["teams"][0]


@pytest.mark.parametrize(
    ("casualties", "stage", "gunners"),
    [
        ("none", 6, "Ida Ida Ida"),
        ("miss-one", 2, "Ida Ida Ida"),
        ("miss-one", 3, "Gus Ida Ida"),
        ("miss-one", 6, "Gus Ida Ida"),
        ("lasting", 3, "Gus Ida Ida"),
        ("lasting", 4, "Gus Gus Ida"),
        ("lasting", 6, "Gus Gus Gus"),
    ],
)
def test_the_hurt_sit_out_as_the_rule_says(league, casualties, stage, gunners):
    set_rule(league, casualties)
    play(league, "first", gunner=stage)
    assert [play(league, match)["gunner"].name for match in "bcd"] == gunners.split()


def test_seats_go_to_the_best_reserves_and_then_to_recruits(league):
    before = play(league, "first", gunner=6, driver=5, commander=3)
    unfit = [one["name"] for one in ash(league)["units"][0]["crew"] if not one["fit"]]
    assert unfit == [before[post].name for post in ("commander", "gunner", "driver")]
    crew = play(league, "second")
    assert (crew["gunner"].name, crew["driver"].name, crew["commander"].engineering) == ("Gus", "Dot", 3)
    assert {person.stage for person in crew.values()} == {1}
    assert "Gus, a reserve, stands in" in league.run("report", "0", "--match", "second").stdout


def test_another_teams_match_is_not_the_one_missed(league):
    play(league, "first", gunner=6)
    league.start("others", "--team", "Birch", "--team", "Dale")
    assert play(league, "second")["gunner"].name == "Gus"


def test_undo_takes_wounds_back(league):
    play(league, "first", gunner=6)
    league.run("undo")
    assert all(one["fit"] for one in ash(league)["units"][0]["crew"])


def test_a_raise_is_logged_and_touches_only_its_own_lines(league):
    play(league, "first")
    league.run("team", "raise", "ash", "ida", "gunnery", "--why", "range practice")
    lines = league.read("campaign.yaml").splitlines()
    assert [line for line in CAMPAIGN.splitlines() if line not in lines] == [
        "          - {name: Ida, post: gunner, gunnery: 5}   # the star"
    ]
    assert "          - {name: Ida, post: gunner, gunnery: 6}   # the star" in lines
    assert "Ida's gunnery from 5 to 6 (range practice)" in league.run("roster").stdout
    assert ash(league)["allowance"] == {"matches": 1, "skill_points": 1, "vehicle_swaps": 1}
    assert play(league, "second")["gunner"].gunnery == 6


@pytest.mark.parametrize(("team", "who"), [("Ash", "Alder driver"), ("Ash", "Dot"), ("Birch", "Vic")])
def test_anyone_can_be_raised_and_stays_the_same_person(cup, team, who):
    def everyone():
        [roster] = cup.json("roster", team)["teams"]
        people = [*(one for unit in roster["units"] for one in unit["crew"]), *roster["reserves"]]
        return {(one["id"], one["name"], one["post"]): one["skills"]["medicine"] for one in people}

    cup.result("SF1", "Ash")
    cup.result("SF2", "Cedar")
    before = everyone()
    cup.run("team", "raise", team, who, "medicine", "--by", "2")
    after = everyone()
    assert after.keys() == before.keys()
    assert [after[one] - before[one] for one in before if after[one] != before[one]] == [2]


def test_a_smaller_vehicle_sends_the_spare_hand_to_the_reserves(cup):
    cup.result("SF1", "Ash")
    wyn = ash(cup)["units"][0]["crew"][-1]
    cup.run("team", "swap", "Ash", "Acorn", "hetzer")
    roster = ash(cup)
    assert (roster["units"][0]["vehicle"], roster["reserves"][-1]) == ("Hetzer", wyn | {"post": "reserve"})
    assert "0 vehicle swaps left" in cup.refused("team", "swap", "Ash", "Alder", "Panther")


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("raise Ash Ida gunnery --by 2", "max_skill is 6"),
        ("raise Ash Ida driving --by 3", "2 skill points left"),
        ("raise Birch Una driving", "0 skill points left"),
        ("raise Ash Idda driving", 'Did you mean "Ida"'),
        ("swap Ash Acorn Maus", "max_weight_t is 50"),
        ("swap Ash Acorn Pnather", 'Did you mean "Panther"'),
        ("swap Ash Bark Panther", "Acorn, Alder"),
    ],
)
def test_a_change_past_the_allowance_is_refused(cup, words, message):
    cup.edit("campaign.yaml", "teams:", "allowance: {max_weight_t: 50}\nteams:")
    cup.result("SF1", "Ash")
    assert message in cup.refused("team", *words.split())


def test_nothing_changes_during_a_match(league):
    play(league, "first")
    league.start("second", *FRIENDLY)
    assert "is playing second" in league.refused("team", "raise", "Ash", "Ida", "driving")


def test_a_reserve_is_no_worse_in_a_seat_than_a_recruit(league):
    league.edit("campaign.yaml", "{name: Gus, gunnery: 3}", "Gus")
    play(league, "first", gunner=6, driver=6)
    crew = play(league, "second")
    assert {(crew[post].name, crew[post].gunnery) for post in ("gunner", "driver")} == {
        ("Dot", 3),
        ("Gus", 2),
    }


def test_a_harmless_friendly_earns_nothing(league):
    league.run("match", "new", "practice", "--map", "8x8", *FRIENDLY)
    league.edit("matches/practice/match.yaml", "teams:", "rules: {casualties: none}\nteams:")
    league.run("start")
    league.finish("practice", "Ash")
    assert ash(league)["allowance"]["skill_points"] == 0


def test_swapping_back_is_free_until_the_vehicle_has_been_fielded(league):
    play(league, "first")
    league.run("team", "swap", "Ash", "Acorn", "Maus")
    league.run("team", "swap", "Ash", "Acorn", "Panzer IV H")
    assert (ash(league)["allowance"]["vehicle_swaps"], ash(league)["changes"]) == (1, [])
    league.run("team", "swap", "Ash", "Acorn", "Maus")
    play(league, "second")
    league.run("team", "swap", "Ash", "Acorn", "Panzer IV H")
    assert ash(league)["allowance"]["vehicle_swaps"] == 0


def test_the_dead_who_will_return_are_explained(league):
    play(league, "first", gunner=6)
    assert "Nobody dies for good" in league.run("match", "summary").stdout
    assert "Ida will not play next time" in league.run("team", "raise", "Ash", "Ida", "driving").stderr


def test_a_replaced_player_is_remarked_on_when_they_return(league):
    league.start("first", *FRIENDLY)
    assert "campaign.yaml" in league.run("gm", "player", "ann", "bot").stderr
    league.finish("first", "Ash")
    said = league.run("match", "new", "second", "--map", "8x8", *FRIENDLY).stderr
    assert "ann commands for Ash here, though bot did" in said
    assert "campaign.yaml" in league.refused("gm", "player", "ann", "Hal")


@pytest.mark.parametrize(
    ("name", "hint"), [("Ced", 'Did you mean "Cedar"'), ("Yew", "Ash, Birch, Cedar, Dale")]
)
def test_an_unknown_team_gets_a_suggestion_or_the_list(league, name, hint):
    assert hint in league.refused("roster", name)
