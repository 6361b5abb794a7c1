"""Turn after turn from one forum thread."""

import os
import shutil

import pytest

from tankery.operations.play import turn as turn_module
from tankery.store.matches import MatchFolder
from tests.operations.games import CAMPAIGN, MATCH, Game, run


def kinds(reply):
    return {problem["kind"] for problem in reply["problems"] if problem["blocking"]}


@pytest.mark.parametrize("software", ["smf-2.0", "smf-2.1", "phpbb-3.3"])
def test_a_real_thread_gives_the_turn_that_its_players_meant(shared, tmp_path, software):
    root = shutil.copytree(
        shared / "samples" / "mud-and-thunder", tmp_path / "melee", copy_function=shutil.copyfile
    )
    for folder in (root, *filter(lambda path: path.is_dir(), root.rglob("*"))):
        folder.chmod(0o755)
    pages = shared / "samples" / "forum-pages" / software / "page?.member.html"
    run("start", "-C", root)
    run("turn", pages, "--deadline", "2026-03-05T20:00:00Z", "-C", root)
    last = MatchFolder(root, "melee").last().record
    assert [unit.at for unit in last.state.units] == ["D6", "H7", "J5", "B8", "J10", "E10"]
    assert (root / "matches/melee/turns/001/map.png").read_bytes().startswith(b"\x89PNG")
    assert "no new input" in run("turn", pages, "-C", root, code=1).stderr
    run("verify", "-C", root)


@pytest.mark.parametrize("markers", [True, False])
def test_pages_that_were_played_never_play_again(game, topic, markers):
    pages = []
    for turn, row in enumerate((2, 3, 1, 2)):
        if markers:
            topic.report(turn)
        topic.all_to(row)
        pages.append(topic.save(max(0, len(topic.posts) - 5)))
        game.run("turn", pages[-1])
        assert game.tiles()["Robin"] == f"A{row}"
    game.play(3)
    for page in pages:
        assert kinds(game.json("turn", page, code=1)) == {"missing"}


def test_the_same_messages_again_need_the_gms_word(game):
    game.play()
    assert kinds(game.json("turn", *game.all_to(2), code=1)) == {"missing"}
    assert [ruling["kind"] for ruling in game.play(2, "--force")["rulings"]] == ["force"]


def test_a_long_match_reads_no_more_records_than_a_short_one(game, topic, monkeypatch):
    reads, real = [], MatchFolder._read
    monkeypatch.setattr(MatchFolder, "_read", lambda *place: reads.append(place) or real(*place))
    counts = []
    for turn in range(12):
        topic.report(turn)
        topic.all_to(2 + turn % 2)
        for _ in range(9):
            topic.post("onlooker", "Good game.")
        reads.clear()
        game.run("turn", topic.save(max(0, len(topic.posts) - 15)))
        counts.append((len(reads), len(game.record(turn + 1)["seen"])))
    assert counts[-1] == counts[5]


def test_a_late_post_is_listed_and_can_be_admitted(game, topic):
    topic.all_to(2)
    deadline = topic.deadline()
    late = topic.post("bert", "Bison: move to C7")
    game.run("gm", "deadline", deadline)
    (problem,) = [one for one in game.json("orders", topic.save())["problems"] if one["post"] == late]
    game.run(*problem["settle"].split()[1:], "--why", "the forum was down")
    game.run("turn", topic.save())
    assert game.tiles()["Bison"] == "C7"
    assert "the forum was down" in game.report(1)


def test_orders_posted_while_a_turn_is_corrected_are_kept_for_the_next(game, topic):
    topic.report(0)
    topic.all_to(2)
    game.run("turn", topic.save())
    topic.report(1)
    early = topic.post("rosa", "Robin: move to B3")
    game.run("undo")
    assert early in [problem["post"] for problem in game.json("turn", topic.save())["problems"]]
    assert game.tiles()["Robin"] == "A2"
    topic.report(1, revision=2)
    topic.post("bert", "hold")
    topic.post("gwen", "hold")
    assert early in [problem["post"] for problem in game.json("turn", topic.save())["problems"]]
    assert game.tiles()["Robin"] == "B3"


def test_those_orders_are_known_by_their_time_when_no_report_was_posted(game, topic, monkeypatch):
    topic.all_to(2)
    monkeypatch.setattr(turn_module, "now", lambda: topic.time(2.5))
    game.run("turn", topic.save())
    topic.all_to(3)
    game.run("undo")
    assert "kept for the next" in game.run("turn", topic.save()).stderr
    assert game.tiles()["Robin"] == "A2"
    game.run("turn", topic.save())
    assert game.tiles()["Robin"] == "A3"


def test_the_report_is_found_whatever_the_match_folder_is_called(unstarted, topic, no_pictures):
    unstarted.match = unstarted.match.rename(unstarted.match.with_name("Grand Final_2"))
    unstarted.run("start")
    topic.post("rosa", "Rook: move to D2")
    topic.post("Umpire", unstarted.report(0).splitlines()[-1])
    topic.all_to(2)
    unstarted.run("turn", topic.save())
    assert unstarted.tiles()["Rook"] == "C1"


def test_a_redo_can_go_back_to_a_superseded_post_but_not_to_an_unrecorded_one(game, topic):
    topic.all_to(2)
    second = topic.post("bert", "Bison: move to C7")
    deadline = topic.deadline()
    late = topic.post("gwen", "Gecko: move to H6")
    game.run("turn", topic.save(), "--deadline", deadline)
    game.run("undo")
    game.run("gm", "ignore", second)
    assert [order["to"] for order in game.json("orders")["orders"]] == ["A2", None, "B7", "G7"]
    game.run("gm", "admit", late)
    assert "give the saved pages again" in game.run("turn", code=1).stderr
    game.run("turn", topic.save())
    assert game.tiles()["Gecko"] == "H6"


def test_two_matches_share_a_thread(tmp_path, topic, no_pictures):
    teams = "  Pink: {player: rosa, units: {Piglet: {vehicle: Tin Can}}}\n"
    teams += "  Teal: {player: tess, units: {Tapir: {vehicle: Tin Can}}}\n"
    game = Game(tmp_path / "league", CAMPAIGN + teams)
    (game.root / "matches" / "marsh").mkdir()
    deploy = "deploy: {Piglet: {at: A1, facing: S}, Tapir: {at: H8, facing: N}}\n"
    (game.root / "matches/marsh/match.yaml").write_text(MATCH.partition("deploy")[0] + deploy, "utf-8")
    assert "marsh, quarry" in game.run("start", code=1).stderr
    game.run("start", "--match", "Quarry")
    game.run("start")
    topic.report(0)
    topic.report(0, match="marsh")
    topic.all_to(2)
    topic.post("rosa", "Piglet: move to C3")
    topic.post("tess", "move to F6")
    game.run("turn", topic.save(), code=1)
    quarry = game.json("turn", topic.save(), "--match", "quarry")
    topic.report(1)
    marsh = game.json("turn", topic.save(), "--match", "marsh")
    assert [unit["at"] for unit in quarry["units"] + marsh["units"]] == ["A2", "C1", "B7", "G7", "C3", "F6"]


def test_a_repeated_message_counts_beside_new_ones_unless_its_file_was_left_over(game):
    game.play()
    files = game.messages(rosa="Robin: move to A2", bert="hold", gwen="hold")
    os.utime(files[0], (0, 0))
    assert kinds(game.json("turn", *files, code=1)) == {"missing"}
    files[0].touch()
    reply = game.json("turn", *files)
    assert (reply["orders"][0]["origin"], reply["orders"][0]["to"]) == ("posted", "A2")
    assert any("same text as last turn" in problem["message"] for problem in reply["problems"])


def test_since_reaches_posts_that_were_seen_but_plays_none_twice(game, topic):
    topic.all_to(2)
    between = topic.deadline()
    topic.all_to(3)
    game.run("turn", topic.save(), "--deadline", between)
    game.run("turn", topic.save(), "--since", between)
    assert game.tiles()["Robin"] == "A3"
    assert "no new input" in game.run("turn", topic.save(), "--since", between, code=1).stderr


def test_a_redo_keeps_its_posts_when_the_computers_clock_is_behind(game, topic, monkeypatch):
    topic.all_to(2)
    monkeypatch.setattr(turn_module, "now", lambda: topic.time(-24))
    game.run("turn", topic.save())
    game.run("undo")
    game.run("turn", topic.save())
    assert game.tiles()["Robin"] == "A2"
