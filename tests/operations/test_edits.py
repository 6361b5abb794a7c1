"""The GM's hand edits of the state file, and stale copies of it."""

import pytest


def test_an_edit_is_recorded_with_before_and_after_and_printed_once(game):
    game.edit("at: C1", "at: D2")
    assert "D2" in game.run("check").output
    (ruling,) = game.play()["rulings"]
    assert (ruling["kind"], ruling["before"], ruling["after"], ruling["unit"]) == ("edit", "C1", "D2", "Rook")
    assert "C1" in game.report(1)
    assert game.tiles()["Rook"] == "D2"
    assert game.play(3)["rulings"] == []
    assert game.json("verify")["replayed"] == 2


def test_comments_and_line_ends_are_no_ruling(game):
    text = game.state_file.read_text("utf-8")
    game.state_file.write_bytes(("# mine\n" + text).replace("\n", "\r\n").encode("utf-16"))
    assert game.play()["rulings"] == []


def test_an_impossible_edit_stops_the_turn_with_its_line(game):
    game.edit("at: C1", "at: A1")
    files, before = game.all_to(2), game.snapshot()
    problem = game.json("turn", *files, code=1)["problems"][0]
    assert problem["file"] == "matches/quarry/state.yaml"
    assert "A1" in game.state_file.read_text("utf-8").splitlines()[problem["line"] - 1]
    assert game.snapshot() == before


def test_a_stale_copy_is_rolled_forward_and_is_no_ruling(game):
    old = game.state_file.read_bytes()
    game.play(2)
    game.play(3)
    new = game.state_file.read_bytes()
    game.state_file.write_bytes(old)
    assert game.tiles()["Robin"] == "A3"
    assert game.state_file.read_bytes() == new
    game.state_file.write_bytes(old)
    assert game.play(1)["rulings"] == []


def test_a_copy_from_a_withdrawn_turn_is_stale_too(game):
    game.play(2)
    old = game.state_file.read_bytes()
    game.run("undo")
    game.play(3)
    game.state_file.write_bytes(old)
    assert game.tiles()["Robin"] == "A3"


def test_a_stale_copy_with_edits_is_refused_and_kept(game):
    old = game.state_file.read_bytes()
    game.play()
    game.state_file.write_bytes(old)
    game.edit("at: C1", "at: D2")
    files, before = game.all_to(3), game.snapshot()
    message = game.run("turn", *files, "--force", code=1).stderr
    assert "stale" in message
    assert "Rook's position" in message
    assert game.snapshot() == before


@pytest.mark.parametrize("damage", [None, b"", b"units: [", b"\x00" * 50, b"format: 1\nrecord: abc\n"])
def test_check_says_how_to_get_a_state_file_back(game, damage):
    game.play()
    good = game.state_file.read_bytes()
    game.state_file.unlink()
    if damage is not None:
        game.state_file.write_bytes(damage)
    (command,) = [
        problem["settle"] for problem in game.json("check", code=1)["problems"] if problem["settle"]
    ]
    game.run(*command.split()[1:])
    assert game.state_file.read_bytes() == good
    assert [old.read_bytes() for old in game.match.glob("state-old-*")] == (
        [] if damage is None else [damage]
    )
    game.run("check")


def test_a_result_written_into_the_file_ends_the_match(game):
    game.edit("result: null", "result: {winner: Blue, reason: ruling}")
    assert game.json("turn")["result"] == {"winner": "Blue", "reason": "ruling"}
    assert "is over" in game.run("turn", *game.all_to(2), code=1).stderr


def test_a_record_of_a_newer_format_is_refused_with_both_versions(game):
    path = game.record_file(0)
    path.write_bytes(path.read_bytes().replace(b'"format": 1', b'"format": 7, "novelty": 1'))
    message = game.run("status", code=1).stderr
    assert "format 7" in message
    assert "format 1" in message


@pytest.mark.parametrize("damage", [b"", b"{", b"[]", b'{"format": 1}', b"\xff\xfe", b"[" * 100_000], ids=len)
def test_a_damaged_record_is_named(game, damage):
    game.record_file(0).write_bytes(damage)
    for command in ("status", "report", "verify", "check", "undo"):
        assert "turns/000/record.json" in game.run(command, code=1).output


@pytest.mark.parametrize(
    ("old", "new"), [('"at": "A1"', '"at": "Q"'), ('"........"', '"?"'), ('"turn": 0', '"turn": 5')]
)
def test_a_record_that_makes_no_sense_is_refused(game, old, new):
    game.state_file.unlink()
    game.record_file(0).write_text(game.record_file(0).read_text("utf-8").replace(old, new), "utf-8")
    assert game.json("turn", *game.all_to(2), code=1)["ready"] is False
    assert "record.json" in game.run("verify", code=1).stderr


@pytest.mark.parametrize("place", [".secrets", "matches/quarry/turns", "matches/quarry/state.yaml", ".lock"])
def test_a_link_out_of_the_campaign_is_never_followed(game, tmp_path, place):
    link, outside = game.root / place, tmp_path / "outside"
    outside.mkdir()
    link.touch()
    link.rename(outside / "thing")
    try:
        link.symlink_to(outside / "thing")
    except OSError:
        pytest.skip("this user may not make links")
    before = {path: path.is_file() and path.read_bytes() for path in outside.rglob("*")}
    assert "outside the campaign" in game.run("turn", *game.all_to(2), code=1).stderr
    assert {path: path.is_file() and path.read_bytes() for path in outside.rglob("*")} == before


def test_accents_that_an_editor_splits_off_are_no_ruling(game):
    game.edit("name: The quarry", "name: Carri\u00e8re")
    game.play()
    game.edit("\u00e8", "e\u0300")
    assert game.play(3)["rulings"] == []
