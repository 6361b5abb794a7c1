"""What the classifier learns from: sentences of each kind, and the parts of the open labelled posts.

A post's label says only whether the whole was read rightly. To find the part at fault, each is taken the
other way in turn, as the reader itself may take it.
"""

import random
from functools import cache
from itertools import combinations, islice
from pathlib import Path
from typing import NamedTuple
from unittest import mock

from benchmarks.posts import labels
from tankery.orders.authors import Authors
from tankery.orders.discourse.audit import Audit
from tankery.orders.discourse.classifier import Odds, features
from tankery.orders.discourse.hearing import Hearing, parsed
from tankery.orders.discourse.leftovers import Verdict
from tankery.orders.discourse.post import heard_from
from tankery.orders.read import read_orders
from tankery.orders.text.sentences import sentences_of

MOST_PAIRS = 12
MADE_UP = 0.3  # the weight of a post that was put together here, against that of a real one
# What a missed fault weighs against a false alarm. The posts hold far more afterthoughts than a game does.
MISSED = {"ordinary": 2, "afterthoughts": 0.6}
SOME = 0.15  # of the clauses that were read rightly, the share that is also tried as talk


class Sentence(NamedTuple):
    kind: str
    author: str
    text: str


class Example(NamedTuple):
    own: dict[str, float]
    wider: dict[str, float]
    clues: list[str]


class Lesson(NamedTuple):
    parts: list[Example]
    amiss: bool  # at least one of them is, or else none
    weight: float = 1


@cache
def authors(match):
    return Authors(*labels.opening(match), ())


def sentences():
    """Each file has those of one kind, under the names of the players who might write them."""
    for kind in Odds._fields:
        for line in Path(__file__).with_name(f"{kind}.txt").read_text("utf-8").splitlines():
            if line.startswith("[") and authors("heath").speaker(line[1:-1]):
                author = line[1:-1]
            elif line and not line.startswith("#"):
                yield Sentence(kind, author, line)


def words_of(sentence):
    first = next(sentences_of(sentence.text, authors("heath").speaker(sentence.author)))
    return features(first, first.first, first.end), Odds._fields.index(sentence.kind)


class Trial:
    """A hearing as it stands, with all that it leaves over taken as talk."""

    def __init__(self, case, posts, hearing):
        self.case, self.posts, self.audit = case, posts, Audit(hearing)
        self.left = [one.part for one in hearing.left.values()]
        self.parts = {part: self._example(part) for part in hearing.parts if self.audit.is_open(part)}
        heard = heard_from(hearing, [Verdict(left, "talk", ()) for left in hearing.left.values()])
        state, settings = labels.opening(labels.KINDS[case.kind])
        with mock.patch.object(Authors, "hear", lambda *_: heard):
            reading = read_orders(state, posts, settings)
        self.right, self.asks = labels.judge(case, reading) == "right", bool(labels.questions(reading))

    def _example(self, part):
        own, wider = (features(part.sentence, *span) for span in self.audit.spans(part))
        return Example(own, wider, sorted(self.audit.clues[part.serial].names()))

    def turning(self, parts):
        return Trial(self.case, self.posts, Hearing(self.audit.hearing.post, parts))

    def lesson(self, parts, amiss):
        return Lesson([self.parts[part] for part in parts], amiss)


def _first(case):
    posts, speaker = labels.posts(case), authors(labels.KINDS[case.kind]).speaker(case.author)
    return Trial(case, posts, Hearing(parsed(posts[0].text, speaker, posts[0].quotes)))


def lessons(case):
    first = _first(case)
    seconds = {turned: first.turning(turned) for turned in _turnings(case, first)}
    found = list(_of_the_first(first, [turned for turned in seconds if seconds[turned].right], case))
    retracts = case.kind == "afterthoughts" and not first.right
    for second in (
        one for one in seconds.values() if not (one.asks or (retracts and one.right and case.label == "none"))
    ):
        suspects = [part for part in second.parts if part.again or not first.right]
        found.append(second.lesson(suspects, not second.right))
    weight = MISSED.get(case.kind, 1)
    return [one._replace(weight=weight) if one.amiss else one for one in found if one.parts]


def made_up(sentence, plain):
    """Those of a post made of a sentence: talk by itself, or anything beside one of the `plain` posts."""
    dice, (kind, author, text) = random.Random(sentence.text), sentence
    if "§" in text:
        return []
    order, roll = dice.choice(plain[author]), dice.random()
    if kind == "order":
        first = _first(order._replace(text=text, label="none"))
        found = [first.lesson(first.left, True)] if first.right and first.left else []
    elif kind == "talk" and roll < 0.5:
        found = lessons(order._replace(text=text, label="none"))
    else:
        texts = [text, order.text] if kind == "talk" and roll > 0.8 else [order.text, text]
        first = _first(order._replace(text=dice.choice([" ", "\n"]).join(map(_stopped, texts))))
        found = [first.lesson(first.left, kind == "change")] if first.right and first.left else []
    return [lesson._replace(weight=MADE_UP * lesson.weight / (1 + (kind == "change"))) for lesson in found]


def plain_posts(cases):
    """By author, some that are an order and nothing else."""
    plain = {}
    for case in (one for one in cases if one.kind == "ordinary" and len(one.text) < 50):
        if case.label not in ("ask", "none") and (first := _first(case)).right and not first.left:
            plain.setdefault(case.author, []).append(case)
    return plain


def _stopped(text):
    return f"{text}." if text[-1].isalnum() else text


def _turnings(case, first):
    parts, dice = list(filter(first.audit.may_be_turned, first.parts)), random.Random(case.text)
    if first.right:
        return [(part,) for part in parts if not part.node or first.asks or dice.random() < SOME]
    pairs = (
        (one, other)
        for one, other in combinations(parts, 2)
        if one.number == other.number or not (one.node or other.node)
    )
    sentences = {
        tuple(other for other in parts if (other.number, not other.node) == (one.number, not one.node)): None
        for one in parts
    }
    return list(dict.fromkeys([*((part,) for part in parts), *islice(pairs, MOST_PAIRS), *sentences]))


def _of_the_first(first, cures, case):
    if first.right:  # beside a question, nothing shows whether what is left over matters
        yield first.lesson([part for part in first.parts if not (first.asks and part in first.left)], False)
        return
    least = [cure for cure in cures if len(cure) == min(map(len, cures)) and case.label != "ask"]
    suspects = dict.fromkeys(part for cure in least for part in cure)
    if case.kind == "afterthoughts" and first.left and not first.asks:
        yield first.lesson(first.left, True)  # the order was no talk, even if it was then taken back
    elif least:
        near = {part.number for part in suspects}
        clear = (part for part in first.parts if not (part in first.left and part.number in near))
        yield first.lesson([part for part in clear if part not in suspects], False)
        for parts in [suspects] if len(least[0]) == 1 else [[part] for part in least[0]]:
            yield first.lesson(parts, True)
    elif not first.asks:
        yield first.lesson(first.parts, True)
