"""BBCode as HTML, much as a forum shows it. Every word is escaped, and nothing is fetched from elsewhere."""

import re
from collections.abc import Iterable

from markupsafe import Markup, escape

from tankery.archive.markup import web_address
from tankery.forums import bbcode
from tankery.records.campaign import Forum
from tankery.render.dialects import DIALECTS

_SAME = ("b", "i", "u", "s", "sub", "sup", "pre", "table", "tr", "td", "th", "ul", "ol", "li")
_ELEMENTS = {name: name for name in _SAME} | {
    "quote": "blockquote",
    "code": "pre",
    "icode": "code",
    "*": "li",
}
_NO_TEXT_IN = {"table", "tr", "list", "ul", "ol"}
_NOT_EVERYWHERE = {"s", "table", "tr", "td"}


def forum_post(text: str, forum: Forum) -> Markup:
    """A tag that this forum lacks shows as it was typed, as it will there."""
    dialect = DIALECTS[forum.engine]
    lacking = (_NOT_EVERYWHERE - dialect.tags.keys()) | (set() if dialect.has_spoiler(forum) else {"spoiler"})
    return _Writer(lacking, dialect.usual_size).nodes(bbcode.parse(text.strip()))


def own_words(text: str) -> Markup:
    """A player's post, with nothing hidden from the GM: no colours or sizes, and spoilers open."""
    return _Writer(set(), None).nodes(bbcode.parse(text.strip()))


def with_commands(message: object) -> Markup:
    """A message of the command line's, with what is between backticks set as code."""
    pieces = re.split("`([^`]+)`", str(message))
    return Markup().join(
        Markup("<code>{}</code>").format(piece) if place % 2 else piece for place, piece in enumerate(pieces)
    )


class _Writer:
    def __init__(self, lacking: set[str], usual_size: int | None) -> None:
        self.lacking, self.usual_size = lacking, usual_size

    def nodes(self, nodes: Iterable[bbcode.Node], spaces: bool = True) -> Markup:
        parts, after_block = [], False
        for node in nodes:
            if not isinstance(node, str):
                parts.append(self._tag(node))
            elif spaces or node.strip():
                parts.append(escape(node.removeprefix("\n") if after_block else node))
            after_block = not isinstance(node, str) and node.name in bbcode.BLOCKS - self.lacking
        return Markup().join(parts)

    def _tag(self, tag: bbcode.Tag) -> Markup:
        inner = self.nodes(tag.children, spaces=tag.name not in _NO_TEXT_IN - self.lacking)
        option = tag.option.strip("\"'")
        if tag.name in self.lacking:
            return Markup("[{0}{1}]{2}[/{0}]").format(tag.name, tag.option and f"={tag.option}", inner)
        if element := _ELEMENTS.get(tag.name):
            return Markup("<{0}>{1}</{0}>").format(element, inner)
        match tag.name:
            case "list":
                return Markup("<{0}>{1}</{0}>").format("ol" if option else "ul", inner)
            case "hr":
                return Markup("<hr>")
            case "spoiler":
                frame = Markup("<details{}><summary>{}</summary>{}</details>")
                return frame.format("" if self.usual_size else " open", option or "Spoiler", inner)
            case "url" | "iurl" | "img":
                return _link(tag, inner)
            case name if name in bbcode.BLOCKS:
                return Markup('<div class="bb-{}">{}</div>').format(name, inner)
        return self._styled(tag.name, option, inner)

    def _styled(self, name: str, option: str, inner: Markup) -> Markup:
        if self.usual_size is None:
            return inner
        if name == "color" and re.fullmatch("#[0-9a-fA-F]{6}|[a-zA-Z]{3,20}", option):
            # The content security policy forbids a style attribute.
            return Markup('<font color="{}">{}</font>').format(option, inner)
        if name == "size" and (size := re.match("[0-9]{1,3}", option)) and int(size[0]) != self.usual_size:
            kind = "big" if int(size[0]) > self.usual_size else "small"
            return Markup('<span class="bb-{}">{}</span>').format(kind, inner)
        return inner


def _link(tag: bbcode.Tag, inner: Markup) -> Markup:
    address = web_address(tag.option) or web_address(bbcode.write(tag.children))
    if address is None:
        return inner
    words = (
        Markup('<span class="bb-picture">Picture: {}</span>').format(address) if tag.name == "img" else inner
    )
    return Markup('<a href="{}" target="_blank" rel="noreferrer">{}</a>').format(address, words)
