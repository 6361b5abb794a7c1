"""A post's BBCode as lines of plain text. Struck words and quotes go; what was bold is remembered."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from tankery.forums import bbcode

_MARKDOWN = re.compile(r"(~~|\*\*)(?=\S)([^\n]{1,500}?)\1")
_STRUCK_LETTER = re.compile(".[\u0335\u0336]")
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u2060\ufeff\ufe0f]")


class Line(NamedTuple):
    text: str
    bold: bytes  # 1 for each bold character


def lines_of(text: str) -> list[Line]:
    """The cells of a table's row stand on one line, with | between them."""
    text = _MARKDOWN.sub(lambda m: f"[s]{m[2]}[/s]" if m[1] == "~~" else f"[b]{m[2]}[/b]", text)
    texts, bold = [], bytearray()
    for run, is_bold in _runs(bbcode.parse(text.replace("\r\n", "\n").replace("\r", "\n")), False, ""):
        run = unicodedata.normalize("NFKC", _INVISIBLE.sub("", _STRUCK_LETTER.sub("", run)))
        texts.append(run)
        bold += bytes([is_bold]) * len(run)
    lines, start = [], 0
    for line in "".join(texts).split("\n"):
        lines.append(Line(line, bytes(bold[start : start + len(line)])))
        start += len(line) + 1
    return lines


def _runs(nodes: Iterable[bbcode.Node], bold: bool, within: str) -> Iterator[tuple[str, bool]]:
    for node in nodes:
        if isinstance(node, str):
            if within == "td":
                yield node.strip("\n").replace("\n", ", "), bold
            elif within not in ("tr", "table", "list") or node.strip():
                yield node, bold
        elif node.name in ("td", "th"):
            yield from _runs(node.children, bold, "td")
            yield " | ", False
        elif node.name == "quote":
            yield "\n\n", False
        elif node.name in bbcode.BLOCKS:
            # A spoiler's title may say whose orders it holds.
            yield f"\n{node.option}\n" if node.name == "spoiler" and node.option else "\n", False
            yield from _runs(node.children, bold, node.name)
            yield "" if node.name in ("tr", "li", "*") else "\n", False
        elif node.name not in ("s", "img"):
            yield from _runs(node.children, bold or node.name == "b", "td" if within == "td" else "")
