"""A turn happens wholly or not at all."""

import errno
import os
import shutil
import threading

import pytest

from tankery.operations.play import publish
from tankery.operations.play.rulings import rule_post
from tankery.operations.play.undo import undo_turn
from tankery.records.problems import StoreError
from tankery.store import commit, disk
from tankery.store.current import read_current
from tankery.store.matches import MatchFolder
from tankery.store.rulings import read_rulings
from tankery.store.secrets import find_secret

OPERATIONS = ("open", "fsync", "mkdir", "replace", "unlink", "rmdir", "close")

# Dies with no chance to tidy up, at the nth rename.
KILLED = """
import os
from tankery.cli import main
left, replace = [{}], os.replace
def dying(*names):
    left[0] -= 1
    if not left[0]:
        os.kill(os.getpid(), 9)
    replace(*names)
os.replace = dying
main()
"""


class PowerCut(BaseException):
    pass


def failing(monkeypatch, nth, trouble):
    """From the nth file operation on, all fail. Returns the list of those that were tried."""
    tried = []
    for name, real in [(name, getattr(os, name)) for name in OPERATIONS]:

        def fail(*args, real=real, name=name, **flags):
            tried.append(name)
            if len(tried) < nth:
                return real(*args, **flags)
            if name == "close":
                real(*args)
            raise trouble

        monkeypatch.setattr(os, name, fail)
    return tried


def each_failure(game, monkeypatch, trouble, act):
    """A fresh copy of the campaign for each file operation of `act`, after that one has failed."""
    for nth in range(1, 200):
        root = shutil.copytree(game.root, game.root.parent / f"copy-{nth}")
        folder, error = MatchFolder(root, "quarry"), None
        with disk.locked(root), monkeypatch.context() as patch:
            tried = failing(patch, nth, trouble)
            try:
                act(folder)
            except (StoreError, PowerCut, OSError) as caught:
                error = caught
        if len(tried) < nth:
            assert nth > 5
            return
        yield folder, error
    pytest.fail("it never succeeded")


TROUBLES = pytest.mark.parametrize("trouble", [OSError(errno.ENOSPC, "No space left on device"), PowerCut()])


@TROUBLES
def test_every_file_operation_of_a_commit_may_fail(game, monkeypatch, trouble):
    game.edit("at: C1", "at: D1")
    calls = []
    with monkeypatch.context() as patch:
        patch.setattr(publish, "commit_turn", lambda *args: calls.append(args[1:]) or [])
        game.play()
    record, files, secret = calls[0]
    outcomes = set()
    for folder, error in each_failure(game, monkeypatch, trouble, lambda f: commit.commit_turn(f, *calls[0])):
        current = read_current(folder)
        happened = current.record.turn == 1
        outcomes.add(happened)
        if isinstance(trouble, OSError):
            assert error.committed == happened
            assert ("was committed" if happened else "was not committed") in str(error)
        assert current.state.unit("Rook").at == "D1"
        assert bool(current.edits) != happened
        if not happened:
            commit.commit_turn(folder, record, files, secret)
        assert read_current(folder).record == record
        assert {name: (folder.turn_folder(1) / name).read_bytes() for name in files} == files
        assert find_secret(folder.root, record.dice.next_commitment) == secret
    assert outcomes == {True, False}


@TROUBLES
def test_every_file_operation_of_an_undo_may_fail(game, monkeypatch, trouble):
    game.edit("at: C1", "at: D1")
    game.play()
    outcomes = set()
    for folder, _ in each_failure(game, monkeypatch, trouble, lambda f: undo_turn(f.root, why="a slip")):
        current = read_current(folder)
        outcomes.add(current.record.turn)
        assert current.state.unit("Rook").at == "D1"
        if current.record.turn == 0:
            assert [edit.after for edit in current.edits] == ["D1"]
            assert folder.withdrawal(1, 1).why == "a slip"
        assert len(folder.turns()) + len(folder.undone()) == 2
    assert outcomes == {0, 1}


def test_a_ruling_that_fails_spoils_no_earlier_one(game, monkeypatch):
    game.run("gm", "ignore", "7")
    for folder, _ in each_failure(game, monkeypatch, PowerCut(), lambda f: rule_post(f.root, "ignore", "8")):
        assert [ruling.text for ruling in read_rulings(folder, 1)] in (["7"], ["7", "8"])


@pytest.mark.parametrize(("rename", "happened"), [(1, False), (2, False), (3, True)])
def test_after_a_real_kill_the_next_command_carries_on(game, rename, happened):
    files = game.all_to(2)
    killed = game.spawn("turn", *files, code=KILLED.format(rename))
    killed.communicate()
    assert killed.returncode in (-9, 9)
    game.run("turn", *files, code=int(happened))
    assert game.json("status")["turn"] == 1
    assert "turn: 1\n" in game.state_file.read_text("utf-8")
    assert game.json("verify")["problems"] == []


def test_a_start_that_is_cut_short_before_its_state_file_carries_on(game):
    game.state_file.unlink()
    assert game.play()["turn"] == 1


def test_a_full_disk_is_exit_3_and_says_that_nothing_happened(game, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    files, before = game.all_to(2), game.snapshot()
    monkeypatch.setattr(os, "fsync", full)
    reply = game.json("turn", *files, code=3)
    assert reply["committed"] is False
    assert "No space left" in reply["problems"][0]["message"]
    assert game.snapshot() == before


def test_two_commands_at_once_play_one_turn(game):
    files = game.all_to(2)
    both = [game.spawn("turn", *files) for _ in range(2)]
    for one in both:
        one.communicate()
    assert sorted(one.returncode for one in both) == [0, 1]
    assert game.json("status")["turn"] == 1


def test_a_command_that_cannot_get_the_lock_is_told(game, monkeypatch):
    monkeypatch.setattr(disk, "PATIENCE", 0)
    held, done = threading.Event(), threading.Event()

    def hold():
        with disk.locked(game.root):
            held.set()
            done.wait()

    holder = threading.Thread(target=hold)
    holder.start()
    held.wait()
    try:
        assert "Another tankery command" in game.run("turn", *game.all_to(2), code=3).stderr
        assert game.json("status")["turn"] == 0
    finally:
        done.set()
        holder.join()
