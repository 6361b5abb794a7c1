"""A campaign that stores what `format_1` does not, which every release must open, replay and render.

Its files are never regenerated. `final` has the sport preset, the GM's own rules, secret events, points, a
stunt, an effect, intents, a shot's condition, unused words, a story and the journal of what was posted.
`night` has fog, an escort, a reserve and the modules' second edition. `rematch` is in play, with a message,
a draft and a ruling waiting, but without its secret. The schools have a purse and a waiting list.
"""

import json
import shutil
from pathlib import Path

import pytest

from tankery.store.matches import MatchFolder
from tankery.store.sent import read_journal
from tankery.store.tray import read_drafts
from tests.desk.desks import Visitor
from tests.operations.games import run

TURNS = {"final": 3, "night": 2}


@pytest.fixture
def root(tmp_path):
    return shutil.copytree(Path(__file__).with_name("campaign"), tmp_path / "campaign")


@pytest.fixture
def tankery(root):
    return lambda *words: json.loads(run(*words, "--json", "-C", root).stdout)


def test_it_opens_and_every_turn_replays(tankery):
    assert tankery("status", "--match", "final")["result"] == {"winner": "Gulls", "reason": "points"}
    assert tankery("status", "--match", "night")["result"] == {"winner": "Crabs", "reason": "escort"}
    audit = tankery("verify")
    assert (audit["sound"], audit["turns"], audit["replayed"]) == (True, 5, 5)


@pytest.mark.parametrize("match", TURNS)
def test_every_turn_renders(tankery, match):
    for turn in range(TURNS[match] + 1):
        assert f"tankery {match} turn {turn} rev" in tankery("report", turn, "--match", match)["posts"][0]
    (picture,) = tankery("map", 1, "--match", match)["files"]
    assert Path(picture).read_bytes().startswith(b"\x89PNG")


def test_a_turn_keeps_its_words(root, tankery):
    report = "".join(tankery("report", 1, "--match", "final")["posts"])
    for words in ("Morning on the quay", "Fog horns", "loose cobble", "harbour master", "shove the crates"):
        assert words in report
    record = MatchFolder(root, "final").record(1)
    assert [one.kind for one in record.unused] == ["talk", "request"]
    assert [order.unit for order in record.orders if order.only_if] == ["Pincer"]
    assert "out of sight of Pincer" in "".join(tankery("report", 2, "--match", "final")["posts"])
    assert {one.state for one in read_journal(root, "matches/final/sent.json").sent.values()} == {"sent"}


def test_the_schools_keep_their_players_and_sums(tankery):
    roster = tankery("roster", "Gulls")
    (gulls,) = roster["teams"]
    assert (gulls["players"], [one["player"] for one in roster["waiting"]]) == (["rosa", "dov"], ["eli"])
    # Two stakes, a win, a loss at the floor and the title; less a Panzer II, and a Stuart with it traded in.
    assert gulls["purse"]["balance"] == 400 + 400 + 300 + 100 + 500 - 120 - (200 - 60)
    assert [one["traits"] for one in gulls["units"][0]["crew"] if one["name"] == "Isla"] == [["keen eye"]]


def test_the_match_in_play_goes_on_with_what_was_waiting(root, tankery):
    folder = MatchFolder(root, "rematch")
    tankery("gm", "secret")
    assert not [problem for problem in tankery("check")["problems"] if problem["blocking"]]
    assert read_drafts(folder, 1).fields == {"story": "The gulls are back."}
    assert any("move to C5" in reading for reading in Visitor(root).texts(".reading", "matches/rematch/"))
    run("turn", "-", "--author", "bert", "--force", "-C", root, text="Pincer: hold fire")
    assert "ground" in [event.type for event in folder.record(1).events]


def test_its_archive_builds(tankery, tmp_path):
    tankery("archive", tmp_path / "site")
    assert "Upwind of everyone" in (tmp_path / "site" / "teams" / "gulls.html").read_text("utf-8")
