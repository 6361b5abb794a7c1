"""Cuts a long text into posts that fit a forum, with tags balanced in each."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, Union

from tankery.records.problems import InputError

Piece = Union["Span", "Text"]


class Text(NamedTuple):
    """Words before escaping, so that a cut never falls inside an escape."""

    words: str
    escape: Callable[[str], str] = str


class Span(NamedTuple):
    opening: str
    closing: str
    pieces: Sequence[Piece] = ()


def written(pieces: Sequence[Piece]) -> str:
    return "".join(
        piece.escape(piece.words)
        if isinstance(piece, Text)
        else f"{piece.opening}{written(piece.pieces)}{piece.closing}"
        for piece in pieces
    )


def split(pieces: Sequence[Piece], room: float, length: Callable[[str], float]) -> list[str]:
    """Cuts fall between lines where they can, and a short block is never cut."""
    packer = _Packer(room, length)
    packer.place(pieces)
    packer.end_post()
    return packer.posts


def _lines(pieces: Sequence[Piece]) -> Iterator[list[Piece]]:
    line: list[Piece] = []
    for piece in pieces:
        if isinstance(piece, Span):
            line.append(piece)
            continue
        for words in piece.words.splitlines(keepends=True):
            line.append(Text(words, piece.escape))
            if words.endswith("\n"):
                yield line
                line = []
    if line:
        yield line


class _Packer:
    def __init__(self, room: float, length: Callable[[str], float]) -> None:
        self.room, self.length = room, length
        self.posts: list[str] = []
        self.post: list[str] = []
        self.used = 0.0
        self.inside: list[Span] = []
        self.opened = 0  # how many of those this post has opened: a tag waits for something to hold

    def place(self, pieces: Sequence[Piece]) -> None:
        if self._add(written(pieces)):
            return
        lines = list(_lines(pieces))
        if len(lines) > 1:
            for line in lines:
                self.place(line)
        elif len(lines[0]) > 1:
            for piece in lines[0]:
                self.place([piece])
        elif isinstance(piece := lines[0][0], Span):
            self._enter(piece)
        else:
            self._halve(piece)

    def _enter(self, span: Span) -> None:
        if not written(span.pieces):
            raise self._no_room()
        self.inside.append(span)
        self.place(span.pieces)
        self.inside.pop()
        if self.opened > len(self.inside):
            self.opened -= 1
            self.post.append(span.closing)

    def _halve(self, text: Text) -> None:
        middle = len(text.words) // 2
        if not middle:
            raise self._no_room()
        cut = text.words.rfind(" ", 0, middle) + 1
        if cut:
            self.place([Text(text.words[:cut], text.escape)])
        else:
            # Two halves of one word, escaped apart, could join into a smiley.
            cut = middle
            self.place([Text(text.words[:cut], text.escape), Text(" ")])
        self.place([Text(text.words[cut:], text.escape)])

    def _add(self, text: str) -> bool:
        """Add it whole, in a new post if need be and it is short. Otherwise it has to be cut."""
        if not self.post and not text.strip():
            return True
        size = self.length(text)
        if self.used + self._tags(self.opened) + size > self.room:
            if size + self._tags(0) > self.room or (size > self.room / 3 and len(text) > 1):
                return False
            self.end_post()
            return self._add(text)
        self.used += self._tags(self.opened) + size
        self.post += [span.opening for span in self.inside[self.opened :]] + [text]
        self.opened = len(self.inside)
        return True

    def _tags(self, start: int) -> float:
        return sum(self.length(span.opening) + self.length(span.closing) for span in self.inside[start:])

    def end_post(self) -> None:
        closing = "".join(span.closing for span in reversed(self.inside[: self.opened]))
        if self.post:
            self.posts.append("".join(self.post).strip("\n") + closing)
        self.post, self.used, self.opened = [], 0, 0

    @staticmethod
    def _no_room() -> InputError:
        return InputError(
            "One tag, such as a link, is longer than a whole post may be. "
            "Shorten it, or raise max_length under forum in campaign.yaml."
        )
