"""A post as sentences, each with its words and their tokens."""

from collections.abc import Iterator
from functools import cached_property

from msgspec import Struct

from tankery.orders.text.layout import Table
from tankery.orders.text.lines import Line, lines_of
from tankery.orders.text.scene import Speaker
from tankery.orders.text.tokens import Token, tokens_of
from tankery.orders.text.vocabulary import Vocabulary
from tankery.orders.text.words import Word, split_words

_EDITS = ("edit", "eta", "update", "correction", "amend", "addendum", "revis", "errat")


class Sentence(Struct, frozen=True, dict=True):
    """`words` and `tokens` are its whole line's, of which it has those from `first` to `end`."""

    line: Line
    words: list[Word]
    tokens: list[list[Token]]
    spoken: list[bool]  # for each word, whether it is in quotation marks
    first: int
    end: int
    offset: int  # of the line in the post's plain text
    paragraph: int
    vocabulary: Vocabulary

    @cached_property
    def text(self) -> str:
        return self.between(self.first, self.end)

    @property
    def asks(self) -> bool:
        return any(word.key == "?" for word in self.words[max(self.first, self.end - 4) : self.end])

    @property
    def cited(self) -> bool:
        """Its line begins with >, as a quotation does in mail."""
        return self.words[0].text == ">" and self.first == 0

    @property
    def edits(self) -> bool:
        """Its line begins with "EDIT:" or the like, and is not the first."""
        marks = (token for token in self.tokens[0] if token.thing.kind == "CORRECTION")
        return self.offset > 0 and any(mark.thing.text.lower().startswith(_EDITS) for mark in marks)

    def span(self, first: int, end: int) -> tuple[int, int]:
        words = self.words[first:end]
        return min(word.start for word in words), max(word.end for word in words)

    def between(self, first: int, end: int) -> str:
        start, stop = self.span(first, end)
        return self.line.text[start:stop]

    def is_bold(self, at: int) -> bool:
        word = self.words[at]
        return bool(self.line.bold[min(word.start, len(self.line.bold) - 1)])


def sentences_of(text: str, speaker: Speaker) -> Iterator[Sentence]:
    table, offset, paragraph = Table(speaker), 0, 0
    for line in lines_of(text):
        written = split_words(line.text)
        paragraph += not written
        words = table.labelled(line.text, written)
        if 0 < len(words) < 3 and not words[-1].mark and words[0].text not in ("fire", "shoot"):
            words = [*words, Word("\n", "", words[-1].end, words[-1].end, mark=True)]  # it may be a title
        tokens, spoken = tokens_of(words, line.text, speaker), _spoken(words)
        for first, end in _spans(words, tokens):
            if not all(word.mark for word in words[first:end]):
                yield Sentence(
                    line, words, tokens, spoken, first, end, offset, paragraph, speaker.scene.vocabulary
                )
        offset += len(line.text) + 1


def _spans(words: list[Word], tokens: list[list[Token]]) -> Iterator[tuple[int, int]]:
    first = covered = 0  # a stop within a name or an entry, as in "e.g.", ends nothing
    for at, here in enumerate(tokens):
        stops = at >= covered and any(token.thing.kind == "STOP" for token in here)
        covered = max([covered, *(token.end for token in here)])
        following = words[at + 1] if at + 1 < len(words) else None
        closes = at > first and words[at - 1].key in ".!?" and words[at].key in '"”»)' and not words[at].gap
        if (stops or closes) and not (following and not following.gap and following.key in '.!?"”»)'):
            yield first, at + 1
            first = at + 1
    if first < len(words):
        yield first, len(words)


def _spoken(words: list[Word]) -> list[bool]:
    inside, spoken = False, []
    for word in words:
        inside ^= word.key in '"“”„«»'
        spoken.append(inside)
    return spoken
