import pytest

from tankery.desk.sheet import once_each
from tankery.records.problems import Problem
from tests.desk.desks import MATCH, Visitor
from tests.operations.games import FOGGY_MATCH, Game
from tests.seasons.league import League

REPORT = f"{MATCH}turns/1/"


def copied(gm, key, path=REPORT):
    return "".join(f"{part.text()}\n" for part in gm.look(path).css(f"textarea[id^={key}-]"))


def test_a_turn_is_played_with_its_story_and_deadline_and_shown_as_it_was_written(game, gm):
    gm.play(*game.all_to(2), story="Rain.\r\n[b]More</textarea> rain.[/b]", deadline="2099-03-04 20:00")
    assert game.tiles() == {"Robin": "A2", "Rook": "C1", "Bison": "B7", "Gecko": "G7"}
    assert game.json("status")["deadline"] == "2099-03-04T20:00:00Z"
    assert game.record(1)["story"] == "Rain.\n[b]More</textarea> rain.[/b]"
    assert copied(gm, "public") == game.report(1)
    assert gm.get(f"{REPORT}map.png").data == (game.match / "turns/001/map.png").read_bytes()


def test_a_repeated_request_plays_one_turn_even_when_forced(game, gm):
    gm.play(*game.all_to(2), force="yes")
    assert gm.send("resolve", force="yes")["stale"]
    assert game.json("status")["turn"] == 1


@pytest.mark.parametrize("action", ["resolve", "rule/order", "message"])
def test_a_page_left_open_does_nothing_after_a_command_has_played_the_turn(game, gm, action):
    gm.drop(*game.all_to(3))
    gm.look()
    game.play(2)
    before = game.snapshot()
    answer = gm.send(action, force="yes", text="Robin: hold", **{"from": "gm"})
    assert "now stands at turn 1" in answer["problems"][0]
    assert game.snapshot() == before
    assert gm.texts(".files li") == []


def test_a_page_left_open_does_not_replay_a_turn_that_was_taken_back(game, gm):
    gm.play(*game.all_to(2))
    game.run("undo")
    assert gm.send("resolve")["stale"]
    assert game.json("status")["turn"] == 0


def test_only_the_orders_that_the_gm_saw_are_played(game, gm):
    gm.drop(*game.all_to(2))
    gm.look()
    gm.second_tab().drop(("rosa 2.txt", b"Robin: move to B1"))
    assert "orders have changed" in gm.send("resolve")["problems"][0]
    assert game.json("status")["turn"] == 0


def test_questions_stop_the_turn_unless_the_gm_plays_on(game, gm):
    assert "rosa, gwen" in gm.play(("bert.txt", b"move to B7"))["problems"][-1]
    gm.send("resolve", force="yes")
    assert [ruling["kind"] for ruling in game.record(1)["rulings"]] == ["force"]


def test_a_late_post_is_admitted_once_however_often_it_is_clicked(game, gm, topic):
    topic.all_to(2)
    gm.look()
    gm.send("rule/deadline", text=topic.deadline())
    late = topic.post("bert", "Bison: move to A7")
    gm.drop(topic.save())
    assert gm.look().css_first(".question .choice").attributes["value"] == late
    for _ in range(2):
        gm.send("rule/admit", text=late, why="the forum was down")
    gm.play()
    assert game.tiles()["Bison"] == "A7"
    assert [(one["kind"], one["why"]) for one in game.record(1)["rulings"]][1:] == [
        ("admit", "the forum was down")
    ]


def test_undo_needs_a_reason_takes_back_one_turn_and_keeps_the_pages(game, gm):
    gm.play(*game.all_to(2))
    gm.play(*game.all_to(3))
    gm.look(f"{MATCH}turns/2/")
    assert "reason" in gm.send("undo")["problems"][0]
    assert gm.send("undo", why="wrong tile")["problems"] == []
    assert "nothing was taken back" in gm.send("undo", why="wrong tile")["problems"][0]
    assert "nothing was taken back" in gm.send("undo", why="wrong tile", digest="")["problems"][0]
    assert game.json("status")["turn"] == 1
    assert len(gm.texts(".files li")) == 3


def test_a_desk_opened_after_an_undo_plays_from_the_record_and_keeps_the_story(game, gm):
    game.play(2, "--story", "Rain.")
    game.run("undo")
    assert gm.texts("#story") == ["Rain."]
    gm.send("resolve", story="Rain.")
    assert (game.record(1)["revision"], game.tiles()["Robin"]) == (2, "A2")


def test_under_fog_each_side_has_its_own_report_and_the_end_reveals_all(tmp_path):
    game = Game(tmp_path / "fog", match=FOGGY_MATCH)
    game.run("start")
    gm = Visitor(game.root)
    gm.play(*game.all_to(2))
    assert copied(gm, "public") == game.report(1)
    assert copied(gm, "private-2") == game.report(1, "private/blue")
    assert (
        gm.get(f"{REPORT}map.png?side=Blue").data
        == (game.match / "turns/001/private/blue/map.png").read_bytes()
    )
    assert gm.get(f"{MATCH}orders.png?side=Blue").data != gm.get(f"{MATCH}orders.png").data
    game.run("gm", "end", "--winner", "Red")
    assert {"Copy what the fog hid", "Copy the summary"} <= {
        label.partition(",")[0] for label in gm.texts(".toolbar button")
    }
    assert gm.texts("section li span", "")[0].startswith("Red won")


def test_a_result_written_into_the_state_file_ends_the_match_without_orders(game, gm):
    game.edit("result: null", "result: {winner: Blue, reason: conceded}")
    assert gm.texts("main button") == ["Write the last report"]
    gm.send("resolve")
    assert game.json("status")["result"]["winner"] == "Blue"


def test_the_reminder_names_those_who_have_not_posted(game, gm):
    gm.drop(("bert.txt", b"move to B7"))
    assert "rosa and gwen" in gm.texts(".forum .bbcode", f"{MATCH}reminder")[0]


def test_a_broken_state_file_is_named_and_restored_with_a_click(game, gm):
    game.edit("at: A1", "at: Z99")
    for path in ("", MATCH):
        assert "matches/quarry/state.yaml:" in gm.texts("main .notice", path)[0]
        assert gm.texts(".notice button", path) == ["Restore the state file"]
    gm.send("restore")
    assert len(gm.readings()) == 4


def test_a_broken_campaign_file_is_a_message(game, gm):
    (game.root / "campaign.yaml").write_text("name: [", "utf-8")
    assert "campaign.yaml:" in gm.texts("main .notice", "")[0]


def test_an_order_typed_beside_a_unit_is_for_that_unit(gm):
    gm.look()
    assert gm.send("rule/order", text="shoot Gecko", unit="Rook")["problems"] == []
    assert gm.send("rule/order", text="robin shoot Bison", unit="Rook")["problems"] == []
    robin, rook = gm.readings()[:2]
    assert ("Bison" in robin, "Gecko" in rook) == (True, True)


def test_a_message_added_after_an_undo_joins_the_recorded_posts(game, gm):
    game.play(2)
    game.run("undo")
    gm.look()
    gm.send("message", text="move to C6", **{"from": "player:bert"})
    assert gm.texts(".files form > span")[0].startswith("From bert")
    assert gm.send("resolve")["problems"] == []
    assert game.tiles() == {"Robin": "A2", "Rook": "C1", "Bison": "C6", "Gecko": "G7"}
    game.run("verify")


def test_a_fixture_is_set_up_with_its_limit_and_rules_and_shows_its_stand_ins(tmp_path):
    league = League(tmp_path / "county")
    league.start("friendly", "--team", "Ash", "--team", "Dale")
    league.finish("friendly", "Ash", hurt={("Acorn", "gunner"): 3})
    league.run("season", "new", "cup", "--format", "single")
    gm = Visitor(league.root)
    gm.submit(
        "setup?season=cup&fixture=SF1", "Set up the match", map="12x12", turn_limit="9", modules=["momentum"]
    )
    assert gm.texts(".stand-ins li", "matches/cup-sf1/")[0].startswith("Gus, a reserve")
    league.run("start")
    state = league.state("cup-sf1")
    assert (state.victory.turn_limit, state.rules.modules) == (9, ("momentum",))


def test_two_doubts_about_the_same_words_are_one_question_with_every_reading():
    def doubt(words, *readings):
        settle = 'tankery gm order "Robin: hold"'
        return Problem(
            "ambiguous", "?", unit="Robin", post="7", words=words, candidates=readings, settle=settle
        )

    asked = once_each([doubt("go on", "a", "b"), doubt("shoot", "c"), doubt("go on", "b", "d")])
    assert [(one.words, one.candidates) for one in asked] == [("go on", ("a", "b", "d")), ("shoot", ("c",))]


def test_a_bot_takes_over_from_a_player_and_its_orders_are_counted(gm):
    gm.look()
    assert gm.send("rule/player", text="rosa", player="bot")["said"][0].startswith(
        "bot takes over from rosa."
    )
    assert gm.texts("#confirm dd")[0] == "for 2 of 4 units"
