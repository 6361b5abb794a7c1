"""Tell an author's own words from what they quote."""

import re
import unicodedata
from collections.abc import Iterable

from tankery.forums import bbcode
from tankery.forums.page import Words
from tankery.records.limits import NESTING, POST_BYTES
from tankery.records.problems import Problem

_INVISIBLE = re.compile(
    "\x1b\\[[0-9;]*m"  # a terminal's colours
    "|[\x00-\x08\x0e-\x1f\x7f\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]"
)
_ODD_SPACE = re.compile("[\xa0\u2000-\u200a\u202f]")
# How a quote begins once it has been copied from a page, with the name of whom it quotes.
QUOTE_HEADER = r"Quote from: (.{1,80}?)(?: on .{5,50})?|(.{1,80}?) wrote:(?: ?↑.{0,50})?|Quote"
_ADVICE = (
    "It was not read. Type its orders with `tankery gm order`, and set it aside with `tankery gm ignore`."
)
TOO_DEEP = Words("", problems=(Problem("invalid", f"Its tags nest past the limit of {NESTING}. {_ADVICE}"),))
TOO_LONG = Words(
    "", problems=(Problem("invalid", f"It is past the limit of {POST_BYTES // 1000} kB. {_ADVICE}"),)
)


def visible(text: str) -> str:
    """Without the characters that nobody sees, and with one form of spaces and accents."""
    if text.isascii() and text.isprintable():
        return text
    return unicodedata.normalize("NFC", _ODD_SPACE.sub(" ", _INVISIBLE.sub("", text)))


def one_line(text: str) -> str:
    return " ".join(visible(text).split())


def tidy(pieces: Iterable[str]) -> str:
    """Pieces of a post, each on lines of its own."""
    lines = "\n".join(piece.strip("\n") for piece in pieces if piece.strip()).splitlines()
    return re.sub(r"\n{3,}", "\n\n", "\n".join(line.rstrip() for line in lines)).strip()


def own_words(text: str, quotes: Iterable[str] = ()) -> Words:
    """Take the [quote] tags out of BBCode. Where one end of a quote is missing, its extent is doubtful."""
    if len(text.encode("utf-8", "replace")) > POST_BYTES:
        return TOO_LONG
    text = visible(text)
    if text.count("[") > NESTING and bbcode.depth(bbcode.parse(text)) > NESTING:
        return TOO_DEEP
    own: list[str] = []
    doubtful: list[str] = []
    quoted = [visible(quote) for quote in quotes]
    levels: list[list[str]] = [[]]
    for token in bbcode.tokens(text):
        if token.name != "quote":
            levels[-1].append(token.source)
        elif token.kind == "open":
            if len(levels) == 1:
                own.append("".join(levels.pop()))
                levels.append([])
            levels.append([])
        elif len(levels) == 1:
            doubtful += [*own, "".join(levels[0])]
            own, levels = [], [[]]
        else:
            ended = "".join(levels.pop())
            if len(levels) == 1:
                quoted.append(ended)
            else:
                levels[-1].append("\n")
    own.append("".join(levels[0]))
    doubtful += map("".join, levels[1:])
    return Words(tidy(own), tuple(tidy([quote]) for quote in quoted), tidy(doubtful))
