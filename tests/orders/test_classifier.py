import re
from pathlib import Path

import pytest

from benchmarks.posts.labels import HERE, cases
from tankery.orders.authors import Authors
from tankery.orders.discourse.classifier import odds_of, sense_of
from tankery.orders.marked import plain_text
from tankery.orders.text.sentences import sentences_of
from tankery.records.campaign import Settings
from tests.orders.table import skirmish

TRAINING = Path(__file__).parents[2] / "training"


def folded(sentence):
    return " ".join(re.findall(r"\w+", sentence.lower()))


TAUGHT = {folded(line) for file in TRAINING.glob("*.txt") for line in file.read_text("utf-8").splitlines()}


def odds(text):
    sentence = next(sentences_of(text, Authors(skirmish(), Settings("Test"), ()).speaker("blue")))
    return odds_of(sense_of(sentence, sentence.first, sentence.end))._asdict()


@pytest.mark.parametrize(
    ("sentence", "kind"),
    [
        ("Hmm, please scrap those, I'll post again.", "change"),
        ("Swap the two squares, if you would.", "change"),
        ("But only if the umpire smiles on it.", "change"),
        ("Lovely weather down here today.", "talk"),
        ("The gunner polishes her monocle.", "talk"),
        ("Last season Otter drove to E5 and sank.", "talk"),
        ("Otter galumphs over to E5.", "order"),
        ("We tie branches to the turret so they take us for a bush.", "request"),
    ],
)
def test_it_tells_the_kind_of_a_sentence_that_it_was_not_taught(sentence, kind):
    assert folded(sentence) not in TAUGHT
    found = odds(sentence)
    assert max(found, key=found.get) == kind


@pytest.mark.parametrize("sentence", ["a", "🙂 x", "no " * 3_000, "x" * 100_000], ids=len)
def test_any_text_has_odds(sentence):
    assert sum(odds(sentence).values()) == pytest.approx(1)


def test_no_sealed_sentence_is_taught():
    posts = [plain_text(case.text) for file in (HERE / "sealed").glob("*.txt") for case in cases(file)]
    sealed = {folded(sentence) for post in posts for sentence in re.split(r"(?<=[.!?])\s+|\n", post)}
    assert len(sealed & TAUGHT - {""}) == 0


def test_no_sealed_post_is_taught():
    open_, sealed = (
        {folded(plain_text(case.text)) for file in (HERE / part).glob("*.txt") for case in cases(file)}
        for part in ("open", "sealed")
    )
    assert len(open_ & sealed - {""}) == 0
