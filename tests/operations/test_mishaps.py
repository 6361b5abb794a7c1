"""What syncing, copying, shells and impatient fingers do to a campaign."""

import errno
import json
import os
import shutil
import subprocess
import sys
import zipfile

import filelock
import pytest

from tankery.cli import play
from tankery.store import commit, disk
from tankery.text.shell import argument
from tests.operations.games import CAMPAIGN, MATCH, Game


@pytest.mark.parametrize(
    ("text", "safe"),
    [
        ("semi-1", "semi-1"),
        ("A”; echo RAN; “B", '"A; echo RAN; B"'),
        ('a" & calc & "%PATH%!', '"a  calc  PATH"'),
        ("$(date) `date`\\\nls", '"(date) date ls"'),
        ("„a‟ ‘b’ ʺc＂", '"a b\' c"'),
        ("--force", "force"),
        ("@Bjørg: ミホ 🐢", '"Bjørg: ミホ 🐢"'),
    ],
)
def test_an_argument_keeps_only_what_no_shell_acts_on(text, safe):
    assert argument(text) == safe


@pytest.mark.skipif(not shutil.which("sh"), reason="no sh")
def test_a_shell_takes_any_text_as_one_argument():
    quoted = argument("".join(map(chr, range(0x250))))
    done = subprocess.run(["sh", "-c", f"printf '%s|' {quoted}"], capture_output=True, encoding="utf-8")
    assert done.stdout == f"{quoted[1:-1]}|"


def test_a_copied_match_is_refused_until_it_starts_afresh(game):
    game.play(2)
    game.run("undo")
    copy = shutil.copytree(game.match, game.match.with_name("rematch"))
    for words in (["turn", *game.all_to(2)], ["gm", "roll", "d6"], ["start", "--again"]):
        assert 'copy of the match "quarry"' in game.run(*words, "--match", "rematch", code=1).stderr
    assert "copy of the match" in game.run("check", code=1).output
    assert game.play(2, "--match", "quarry")["turn"] == 1

    shutil.rmtree(copy / "turns")
    (copy / "state.yaml").unlink()
    assert "copy of the match" in game.run("start", "--match", "rematch", code=1).stderr
    shutil.rmtree(copy / "undone")
    opened = game.json("start", "--match", "rematch")
    assert opened["dice"]["next_commitment"] != game.record(0)["dice"]["next_commitment"]


def test_a_match_whose_folder_is_only_renamed_goes_on(game):
    game.match.rename(game.match.with_name("pit"))
    assert game.play(2)["turn"] == 1


@pytest.mark.parametrize("trouble", [KeyboardInterrupt(), BrokenPipeError(errno.EPIPE, "Broken pipe")])
def test_a_turn_stopped_after_its_commit_says_that_it_was_played(game, monkeypatch, trouble):
    def stop(*_):
        raise trouble

    monkeypatch.setattr(play, "show_played", stop)
    assert "Turn 1 was committed" in game.run("turn", *game.all_to(2), code=3).stderr
    monkeypatch.setattr(commit, "_build", stop)
    assert "Turn 2 was not committed" in game.run("turn", *game.all_to(3), code=3).stderr
    assert game.json("status")["turn"] == 1


def test_a_pipe_that_is_really_closed(game):
    process = game.spawn("turn", *game.all_to(2), "--json")
    process.stdout.close()
    with process:
        assert process.stderr.read().startswith("invalid: Turn 1 was committed")
    assert process.returncode == 3


def test_folders_that_a_sync_has_not_filled(game):
    (game.match / "turns/001").mkdir()
    (game.match / "undone/001-1").mkdir(parents=True)
    assert game.play(2)["turn"] == 1
    game.run("undo")
    (game.match / "turns/001").mkdir()
    (game.match / "turns/001/map.png").touch()
    assert "delete the folder 001" in game.run("status", code=1).stderr


@pytest.mark.parametrize("name", ["state (conflicted copy).yaml", "state-LAPTOP.yaml", "state.yaml.txt"])
def test_a_second_state_file_is_noted(game, name):
    (game.match / name).write_text(game.state_file.read_text("utf-8").replace("A1", "B2"), "utf-8")
    (game.match / "state-old-1.yaml").touch()
    for words in (["status"], ["check"], ["orders", *game.all_to(2)], ["turn", *game.all_to(2)]):
        files = [problem["file"] or "" for problem in game.json(*words)["problems"]]
        assert [file for file in files if file.startswith("matches")] == [f"matches/quarry/{name}"]


def test_a_read_only_campaign_is_backed_up(game, monkeypatch, tmp_path):
    def refuse(*_, **__):
        raise OSError(errno.EROFS, "Read-only file system")

    monkeypatch.setattr(filelock.FileLock, "acquire", refuse)
    monkeypatch.setattr(os, "access", lambda path, _: path != game.root)
    monkeypatch.chdir(tmp_path)
    game.run("backup")
    with zipfile.ZipFile(next(tmp_path.glob("*.zip"))) as packed:
        assert "matches/quarry/turns/000/record.json" in packed.namelist()
    game.run("turn", *game.all_to(2), code=3)


@pytest.mark.skipif(sys.platform != "linux", reason="only there are names bytes")
def test_a_folder_whose_name_is_not_utf8(tmp_path):
    game = Game(tmp_path / os.fsdecode(b"caf\xe9"), CAMPAIGN.replace("name: Quarry League\n", ""))
    game.run("start")
    played = json.loads(game.run("turn", *game.all_to(2), "--json").stdout)
    assert os.fsencode(played["files"][0]).startswith(os.fsencode(game.root))
    game.run("backup", "--json")


@pytest.mark.parametrize("name", ["Quarry League", "The quarry"])
def test_a_name_over_the_limit_is_refused(tmp_path, name):
    game = Game(tmp_path / "league", *(text.replace(name, "x" * 121) for text in (CAMPAIGN, MATCH)))
    for command in ("check", "start"):
        assert "limit of 120 letters" in game.run(command, code=1).output


def test_macos_gets_a_full_flush(tmp_path, monkeypatch):
    fcntl, asked = pytest.importorskip("fcntl"), []
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr(fcntl, "F_FULLFSYNC", 51, raising=False)
    monkeypatch.setattr(fcntl, "fcntl", lambda _, request: asked.append(request))
    disk.replace_file(tmp_path / "file", b"text")
    assert asked == [51, 51]  # the file, then its folder


def test_a_table_is_saved_as_it_would_be_printed(game, tmp_path):
    game.run("roster", "--out", tmp_path / "roster.csv")
    assert (tmp_path / "roster.csv").read_bytes() == game.run("roster", "--csv").stdout_bytes


def test_the_bots_play_the_match_that_is_not_over(game):
    game.run("gm", "end", "--winner", "Red")
    second = game.match.with_name("second")
    second.mkdir()
    (second / "match.yaml").write_text(MATCH.replace("elimination}", "elimination, turn_limit: 2}"), "utf-8")
    assert game.json("simulate", "--matches", 1, "--jobs", 1)["turns"] == 2
