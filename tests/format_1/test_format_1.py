"""A finished campaign in the first file format, which every release must open, verify and render.

Its files are never regenerated: a change that breaks these tests breaks campaigns that are in play.
It has a season, deployment by post, an edit, rulings, an undone turn, and a match with fog and all modules.
"""

import json
import shutil
from pathlib import Path

import pytest

from tests.operations.games import run

TURNS = {"final": 3, "skirmish": 2}


@pytest.fixture
def tankery(tmp_path):
    root = shutil.copytree(Path(__file__).with_name("campaign"), tmp_path / "campaign")
    return lambda *words: json.loads(run(*words, "--json", "-C", root).stdout)


def test_it_opens(tankery):
    assert not [problem for problem in tankery("check")["problems"] if problem["blocking"]]
    final = tankery("status", "--match", "final")
    assert (final["turn"], final["result"]["winner"]) == (3, "Pear")
    assert [unit["at"] for unit in final["units"]] == ["B5", "E2"]
    assert tankery("status", "--match", "skirmish")["result"]
    assert tankery("season", "show")["champion"] == "Pear"


def test_it_verifies(tankery):
    audit = tankery("verify")
    assert audit["sound"]
    assert audit["turns"] == sum(TURNS.values())
    assert audit["rolls"] > 0


@pytest.mark.parametrize("match", TURNS)
def test_every_turn_renders(tankery, match):
    for turn in range(TURNS[match] + 1):
        assert f"tankery {match} turn {turn} rev" in tankery("report", turn, "--match", match)["posts"][0]
        (picture,) = tankery("map", turn, "--match", match)["files"]
        assert Path(picture).read_bytes().startswith(b"\x89PNG")


def test_a_correction_keeps_its_rulings(tankery):
    report = tankery("report", 2, "--match", "final")["posts"][0]
    for words in ("a misread order", "is the ground soft?", "asked by message", "was C1, now E1"):
        assert words in report


def test_its_archive_builds(tankery, tmp_path):
    tankery("archive", tmp_path / "site")
    assert "Orchard Shield" in (tmp_path / "site" / "index.html").read_text("utf-8")
