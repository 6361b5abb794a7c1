"""Several players to a school, the waiting list, and a tank for a player who has lost theirs."""

import pytest

from tankery.campaign.load import load_campaign
from tankery.operations.league.teams import add_teams
from tankery.operations.play.open_turn import open_turn
from tankery.records.posts import Post

JOINING = "School: ash\nMotto: Rise again\nTank name: Aspen\nVehicle: Cromwell\nCrew notes: All cousins."


def posted(author, text, id="1"):
    return Post(id, author, text, source="page")


def allow(league, allowance):
    league.edit("campaign.yaml", "teams:", f"allowance: {allowance}\nteams:")


def owners(league, team="Ash"):
    return {unit.name: unit.player for unit in load_campaign(league.root).team(team).units}


def waiting(league):
    return [(one["player"], one["school"]) for one in league.json("roster")["waiting"]]


def knock_out(league, match, unit):
    league.edit(f"matches/{match}/state.yaml", f"  {unit}:\n", f"  {unit}:\n    out: exploded\n")


def test_a_second_player_joins_with_a_tank_of_their_own(league):
    assert "eve joins Ash: Aspen" in league.run("team", "add", "-", "--author", "eve", text=JOINING).stdout
    assert owners(league) == {"Acorn": "ann", "Alder": "ann", "Aspen": "eve"}
    assert "# answers quickly" in league.read("campaign.yaml")
    for flags in ((), ("--bbcode",)):
        shown = league.run("roster", "Ash", *flags).stdout
        assert "Rise again" in shown and "Aspen: played by eve. All cousins." in shown
    assert league.start("m", "--team", "Ash", "--team", "Birch").unit("Aspen").player == "eve"


def test_a_full_school_has_a_waiting_list_and_the_thread_can_be_read_again(league):
    allow(league, "{max_players: 2}")
    posts = [
        posted("eve", JOINING),
        posted("gil", "Waiting list: yes", "2"),
        posted("fay", JOINING.replace("Aspen", "Ashling"), "3"),
        posted("bob", JOINING.replace("Aspen", "Spy"), "4"),
    ]
    for _ in range(2):
        add_teams(league.root, posts)
        assert set(owners(league).values()) == {"ann", "eve"}
        assert waiting(league) == [("gil", None), ("fay", "Ash")]
    league.run("team", "replace", "eve")
    add_teams(league.root, posts)
    assert (owners(league)["Aspen"], waiting(league)) == ("fay", [("gil", None)])


def test_a_joiner_cannot_take_over_a_tank_by_naming_it(league):
    form = JOINING.replace("Aspen", "acorn")
    assert "another name" in league.refused("team", "add", "-", "--author", "eve", text=form)


def test_a_replacement_holds_in_the_match_in_play_and_after_it(league):
    league.start("m", "--team", "Ash", "--team", "Birch")
    assert "Nobody is on the waiting list" in league.refused("team", "replace", "ann")
    assert "plays against" in league.refused("team", "replace", "ann", "bob")
    league.run("team", "wait", "gil")
    league.run("team", "replace", "Ann")
    assert open_turn(league.root, "m").state.unit("Alder").player == owners(league)["Alder"] == "gil"
    assert waiting(league) == []


def test_the_form_offers_and_takes_only_the_vehicles_allowed(league):
    assert "Gadfly" not in league.run("team", "form").stdout
    allow(league, "{vehicles: [cromwell, Tiger, M3 Stuart], max_weight_t: 40}")
    form = league.run("team", "form").stdout
    assert [name for name in ("Cromwell", "M3 Stuart", "Tiger", "BT-7") if name in form] == [
        "Cromwell",
        "M3 Stuart",
    ]
    text = JOINING.replace("Cromwell", "BT-7")
    assert "not allowed" in league.refused("team", "add", "-", "--author", "eve", text=text)
    league.edit("campaign.yaml", "cromwell,", "cromwel,")
    assert 'Did you mean "Cromwell"' in league.refused("check")


@pytest.fixture
def bereft(league):
    """In the match m, eve has lost Aspen, and ann has Acorn and Alder."""
    add_teams(league.root, [posted("eve", JOINING)])
    league.start("m", "--team", "Ash", "--team", "Birch")
    knock_out(league, "m", "Aspen")
    return league


def test_a_player_with_no_tank_is_given_a_team_mates_spare_but_never_their_last(bereft):
    bereft.run("gm", "reserve", "eve")
    units = open_turn(bereft.root, "m").state.units
    assert [unit.player for unit in units[:2]] == ["ann", "eve"]
    assert "--vehicle" in bereft.refused("gm", "reserve", "eve")


def test_a_tank_left_at_home_comes_on_first_and_takes_its_players_orders(bereft):
    bereft.edit(
        "campaign.yaml",
        "      Alder: StuG III\n",
        "      Alder: StuG III\n      Spare: {vehicle: BT-7, crew: [Jo]}\n",
    )
    assert "not a free tile" in bereft.refused("gm", "reserve", "eve", "--at", "Z9")
    bereft.run("gm", "reserve", "eve", "--at", "A1")
    bereft.run("turn", "-", "--author", "eve", "--force", text="Spare: move to A2, hold fire")
    spare = bereft.state("m").unit("Spare")
    assert (spare.at, spare.player, spare.crew[0].id) == ("A2", "eve", "ash/jo")
    assert "The GM brings on Spare for eve: BT-7 of Ash at A1" in bereft.run("report").stdout
    bereft.run("verify")


def test_or_a_new_one_for_the_match(bereft):
    bereft.run("gm", "reserve", "eve", "--vehicle", "Cromwell")
    unit = open_turn(bereft.root, "m").state.unit("Aspen 2")
    assert (unit.team, unit.player, len(unit.crew)) == ("Ash", "eve", 5)
    assert "Aspen 2" not in owners(bereft)


def test_under_fog_only_its_own_side_learns_where_a_reserve_came_on(league):
    league.write(
        "maps/wood.yaml",
        "format: 1\nterrain: [......, ......, TTTTTT, ......]\nzones: {n: A1-F1, s: A4-F4}\n",
    )
    league.run("match", "new", "m", "--map", "wood", "--fog", "--team", "Ash", "--team", "Birch")
    league.run("start")
    league.run("gm", "reserve", "ann", "--vehicle", "BT-7", "--at", "F2", "--why", "late to F2")
    league.run("turn", "-", "--author", "ann", "--force", text="Acorn: hold")
    own, enemy, public = (
        league.run("report", *side).stdout for side in (("--side", "Ash"), ("--side", "Birch"), ())
    )
    assert "late to F2" in own and "F2" not in enemy + public
    league.run("verify")
