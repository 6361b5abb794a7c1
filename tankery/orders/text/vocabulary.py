"""The words that the reader knows: the built-in lists, a campaign's own and the rule modules'."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import Literal, NamedTuple

from tankery.orders.text.words import Word, split_words
from tankery.records.house import Rules
from tankery.records.orders import Phrase
from tankery.rules.modules import hooks_for

Form = Literal["base", "s", "ing", "past"]

_DETERMINERS = frozenset(["the", "my", "our", "your", "his", "her", "its", "their"])
_DRAWN_OUT = re.compile(r"(?<=[^aeiou])([aeiou])\1{2,}")  # "fiiire"
# Swapping two neighbouring letters of these gives no other English word.
_OFTEN_MISTYPED = (
    "move drive fire shoot target face facing hold stay turn advance forward reverse "
    "north south west left right"
)


class Entry(NamedTuple):
    rest: str  # the words after the first, as the lists write them
    meaning: str
    verb: bool
    phrase: Phrase | None = None


class Match(NamedTuple):
    length: int
    entry: Entry
    form: Form


@cache
def _built_in() -> dict[str, list[Entry]]:
    entries: dict[str, list[Entry]] = {}
    for file in ("things.txt", "grammar.txt", "verbs.txt"):
        meaning = ""
        for line in Path(__file__).with_name(file).read_text("utf-8").splitlines():
            if line.startswith("["):
                meaning = line[1:-1]
            elif line and not line.startswith("#"):
                for text in line.split(", "):
                    first, _, rest = text.partition(" ")
                    entry = Entry(rest, meaning, file == "verbs.txt")
                    for word in first.split("/"):
                        entries.setdefault(word, []).append(entry)
    return entries


def meanings() -> list[str]:
    """The headings that a campaign may add words to."""
    return sorted({entry.meaning for entries in _built_in().values() for entry in entries})


@cache
def _slips() -> dict[str, str]:
    return {
        word[:at] + word[at + 1] + word[at] + word[at + 2 :]: word
        for word in _OFTEN_MISTYPED.split()
        for at in range(len(word) - 1)
    }


def _stems(word: str) -> Iterator[tuple[str, Form]]:
    """The word itself, then each verb that it could be a form of."""
    yield word, "base"
    if word in _slips():
        yield _slips()[word], "base"
    if _DRAWN_OUT.search(word):
        yield _DRAWN_OUT.sub(r"\1", word), "base"
        yield _DRAWN_OUT.sub(r"\1\1", word), "base"
    endings: tuple[tuple[str, Form], ...] = (("s", "s"), ("es", "s"), ("ing", "ing"), ("ed", "past"))
    for ending, form in endings:
        stem = word.removesuffix(ending)
        if stem == word or len(stem) < 2:
            continue
        if form != "s":
            yield stem + "e", form
        yield stem, form
        if stem[-1] == stem[-2]:
            yield stem[:-1], form
        if stem[-1] == "i":
            yield stem[:-1] + "y", form
    if word.endswith("in") and len(word) > 3:
        yield from ((stem, form) for stem, form in _stems(word + "g") if form == "ing")  # rollin'
    if word == "has":
        yield "have", "s"


@cache
def _pattern(rest: str) -> tuple[tuple[frozenset[str], bool], ...]:
    """For each word of an entry: its choices, and whether it may be left out."""
    return tuple(
        (frozenset(part.rstrip("?").split("/")), part.endswith("?"))
        if len(part) > 1
        else (frozenset(part), False)
        for part in rest.split()
    )


def _end(rest: str, words: Sequence[Word], at: int) -> int | None:
    for choices, optional in _pattern(rest):
        if "$" in choices:
            return at if at == len(words) or words[at].mark or words[at].key in ("and", "then") else None
        here = at
        if here < len(words) and words[here].key in _DETERMINERS and words[here].key not in choices:
            here += 1
        if here < len(words) and (
            words[here].key in choices or (words[here].key == "'s" and "is" in choices)
        ):
            at = here + 1
        elif not optional:
            return None
    # The "s" of "turn s3" or the "n" of "face n2" belongs to a tile.
    return None if rest and at < len(words) and words[at].joined else at


class Vocabulary:
    def __init__(self, extra: Iterable[tuple[str, Sequence[str]]], phrases: Sequence[Phrase]) -> None:
        self._added: dict[str, list[Entry]] = {}
        self._beginning_with = lru_cache(maxsize=4096)(self._entries)
        for meaning, texts in extra:
            for text in texts:
                self._add(text, meaning.strip().lower(), None)
        for phrase in phrases:
            for text in phrase.says:
                self._add(text, "phrase", phrase)

    def _add(self, text: str, meaning: str, phrase: Phrase | None) -> None:
        keys = [word.key for word in split_words(text)]
        if keys:
            rest = " ".join(key for key in keys[1:] if key not in _DETERMINERS or key == keys[-1])
            self._added.setdefault(keys[0], []).append(Entry(rest, meaning, True, phrase))

    def match(self, words: Sequence[Word], at: int) -> Match | None:
        """The longest entry that begins at a word. Among equals, an added one beats a built-in one."""
        best = None
        for entry, form in self._beginning_with(words[at].key):
            end = _end(entry.rest, words, at + 1) if entry.rest else at + 1
            if end is not None and (best is None or end - at > best.length):
                best = Match(end - at, entry, form)
        return best

    def _entries(self, word: str) -> list[tuple[Entry, Form]]:
        return [
            (entry, form)
            for entries in (self._added, _built_in())
            for stem, form in _stems(word)
            for entry in entries.get(stem, ())
            if form == "base" or entry.verb
        ]


@lru_cache(maxsize=32)
def vocabulary_for(
    modules: tuple[str, ...], extra: tuple[tuple[str, tuple[str, ...]], ...] = ()
) -> Vocabulary:
    return Vocabulary(extra, hooks_for(Rules(modules=modules)).phrases)
