"""What the GM pastes. The clipboard's HTML keeps the quotes and strike-through that its plain text loses."""

import re
from html import unescape

from selectolax.lexbor import LexborHTMLParser

from tankery.forums.markup import words_of
from tankery.forums.saved import SELECTION, blocks_left_open, read_html
from tankery.records.limits import PAGE_BYTES
from tankery.records.problems import InputError, fault

PASTED = "Pasted page"
_QUOTE_HEADERS = "cite, .quoteheader, .quotefooter, .codeheader, .codebox > p, .bbCodeBlock-title"
_COMPUTED_COLOUR = r"(?<![\w-])color: rgba?\([\d,. ]*\);"  # a browser gives every copied word one
_KEEPS_LINES = r"white-space(-collapse)?:\s*(pre|break-spaces)"


def as_page(html: str) -> bytes | None:
    """A selection of a thread as if it had been saved, or nothing if it holds no forum's posts."""
    page = f"{SELECTION}{html}</html>"
    if len(data := page.encode()) > PAGE_BYTES:
        limit = PAGE_BYTES // 1_000_000
        raise fault(f"This is past the limit of {limit} MB for a page. Copy fewer posts at a time.", PASTED)
    blocks_left_open(page, PASTED)
    try:
        read_html(page, PASTED)
    except InputError:
        return None
    return data


def as_message(html: str, text: str) -> str:
    """As BBCode, where the markup means something to an order. Otherwise the plain text is truer."""
    if re.search(_KEEPS_LINES, html):  # as a chat program shows a message
        html = html.strip().replace("\n", "<br>")
    else:
        html = _with_line_ends(html, text)
    body = LexborHTMLParser(re.sub(_COMPUTED_COLOUR, "", html)).body
    words = words_of(body, _QUOTE_HEADERS) if body else None
    if words and words.problems:
        raise fault(words.problems[0].message.partition(". ")[0] + ". Copy only the orders.", PASTED)
    if words is None or (text and not words.quotes and not re.search(r"\[(s|b|spoiler)\b", words.own)):
        return text
    # Quotes go last, since a message's From: and Date: lines must stay first.
    return "\n".join([words.own, *(f"[quote]{quote}[/quote]" for quote in words.quotes)]).strip()


def _with_line_ends(html: str, text: str) -> str:
    """Firefox copies no styles, so only the plain text shows which line ends of the HTML are real."""
    joints = set(re.findall(r"(\w+)\W*\n\W*(?=(\w+))", text))
    lines = html.split("\n")
    words = [re.findall(r"\w+", unescape(re.sub(r"<[^<>]*>", " ", line))) for line in lines]
    for place in range(len(lines) - 1):
        following = next(filter(None, words[place + 1 : place + 9]), [""])
        if (
            words[place]
            and (words[place][-1], following[0]) in joints
            and not re.search(r"<br\W*$", lines[place])
        ):
            lines[place] += "<br>"
    return "\n".join(lines)
