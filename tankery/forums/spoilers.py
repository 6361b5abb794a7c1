"""Spoilers are add-ons with markup of their own on every forum, so they are known by their shape.

One that is not recognised loses nothing: its title and its words are read as ordinary text.
"""

import re

from selectolax.lexbor import LexborNode

from tankery.forums.words import one_line

_HIDDEN = '[hidden], [style*="display:none"], [style*="display: none"]'
_LABEL = r"(?i)^\W*spoiler\b( for\b)?|\(?click to [\w /]+\)?|\b(show|hide)\W*$"


def is_title(node: LexborNode, nested: bool) -> bool:
    """Whether this is what a reader clicks to unfold what follows it."""
    if node.tag in ("summary", "button"):
        return True
    if node.tag not in ("div", "dt", "a", "label", "span", "legend"):
        return False
    classes = (node.attributes.get("class") or "").lower()
    if re.search(r"(spoil\w*|\bsp)[_-]?(head|title|toggle|trigger)", classes):
        return True
    body = _next_element(node)
    if body is None:
        return False
    style = (body.attributes.get("style") or "").replace(" ", "")
    folded = "hidden" in body.attributes or "display:none" in style
    if not (folded or body.tag in ("div", "dd")) or _holds_blocks(node):
        return False
    if "onclick" in node.attributes and node.tag != "span":
        return True
    # Players can make a <span> or an aligned <div> themselves.
    if "align" in str(node.attributes) or (node.tag == "span" and not folded):
        return False
    return (folded and node.tag != "span") or (nested and bool(re.search(_LABEL, node.text()[:200])))


def _next_element(node: LexborNode) -> LexborNode | None:
    after = node.next
    while after and (after.tag in ("br", "input") or (after.is_text_node and not after.text().strip())):
        after = after.next
    return after if after and after.is_element_node else None


def _holds_blocks(node: LexborNode) -> bool:
    return any(part.mem_id != node.mem_id for part in node.css(f"div, dd, br, ul, table, {_HIDDEN}"))


def opening_tag(title: LexborNode) -> str:
    words = re.sub(r'[\[\]"]', "", re.sub(_LABEL, "", one_line(title.text()))).strip(" :")
    if len(words) > 100 or (words.count(" ") > 1 and re.search(r"\b[A-Za-z]\d\d?\b", words)):
        return f"[spoiler]{words}\n"  # more like an order than a title
    return f"[spoiler={words}]" if words else "[spoiler]"
