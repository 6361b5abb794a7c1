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
_ABOUT_THE_GAME = r"""
ooc gm edit edited p\.?s dice rolls? rules? deadline turn\s\d+ (this|next|last)\sturn orders? post
posted posting thread forum report map tile tiles typo sorry apologies thanks thank cheers late busy work
week weekend holiday phone lol btw gl hf gg luck game changed? actually instead meant pm sent\sfrom
like\sto
"""
_OUT_OF_CHARACTER = re.compile(rf"(?i)\b({'|'.join(_ABOUT_THE_GAME.split())})\b|\(\(|://")
_ASIDE = re.compile(r"(?i)\booc\b|\(\(")


class Voice(NamedTuple):
    author: str
    text: str
    spoken: bool  # or else narrated
    sure: bool  # that it is in character
    units: tuple[str, ...]  # any of which it may go with


def voices_in(record: Record) -> list[Voice]:
    """One for each author at most. Under fog, give a record that is already cut to one side."""
    ordered = [" ".join(words.split()) for order in record.orders for words in order.words]
    queried = [note.words for note in record.notes if note.words]
    found: dict[str, Voice] = {}
    for post in record.posts:
        led = {order.unit for order in record.orders if post.id in order.sources}
        units = [unit for unit in record.state.units if unit.name in led or unit.player == post.author]
        units.sort(key=lambda unit: (post.text + unit.name).index(unit.name))
        lines = [line for line in _lines_of(post, units, ordered) if not _overlaps(line.text, queried)]
        if lines:
            found[lines[0].author] = max(lines, key=lambda line: (line.spoken, line.sure, len(line.text)))
    return list(found.values())


def _lines_of(post: Post, units: Sequence[Unit], ordered: Sequence[str]) -> Iterator[Voice]:
    """Speech, narration in italics or about the crew, and the talk beside orders in bold."""
    if not (post.author and units):
        return
    runs = list(bbcode.runs(bbcode.parse(post.text)))
    italic = " ".join("".join(words for words, tags in runs if "i" in tags).split())
    bold = [
        line.strip() for words, tags in runs if "b" in tags for line in words.splitlines() if line.strip()
    ]
    text = "".join("\n" if tags & _NOT_SAID else words for words, tags in runs)
    for line in (" ".join(line.split()) for line in text.splitlines() if not _ASIDE.search(line)):
        for speech in map(str.strip, _SPEECH.findall(line)):
            if _quotable(speech) and speech[-1] in ",.!?…" and not speech[0].islower():
                yield Voice(post.author, speech.rstrip(","), True, True, _about(line, units))
        if _SPEECH.search(line):
            continue
        for words in dict.fromkeys([line, *map(str.strip, _SENTENCE.findall(line))]):
            if (
                not _quotable(words)
                or len(words.split()) < 4
                or "?" in words
                or _overlaps(words, [*ordered, *bold])
            ):
                continue
            crew = (person.name for unit in units for person in unit.crew)
            sure = words in italic or line[0] == line[-1] == "*" or any(_names(words, name) for name in crew)
            if sure or (bold and words == line and not post.quotes):
                yield Voice(post.author, words.strip("* "), False, sure, _about(words, units))


def _quotable(text: str) -> bool:
    """A line that names a tile is an order or a plan, and may not be what happened."""
    return _SHORTEST <= len(text) <= _LONGEST and not (_TILE.search(text) or _OUT_OF_CHARACTER.search(text))


def _overlaps(text: str, others: Iterable[str]) -> bool:
    return any(text.rstrip(",.!?… ") in other or other in text for other in others if other)


def _names(text: str, name: str) -> bool:
    return not name.islower() and name in text and bool(re.search(rf"(?<!\w){re.escape(name)}(?!\w)", text))


def _about(text: str, units: Sequence[Unit]) -> tuple[str, ...]:
    """Those that it names, or else the first that the post does."""
    named = [
        unit for unit in units if _names(text, unit.name) or any(_names(text, one.name) for one in unit.crew)
    ]
    return tuple(unit.name for unit in named or units[:1])
