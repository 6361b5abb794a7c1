"""What is put on the desk belongs to a match and a turn, and outlasts a restart, an undo and a second tab."""

import json
import zipfile

import pytest

from tankery.desk.advice import at_the_desk
from tests.desk.desks import MATCH, Visitor


def draft(gm, turn, **changes):
    return gm.send(f"drafts/{turn}", changes=json.dumps(changes))["drafts"]


@pytest.mark.parametrize("at_the_desk", [True, False])
def test_a_message_still_counts_after_a_restart_an_undo_and_new_pages(game, gm, topic, at_the_desk):
    topic.all_to(2)
    given = [topic.save(), *game.messages(bert="move to C6")]
    gm.play(*given) if at_the_desk else game.run("turn", *given)
    game.run("undo")
    gm = Visitor(game.root)
    topic.post("gwen", "Gecko: move to H6")
    assert gm.play(topic.save())["problems"] == []
    assert (game.tiles()["Bison"], game.tiles()["Gecko"]) == ("C6", "H6")
    game.run("verify")


def test_a_command_says_that_a_message_of_the_first_try_is_left_out(game, topic):
    topic.all_to(2)
    game.run("turn", topic.save(), *game.messages(bert="move to C6"))
    game.run("undo")
    notes = game.json("orders", topic.save())["problems"]
    assert [one["author"] for one in notes if "not in these files" in one["message"]] == ["bert"]


def test_a_command_says_that_it_leaves_out_a_message_on_the_desk(game, gm):
    gm.drop(("bert.txt", b"move to C6"))
    assert "Left out: 1 message on the desk" in game.run("turn", *game.all_to(2)).stderr
    assert "desk" not in game.report(1)


def test_a_message_that_is_removed_after_an_undo_is_not_played(game, gm, topic):
    topic.all_to(2)
    gm.play(topic.save(), *game.messages(bert="move to C6"))
    game.run("undo")
    gm.look()
    gm.send("tray", name="bert.txt")
    assert "Bison: move to B7" in gm.readings()


def test_the_next_turns_message_and_story_wait_through_an_undo(game, gm):
    game.play(2)
    gm.look()
    gm.send("message", text="move to C5", **{"from": "player:bert"})
    draft(gm, 2, story=["", "Dusk."])
    assert "turn 2 is kept" in gm.submit(f"{MATCH}turns/1/", "Take it back", why="a slip")["said"][1]
    assert draft(gm, 1) == {}
    game.play(3)
    gm = Visitor(game.root)
    assert "Bison: move to C5" in gm.readings()
    assert draft(gm, 2) == {"story": "Dusk."}


def test_two_tabs_that_write_on_from_one_story_lose_neither_text(gm):
    draft(gm, 1, story=["", "Rain."])
    assert draft(gm, 1, story=["Rain.", "Sleet."]) == {"story": "Sleet."}
    assert draft(gm, 1, story=["Rain.", "Hail."]) == {"story": "Sleet.\n\nHail."}
    assert draft(gm, 1, story=["", None]) == {}


def test_only_the_private_backup_holds_what_is_on_the_desk(game, gm, tmp_path):
    gm.drop(("bert.txt", b"move to B7"))
    draft(gm, 1, story=["", "An ambush waits."])
    game.run("backup", tmp_path / "all.zip")
    game.run("backup", "--public", tmp_path / "public.zip")
    game.run("archive", tmp_path / "site")
    held = {
        name: sum("/desk/0" in file for file in zipfile.ZipFile(tmp_path / f"{name}.zip").namelist())
        for name in ("all", "public")
    }
    assert held == {"all": 2, "public": 0}
    assert not [file for file in (tmp_path / "site").rglob("*.*") if b"ambush waits" in file.read_bytes()]


def test_a_damaged_tray_is_said_and_can_be_filled_again(game, gm):
    gm.drop(("bert.txt", b"move to B7"))
    (game.match / "desk/001-tray.json").write_text("{", "utf-8")
    assert "Give the pages and messages again" in gm.texts("#tray .notice")[0]
    gm.drop(("bert.txt", b"move to A7"))
    assert "Bison: move to A7" in gm.readings()


def test_a_first_page_of_two_is_a_question(gm, topic):
    topic.all_to(2)
    second = '<a class="navPages" href="?topic=1.15">2</a>'
    links = f'<body><div class="pagelinks">Pages: [<strong>1</strong>] {second}</div>'
    gm.drop(("page.html", topic.save().read_bytes().replace(b"<body>", links.encode())))
    assert "page 1 of 2" in gm.texts(".question.blocking")[0]
    assert gm.texts(".pill.ready") == []


def test_another_matchs_thread_is_held_back_and_can_be_moved(game, gm, topic):
    with (game.root / "campaign.yaml").open("a", encoding="utf-8") as file:
        file.write(
            "  Gold: {player: gil, units: {Gull: Tin Can}}\n  Pink: {player: pia, units: {Puma: Tin Can}}\n"
        )
    game.run("match", "new", "pit", "--map", "8x8", "--team", "Gold", "--team", "Pink")
    game.run("start", "--match", "pit")
    topic.all_to(2)
    gm.paste(topic.save().read_text("utf-8"))
    gm.look("matches/pit/")
    with topic.save().open("rb") as page:
        gm.send("files", "matches/pit/", file=(page, "page.html"))
    assert "This is the thread of quarry" in gm.texts("#tray .question", "matches/pit/")[0]
    assert gm.submit("matches/pit/", "Move it to quarry")["go"].endswith(MATCH)
    assert (len(gm.texts(".files li")), gm.texts("#tray .question", "matches/pit/")) == (2, [])


def test_each_ruling_is_withdrawn_alone_but_a_roll_is_never_hidden(game, gm):
    gm.drop(*game.all_to(2))
    gm.submit(MATCH, "Move it", text="2099-01-01 12:00")
    gm.submit(MATCH, "Roll them", text="d6")
    gm.submit(MATCH, "Hand them over", text="Gecko", player="bot")
    gm.send("rule/order", text="move to D2", unit="Rook")
    for number in (3, 2, 1):
        assert gm.submit(MATCH, "Withdraw", number=number)["problems"] == []
    assert gm.again(number=1)["stale"]
    gm.play()
    assert [(one["kind"], one["why"]) for one in game.record(1)["rulings"]] == [
        ("roll", "withdrawn"),
        ("order", None),
    ]
    assert game.tiles() == {"Robin": "A2", "Rook": "D2", "Bison": "B7", "Gecko": "G7"}
    game.run("verify")


def test_a_deadline_ruling_can_be_withdrawn_after_an_undo(game):
    game.run("gm", "deadline", "2099-01-01 12:00")
    game.play(2)
    game.run("undo")
    game.run("gm", "withdraw")
    assert game.json("orders")["deadline"] is None
    assert "no rulings" in game.run("gm", "withdraw", code=1).stderr


def test_what_is_typed_beside_a_unit_touches_no_other(game, gm):
    gm.drop(*game.all_to(2))
    gm.look()
    gm.send("rule/order", text="Move: D2", unit="Rook")
    assert gm.readings()[:2] == ["Robin: move to A2", "Rook: move to D2 your ruling"]
    assert gm.send("rule/order", text="cancel", unit="Robin")["problems"] == []
    gm.play()
    assert (game.tiles()["Robin"], game.tiles()["Rook"]) == ("A1", "D2")


def test_a_cancel_beside_a_unit_leaves_the_ruling_on_another(game, gm):
    gm.drop(*game.all_to(2))
    for unit, text in (("Rook", "move to D2"), ("Robin", "cancel")):
        gm.look()
        assert gm.send("rule/order", text=text, unit=unit)["problems"] == []
    assert gm.readings()[:2] == ["Robin: hold no orders", "Rook: move to D2 your ruling"]


def test_a_match_is_ended_at_the_desk(game, gm):
    assert gm.submit(MATCH, "End it now")["fields"] == ["outcome"]
    gm.again(outcome="won:Blue")
    assert game.json("status")["result"]["winner"] == "Blue"


def test_a_reminder_can_be_written_before_anyone_has_posted(gm):
    assert "Write a reminder" in gm.texts("main a")
    assert "rosa, bert and gwen" in gm.texts(".forum .bbcode", f"{MATCH}reminder")[0]


@pytest.mark.parametrize(
    ("message", "plain"),
    [
        ("Save it, or add --force to play on.", "Save it, or use “Resolve anyway” to play on."),
        ("Give that with --saved-at.", "Give that with “Times of posts”."),
        ("Over. `tankery undo --match a` takes it back.", "Over. “Undo”, on the last report, takes it back."),
        ("It was posted Tue 7 Apr 2026, 20:15 UTC.", "It was posted Tue 7 Apr 2026, 21:15 BST."),
        ("Go on--force them back", "Go on--force them back"),
    ],
)
def test_advice_names_the_desks_controls_and_the_forums_zone(message, plain):
    assert at_the_desk(message, "Europe/London") == plain
