"""A post's HTML back into BBCode. What all forums share is here; software/ names what each adds."""

import re
from contextlib import suppress
from datetime import UTC, datetime

from selectolax.lexbor import LexborNode

from tankery.forums import spoilers
from tankery.forums.page import Stamp, Words
from tankery.forums.words import TOO_DEEP, TOO_LONG, one_line, own_words
from tankery.records.limits import NESTING, POST_BYTES

_UNSEEN = {"script", "style", "noscript", "template", "iframe", "svg", "select", "textarea", "-comment"}
_BLOCKS = {"div", "p", "dl", "dt", "dd", "hr", "center", "details", "section", "figure", "fieldset", "aside"}
_HEADINGS = {"h1", "h2", "h3", "h4", "h5", "h6"}
_INLINE = {"b": "b", "strong": "b", "i": "i", "em": "i", "u": "u", "s": "s", "del": "s", "strike": "s"}
_CLASSES = {
    "bbc_strike": "s",
    "bbc_s": "s",
    "strike": "s",
    "text-strike": "s",
    "bbc_u": "u",
    "text-strong": "b",
}
_STYLES = {"line-through": "s", "weight:bold": "b", "weight:700": "b", "style:italic": "i", "underline": "u"}
_QUOTE_CLASSES = {"quote", "bbc_standard_quote", "bbc_alternate_quote", "bbCodeBlock--quote"}
_BREAK = "\x00"  # the edge of a block: a new line, unless there is one already
_DEEPEST = 4 * NESTING  # elements: a forum writes up to four for one tag


class _TooDeepError(Exception):
    pass


def text_of(node: LexborNode | None) -> str:
    return one_line(node.text()) if node else ""


def attribute(node: LexborNode | None, name: str) -> str:
    return (node.attributes.get(name) or "") if node else ""


def address_of(page: LexborNode) -> str:
    return attribute(page.css_first("link[rel=canonical]"), "href")


def figure(pattern: str, text: str) -> int | None:
    """The number that follows the pattern, with or without separators for thousands."""
    found = re.search(rf"(?:{pattern})([0-9]{{1,3}}(?:[,. ][0-9]{{3}})+|[0-9]{{1,12}})", text)
    return int(re.sub(r"\D", "", found[1])) if found else None


def first(node: LexborNode, *selectors: str) -> LexborNode | None:
    """By the order of the selectors, where one list of them would go by the order of the page."""
    return next(filter(None, map(node.css_first, selectors)), None)


def paging(page: LexborNode, current: LexborNode | None, links: str) -> tuple[int | None, int | None]:
    """The page's number and the highest known, which a link to the next page may raise."""
    number = figure("", text_of(current))
    last = max((figure("^", text_of(link)) or 0 for link in page.css(links)), default=None)
    if page.css_first("link[rel=next]:not([href*=prev_next])"):
        number = number or (None if page.css_first("link[rel=prev]") else 1)
        last = max(last or 0, number + 1) if number else last
    return number, last


def stamp_of(node: LexborNode | None) -> Stamp:
    """The text of a <time>, and the moment in whichever of its attributes holds one."""
    title = attribute(node, "title")
    text = title if re.search(r"\d:\d\d", title) else text_of(node)
    for name in ("data-timestamp", "data-time", "datetime"):
        value = attribute(node, name)
        with suppress(ValueError, OverflowError, OSError):
            when = (
                datetime.fromtimestamp(int(value), UTC)
                if value.isdecimal()
                else datetime.fromisoformat(value)
            )
            if when.tzinfo and 1970 < when.year < 3000:
                return Stamp(text, when.astimezone(UTC))
    return Stamp(text)


def offset_name(minutes: int) -> str:
    return f"UTC{'-' if minutes < 0 else '+'}{abs(minutes) // 60:02}:{abs(minutes) % 60:02}"


def words_of(body: LexborNode, furniture: str) -> Words:
    """`furniture` selects what the forum put inside the body: headers of quotes and code, buttons."""
    if len(body.text()) > 2 * POST_BYTES:
        return TOO_LONG
    writer = _Writer({node.mem_id for node in body.css(furniture)})
    try:
        return own_words(_lines(writer.children(body, 0)), writer.quotes)
    except _TooDeepError:
        return TOO_DEEP


def _lines(text: str) -> str:
    text = re.sub(f" *+{_BREAK}[ {_BREAK}]*+", _BREAK, re.sub("  +", " ", text))
    text = re.sub(f"\n{_BREAK}|{_BREAK}", "\n", re.sub(" ?\n ?", "\n", text))
    return text.strip(" \n")


class _Writer:
    def __init__(self, skipped: set[int]) -> None:
        self.skipped = skipped
        self.quotes: list[str] = []
        self.quoting = 0

    def children(self, parent: LexborNode, depth: int) -> str:
        if depth > _DEEPEST or self.quoting > NESTING:
            raise _TooDeepError
        parts = []
        closing = ""  # of a spoiler whose title has been seen
        for node in parent.iter(include_text=True):
            if node.is_text_node:
                text = re.sub("[ \t\n\f]+", " ", node.text_content or "")
                parts.append("" if closing and text == " " and parent.tag != "details" else text)
            elif node.tag in _UNSEEN or node.mem_id in self.skipped:
                continue
            elif not closing and spoilers.is_title(node, nested=depth > 0):
                parts.append(_BREAK + spoilers.opening_tag(node))
                closing = f"[/spoiler]{_BREAK}"
            elif closing and parent.tag != "details" and node.tag not in ("br", "input"):
                parts += [self.element(node, depth + 1).strip(f" \n{_BREAK}"), closing]
                closing = ""
            else:
                parts.append(self.element(node, depth + 1))
        return "".join(parts) + closing

    def element(self, node: LexborNode, depth: int) -> str:
        tag = node.tag or ""
        if tag == "br":
            return "\n"
        if tag == "img":
            return _picture(node)
        classes = attribute(node, "class").split()
        if tag == "blockquote" or _QUOTE_CLASSES.intersection(classes) or _is_old_quote(node, classes):
            self.quoting += 1
            quoted = _lines(self.children(node, depth))
            self.quoting -= 1
            if not self.quoting:
                self.quotes.append(quoted)
            return _BREAK
        if (tag == "pre" and node.css_first("code")) or tag == "code" or (tag, classes) == ("div", ["code"]):
            return _code(node, classes)
        if tag == "pre":
            return _BREAK + self._preformatted(node, depth) + _BREAK
        return _wrapped(node, self._styled(node, classes, self.children(node, depth)))

    def _preformatted(self, node: LexborNode, depth: int) -> str:
        return "".join(
            (child.text_content or "") if child.is_text_node else self.element(child, depth + 1)
            for child in node.iter(include_text=True)
        )

    @staticmethod
    def _styled(node: LexborNode, classes: list[str], text: str) -> str:
        if not text.strip(f" \n{_BREAK}"):
            return text
        style = attribute(node, "style").replace(" ", "").lower()
        tags = [_INLINE.get(node.tag or ""), *map(_CLASSES.get, classes)]
        tags += [tag for rule, tag in _STYLES.items() if rule in style]
        for tag in dict.fromkeys(filter(None, tags)):
            text = f"[{tag}]{text}[/{tag}]"
        colour = style and re.search(r"(?:^|;)color:([#\w(),]{1,30})", style)
        return f"[color={colour[1]}]{text}[/color]" if colour else text


def _wrapped(node: LexborNode, text: str) -> str:
    tag = node.tag
    inner = text.strip(f" \n{_BREAK}")
    if tag in ("ul", "ol"):
        return f"{_BREAK}[list]\n{inner}{_BREAK}[/list]{_BREAK}" if inner else _BREAK
    if tag == "li":
        return f"{_BREAK}[*]{inner}{_BREAK}"
    if tag in ("table", "tr"):
        return f"{_BREAK}[{tag}]{inner}[/{tag}]{_BREAK}"
    if tag in ("td", "th"):
        return f"[td]{inner}[/td]"
    if tag == "a" and re.fullmatch(r"https?://[^\s\[\]\"]{1,280}", address := attribute(node, "href")):
        return text if inner in address or inner.startswith("@") else f"[url={address}]{text}[/url]"
    return f"{_BREAK}{text}{_BREAK}" if tag in _BLOCKS or tag in _HEADINGS else text


def _picture(node: LexborNode) -> str:
    address = attribute(node, "data-url") or attribute(node, "src")
    if re.search("(?i)smil|emoji|emoticon", attribute(node, "class") or address[:300]):
        return attribute(node, "alt")
    return f"[img]{address}[/img]" if re.fullmatch(r"https?://[^\s\[\]]+", address) else " "


def _code(node: LexborNode, classes: list[str]) -> str:
    text = "".join(
        (part.text_content or "") if part.is_text_node else "\n" * (part.tag == "br")
        for part in node.traverse(include_text=True)
    )
    if "bbCodeInline" in classes:
        return f"[icode]{text}[/icode]"
    # No-break spaces keep the columns until the spaces of the HTML have been collapsed.
    return _BREAK + "[code]" + text.strip("\n").replace(" ", "\xa0") + "[/code]" + _BREAK


def _is_old_quote(node: LexborNode, classes: list[str]) -> bool:
    """Table-based phpBB styles give a quote this class, and a much-copied spoiler borrows it."""
    return "quotecontent" in classes and not node.css_first("[style*=display]")
