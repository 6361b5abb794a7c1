"""Every name in a match that a post may use: units, types, squads, crew, places, rounds and players."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import Literal, NamedTuple

from msgspec import Struct

from tankery.orders.text.words import Word, split_words
from tankery.text.names import fold

Kind = Literal["unit", "squad", "type", "place", "round", "crew", "team", "player", "gm", "elsewhere"]
_PRECEDENCE: tuple[Kind, ...] = (
    "unit",
    "squad",
    "place",
    "round",
    "type",
    "elsewhere",
    "team",
    "player",
    "crew",
    "gm",
)
_LOOSE_FROM = 5  # letters
_LONGEST = 24  # words and marks
_ARABIC = {"i": "1", "ii": "2", "iii": "3", "iv": "4", "v": "5", "vi": "6", "vii": "7"}
_SPELT = {"ii": "two", "iii": "three", "iv": "four"}


class Name(Struct):
    kind: Kind
    bearers: dict[str, None]  # the units, place, round, team or player that it may mean, in order
    parts: int
    marks: str
    whole: bool  # not just a piece of a longer name, as "Sherman" is


class Found(NamedTuple):
    length: int
    name: Name
    plural: bool = False


class Names:
    def __init__(self) -> None:
        self._names: dict[str, Name] = {}
        self._beginnings: set[str] = set()

    def add(self, kind: Kind, text: str, bearers: Iterable[str], whole: bool = True) -> None:
        key = fold(text)
        name = self._names.get(key)
        if name is None or _rank(kind, whole) < _rank(name.kind, name.whole):
            marks = "".join(letter for letter in text if not letter.isalnum())
            name = self._names[key] = Name(kind, {}, len(split_words(text)), marks, whole)
            self._beginnings.update(key[:end] for end in range(1, len(key) + 1))
        if name.kind == kind:
            name.bearers.update(dict.fromkeys(bearers))

    def add_with_pieces(self, kind: Kind, text: str, bearers: Sequence[str]) -> None:
        """A name, and the shorter ones that people make of it: "Sherman" of "M4 Sherman"."""
        self.add(kind, text, bearers)
        for piece in _type_pieces(text) if kind == "type" else re.findall(r"[^\W\d_]{3,}", text):
            self.add(kind, piece, bearers, whole=False)

    def get(self, text: str) -> Name | None:
        return self._names.get(fold(text))

    def match(self, words: Sequence[Word], at: int) -> Found | None:
        """The longest name that begins at a word, spelt right."""
        if (first := fold(words[at].text)) not in self._beginnings and first[:-1] not in self._names:
            return None
        best, key, marks, spaces = None, "", "", 0
        for end in range(at, min(len(words), at + _LONGEST)):
            word = words[end]
            if word.mark:
                marks += "" if word.key in "/.()'" else word.text
                continue
            if word.key == "i" and end > at and words[end - 1].key == "." and word.gap == " ":
                break  # "the Sherman. I"
            key += fold(word.text)
            spaces += end > at and word.gap == " "
            ends_here = end + 1 == len(words) or not words[end + 1].joined
            name, plural = self._names.get(key), False
            if name is None and key.endswith("s") and word.gap != "'" and word.key not in ("is", "as", "us"):
                name, plural = self._names.get(key[:-1]), True
            fits = (
                name
                and spaces < name.parts + (name.kind == "place")
                and all(mark in name.marks for mark in marks)
            )
            if name and fits and ends_here and (name.kind == "type" or not plural):
                best = Found(end - at + 1, name, plural)
            if key not in self._beginnings:
                break
        return best

    def misspelt(self, word: str) -> Name | None:
        """The name that is one typo away. Where several are, it has the bearers of them all."""
        if not word.isalpha() or not _LOOSE_FROM - 1 <= len(word) <= 40:
            return None
        from rapidfuzz.distance import OSA

        keys = {key for short in _shortened(word) for key in self._by_shortening.get(short, ())}
        names = [self._names[key] for key in sorted(keys) if OSA.distance(key, word) == 1]
        if not names:
            return None
        kind = min((name.kind for name in names), key=_PRECEDENCE.index)
        bearers = {bearer: None for name in names if name.kind == kind for bearer in name.bearers}
        return Name(kind, bearers, 1, "", whole=True)

    def near(self, word: str) -> bool:
        """A quick test that spares most words the search for a typo."""
        return len(word) <= 40 and any(short in self._by_shortening for short in _shortened(word))

    @cached_property
    def _by_shortening(self) -> dict[str, list[str]]:
        index: dict[str, list[str]] = {}
        for key, name in self._names.items():
            if name.kind in ("unit", "squad", "type", "place") and key.isalpha() and len(key) >= _LOOSE_FROM:
                for short in _shortened(key):
                    index.setdefault(short, []).append(key)
        return index


def _rank(kind: Kind, whole: bool) -> tuple[bool, int]:
    return not whole and kind != "type", _PRECEDENCE.index(kind)


def _shortened(word: str) -> set[str]:
    """Two words are within one typo only if they share one of these."""
    return {word} | {word[:at] + word[at + 1 :] for at in range(len(word))}


def _type_pieces(text: str) -> Iterator[str]:
    parts = [word.key for word in split_words(text) if not word.mark][:6]
    for start in range(len(parts)):
        for end in range(start + 1, len(parts) + 1):
            piece = parts[start:end]
            if len("".join(piece)) < 2:
                continue
            arabic = [piece[0], *(_ARABIC.get(part, part) for part in piece[1:])]
            spelt = [piece[0], *(_SPELT.get(part, part) for part in piece[1:])]
            for spelling in (piece, arabic, spelt):
                yield " ".join(spelling)
                if spelling[0] == "panzer":
                    yield " ".join(["pz", *spelling[1:]])
