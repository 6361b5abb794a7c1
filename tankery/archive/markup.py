"""A GM's BBCode as HTML. Only emphasis, quotes, lists and links carry over; the rest is text."""

import re
from collections.abc import Iterable

from markupsafe import Markup, escape

from tankery.forums import bbcode

_ELEMENTS = {
    "b": "strong",
    "i": "em",
    "u": "u",
    "s": "s",
    "sub": "sub",
    "sup": "sup",
    "quote": "blockquote",
    "code": "code",
    "list": "ul",
    "ul": "ul",
    "ol": "ol",
    "*": "li",
    "li": "li",
}


def web_address(text: str | None) -> str | None:
    """The text, if it is safe to link to."""
    address = (text or "").strip().strip("\"'")
    return address if re.fullmatch(r"https?://[^\s<>\"]+", address, re.IGNORECASE) else None


def as_html(text: str) -> Markup:
    return _nodes(bbcode.parse(text.strip()))


def _nodes(nodes: Iterable[bbcode.Node]) -> Markup:
    return Markup().join(escape(node) if isinstance(node, str) else _tag(node) for node in nodes)


def _tag(tag: bbcode.Tag) -> Markup:
    inner = _nodes(tag.children)
    if tag.name in ("url", "iurl", "img"):
        # A picture becomes a link, since the site must ask nothing of another host.
        address = web_address(tag.option) or web_address(bbcode.write(tag.children))
        words = "(picture)" if tag.name == "img" else inner
        return Markup('<a href="{}" rel="noreferrer">{}</a>').format(address, words) if address else inner
    if tag.name == "hr":
        return Markup("<hr>")
    if tag.name == "spoiler":
        return Markup("<details><summary>Spoiler</summary>{}</details>").format(inner)
    if element := _ELEMENTS.get(tag.name) or ("div" if tag.name in bbcode.BLOCKS else None):
        return Markup("<{0}>{1}</{0}>").format(element, inner)
    return inner
