"""Posts in many voices, kept as plain text beside this file."""

from pathlib import Path

import pytest

from tests.orders.table import given, questions, reading, understood


def cases(file):
    lines = Path(__file__).with_name(file).read_text("utf-8").splitlines()
    return [line.replace("\\n", "\n").split(" => ") for line in lines if line and not line.startswith("#")]


@pytest.mark.parametrize(("post", "meant"), cases("orders.txt"))
def test_an_order_is_read(post, meant):
    assert understood(post) == meant


@pytest.mark.parametrize(("post", "expected"), cases("questions.txt"))
def test_a_doubt_is_asked_and_its_command_settles_it(post, expected):
    kind, words = expected.split(" ", 1)
    asked = questions(reading(post))
    assert any(problem.kind == kind and words in problem.message for problem in asked), asked
    assert all(problem.post == "1" and problem.author and problem.words for problem in asked)

    typed = [problem.settle.removeprefix("tankery gm order ").strip('"') for problem in asked]
    assert questions(reading(post, typed=typed)) == []


@pytest.mark.parametrize("post", [post for (post,) in cases("talk.txt")])
def test_talk_is_left_alone(post):
    read = reading(post)
    assert (given(read), questions(read)) == ("", [])
