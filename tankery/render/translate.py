"""Turns the templates' BBCode into one forum's."""

import re
from collections.abc import Iterable, Iterator

from tankery.forums import bbcode
from tankery.forums.bbcode import Node, Tag
from tankery.records.limits import NESTING
from tankery.render.dialects import Dialect, in_code
from tankery.render.markup import restore, words_of
from tankery.render.splitting import Piece, Span, Text
from tankery.render.tables import without_table

_NOT_EVERYWHERE = ("s", "hr", "tr", "td", "th", "*")
_NEW_LINE = Text("\n")


class Translator:
    """On a forum without spoilers, what would be folded gathers in `details`, for a post of its own."""

    def __init__(self, dialect: Dialect, spoiler: bool) -> None:
        self.dialect, self.spoiler = dialect, spoiler
        self.details: list[Piece] = []

    def pieces(self, nodes: Iterable[Node]) -> list[Piece]:
        pieces: list[Piece] = []
        for node in nodes:
            for piece in (
                [Text(_tidy(restore(node)), self.dialect.literal)]
                if isinstance(node, str)
                else self._tag(node)
            ):
                last = pieces[-1] if pieces else None
                if isinstance(piece, Text) and isinstance(last, Text) and last.escape is piece.escape:
                    # Where a tag was dropped, the words on both sides must be escaped as one.
                    pieces[-1] = Text(_tidy(last.words + piece.words), last.escape)
                elif isinstance(piece, Span) or piece.words:
                    pieces.append(piece)
        return pieces

    def _tag(self, tag: Tag) -> list[Piece]:
        special = {
            "fold": self._fold,
            "list": self._list,
            "table": self._table,
            "code": self._code,
            "url": self._address,
            "img": self._address,
            "typed": _typed,
        }.get(tag.name)
        if special:
            return special(tag)
        inner = self.pieces(tag.children)
        if tag.name in self.dialect.tags and not tag.option:
            return [Span(*self.dialect.tags[tag.name], inner)]
        if tag.name in _NOT_EVERYWHERE:
            return inner
        # The GM may know tags that this forum has been given.
        return [Span(f"[{tag.name}{_option(tag.option)}]", f"[/{tag.name}]", inner)]

    def _fold(self, tag: Tag) -> list[Piece]:
        title, inner = tag.option[1:] or "Details", _trimmed(tag.children)
        if self.spoiler:
            safe = " ".join(re.sub(r"[^\w,-]", " ", title).split())
            return [Span(f"[spoiler{self.dialect.title.format(safe)}]", "[/spoiler]", self.pieces(inner))]
        section = self.pieces([Tag("b", "", [Tag("u", "", [title])]), "\n", *inner, "\n\n"])
        self.details += section
        return [Text("", self.dialect.literal)]

    def _list(self, tag: Tag) -> list[Piece]:
        items: list[list[Node]] = []
        for node in tag.children:
            if isinstance(node, Tag) and node.name == "*":
                items.append([])
            elif items:
                items[-1].append(node)
        spans = [Span(*self.dialect.item, self.pieces(_trimmed(item))) for item in items]
        return [Span(*self.dialect.tags["list"], _one_a_line(spans))] if spans else []

    def _table(self, tag: Tag) -> list[Piece]:
        rows = [list(_tags_in(row, "td", "th")) for row in _tags_in(tag, "tr")]
        if "table" in self.dialect.tags:
            spans = [Span(*self.dialect.tags["tr"], self.pieces(row)) for row in rows]
            return [Span(*self.dialect.tags["table"], _one_a_line(spans))] if spans else []
        return self.pieces(without_table(rows))

    def _code(self, tag: Tag) -> list[Piece]:
        words = restore(words_of(tag.children), "\n").strip("\n")
        return [Span(*self.dialect.tags["code"], [Text(words, in_code)])] if words else []

    def _address(self, tag: Tag) -> list[Piece]:
        """Only web addresses, and with nothing in them that could end the tag."""
        from urllib.parse import quote

        labelled = tag.name == "url" and tag.option
        address = restore(tag.option[1:] if labelled else words_of(tag.children)).strip()
        if not re.match(r"https?://\S", address, re.IGNORECASE):
            return self.pieces(tag.children)
        address = quote(address, safe="%/:?#@!$&()*+,;=")
        if labelled:
            return [Span(f"[url={address}]", "[/url]", self.pieces(tag.children))]
        return [Span(f"[{tag.name}]{address}[/{tag.name}]", "")]


def _tidy(words: str) -> str:
    return re.sub(r"\n{3,}", "\n\n", words) if "\n\n\n" in words else words


def _option(option: str) -> str:
    return restore(option).replace("[", "(").replace("]", ")")


def _tags_in(tag: Tag, *names: str) -> Iterator[Tag]:
    return (node for node in tag.children if isinstance(node, Tag) and node.name in names)


def _one_a_line(spans: list[Span]) -> list[Piece]:
    lines: list[Piece] = [piece for span in spans for piece in (span, _NEW_LINE)]
    return lines[:-1]


def _trimmed(nodes: list[Node]) -> list[Node]:
    nodes = list(nodes)
    if nodes and isinstance(nodes[0], str):
        nodes[0] = nodes[0].lstrip()
    if nodes and isinstance(nodes[-1], str):
        nodes[-1] = nodes[-1].rstrip()
    return nodes


def _typed(tag: Tag) -> list[Piece]:
    """The GM's own BBCode, smileys and all. Its tags are closed, so that it cannot swallow what follows."""
    stack: list[tuple[str, list[Piece]]] = [("", [])]
    for token in bbcode.tokens(restore(words_of(tag.children), "\n").strip()):
        pieces = stack[-1][1]
        names = [name for name, _ in stack]
        if token.kind == "text":
            pieces.append(Text(token.source))
        elif token.name in ("*", "hr"):
            pieces.append(Span(token.source, ""))
        elif token.kind == "open" and len(stack) <= NESTING:
            stack.append((token.name, []))
            spelt = re.split(r"\W", token.source[1:], maxsplit=1)[0]
            pieces.append(Span(token.source, f"[/{spelt}]", stack[-1][1]))
        elif token.kind == "close" and token.name in names:
            del stack[len(names) - 1 - names[::-1].index(token.name) :]
    return stack[0][1]
