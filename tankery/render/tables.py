"""A table for a forum that has none: columns in a code block if they fit, else lines with labels."""

from itertools import zip_longest
from unicodedata import combining, east_asian_width

from tankery.forums.bbcode import Node, Tag
from tankery.render.markup import restore, words_of

_WIDEST = 72  # a code block scrolls sideways past about this


def without_table(rows: list[list[Tag]]) -> list[Node]:
    rows = [row for row in rows if row]
    texts = [[" ".join(words_of([cell]).split()) for cell in row] for row in rows]
    widths = [max(map(_width, column)) for column in zip_longest(*texts, fillvalue="")]
    if sum(widths) + 2 * len(widths) > _WIDEST:
        return _labelled(rows)
    lines = (
        "  ".join(text + " " * (width - _width(text)) for text, width in zip(row, widths, strict=False))
        for row in texts
    )
    return [Tag("code", "", ["\n".join(line.rstrip() for line in lines)])]


def _width(text: str) -> int:
    return sum(1 + (east_asian_width(sign) in "WF") - bool(combining(sign)) for sign in restore(text))


def _labelled(rows: list[list[Tag]]) -> list[Node]:
    """A row of headings begins a list under its first, and the others label the cells below them."""
    nodes: list[Node] = []
    items: list[Node] = []
    headings: list[Tag] = []
    for row in rows:
        if all(cell.name == "th" for cell in row):
            headings, items = row, []
            nodes += [Tag("u", "", row[0].children), "\n"]
            continue
        if not items:
            nodes.append(Tag("list", "", items))
        items += [Tag("*", "", []), *row[0].children]
        filled = [
            pair for pair in zip_longest(headings[1:], row[1:]) if pair[1] and words_of([pair[1]]).strip()
        ]
        for place, (heading, cell) in enumerate(filled):
            label: list[Node] = [Tag("i", "", [*heading.children, ":"]), " "] if heading else []
            items += ["; " if place else " \u2013 ", *label, *cell.children]
    return nodes
