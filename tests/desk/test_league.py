"""Sign-ups, spending and seasons at the desk."""

import pytest

from tankery.campaign.load import load_campaign
from tankery.operations.play import publish
from tankery.operations.play.open_turn import open_turn
from tests.desk.desks import Visitor, in_thread, press
from tests.seasons.league import League

PLAYERS, SPENDING, CUP = "teams/players", "teams/spending", "seasons/cup/"
JOINING = "School: Ash\nTank: Aspen (Cromwell)"


@pytest.fixture
def league(tmp_path, monkeypatch):
    monkeypatch.setattr(publish, "draw", lambda *_: b"a map")
    return League(tmp_path / "league")


@pytest.fixture
def gm(league):
    return Visitor(league.root)


def ash(league):
    return load_campaign(league.root).team("Ash")


def test_a_faulty_form_is_refused_and_a_sound_one_joins(gm, league):
    refused = gm.submit(PLAYERS, "Sign them up", text=JOINING.replace("Cromwell", "Cromwel"), author="eve")
    assert "go" not in refused and "Did you mean" in refused["problems"][0]
    assert gm.again(text=JOINING, author="eve")["said"] == ["eve joins Ash: Aspen (Cromwell)."]
    assert "School:" in gm.look("teams/form").text()


def test_the_waiting_list_fills_a_vanished_players_tanks(gm, league):
    assert gm.submit(PLAYERS, "Replace ann")["fields"] == ["new"]
    gm.submit(PLAYERS, "Add to the list", player="gil")
    gm.submit(PLAYERS, "Replace ann")
    assert (ash(league).players, load_campaign(league.root).file.waiting) == (["gil"], ())


def test_a_player_with_no_tank_is_named_and_given_one(gm, league):
    gm.submit(PLAYERS, "Sign them up", text=JOINING, author="eve")
    league.start("m", "--team", "Ash", "--team", "Birch")
    league.edit("matches/m/state.yaml", "  Aspen:\n", "  Aspen:\n    out: exploded\n")
    assert "eve has nothing left" in gm.texts("#reserve-drawer", "matches/m/")[0]
    gm.submit("matches/m/", "Give the tank")
    assert open_turn(league.root, "m").state.unit("Alder").player == "eve"


def test_a_list_that_has_changed_is_not_approved_and_a_second_click_buys_nothing(gm, league):
    gm.submit(SPENDING, "Play for a purse")
    gm.submit(SPENDING, "List the requests", text="Buy: Aspen (Cromwell)", author="ann")
    gm.look(SPENDING)
    other = gm.second_tab()
    gm.submit(SPENDING, "Decline")
    gm.submit(SPENDING, "Allow")
    other.submit(SPENDING, "Set the price", vehicle="Cromwell", price="900")
    assert gm.again(approve="yes", toggle="")["stale"] is True
    assert len(ash(league).units) == 2
    gm.submit(SPENDING, "Swap it", unit="Alder", vehicle="BT-7")
    assert gm.again(unit="Alder", vehicle="KV-2")["stale"] is True
    gm.submit(SPENDING, "Refund")
    assert (ash(league).units[1].model.name, ash(league).changes) == ("StuG III", ())


def test_a_league_is_drawn_with_its_own_formats_settings_and_the_seeds_given(gm, league):
    fields = {"name": "cup", "system": "round-robin", "twice": "on", "rounds": "9", "seed/Ash": "7"}
    gm.submit("seasons/", "Draw it", **fields)
    assert len(league.json("season", "show")["fixtures"]) == 12
    assert "entrants:\n  - Birch\n  - Cedar\n  - Dale\n  - Ash\n" in league.read("seasons/cup.yaml")
    assert gm.get(f"{CUP}table.csv").text.count("\n") == 5
    assert "Birch" in gm.look(f"{CUP}post?part=table").text()


def test_results_withdrawals_and_taking_them_back(gm, league):
    league.run("season", "new", "cup", "--format", "single")
    gm.submit(CUP, "Record it", outcome="won:Dale", **{"knockouts/Dale": "2"})
    assert (league.fixture("SF1")["winner"], league.fixture("SF1")["knockouts"]["Dale"]) == ("Dale", 2)
    gm.submit(CUP, "Take back")
    gm.submit(CUP, "Withdraw it", team="Dale")
    assert league.fixture("SF1")["winner"] == "Ash"
    gm.submit(CUP, "Bring it back")
    assert league.fixture("SF1")["state"] == "ready"


def test_from_sign_up_to_spending_in_a_browser(league, tab, tmp_path):
    (tmp_path / "eve.txt").write_text(JOINING, "utf-8")
    league.edit("campaign.yaml", "teams:", "purse: {}\nteams:")
    with in_thread(league.root, tab) as address:
        tab.goto(address + PLAYERS)
        tab.get_by_label("saved pages").set_input_files(tmp_path / "eve.txt")
        tab.get_by_label("Who is that message from?").fill("eve")
        press(tab, "Sign them up")
        tab.get_by_text("eve joins Ash").wait_for()
        tab.get_by_role("link", name="Spending").click()
        tab.get_by_label("Or paste a message").fill("Buy: Elder (BT-7)\nSwap: Acorn for Maus")
        tab.get_by_label("Who is that message from?").fill("eve")
        press(tab, "List the requests")
        press(tab, "Approve 1 request")
        tab.get_by_role("link", name="Post your answers").click()
        press(tab, "Copy the post")
        tab.get_by_text("Copied the post").wait_for()
        assert "are ann's" in tab.evaluate("navigator.clipboard.readText()")
    assert [(unit.name, unit.player) for unit in ash(league).units[2:]] == [
        ("Aspen", "eve"),
        ("Elder", "eve"),
    ]
