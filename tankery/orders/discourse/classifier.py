"""What some words most likely do, and how likely it is that the reader has taken them amiss.

A network with one hidden layer, which `python -m training.train` fits. It may raise a question, or have words
read again, but it makes no order.
"""

import math
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache, lru_cache
from itertools import pairwise
from operator import mul
from pathlib import Path
from typing import NamedTuple

from tankery.orders.discourse.moods import mood_of
from tankery.orders.discourse.part import Part
from tankery.orders.grammar.parser import Piece
from tankery.orders.text.sentences import Sentence

WEIGHTS = Path(__file__).with_name("classifier.tsv")  # sorted lines of a name and its weights
SCALE = 100  # weights are stored as whole hundredths
BIAS, OUTPUT, CLUE = "bias", "output", "c "
_READ = "§"  # stands for the rest of a sentence
_MOST_WORDS = 40  # from each end; more would only drown the cue
_REACH = 6  # words between two that are paired
# These stand for any name of their kind, so that it does not matter which match taught it.
_NAMES = "OWN ENEMY FRIEND TILE GARBLED PLACE CREW PLAYER TEAM ROUND COMPASS NUMBER"

Sense = Sequence[float]  # all that the network keeps of some words. It begins with a score for each of `Odds`


class Odds(NamedTuple):
    talk: float
    order: float
    change: float
    request: float


class Symbol(NamedTuple):
    word: str
    kinds: tuple[str, ...] = ()  # the headings of the word lists that it stands under


def sense_of(sentence: Sentence, first: int, end: int) -> Sense:
    return _total(features(sentence, first, end))


def odds_of(sense: Sense) -> Odds:
    scores = sense[: len(Odds._fields)]
    shares = [math.exp(score - max(scores)) for score in scores]
    return Odds(*(share / sum(shares) for share in shares))


def amiss(own: Sense, wider: Sense, clues: Iterable[str]) -> float:
    """The odds that a part was taken wrongly, from its words, those around it, and what was made of it."""
    senses = {f"sense {at}": value for at, value in enumerate([*own, *wider])}
    hidden = _total({CLUE + clue: 1 for clue in clues} | senses)
    score = sum(map(mul, [1, *(max(0, value) for value in hidden)], _weights(OUTPUT))) / SCALE
    return (1 + math.tanh(score / 2)) / 2


def features(sentence: Sentence, first: int, end: int) -> dict[str, float]:
    """Words, letters and kinds of word, each group of one length whatever the sentence's."""
    before, after = [Symbol(_READ)] * (first > sentence.first), [Symbol(_READ)] * (end < sentence.end)
    words = [*before, *_symbols(sentence, first, end), *after]
    if len(words) > 2 * _MOST_WORDS:
        words = [*words[:_MOST_WORDS], *words[-_MOST_WORDS:]]
    # The rules see what governs the words, which no count of them does.
    mood = mood_of(Part(sentence, Piece(first, end), frozenset()), last=True)
    texts = ["^", *(symbol.word for symbol in words), "$"]
    kinds = [("^",), *(symbol.kinds or ("-",) for symbol in words), ("$",)]
    groups = (
        {BIAS},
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


def _symbols(sentence: Sentence, first: int, end: int) -> Iterator[Symbol]:
    while first < end:
        here, word = {token.thing.kind: token for token in sentence.tokens[first]}, sentence.words[first].key
        name = next((kind for kind in _NAMES.split() if kind in here), None)
        if not word.isspace():
            kinds = sorted(kind for kind in here if kind.isupper() and kind not in ("VACANT", "NOISE"))
            yield Symbol(name or word[:20], tuple(kinds))
        first = here[name].end if name else first + 1


def _total(named: Mapping[str, float]) -> list[float]:
    known = [name for name in sorted(named) if _weights(name)]
    values = [named[name] / SCALE for name in known]
    return [sum(map(mul, column, values)) for column in zip(*map(_weights, known), strict=True)]


@lru_cache(maxsize=20_000)
def _weights(name: str) -> tuple[int, ...]:
    """To search the file is quicker than to index it for the few sentences of a turn."""
    lines, key = _lines(), f"{name}\t"
    found = lines[min(bisect_left(lines, key), len(lines) - 1)]
    return tuple(map(int, found.removeprefix(key).split())) if found.startswith(key) else ()


@cache
def _lines() -> list[str]:
    return WEIGHTS.read_text("utf-8").removesuffix("\n").split("\n")
