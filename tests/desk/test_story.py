from tests.desk.desks import MATCH

REPORT = f"{MATCH}turns/1/"


def test_the_report_page_sets_the_story_but_not_of_a_turn_that_was_played_again(game, gm):
    game.play()
    gm.submit(REPORT, "Put it in the report", headline="Mud", narration="It rained.")
    assert gm.texts("h1", REPORT) == ["Mud"]
    assert "It rained." in game.report(1)
    game.run("undo")
    game.play(3)
    assert "played again" in str(gm.again(narration="It snowed."))
    assert "It snowed." not in game.report(1)
