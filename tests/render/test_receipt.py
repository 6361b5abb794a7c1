from datetime import timedelta

import pytest

from tankery.records.orders import Intent, Order, Unused
from tankery.records.problems import Problem
from tankery.render.receipt import render_receipt
from tankery.rules.fog import view_of
from tests.builders import match, unit
from tests.render import forums
from tests.render.turns import NOW, settings

ORDERS = [
    Order("Abel", "posted", to="C6", words=("roll on to c6 :)",), intents=(Intent("by the well", "C6"),)),
    Order("Misha"),
]
UNUSED = [Unused("5", "red", "Nice [b]day", "talk"), Unused("5", "red", "Dig in", "request")]
PROBLEMS = [
    Problem("ambiguous", "Which tank?", post="5", author="red", words="shoot it", settle="tankery gm order"),
    Problem("missing", "A page is missing.", unit="Misha"),
]


def receipt(fog=False, side=None, **options):
    state = match(unit("Abel", "Red", "C8"), unit("Misha", "Blue", "C4"), fog=fog)
    (post,) = render_receipt(
        view_of(state, side), ORDERS, PROBLEMS, settings(), root=None, now=NOW, **options
    )
    return forums.shown(post, "smf")


def test_it_says_what_was_understood_what_was_not_and_who_is_missing():
    text = receipt(silent=["blue"])
    assert "Still waiting for blue." in text and 'red: Which tank? You wrote "shoot it".' in text
    assert "C6" in text and "roll on to c6 :)" in text
    assert "Misha" not in text and "tankery gm" not in text and "page is missing" not in text


@pytest.mark.parametrize(
    ("left", "words"),
    [
        (timedelta(days=1, hours=5, minutes=59), "1 day and 5 hours left."),
        (timedelta(hours=2, seconds=59), "2 hours left."),
        (timedelta(minutes=1), "1 minute left."),
        (timedelta(seconds=-1), "The deadline has passed."),
    ],
)
def test_it_says_how_long_is_left(left, words):
    assert receipt(deadline=NOW + left).splitlines()[1].startswith(words)


def test_under_fog_the_thread_learns_only_who_is_missing():
    text = receipt(fog=True, silent=["blue"])
    assert "blue" in text and "C6" not in text and "shoot it" not in text
    assert "C6" in receipt(fog=True, side="Red", private=True)


def test_it_shows_an_intent_with_its_tile_and_the_words_that_were_not_used():
    text = receipt(unused=UNUSED)
    assert "(by the well: C6)" in text
    assert text.index("up to the GM") < text.index('red: "Dig in"') < text.index('red: "Nice [b]day"')
    secret = receipt(fog=True, unused=UNUSED)
    assert not any(words in secret for words in ("well", "Dig in", "Nice"))
