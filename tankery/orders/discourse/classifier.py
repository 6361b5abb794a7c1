"""What some words most likely do: talk, give an order, change one, or ask for what the rules lack.

Logistic regression, which `python -m training.train` fits. It may raise a question, but makes no order.
"""

import math
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from tankery.orders.discourse.moods import mood_of
from tankery.orders.discourse.part import Mood, Part
from tankery.orders.grammar.parser import Piece
from tankery.orders.text.sentences import Sentence

WEIGHTS = Path(__file__).with_name("classifier.tsv")
SCALE = 100  # weights are stored as whole hundredths
BIAS = "bias"
READ = "§"  # stands for the clauses of a sentence that were read as orders
_MOST_WORDS = 40  # from each end; more would only drown the cue
_REACH = 6  # words between two that are paired
# These stand for any name of their kind, so that it does not matter which match taught it.
_NAMES = "OWN ENEMY FRIEND TILE GARBLED PLACE CREW PLAYER TEAM ROUND COMPASS NUMBER"


class Odds(NamedTuple):
    talk: float
    order: float
    change: float
    request: float

    @property
    def matters(self) -> float:
        """That the orders would be wrong without these words."""
        return self.order + self.change


class Symbol(NamedTuple):
    word: str
    kinds: tuple[str, ...] = ()  # the headings of the word lists that it stands under


def odds_of(sentence: Sentence, first: int, end: int) -> Odds:
    """Of a sentence's words from `first` to `end`. The rest of it was read."""
    before, after = [Symbol(READ)] * (first > sentence.first), [Symbol(READ)] * (end < sentence.end)
    found = features([*before, *symbols(sentence, first, end), *after], mood_between(sentence, first, end))
    scores = [0.0] * len(Odds._fields)
    for name, value in {BIAS: 1.0, **found}.items():
        for at, weight in enumerate(_weights(name), 1):  # each is measured from talk's
            scores[at] += int(weight) * value / SCALE
    shares = [math.exp(score - max(scores)) for score in scores]
    return Odds(*(share / sum(shares) for share in shares))


def mood_between(sentence: Sentence, first: int, end: int) -> Mood:
    """The rules see what governs the words, which no count of them does."""
    return mood_of(Part(sentence, Piece(first, end), frozenset()), last=True)


def symbols(sentence: Sentence, first: int, end: int) -> Iterator[Symbol]:
    while first < end:
        here, word = {token.thing.kind: token for token in sentence.tokens[first]}, sentence.words[first].key
        name = next((kind for kind in _NAMES.split() if kind in here), None)
        if not word.isspace():
            kinds = sorted(kind for kind in here if kind.isupper() and kind not in ("VACANT", "NOISE"))
            yield Symbol(name or word[:20], tuple(kinds))
        first = here[name].end if name else first + 1


def features(words: Sequence[Symbol], mood: Mood) -> dict[str, float]:
    """Words, letters and kinds of word, each group of one length whatever the sentence's."""
    if len(words) > 2 * _MOST_WORDS:
        words = [*words[:_MOST_WORDS], *words[-_MOST_WORDS:]]
    texts = ["^", *(symbol.word for symbol in words), "$"]
    kinds = [("^",), *(symbol.kinds or ("-",) for symbol in words), ("$",)]
    groups = (
        {f"m {mood}"},
        {f"m {mood} {here[0]}" for here in kinds},
        {f"w {text}" for text in texts},
        {f"w {first} {second}" for first, second in pairwise(texts)},
        {f"l {f'<{text}>'[at : at + 4]}" for text in texts if text.islower() for at in range(len(text) - 1)},
        {f"k {kind}" for here in kinds for kind in here}
        | {f"k {one} {other}" for here, after in pairwise(kinds) for one in here for other in after},
        {f"k {here[0]}..{on[0]}" for at, here in enumerate(kinds) for on in kinds[at + 2 : at + _REACH]},
    )
    return {name: 1 / math.sqrt(len(group)) for group in groups for name in sorted(group)}


def _weights(name: str) -> list[str]:
    """The file is sorted, and to search it is quicker than to index it for the few sentences of a turn."""
    lines, key = _lines(), f"{name}\t"
    found = lines[min(bisect_left(lines, key), len(lines) - 1)]
    return found.removeprefix(key).split() if found.startswith(key) else []


@cache
def _lines() -> list[str]:
    return WEIGHTS.read_text("utf-8").removesuffix("\n").split("\n")
