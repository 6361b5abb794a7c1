"""What the GM is told before a turn, and what the players are spared."""

from datetime import UTC, datetime, timedelta

import pytest

from tankery.operations.clock import deadline_after, now, shown
from tankery.operations.play.cautions import likely_wasted, on_silence
from tankery.records.campaign import Forum, Settings
from tankery.records.orders import Order
from tankery.records.problems import Problem
from tankery.render.receipt import render_receipt
from tankery.rules.fog import whole
from tests import builders
from tests.builders import drawn_map, match, unit
from tests.operations.games import MATCH, Game

FLAG_MATCH = MATCH.partition("victory")[0] + "victory: {mode: flag}\nzones: {Red: A1-H1, Blue: A8-H8}\n"


def test_a_side_that_names_no_flag_is_told_who_has_it(tmp_path, no_pictures):
    game = Game(tmp_path / "league", match=FLAG_MATCH)
    game.run("start")
    files = game.messages(rosa="Robin at B1. Rook at C1.", bert="Bison at B8, flag")
    said = game.run("orders", *files).stderr
    assert ("Red has named no flag tank, so Robin" in said, "Blue has named" in said) == (True, False)
    assert [one["name"] for one in game.json("turn", *files)["units"] if one["flag"]] == ["Robin", "Bison"]
    assert "so Robin carries the flag" in game.report(1)


@pytest.mark.parametrize(
    ("order", "warning"),
    [
        ({"targets": ("Zed",)}, "From A1, Abel cannot see Zed"),
        ({"targets": ("Zed",), "to": "C3"}, None),
        ({"targets": ("Zed", "*")}, None),
        ({"circle": "Yan"}, "different levels"),
    ],
)
def test_an_order_that_will_come_to_nothing_is_warned_of(order, warning):
    board = drawn_map("..... ##... .....", heights={"E1": 1})
    state = match(unit("Abel", "Red", "A1"), unit("Zed", "Blue", "A3"), unit("Yan", "Blue", "E1"), map=board)
    found = [warning in one.message for one in likely_wasted(state, [Order("Abel", **order)])]
    assert found == [True] * bool(warning)


@pytest.mark.parametrize(("minutes", "side", "bot"), [(-1, "before the", False), (1, "after the", True)])
def test_silence_is_set_against_the_time_when_the_pages_were_saved(minutes, side, bot):
    deadline = now() - timedelta(hours=1)
    said = " ".join(map(str, on_silence(deadline + timedelta(minutes=minutes), deadline, Settings(""))))
    assert (side in said, "gm player NAME bot" in said) == (True, bot)


def test_a_receipt_keeps_the_gms_doubts_from_the_players():
    doubt = Problem("ambiguous", "Was it in time? Check --saved-at.", post="7", settle="tankery gm admit 7")
    view = whole(match(unit("Abel", "Red", "A1")))
    [receipt] = render_receipt(view, [], [doubt, doubt], Settings(""), root=None, now=now())
    assert (receipt.count("a question for the GM"), "--saved-at" in receipt) == (1, False)


def test_the_report_says_which_ruling_gave_way_and_who_took_over(game):
    game.run("gm", "order", "Rook: move to C2")
    game.run("gm", "order", "Rook: move to C3")
    game.run("gm", "player", "gwen", "bot")
    game.run("turn", *game.all_to(2)[:2])
    report = game.report(1)
    assert (report.count("amended below"), "C2 (amended below)" in report) == (1, True)
    assert "A bot takes over from gwen" in report


def test_a_public_report_with_only_a_hash_to_add_is_one_post(foggy):
    assert len(foggy.json("report")["posts"]) == 1


def test_deadlines_are_whole_minutes_and_london_in_winter_is_utc():
    settings = Settings("", Forum(timezone="Europe/London"), timedelta(days=1))
    assert deadline_after(now().replace(second=32) - timedelta(minutes=2), settings).second == 0
    assert shown(datetime(2026, 1, 5, 20, tzinfo=UTC), settings).endswith("20:00 UTC")


@pytest.mark.parametrize(
    ("model", "order", "warning"),
    [
        ({"turret": "none"}, {}, "cannot bring its gun to bear on Zed"),
        ({"turret": "none"}, {"face_unit": "Zed"}, None),
        ({"gun": {"ammo": {"AP": 50}, "range": 2}}, {}, "cannot reach Zed"),
    ],
)
def test_a_gun_that_will_not_bear_or_carry_is_pointed_out(model, order, warning):
    state = builders.match(
        builders.unit("Abel", "Red", "A1", "N", builders.model(**model)), builders.unit("Zed", "Blue", "A5")
    )
    notes = [one.message for one in likely_wasted(state, [Order("Abel", targets=("Zed",), **order)])]
    assert [warning in message for message in notes] == ([True] if warning else [])
