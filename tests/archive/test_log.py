from typing import get_args, get_type_hints

import pytest

from tankery.archive.chronicle import ruling_text
from tankery.records.turn import Ruling
from tests.archive.league import ODD_GUNNER, ODD_TEAM


def entries(league, *flags):
    return league.json("log", *flags)["entries"]


def test_it_holds_every_event_in_order_and_in_words(played):
    events = [event for turn in (1, 2, 3) for event in played.record(turn)["events"]]
    logged = [entry for entry in entries(played) if entry["event"]]
    assert [entry["event"] for entry in logged] == events
    assert all(entry["text"] or entry["roll"] for entry in logged)


@pytest.mark.parametrize(
    ("flags", "found"),
    [
        (["--kind", "move"], [(1, "move"), (2, "move")]),
        (["--kind", "move", "--turn", "2-9"], [(2, "move")]),
        (["--kind", "move", "--team", "blue"], []),
        (["--kind", "move", "--team", ODD_TEAM, "--text", "b3 ROBIN", "--turn", "1"], [(1, "move")]),
        (["--crew", ODD_GUNNER.replace("ë", "e"), "--kind", "shot"], [(1, "shot"), (2, "shot"), (3, "shot")]),
        (["--unit", "bison", "--kind", "order", "--match", "quarry", "--turn", "3"], [(3, "order")]),
        (["--kind", "ruling", "--kind", "correction"], [(2, "correction"), (2, "ruling")]),
        (["--text", "dawn"], [(1, "story")]),
    ],
)
def test_filters(played, flags, found):
    assert [(entry["turn"], entry["type"]) for entry in entries(played, *flags)] == found


def test_it_prints_under_headings_with_dice_on_request(played):
    plain = played.run("log", "--turn", "2", "--kind", "shot").stdout
    assert plain.startswith("quarry, turn 2\n  shot ")
    assert "gunnery 5" not in plain
    assert "gunnery 5" in played.run("log", "--turn", "2", "--kind", "shot", "--rolls").stdout


@pytest.mark.parametrize(
    ("flags", "code", "words"),
    [
        (["--unit", "Robni"], 1, 'Did you mean "Robin"?'),
        (["--kind", "shots"], 1, 'Did you mean "shot"?'),
        (["--side", "Mauve"], 1, 'no team "Mauve"'),
        (["--match", "quary"], 1, 'Did you mean "quarry"?'),
        (["--turn", "last week"], 2, "such as 3-7"),
        (["--bbcode", "--unit", "Robin"], 2, "--bbcode"),
        (["--bbcode", "--url", "example"], 1, "https://"),
        (["--turn", "40"], 0, "Nothing in the log"),
    ],
)
def test_a_filter_that_finds_nothing_says_why(played, flags, code, words):
    result = played.run("log", *flags, code=code)
    assert (words in result.stderr, result.stdout) == (True, "")


def test_the_index_post_links_each_turn_to_a_page_that_exists(played):
    (post,) = played.json("log", "--bbcode", "--url", "https://example.org/fen")["posts"]
    pages = [part.split("]")[0] for part in post.split("[url=https://example.org/fen/")[1:]]
    assert len(pages) == 6
    assert all((played.site / page).is_file() for page in pages)
    assert "[url" not in played.run("log", "--bbcode").stdout


@pytest.mark.parametrize("kind", get_args(get_type_hints(Ruling)["kind"]))
def test_every_kind_of_ruling_has_words(kind):
    assert ruling_text(Ruling(kind, "a leap", "for luck")).endswith(": a leap (for luck)")
