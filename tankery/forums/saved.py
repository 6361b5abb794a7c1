"""A page as a browser saves it: the server's HTML, "Webpage, Complete", or a single .mhtml file."""

import re
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime
from typing import NamedTuple

from msgspec.structs import replace
from selectolax.lexbor import LexborHTMLParser, LexborNode

from tankery.forums.bbcode import plain
from tankery.forums.page import Entry, Page
from tankery.forums.software import phpbb, smf, xenforo
from tankery.records.limits import NESTING
from tankery.records.problems import Problem, fault
from tankery.text.english import names


class Software(NamedTuple):
    name: str
    read: Callable[[LexborNode], Page | None]
    signs: str  # a pattern in every page of it, so that one without posts can be explained
    release: str = ""  # where older ones cannot be read


SOFTWARE = (
    Software("SMF", smf.read, "simplemachines.org|smf_scripturl"),
    Software("phpBB", phpbb.read, 'id="phpbb"|phpbb.com'),
    Software("XenForo", xenforo.read, 'id="XF"|data-xf-init', release="2"),
)
# Begins a page that is made of what a browser put on the clipboard.
SELECTION = '<!doctype html><meta charset="utf-8"><meta name="tankery" content="selection">'
# By their markup first, since a post may name any of them.
_OTHERS = {
    "XenForo 1": '<html[^>]*id="xenforo"',
    "Tapatalk Groups": r"groups\.tapatalk-cdn\.com",
    "Discourse": 'content="discourse|discourse-cdn|id="data-discourse',
    "vBulletin": 'content="vbulletin|vbulletin[_-](?:css|global|core)|powered by.{0,80}vbulletin',
    "Invision": "ipsapp|invisioncommunity",
    "MyBB": r"mybb\.(?:com|js)|mycode_|mybb_",
    "NodeBB": r"nodebb[.-]",
    "FluxBB": r'id="punviewtopic"|fluxbb\.org',
    "ProBoards": r"proboards\.com",
}
BROWSER_CHECK = r"<title>(Just a moment|Attention Required|Making sure you|DDoS-Guard)"
_VERSION = r"(?i)(?:powered by |>)(SMF \d\.\d)"
_THREAD = "[data-template^=thread_view], .section-viewtopic, [id^=subject_], a[name^=msg], .postauthor"
_NESTS = r"(?i)<(/?)(?:div|blockquote|[uod]l|span|article|section|details|table|center|font)\b"
_DEEPEST = 40 * NESTING  # blocks in a whole page, past which parsing takes more than linear time


def read_html(html: str, file: str, archived: bool = False) -> Page:
    """`archived`: it comes from an .mhtml file, which like a selection leaves out some of what is hidden."""
    left_open = blocks_left_open(html, file)
    root = LexborHTMLParser(html).root
    for software in SOFTWARE:
        if root and (page := software.read(root)):
            if archived or html.startswith(SELECTION):
                page = replace(page, entries=tuple(map(_minding_spoilers, page.entries)))
            ended = re.search(r"(?i)</(html|body)>", html[-20_000:]) or "</html>" in html
            return replace(page, cut_short=left_open > 0 and not ended, engine=software.name.lower())
    raise fault(_why_no_posts(root, html), file)


def _minding_spoilers(entry: Entry) -> Entry:
    """All that may be left of a closed spoiler is its title."""
    words = entry.words
    empty = re.search(r"\[spoiler[^\]]{0,200}\]\s*\[/spoiler\]", words.own)
    if not (empty or re.search(r"(?im)^[^\w\n]{0,9}spoiler\b|\bclick to (show|reveal)", plain(words.own))):
        return entry
    message = (
        "It has a closed spoiler, which the browser left out and which may hold orders."
        ' Save the page as "HTML only" and give that, or admit the post as it is.'
    )
    return replace(entry, words=replace(words, problems=(*words.problems, Problem("ambiguous", message))))


def blocks_left_open(html: str, file: str) -> int:
    depth = 0
    for closing in re.findall(_NESTS, html):
        depth = max(0, depth - 1) if closing else depth + 1
        if depth > _DEEPEST:
            raise fault(
                f"This page nests far past the limit of {NESTING}. Save it again from the forum.", file
            )
    return depth


def _why_no_posts(root: LexborNode | None, html: str) -> str:
    other = next((name for name, signs in _OTHERS.items() if re.search(signs, html, re.IGNORECASE)), None)
    ours = (f"{one.name} {one.release}".strip() for one in SOFTWARE if re.search(one.signs, html))
    version = re.search(_VERSION, html)
    known = version[1] if version else next(ours, None)
    supported = names((software.name for software in SOFTWARE), "or")
    as_text = "put each player's orders in a text file named after the player"
    instead = f"I read threads of {supported}. Instead, {as_text}."
    if re.search(BROWSER_CHECK, html):
        return "This is a browser check, not the thread. Wait until the posts show, then save the page again."
    if other:
        return f"This page is from {other}, which I cannot read. {instead}"
    if known and root and root.css_first(_THREAD):
        return (
            f"This {known} thread is in a version or theme that I cannot read."
            f" Switch to the forum's default theme or its print view, or {as_text}."
        )
    if root and root.css_first("input[type=password]"):
        return (
            "This page asks for a log-in and holds no posts that I can read. Log in, open the thread and save"
            f" it again. If the forum is not {supported}, {as_text}."
        )
    if known:
        return (
            f"This {known} page holds no posts that I can read. Open the thread itself and save that."
            f" If this is the thread, switch to the forum's default theme or its print view, or {as_text}."
        )
    return f"This page is from forum software that I do not recognise. {instead}"


def unpack_mhtml(data: bytes, file: str) -> tuple[bytes, str | None, datetime | None]:
    """The page in a single-file archive, its charset, and when the browser saved it."""
    from email import message_from_bytes
    from email.utils import parsedate_to_datetime

    try:
        archive = message_from_bytes(data)
        part = next((part for part in archive.walk() if part.get_content_type() == "text/html"), None)
    except RecursionError:
        part = None
    html = part.get_payload(decode=True) if part else None
    if part is None or not isinstance(html, bytes):
        raise fault("This single-file archive holds no page. Save the thread again, as HTML.", file)
    saved = None
    with suppress(ValueError, OverflowError):
        when = parsedate_to_datetime(str(archive["Date"]))
        saved = when.astimezone(UTC) if when.tzinfo else when.replace(tzinfo=UTC)
    return html, part.get_content_charset(), saved
