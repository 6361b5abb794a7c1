import re

import pytest

from tankery.archive.folder import MANIFEST
from tests.archive.league import ODD_TEAM, WALLED, League


def hiding(folder, start, order):
    league = League(folder / "league", terrain=WALLED, bison=start, rules={"fog": True})
    league.run("start")
    league.turn("Robin: move to B2", order)
    league.build()
    return league


@pytest.fixture
def foggy(tmp_path):
    return hiding(tmp_path, "A6", "Bison: move to B5")


def without_digests(text):
    """Commitments, and the times and stamps of files, differ between any two campaigns."""
    return re.sub(r"[0-9a-f]{16,}|\d{4}-\d\d-\d\dT[\d:.]+Z", "", text)


def test_matches_that_differ_only_in_what_is_hidden_look_the_same(foggy, tmp_path):
    (tmp_path / "other").mkdir()
    other = hiding(tmp_path / "other", "F5", "Bison: move to E6, face west, fire at will")
    sites = [
        {name: without_digests(text) for name, text in one.published().items()} for one in (foggy, other)
    ]
    assert MANIFEST in sites[0]
    assert sites[0] == sites[1]
    for flags in (["--json"], ["--bbcode"], ["--json", "--kind", "move", "--side", ODD_TEAM]):
        assert foggy.run("log", *flags).stdout == other.run("log", *flags).stdout


def test_a_side_finds_its_own_moves_in_the_log(foggy):
    assert foggy.json("log", "--kind", "move")["entries"] == []
    assert [entry["units"] for entry in foggy.json("log", "--kind", "move", "--side", "blue")["entries"]] == [
        ["Bison"]
    ]


def test_the_end_reveals_all_and_taking_it_back_hides_it_again(foggy):
    def told():
        foggy.build()
        everything = "".join(foggy.published().values())
        return secret in everything, "Bison: move to B5" in everything

    secret = foggy.record(1)["dice"]["secret"]
    assert told() == (False, False)
    foggy.turn("Robin: hold fire", "Bison: surrender")
    assert told() == (True, True)
    assert "planner.html" not in foggy.page("matches/quarry/index.html").links
    foggy.run("undo")
    assert told() == (False, False)


def test_the_planner_does_not_send_secret_orders_to_the_thread(tmp_path):
    league = League(tmp_path / "league", rules={"fog": True}, victory={"turn_limit": 9})
    league.run("start")
    league.build()
    assert "Your orders, to send by private message" in league.page("matches/quarry/planner.html").text
    assert "fighting wins. The limit is 9 turns." in league.page("matches/quarry/index.html").text
