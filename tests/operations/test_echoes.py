"""A report that comes back in a player's post."""

import pytest

from tankery.forums.bbcode import plain

FORM = "Robin: hold, fire at will"
WAYS = {
    "quoted": lambda report: f"[quote author=Umpire]{report}[/quote]",
    "pasted as BBCode": lambda report: report,
    "pasted as text": plain,
}
every_way = pytest.mark.parametrize("way", WAYS.values(), ids=WAYS)


def reading(game, rosa):
    return game.json("orders", *game.messages(rosa=rosa, bert="move to B7", gwen="move to G7"), code=None)


def questions(result):
    return [one for one in result["problems"] if one["blocking"]]


def goal(result, unit="Robin"):
    return next(order["to"] for order in result["orders"] if order["unit"] == unit)


@pytest.fixture
def report(game):
    game.play()
    assert FORM in game.report(1)
    return game.report(1)


@every_way
def test_the_report_is_nothing_and_the_players_own_words_count(game, report, way):
    assert questions(reading(game, f"{way(report)}\nNice dice.")) == []
    result = reading(game, f"Rook: move to C3\n{way(report)}\nRobin: move to A4")
    assert (questions(result), goal(result), goal(result, "Rook")) == ([], "A4", "C3")


@every_way
def test_a_changed_form_is_one_question_that_offers_the_changed_lines(game, report, way):
    filled = report.replace(FORM, "Robin: move to A4").replace("Rook: hold, fire at will", "Rook: hold")
    result = reading(game, way(filled))
    (question,) = questions(result)
    assert (question["author"], goal(result)) == ("rosa", None)
    assert question["settle"] == 'tankery gm order "Robin: move to A4; Rook: hold"'
    game.run("gm", "order", question["candidates"][0])
    result = reading(game, way(filled))
    assert (questions(result), goal(result)) == ([], "A4")


def test_the_player_settles_it_by_giving_the_order_outside_the_quote(game, report):
    result = reading(game, f"[quote]{report.replace(FORM, 'Robin: move to A4')}[/quote]\nRobin: move to A3")
    assert (questions(result), goal(result)) == ([], "A3")


def test_a_line_added_below_a_units_is_that_units(game, report):
    result = reading(game, f"[quote]{report.replace(FORM, FORM + chr(10) + 'move to A4')}[/quote]")
    assert [one["candidates"] for one in questions(result)] == [["Robin: move to A4"]]


def test_another_players_line_is_never_offered(game, report):
    result = reading(game, f"[quote]{report.replace('Bison: hold', 'Bison: bail out')}[/quote]")
    assert questions(result) == []
    assert any("no unit of theirs" in one["message"] for one in result["problems"])


def test_the_form_alone_in_a_new_post_is_an_order(game, report):
    assert goal(reading(game, "Robin: move to A4\nRook: hold, fire at will")) == "A4"


def test_under_fog_a_guess_at_another_sides_report_reads_the_same_right_or_wrong(foggy):
    foggy.play()
    own, theirs = foggy.report(1, "private/red"), foggy.report(1, "private/blue")
    right = next(line for line in plain(theirs).splitlines() if line.startswith("Bison: move to B7"))
    told = [
        [
            one["kind"]
            for one in reading(foggy, own.replace("Orders as read", f"Orders as read\n{guess}\n"))["problems"]
        ]
        for guess in (right, right.replace("B7", "C7"))
    ]
    assert told[0] == told[1]
