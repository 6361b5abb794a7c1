"""Sort the lines of copied posts into the author's own, quoted, and doubtful.

Copying loses the end of a quote and the start of a signature. Other posts are the only evidence: a quote
that repeats a whole post ends where that post ends, and a signature ends more than one post.
"""

import re
from collections import Counter

from msgspec.structs import replace

from tankery.forums.page import Entry, Page, Words
from tankery.forums.words import QUOTE_HEADER, own_words, tidy
from tankery.records.problems import Problem, note

Lines = tuple[str, ...]

_SIGNATURE_LINES = 20
_CODE_HEADER = r"Code:? ?(\[Select\]|Select( all| Expand)?)"
_SPOILER = r"(?i)\W{0,3}spoiler\b(?!\]|=).{0,100}|.{0,100}\(click to show/hide\)"
_CLOSED = "It has a spoiler, and a closed one is not copied. Save the page (Ctrl+S) and give that."


def untangle(pages: list[Page]) -> list[Page]:
    bodies = {(entry.author, _lines(entry)) for page in pages if page.signatures for entry in page.entries}
    posts_by = Counter(author for author, _ in bodies)
    endings = Counter(
        (author, lines[-length:]) for author, lines in bodies for length in _ending_lengths(lines)
    )

    def signature(entry: Entry, page: Page) -> int:
        """How many of its last lines may be one. In an author's only post, any but the first."""
        lines = _lines(entry)
        if not page.signatures:
            return 0
        if posts_by[entry.author] == 1:
            return max(0, len(lines) - 1)
        return max((n for n in _ending_lengths(lines) if endings[entry.author, lines[-n:]] > 1), default=0)

    written: dict[tuple[str, str], set[Lines]] = {}
    for page in pages:
        for entry in page.entries:
            if lines := _lines(entry):
                unsigned = lines[: len(lines) - signature(entry, page) * (posts_by[entry.author] > 1)]
                written.setdefault((entry.author, lines[0]), set()).update({lines, unsigned})
    return [
        replace(
            page, entries=tuple(_sorted_out(entry, signature(entry, page), written) for entry in page.entries)
        )
        for page in pages
    ]


def _lines(entry: Entry) -> Lines:
    lines = (line.strip() for line in entry.words.own.split("\n"))
    return tuple(line for line in lines if line and not re.fullmatch(_CODE_HEADER, line))


def _ending_lengths(lines: Lines) -> range:
    return range(1, min(len(lines), _SIGNATURE_LINES + 1))


def _sorted_out(entry: Entry, signature: int, written: dict[tuple[str, str], set[Lines]]) -> Entry:
    lines = _lines(entry)
    end = len(lines) - signature
    own: list[str] = []
    quotes = []
    at = 0
    while at < end:
        header = re.fullmatch(QUOTE_HEADER, lines[at])
        if not header:
            own.append(lines[at])
            at += 1
            continue
        posts = written.get((header[1] or header[2] or "", "".join(lines[at + 1 : at + 2])), ())
        whole = max(
            (post for post in posts if lines[at + 1 : at + 1 + len(post)] == post), key=len, default=None
        )
        if whole is None:
            break
        quotes.append("\n".join(whole))
        at += 1 + len(whole)
    words = own_words("\n".join(line for line in own if not re.fullmatch(_SPOILER, line)), quotes)
    doubtful = tidy([words.doubtful, *lines[at:]])
    problems = (*entry.words.problems, *words.problems, *_closed_spoilers([*own, *lines[at:]]))
    return replace(entry, words=Words(words.own, words.quotes, doubtful, problems))


def _closed_spoilers(lines: list[str]) -> list[Problem]:
    """A spoiler that is followed by a tile was most likely open."""
    after = [
        " ".join(lines[at + 1 : at + 3]) for at, line in enumerate(lines) if re.fullmatch(_SPOILER, line)
    ]
    if all(re.search(r"\b[A-Za-z]{1,2}-?\d\d?\b", text) for text in after):
        return [note(_CLOSED)] if after else []
    return [Problem("ambiguous", _CLOSED)]
