import re
from pathlib import Path

import pytest

from benchmarks.posts.labels import HERE, cases
from tankery.orders.classifier import THRESHOLD, change_likelihood
from tankery.orders.marked import plain_text

TRAINING = Path(__file__).parents[2] / "training"


def folded(sentence):
    return " ".join(re.findall(r"\w+", sentence.lower()))


TAUGHT = {folded(line) for file in TRAINING.glob("*.txt") for line in file.read_text("utf-8").splitlines()}


@pytest.mark.parametrize(
    ("sentence", "change"),
    [
        ("Hmm, please scrap those, I'll post again.", True),
        ("Swap the two squares, sorry.", True),
        ("But only if the umpire allows it.", True),
        ("Lovely weather here today.", False),
        ("The gunner polishes her spectacles.", False),
        ("Thanks again for the map!", False),
    ],
)
def test_it_tells_an_afterthought_that_it_was_not_taught_from_talk(sentence, change):
    assert folded(sentence) not in TAUGHT
    assert (change_likelihood(sentence) >= THRESHOLD) == change


@pytest.mark.parametrize("sentence", ["", "🙂", "no " * 30_000, "x" * 100_000], ids=len)
def test_any_text_has_a_likelihood(sentence):
    assert 0 <= change_likelihood(sentence) <= 1


def test_no_sealed_sentence_is_taught():
    posts = [plain_text(case.text) for file in (HERE / "sealed").glob("*.txt") for case in cases(file)]
    sealed = {folded(sentence) for post in posts for sentence in re.split(r"(?<=[.!?])\s+|\n", post)}
    assert len(sealed & TAUGHT - {""}) == 0
