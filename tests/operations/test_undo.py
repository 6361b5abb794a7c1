import pytest

from tankery.operations.play.undo import undo_turn
from tankery.records.problems import InputError
from tankery.store.matches import MatchFolder

FIXED = ("commitment", "secret", "salt", "next_commitment")


def test_undo_deletes_nothing_and_restores_the_state(game):
    opening = game.state_file.read_bytes()
    game.play()
    before = game.snapshot()
    game.run("undo", "--why", "a misreading")
    after = game.snapshot()
    assert after.pop("matches/quarry/state.yaml") == opening
    for name, data in before.items():
        assert name.endswith("state.yaml") or after[name.replace("turns/001", "undone/001-1")] == data


def test_a_redo_from_the_recorded_posts_is_the_same_turn(game):
    first = game.play(2, "--story", "Dawn.", "--deadline", "2020-01-01T12:00Z")
    game.run("undo")
    again = game.json("turn")
    assert (again["dice"], again["events"], again["units"]) == (
        first["dice"],
        first["events"],
        first["units"],
    )
    record = game.record(1)
    assert (record["revision"], record["story"], record["deadline"]) == (2, "Dawn.", "2020-01-01T12:00:00Z")
    assert record["correction"]["changes"] == []


def test_a_correction_keeps_the_dice_and_lists_what_changed(game):
    game.run("gm", "roll", "d20")
    first = game.play()
    game.run("undo", "--why", "Rosa meant B2")
    game.run("gm", "order", "Robin: move to B2")
    again = game.json("turn")
    assert [again["dice"][part] for part in FIXED] == [first["dice"][part] for part in FIXED]
    assert [ruling["kind"] for ruling in again["rulings"]] == ["roll", "order"]
    changes = game.record(1)["correction"]["changes"]
    assert ("Robin's position", "A2", "B2") in [(one["text"], one["before"], one["after"]) for one in changes]
    assert "Rosa meant B2" in game.report(1)
    assert "correct" in game.report(1).lower()
    assert game.play(3)["dice"]["commitment"] == first["dice"]["next_commitment"]
    assert game.json("verify")["problems"] == []


def test_other_posts_give_no_other_dice_even_two_turns_back(game):
    first = [game.play(row)["dice"] for row in (2, 3)]
    game.run("undo")
    game.run("undo")
    again = [game.play(row)["dice"] for row in (3, 1)]
    assert [[dice[part] for part in FIXED] for dice in again] == [
        [dice[part] for part in FIXED] for dice in first
    ]
    assert game.json("verify")["problems"] == []


def test_a_redo_is_forced_past_the_same_problems_and_no_others(game):
    game.run("turn", *game.messages(rosa="Robin: move to Z9", bert="move to B7", gwen="hold"), "--force")
    game.run("undo")
    assert [ruling["kind"] for ruling in game.json("turn")["rulings"]] == ["force"]
    game.run("undo")
    game.run("gm", "admit", "404")
    game.run("turn", code=1)


def test_a_public_value_cannot_be_changed_by_a_redo(game):
    game.play(2, "--salt", "7 8 9")
    game.run("undo")
    assert "re-roll" in game.run("turn", "--salt", "1 2 3", code=1).stderr
    assert game.json("turn")["dice"]["public_value"] == "7 8 9"


def test_the_edits_that_a_turn_began_from_are_pending_again(game):
    game.edit("at: C1", "at: D2")
    game.play()
    game.run("undo")
    assert [ruling["after"] for ruling in game.json("turn")["rulings"]] == ["D2"]


def test_undo_refuses_when_later_edits_depend_on_the_turn(game):
    game.play()
    game.edit("at: C1", "at: D2")
    before = game.snapshot()
    assert "Rook's position" in game.run("undo", code=1).stderr
    assert game.snapshot() == before


def test_rulings_for_the_next_turn_wait_for_it(game):
    game.play()
    game.run("gm", "order", "Rook: move to D2")
    game.run("undo")
    assert game.json("turn")["rulings"] == []
    game.play(3)
    assert game.tiles()["Rook"] == "D2"


def test_a_repeated_request_takes_back_one_turn(game):
    game.play(2)
    game.play(3)
    seen = MatchFolder(game.root, "quarry").last().digest
    undo_turn(game.root, expect=seen)
    with pytest.raises(InputError, match="meanwhile"):
        undo_turn(game.root, expect=seen)


def test_an_opening_is_not_undone_but_started_again(game):
    assert "start --again" in game.run("undo", code=1).stderr
    assert "already" in game.run("start", code=1).stderr
    promised = game.record(0)["dice"]["next_commitment"]
    setup = game.match / "match.yaml"
    setup.write_text(setup.read_text("utf-8").replace("C1", "E1"), "utf-8")
    game.run("start", "--again")
    assert game.tiles()["Rook"] == "E1"
    assert game.play()["dice"]["commitment"] == promised
    game.run("start", "--again", code=1)
    assert game.json("verify")["problems"] == []


def test_an_ending_by_ruling_spends_no_secret_and_can_be_undone(game):
    ended = game.json("gm", "end", "--winner", "blue", "--why", "the others have left")
    assert (ended["result"], ended["dice"]["secret"]) == ({"winner": "Blue", "reason": "ruling"}, None)
    assert "the others have left" in game.report(1)
    assert game.json("verify")["problems"] == []
    game.run("undo")
    assert game.play()["result"] is None
    assert game.json("verify")["problems"] == []
