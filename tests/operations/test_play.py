"""The commands of a GM's turn."""

import json
import re
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest
from msgspec.structs import replace

from tankery.operations import clock
from tankery.operations.play.ending import concede
from tankery.operations.play.thread import Pages
from tankery.operations.play.turn import TurnOptions, play_turn
from tankery.records.campaign import Settings
from tankery.records.problems import InputError
from tankery.rules.dice import KeyedDice
from tankery.rules.turn import resolve
from tankery.store.commit import commit_turn
from tankery.store.matches import MatchFolder
from tests.operations.games import CAMPAIGN, MATCH, Game, run

PAST, FUTURE = "2020-01-01T12:00:00Z", "2099-01-01T12:00:00Z"


def test_the_demo_plays_a_turn_in_a_new_folder_each_time(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    named = re.findall(r"tankery-demo\S+", run("demo").stdout)
    assert {"report.txt", "map.png"} <= {Path(name).name for name in named if Path(name).is_file()}
    assert "shot" in {event["type"] for event in json.loads(run("demo", "--json").stdout)["events"]}
    run("verify", "-C", "tankery-demo-2")
    run("demo", "tankery-demo", code=1)


def test_orders_shows_readings_words_and_how_to_settle_and_writes_nothing(game):
    files = game.messages(
        rosa="Robin: trundle... I mean move to a-3", bert="move to Z9", gwen="off to g7 please"
    )
    before = game.snapshot()
    result = game.run("orders", *files, code=1)
    assert "G7" in result.stdout
    assert "off to g7" in result.stdout
    assert "tankery gm order" in result.stderr
    assert game.json("turn", *files, code=1) == game.json("orders", *files, code=1)
    assert game.snapshot() == before


def test_a_gm_order_settles_a_problem_and_is_printed(game):
    files = game.messages(rosa="Robin: move to A3", bert="move to Z9", gwen="hold")
    assert "A6" in game.run("gm", "order", "Bison:", "move to a6", "--why", "he meant A6").stdout
    reply = game.json("turn", *files)
    assert [order["origin"] for order in reply["orders"]] == ["posted", "default", "ruling", "posted"]
    assert "he meant A6" in game.report(1)
    assert game.play()["rulings"] == []


def test_a_gm_order_about_fire_leaves_the_move_alone(game):
    assert "read as Robin: fire at Gecko" in game.run("gm", "order", "robin, shoot gecko").stdout
    order = game.play()["orders"][0]
    assert (order["to"], order["targets"]) == ("A2", ["Gecko"])


def test_the_gm_can_cancel_an_order(game):
    game.run("gm", "order", "cancel the orders for Robin")
    assert game.play()["units"][0]["at"] == "A1"


def test_standing_orders_alone_play_no_turn_without_files(game):
    standing = "standing order: hold, fire at will"
    game.run("turn", *game.messages(rosa=f"Robin: {standing}", bert=standing, gwen=standing))
    assert "No file was given" in game.run("turn", code=1).stderr


@pytest.mark.parametrize(
    "words",
    [
        ("order", "Bison: move to Z9"),
        ("order", "nice weather"),
        ("deadline", "whenever"),
        ("roll", "d0"),
        ("roll", "101d6"),
        ("roll", "lots"),
        ("player", "nobody", "ann"),
        ("end", "--winner", "Mauve"),
    ],
)
def test_a_ruling_that_makes_no_sense_is_not_remembered(game, words):
    before = game.snapshot()
    assert game.json("gm", *words, code=1)["problems"]
    assert game.snapshot() == before


def test_a_gm_roll_adds_up_and_cannot_be_had_again_by_forgetting_it(game):
    result = game.json("gm", "roll", "3D100 - 2")["ruling"]["after"]
    *faces, total = map(int, re.fullmatch(r"(\d+) \+ (\d+) \+ (\d+) - 2 = (\d+)", result).groups())
    assert sum(faces) - 2 == total
    (game.match / "rulings" / "001.json").unlink()
    assert game.json("gm", "roll", "3d100-2")["ruling"]["after"] == result


def test_the_receipt_names_who_is_missing(game):
    files = game.messages(rosa="Robin: move to A3", bert="hold")
    receipt = game.run("orders", *files, "--bbcode", "--deadline", FUTURE, code=1).stdout
    assert "A3" in receipt
    assert "gwen" in receipt


def test_a_dry_run_writes_nothing_and_needs_no_secret(game):
    for secret in (game.root / ".secrets").iterdir():
        secret.unlink()
    files, before = game.all_to(2), game.snapshot()
    first, second = (game.json("turn", *files, "--dry-run", "--seed", "7") for _ in range(2))
    assert first["events"] == second["events"]
    assert (first["dice"]["secret"], first["files"]) == (None, [])
    assert "tankery quarry turn" not in game.run("turn", *files, "--dry-run").stdout
    assert game.snapshot() == before
    game.run("turn", *files, "--seed", "7", code=2)


def test_story_map_and_next_deadline_reach_the_report(game, tmp_path):
    (tmp_path / "story.txt").write_text("Snow fell on Åre.", "utf-16")
    url = "https://example.org/map.png"
    reply = game.play(
        2, "--story", tmp_path / "story.txt", "--map-url", url, "--next-deadline", "1 May 2099 8pm GMT+2"
    )
    assert reply["deadline"] == "2099-05-01T18:00:00Z"
    assert "Snow fell on Åre." in game.report(1)
    assert url in game.report(1)
    assert game.run("report").stdout == game.report(1)
    assert "other.png" in game.run("report", "1", "--map-url", "https://example.org/other.png").stdout
    assert "no file" in game.run("turn", *game.all_to(3), "--story", "stroy.txt", code=1).stderr
    assert "https://" in game.run("turn", *game.all_to(3), "--map-url", "map.png", code=1).stderr


@pytest.mark.parametrize(("hours_late", "from_last"), [(-1, False), (0, True), (24, True), (25, False)])
def test_the_next_deadline_keeps_the_rhythm_of_a_prompt_gm(monkeypatch, hours_late, from_last):
    last, length = datetime(2026, 5, 1, 20, tzinfo=UTC), timedelta(days=3)
    now = last + timedelta(hours=hours_late)
    monkeypatch.setattr(clock, "now", lambda: now)
    assert (
        clock.deadline_after(last, Settings("", turn_length=length)) == (last if from_last else now) + length
    )


def test_missed_turns_are_counted_in_a_row_and_a_player_can_be_replaced(game):
    def without_gwen(row, *flags, code=0):
        return game.json("turn", *game.all_to(row)[:2], *flags, code=code)

    without_gwen(2, "--deadline", FUTURE, code=1)
    without_gwen(2, "--deadline", PAST)
    assert without_gwen(3)["missed"] == {"gwen": 2}
    assert "gwen 2" in game.run("status").stdout
    game.run("gm", "player", "gwen", "Greta")
    reply = game.json("turn", *game.all_to(2)[:2], *game.messages(Greta="move to H7"))
    assert (reply["missed"], reply["units"][3]["player"], reply["units"][3]["at"]) == ({}, "Greta", "H7")
    assert "Greta" in game.report(3)
    assert game.json("verify")["problems"] == []


def test_a_bot_stands_in_after_missed_turns_until_the_player_is_back(tmp_path, no_pictures):
    game = Game(tmp_path / "league", match=MATCH + "rules: {bot_after: 1}\n")
    game.run("start")
    replies = [game.json("turn", *game.all_to(row)[:count]) for row, count in ((2, 2), (3, 2), (2, 3))]
    assert [reply["orders"][3]["by_bot"] for reply in replies] == [False, True, False]
    assert [reply["missed"] for reply in replies] == [{"gwen": 1}, {"gwen": 2}, {}]


def test_bots_alone_need_no_files_and_the_gm_overrules_them(tmp_path, no_pictures):
    game = Game(tmp_path / "league", re.sub(r"player: \w+", "player: bot", CAMPAIGN))
    game.run("start")
    game.run("gm", "order", "Rook: move to D1")
    assert [order["by_bot"] for order in game.json("turn")["orders"]] == [True, False, True, True]
    assert game.tiles()["Rook"] == "D1"


def test_a_stored_match_equals_its_twin_that_never_left_memory(tmp_path, no_pictures):
    deadly = re.sub(r"player: \w+", "player: bot", CAMPAIGN).replace("200", "20").replace("AP: 30", "AP: 90")
    game = Game(tmp_path / "league", deadly, MATCH + "rules: {fog: true}\n")
    game.run("start")
    twin = MatchFolder(game.root, "quarry").record(0).state
    while twin.turn < 6 and not twin.result:
        game.edit("\nunits:", "\n# Make tankery read this file, too.\nunits:")
        record = play_turn(game.root, Pages()).record
        twin = resolve(
            twin, record.orders, KeyedDice(bytes.fromhex(record.dice.secret), record.dice.salt)
        ).state
        assert (record.state, record.rulings) == (twin, ())


def test_a_request_made_before_the_last_turn_plays_none(game):
    seen = MatchFolder(game.root, "quarry").last().digest
    play_turn(game.root, Pages(), options=TurnOptions(force=True), expect=seen)
    with pytest.raises(InputError, match="meanwhile"):
        play_turn(game.root, Pages(), options=TurnOptions(force=True), expect=seen)


def test_turn_999_is_the_last_that_a_match_can_have(game):
    folder = MatchFolder(game.root, "quarry")
    opening = folder.record(0)
    commit_turn(folder, replace(opening, turn=998, state=replace(opening.state, turn=998)), {}, None)
    assert game.play()["turn"] == 999
    assert "limit of 999 turns" in game.run("turn", *game.all_to(3), code=1).stderr


def test_players_deploy_by_post(tmp_path, no_pictures):
    zones = "teams: [Red, Blue]\nzones: {Red: A1-H2, Blue: A7-H8}\n"
    game = Game(tmp_path / "league", match=MATCH.partition("deploy")[0] + zones)
    game.run("start")
    assert "to deploy" in game.run("status").stdout
    game.run("turn", *game.messages(rosa="Robin at B2 facing south. Rook at G1", bert="Bison at C7"))
    assert game.tiles() == {"Robin": "B2", "Rook": "G1", "Bison": "C7"}
    assert game.json("verify")["replayed"] == 1


def test_a_failing_template_leaves_the_turn_unplayed(game):
    (game.root / "templates").mkdir()
    (game.root / "templates" / "report.txt").write_text("Hello\n{{ 1 / 0 }}\n", "utf-8")
    files, before = game.all_to(2), game.snapshot()
    assert "report.txt:2" in game.run("turn", *files, code=1).stderr
    assert game.snapshot() == before


def test_a_three_way_match_goes_on_until_two_have_conceded(game):
    assert concede(game.root, None, ["Green"], "moved abroad") is None
    assert game.json("turn", *game.all_to(2)[:2])["units"][3]["fate"] == "surrendered"
    assert "moved abroad" in game.report(1)
    result = concede(game.root, None, ["Red"]).record.state.result
    assert (result.winner, result.reason) == ("Blue", "conceded")
    assert game.json("verify")["problems"] == []


def test_map_previews_a_match_and_draws_a_turn_again(unstarted, tmp_path):
    assert "has not started" in unstarted.run("status", code=1).stderr
    (preview,) = unstarted.json("map")["files"]
    assert Path(preview).read_bytes().startswith(b"\x89PNG")
    assert "Gecko" in unstarted.run("map", "--text").stdout
    unstarted.run("start")
    unstarted.run("map", "0", "--out", tmp_path / "again.png")
    assert (tmp_path / "again.png").read_bytes() == (unstarted.match / "turns/000/map.png").read_bytes()
    assert "no turn 4" in unstarted.run("map", "4", code=1).stderr
    assert ".png" in unstarted.run("map", "--out", unstarted.root / "campaign.yaml", code=1).stderr


def test_under_fog_each_side_gets_its_own_and_the_dice_wait_for_the_end(foggy):
    foggy.run("gm", "order", "Rook: move to F2")
    secret = foggy.play()["dice"]["secret"]
    public, red, blue = foggy.report(1), foggy.report(1, "private/red"), foggy.report(1, "private/blue")
    assert ["F2" in text for text in (public, red, blue)] == [False, True, False]
    assert secret not in public + red + blue
    assert (foggy.match / "turns/001/private/green/map.png").is_file()
    assert foggy.run("report", "--side", "blue").stdout == blue
    assert "F2" not in foggy.run("status", "--side", "blue").output
    assert "A3" not in foggy.run("orders", *foggy.all_to(3), "--bbcode").stdout
    assert "each side" in foggy.run("gm", "order", "Rook: hold. Bison: hold.", code=1).stderr
    foggy.run("gm", "end", "--draw")
    revealed = "".join(
        path.read_text("utf-8") for path in sorted((foggy.match / "turns/002").glob("revealed*"))
    )
    assert "F2" in revealed
    assert secret in foggy.run("report", "1").stdout
    run("verify", "-", text=foggy.report(0) + public + revealed)


def test_a_match_is_found_by_the_name_that_it_was_given(unstarted, no_pictures):
    unstarted.run("match", "new", "Финал", "--map", "8x8")
    assert unstarted.json("start", "--match", "Финал")["turn"] == 0
