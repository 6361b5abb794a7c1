"""A post that is disturbed must read as before, or raise a question."""

import re

import pytest

from tests.orders.table import given, questions, reading, understood

POSTS = [
    "una: move to J9, face NE and shoot Wasp",
    "una: advance two squares and fire at the KV",
    "una: turn left, then shoot Viper",
    "una: reverse 1, face Wasp",
    "una: drive to the ridge and engage Wasp",
    "blue: Badger moves to E8 and shoots Wasp, Otter reverses one",
    "blue: Otter goes to F8, Stoat fires at Viper",
    "blue: Badger loads APCR and shoots Mammoth",
]
VERB = re.compile(r"\b(?:move|face|shoot|advance|fire|turn|reverse|drive|engage|goe|load)(s?)\b")
JOINT = re.compile(r",? and |, ")
ASIDES = [", sorry Red,", " (the tea is cold)", " - as you know -", ", what a day,", " (left to myself, Red)"]
CHATTER = ["I was away", "no time today", "my phone is dying", "thanks Red"]


def holds_or_asks(post, mutant):
    read = reading(mutant)
    return bool(questions(read)) or given(read) == understood(post)


@pytest.mark.parametrize("post", POSTS)
def test_an_unknown_verb(post):
    for verb in VERB.finditer(post):
        mutant = f"{post[: verb.start()]}zorb{verb[1]}{post[verb.end() :]}"
        assert holds_or_asks(post, mutant), mutant


@pytest.mark.parametrize("post", POSTS)
def test_an_aside(post):
    for joint in JOINT.finditer(post):
        for aside in ASIDES:
            mutant = post[: joint.start()] + aside + post[joint.start() :].lstrip(",")
            assert holds_or_asks(post, mutant), mutant


@pytest.mark.parametrize("post", POSTS)
def test_chatter_that_runs_into_it(post):
    author, text = post.split(": ")
    for chatter in CHATTER:
        for mutant in (
            f"{chatter}, {text}",
            f"{chatter} so {text}",
            f"{text}, {chatter}",
            f"{text} {chatter}",
        ):
            assert holds_or_asks(post, f"{author}: {mutant}"), mutant


@pytest.mark.parametrize("post", [post for post in POSTS if post.startswith("una") and "turn" not in post])
def test_its_clauses_backwards(post):
    mutant = "una: " + ", ".join(reversed(JOINT.split(post.removeprefix("una: "))))
    assert holds_or_asks(post, mutant), mutant


@pytest.mark.parametrize(
    "remark",
    [
        "A tidy line, apart from Otter.",
        "Never mind, Red, we all forget things.",
        "Please disregard the typo in my signature.",
    ],
)
def test_a_remark_that_sounds_like_a_correction(remark):
    post = "blue: Badger to D8, Otter to F9."
    assert holds_or_asks(post, f"{post} {remark}")
