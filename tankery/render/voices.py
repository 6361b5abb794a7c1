"""Picks a line of each player's role-play for the story to quote, word for word."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from tankery.forums import bbcode
from tankery.records.posts import Post
from tankery.records.turn import Record
from tankery.records.units import Unit

_SHORTEST, _LONGEST = 8, 160
_NOT_SAID = frozenset({"s", "strike", "del", "code", "spoiler", "quote", "url", "img"})
_SPEECH = re.compile(r'["“„«]([^"“”„«»]+)["”“»]')
_SENTENCE = re.compile(r"[^.!?…]+[.!?…]*")
_TILE = re.compile(r"(?i)(?<!\w)[a-z]{1,2}-?\d\d?(?!\w)")
_OUT_OF_CHARACTER = re.compile(
    r"(?i)\b(ooc|gm|edit|p\.?s|dice|deadline|rules?|turn \d+|sorry|orders?)\b|\(\(|://"
)


class Voice(NamedTuple):
    author: str
    text: str
    spoken: bool  # or else told of the crew
    units: tuple[str, ...]  # any of which it may go with


def voices_in(record: Record) -> list[Voice]:
    """One for each author at most. Under fog, give a record that is already cut to one side."""
    ordered = [" ".join(words.split()) for order in record.orders for words in order.words]
    queried = [note.words for note in record.notes if note.words]
    found: dict[str, Voice] = {}
    for post in record.posts:
        led = {order.unit for order in record.orders if post.id in order.sources}
        units = [unit for unit in record.state.units if unit.name in led or unit.player == post.author]
        lines = [line for line in _lines_of(post, units, ordered) if not _overlaps(line.text, queried)]
        if lines:
            found[lines[0].author] = max(lines, key=lambda line: (line.spoken, len(line.text)))
    return list(found.values())


def _lines_of(post: Post, units: Sequence[Unit], ordered: Sequence[str]) -> Iterator[Voice]:
    """Speech, or failing that a sentence in italics or about the crew that is no order."""
    if not (post.author and units):
        return
    runs = [(words, tags) for words, tags in bbcode.runs(bbcode.parse(post.text))]
    italic = "".join(words for words, tags in runs if "i" in tags)
    text = "".join("\n" if tags & _NOT_SAID else words for words, tags in runs)
    for line in (" ".join(line.split()) for line in text.splitlines()):
        if _OUT_OF_CHARACTER.search(line):
            continue
        for speech in map(str.strip, _SPEECH.findall(line)):
            if _quotable(speech) and speech[-1] in ",.!?…" and not speech[0].islower():
                yield Voice(post.author, speech, True, _about(line, units))
        for sentence in () if _SPEECH.search(line) else map(str.strip, _SENTENCE.findall(line)):
            acted = sentence in italic or line[0] == line[-1] == "*"
            named = any(_names(sentence, person.name) for unit in units for person in unit.crew)
            told = _quotable(sentence) and len(sentence.split()) > 3 and not sentence.endswith("?")
            if told and (acted or named) and not _overlaps(sentence, ordered):
                yield Voice(post.author, sentence.strip("* "), False, _about(sentence, units))


def _quotable(text: str) -> bool:
    """A line that names a tile is an order or a plan, and may not be what happened."""
    return _SHORTEST <= len(text) <= _LONGEST and not _TILE.search(text)


def _overlaps(text: str, others: Iterable[str]) -> bool:
    return any(text.rstrip(",.!?… ") in other or other in text for other in others if other)


def _names(text: str, name: str) -> bool:
    return not name.islower() and name in text and bool(re.search(rf"(?<!\w){re.escape(name)}(?!\w)", text))


def _about(text: str, units: Sequence[Unit]) -> tuple[str, ...]:
    named = [
        unit for unit in units if _names(text, unit.name) or any(_names(text, one.name) for one in unit.crew)
    ]
    return tuple(unit.name for unit in named or units)
