"""The words that the reader knows: the built-in lists, a campaign's own and the rule modules'."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import Literal, NamedTuple

from tankery.orders.text.words import Word, split_words
from tankery.records.orders import Phrase

Form = Literal["base", "s", "ing", "past"]

_DETERMINERS = frozenset(["the", "my", "our", "your", "his", "her", "its", "their"])
_LINKS = frozenset(["a", "an", "at", "for", "in", "of", "on", "to", "with", "$"])
_DRAWN_OUT = re.compile(r"(?<=[^aeiou])([aeiou])\1{2,}")  # "fiiire"
# Swapping two neighbouring letters of these gives no other English word.
_OFTEN_MISTYPED = (
    "move moving drive driving fire shoot shooting target face facing hold stay turn advance forward reverse "
    "north south west left right"
)


class Entry(NamedTuple):
    rest: str  # the words after the first, as the lists write them
    meaning: str
    verb: bool
    phrase: Phrase | None = None
    added: bool = False  # by the campaign or its rules


class Match(NamedTuple):
    length: int
    entry: Entry
    form: Form


@cache
def _built_in() -> dict[str, list[Entry]]:
    entries: dict[str, list[Entry]] = {}
    for file in ("things.txt", "small_words.txt", "verbs.txt"):
        meaning = ""
        for line in Path(__file__).with_name(file).read_text("utf-8").splitlines():
            if line.startswith("["):
                meaning = line[1:-1]
            elif line and not line.startswith("#"):
                for first, rest in _listed(line):
                    entries.setdefault(first, []).append(Entry(rest, meaning, file == "verbs.txt"))
    return entries


def _listed(line: str) -> Iterator[tuple[str, str]]:
    """Each first word of a line's entries, with the rest of its entry."""
    for text in filter(None, line.split(", ")):
        first, _, rest = text.partition(" ")
        yield from ((word, rest) for word in first.split("/"))


def meanings() -> list[str]:
    """The headings that a campaign may add words to."""
    return sorted({entry.meaning for entries in _built_in().values() for entry in entries})


@cache
def _slips() -> dict[str, str]:
    return {
        word[:at] + word[at + 1] + word[at] + word[at + 2 :]: word
        for word in _OFTEN_MISTYPED.split()
        for at in range(len(word) - 1)
        if word[at] != word[at + 1]
    }


def stems(word: str) -> Iterator[tuple[str, Form]]:
    """The word itself, then each verb that it could be a form of."""
    yield word, "base"
    if word in _slips():
        yield from stems(_slips()[word])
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
        yield from ((stem, form) for stem, form in stems(word + "g") if form == "ing")  # rollin'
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
            for first, rest in _listed(phrase.also):
                self._added.setdefault(first, []).append(Entry(rest, "phrase", True, phrase, added=True))

    def _add(self, text: str, meaning: str, phrase: Phrase | None) -> None:
        keys = [word.key for word in split_words(text)]
        if keys:
            rest = " ".join(key for key in keys[1:] if key not in _DETERMINERS or key == keys[-1])
            self._added.setdefault(keys[0], []).append(Entry(rest, meaning, True, phrase, added=True))

    def matches(self, words: Sequence[Word], at: int) -> Iterator[Match]:
        """Every entry that begins at a word."""
        for entry, form in self._beginning_with(words[at].key):
            end = _end(entry.rest, words, at + 1) if entry.rest else at + 1
            if end is not None:
                yield Match(end - at, entry, form)

    def match(self, words: Sequence[Word], at: int) -> Match | None:
        """The longest of them. Among equals, an added one beats a built-in one."""
        return max(self.matches(words, at), key=lambda found: found.length, default=None)

    def scattered(self, words: Sequence[Word]) -> tuple[Phrase, set[int]] | None:
        """The phrase that has most of its telling words among these, in any order, and where they are."""
        places = {stem: at for at, word in enumerate(words) for stem, _ in stems(word.key)}
        found: dict[Phrase, set[int]] = {}
        for first, entry in ((stem, one) for stem in places for one in self._added.get(stem, ())):
            wanted = [{first}, *(choices for choices, optional in _pattern(entry.rest) if not optional)]
            telling = [
                [places[key] for key in choices if key in places] for choices in wanted if choices - _LINKS
            ]
            if entry.phrase and telling and all(telling):
                found[entry.phrase] = max(found.get(entry.phrase, set()), set(map(min, telling)), key=len)
        best = [phrase for phrase in found if len(found[phrase]) == max(map(len, found.values()))]
        return (best[0], found[best[0]]) if len({(one.kind, one.what) for one in best}) == 1 else None

    def phrase(self, text: str) -> Phrase | None:
        """The phrase that has just these words."""
        words = split_words(text)
        found = self.match(words, 0) if words else None
        return found.entry.phrase if found and found.length == len(words) else None

    def _entries(self, word: str) -> list[tuple[Entry, Form]]:
        return [
            (entry, form)
            for entries in (self._added, _built_in())
            for stem, form in stems(word)
            for entry in entries.get(stem, ())
            if form == "base" or entry.verb
        ]


@lru_cache(maxsize=32)
def vocabulary_for(
    phrases: tuple[Phrase, ...], extra: tuple[tuple[str, tuple[str, ...]], ...] = ()
) -> Vocabulary:
    return Vocabulary(extra, phrases)
