"""The installed program, on a Windows Python under Wine."""

import json
import os
import subprocess
from urllib.request import Request, urlopen

import pytest

from tests.operations.games import Game, run


@pytest.fixture
def windows(installed, tmp_path):
    env = os.environ | {"WINEPREFIX": str(installed / "wine"), "WINEDEBUG": "-all"}
    env["WINEPATH"] = f"Z:{installed}/python/Library/bin"

    def start(*words, cwd=tmp_path):
        command = ["wine", installed / "venv/Scripts/tankery.exe", *map(str, words)]
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        return subprocess.Popen(command, cwd=cwd, env=env, encoding="utf-8", **pipes)

    yield start
    subprocess.run(["wineserver", "--kill"], env=env)  # the one of this prefix alone


def finish(process):
    out, talk = process.communicate(timeout=180)
    assert process.returncode == 0, talk
    return out


def test_the_demo_plays_and_verifies_on_either_system(windows, tmp_path):
    folder = "Tanks à gogo"
    finish(windows("demo", folder))
    for words in (
        ["verify"],
        ["archive", "site"],
        ["backup"],
        ["map", "--animate"],
        ["planner"],
        ["undo"],
        ["turn"],
    ):
        finish(windows(*words, "-C", folder))
    assert (
        json.loads(finish(windows("simulate", "--matches", 20, "--jobs", 2, "--json", "-C", folder)))[
            "matches"
        ]
        == 20
    )
    assert json.loads(run("verify", "--json", "-C", tmp_path / folder).stdout)["replayed"] == 1


def test_a_turn_from_files_that_the_shell_does_not_expand(windows, tmp_path):
    game = Game(tmp_path / "league")
    finish(windows("start", cwd=game.root))
    for file in game.all_to(2):
        file.write_text(file.read_text("utf-8") + "\r\n", "utf-16")
    played = json.loads(finish(windows("turn", "..\\inbox\\*.txt", "--json", cwd=game.root)))
    assert [unit["at"] for unit in played["units"]] == ["A2", "C1", "B7", "G7"]
    assert finish(windows("report", cwd=game.root)).strip() == game.report(1).strip()


def test_the_desk_starts_a_match_and_shows_its_report(windows, tmp_path):
    game = Game(tmp_path / "league")
    address = windows("desk", "--no-browser", "--port", 0, cwd=game.root).stdout.readline().strip()

    def ask(path, data=None):
        with urlopen(Request(address + path, data), timeout=120) as reply:
            return reply.read()

    assert b"The quarry" in ask("")
    assert json.loads(ask("matches/quarry/start", b"deadline="))["problems"] == []
    assert b"Copy the report" in ask("matches/quarry/turns/0/")
    assert b"A new map" in ask("maps/")
    assert game.json("status")["turn"] == 0
