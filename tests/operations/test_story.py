from collections import Counter

import pytest
from msgspec.structs import replace

from tankery.campaign.load import load_settings
from tankery.render.memory import REMEMBERED, after
from tankery.render.report import render_report
from tankery.store.matches import MatchFolder
from tests.operations.games import MATCH, Game, run


def test_a_story_is_set_after_the_turn_with_no_correction_and_the_same_dice(game, tmp_path):
    game.play()
    record, state = game.record_file(1).read_bytes(), game.state_file.read_bytes()
    (tmp_path / "story.txt").write_text("[i]Rain[/i] fell on Bjørg.", "utf-8")
    game.run("story", tmp_path / "story.txt", "--headline", "Mud [everywhere]")
    report = game.report(1)
    assert "[i]Rain[/i] fell on Bjørg." in report
    assert "everywhere" in report.splitlines()[0]
    assert "Correction" not in report
    assert game.run("report").stdout.startswith(
        (game.match / "turns/001/report.txt").read_text("utf-8").strip()
    )
    assert (game.record_file(1).read_bytes(), game.state_file.read_bytes()) == (record, state)
    game.play(3)
    assert game.json("verify")["replayed"] == 2
    assert "Rain" not in game.report(2)
    assert "Rain fell" in game.run("log").stdout


def test_each_is_changed_by_itself_and_an_empty_text_takes_it_away(game):
    game.play(2, "--story", "First thoughts.")
    plain, parts = game.report(1), sorted(game.match.glob("turns/001/report*"))
    game.run("story", "--headline", "Mine")
    assert "First thoughts." in game.report(1)
    game.run("story", "-", text="A long day. " * 3000)
    assert "turn 1: Mine" in game.report(1)
    assert len(list(game.match.glob("turns/001/report*"))) > len(parts)
    game.run("story", "First thoughts.", "--headline", "")
    assert (game.report(1), sorted(game.match.glob("turns/001/report*"))) == (plain, parts)


def test_a_story_reaches_every_side_the_archive_and_a_replay_of_its_turn(foggy, tmp_path):
    foggy.play()
    foggy.run("archive", tmp_path / "site")
    foggy.run("story", "The mist thickens.", "--headline", "Pea soup")
    assert all("The mist thickens." in foggy.report(1, side) for side in ("", "private/red", "private/blue"))
    foggy.run("archive", tmp_path / "site")
    assert "The mist thickens." in (tmp_path / "site/matches/quarry/turn-1.html").read_text("utf-8")
    foggy.run("undo")
    foggy.run("turn")
    assert "The mist thickens." in foggy.report(1)
    assert "turn 1: Pea soup" in foggy.report(1)
    assert foggy.json("verify")["replayed"] == 1


def test_what_cannot_be_narrated_is_refused(unstarted, no_pictures):
    assert "has not started" in unstarted.run("story", "Hello.", code=1).stderr
    unstarted.run("start")
    before = unstarted.snapshot()
    assert "no turn 4" in unstarted.run("story", "Hello.", "--turn", 4, code=1).stderr
    assert "no file" in unstarted.run("story", "story.txt", code=1).stderr
    assert "at most" in unstarted.run("story", "--headline", "long " * 40, code=1).stderr
    run("story", "-C", unstarted.root, code=2)
    assert unstarted.snapshot() == before


@pytest.mark.parametrize("fog", ["no", "yes"])
def test_a_records_memory_is_that_of_all_the_turns_before_it(tmp_path, no_pictures, fog):
    game = Game(tmp_path / "league", match=f"{MATCH}rules: {{fog: {fog}}}\n")
    game.run("start")
    for _ in range(6):
        game.run("turn", "--force")
    folder, settings = MatchFolder(game.root, "quarry"), load_settings(game.root)
    shots = [event for turn in range(6) for event in game.record(turn)["events"] if event["type"] == "shot"]
    assert folder.record(6).past[""].glances == Counter(shot["target"] for shot in shots if shot["hit"])
    as_released = replace(folder.record(5), past=None)
    turns = folder.past(as_released, REMEMBERED)
    assert after(as_released, turns) == folder.record(6).past
    told = render_report(as_released, folder.record(4).state, settings, root=None, side="Red", past=turns)
    assert game.report(5, "private/red" * (fog == "yes")).startswith(told[0])
