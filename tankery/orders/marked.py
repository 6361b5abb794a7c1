"""A post with its used words told from the rest, for showing."""

from collections.abc import Iterable

from tankery.orders.text.lines import lines_of
from tankery.records.orders import Unused


def plain_text(text: str) -> str:
    """A post's BBCode as the reader sees it."""
    return "\n".join(line.text for line in lines_of(text))


def marked(text: str, unused: Iterable[Unused]) -> list[tuple[str, str]]:
    """A post's plain text in runs, each with "used" or the kind of the unused piece that it is."""
    plain, runs, at = plain_text(text), list[tuple[str, str]](), 0
    for piece in sorted(unused, key=lambda piece: piece.start):
        if piece.start >= at and plain.startswith(piece.text, piece.start):
            runs += [(plain[at : piece.start], "used"), (piece.text, piece.kind)]
            at = piece.start + len(piece.text)
    return [run for run in (*runs, (plain[at:], "used")) if run[0]]
