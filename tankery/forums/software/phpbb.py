"""phpBB 3.3, and the older releases whose prosilver style has no <time>."""

import re

from msgspec.structs import replace
from selectolax.lexbor import LexborNode

from tankery.forums.markup import (
    address_of,
    attribute,
    figure,
    first,
    offset_name,
    paging,
    stamp_of,
    text_of,
    words_of,
)
from tankery.forums.page import Entry, Page, Stamp, Words
from tankery.forums.words import one_line

_FURNITURE = "cite, .codebox > p, .codebox > dt, .inline-attachment, .quotetitle:not(:has(input))"
_NAME = ".username, .username-coloured"
_FOOTER = "#page-footer li, li.rightside, .page-footer li, #page-footer .page-number"
_OLD_ZONE = r"\bUTC(?: ?([+-]) ?(\d\d?)(?::(\d\d))?)?[^\[]{0,12}(\[)?"  # "UTC - 8 hours [ DST ]"


def read(page: LexborNode) -> Page | None:
    posts = [post for post in page.css(".post") if post.css_first(".content") and post.css_first(".author")]
    if numbered := [post for post in posts if re.fullmatch(r"p[0-9]{1,12}", post.id or "")]:
        found = _topic_view(page, numbered)
    elif private := [post for post in posts if re.fullmatch(r"post-[0-9]{1,12}", post.id or "")]:
        found = Page(tuple(map(_message, private)), topic="pm")
    elif posts and posts[0].css_first(".date") and page.css_first("#phpbb, .page-number"):
        found = _print_view(page, posts)
    else:
        return None
    zone, offset = zone_of(page)
    return replace(found, zone=zone, offset=offset)


def zone_of(page: LexborNode) -> tuple[str | None, str | None]:
    """The viewer's zone and its offset, from the footer."""
    if span := next(
        (span for span in page.css("span[title]")[::-1] if text_of(span).startswith("UTC")), None
    ):
        return attribute(span, "title") or None, text_of(span)
    for line in page.css(_FOOTER)[::-1]:
        if found := re.search(_OLD_ZONE, text_of(line)):
            minutes = (60 * int(found[2] or 0) + int(found[3] or 0)) * (-1 if found[1] == "-" else 1)
            return None, offset_name(minutes + 60 * bool(found[4]))
    return None, None


def _topic_view(page: LexborNode, posts: list[LexborNode]) -> Page:
    address = address_of(page) or attribute(page.css_first('h2 a[href*="viewtopic.php"]'), "href")
    current = first(page, ".pagination li.active", ".pagination strong")
    number, last = paging(page, current, ".pagination li, .pagination strong, .pagination span a")
    start = figure("start=", address) or (0 if number in (None, 1) else None)
    if page.css_first("select[name=sd] option[value=d][selected]"):
        start = None  # newest first
    entries = [_entry(post, None if start is None else start + n, address) for n, post in enumerate(posts)]
    topic = str(figure("[?&]t=", address) or "")
    return Page(tuple(entries), "page", topic, number, last)


def _message(post: LexborNode) -> Entry:
    """Its header reads "Sent: DATE", "From: NAME", "To: NAMES", each label in bold."""
    line = post.css(".author")[0]
    texts = (one_line(node.text_content or "") for node in line.iter(include_text=True) if node.is_text_node)
    time = line.css_first("time")
    return Entry(
        text_of(line.css_first(_NAME) or post.css_first(".postprofile dt")),
        words_of(post.css(".content")[0], _FURNITURE),
        stamp_of(time) if time else Stamp(next(filter(None, texts), "")),
        _edited(post),
        id=f"pm{figure('', post.id or '')}",
    )


def _print_view(page: LexborNode, posts: list[LexborNode]) -> Page:
    number, last, *_ = *(figure("", text_of(part)) for part in page.css(".page-number strong")), None, None
    topic = str(figure("[?&]t=", attribute(page.css_first('a[href*="viewtopic.php"]'), "href")) or "")
    return Page(tuple(map(_printed, posts)), "print", topic, number, last)


def _entry(post: LexborNode, number: int | None, address: str) -> Entry:
    line = post.css(".author")[0]
    name = line.css_first(_NAME) or line.css_first("strong") or post.css_first(_NAME)
    time = line.css_first("time") or post.css_first("time[datetime]")
    message = (post.id or "")[1:]
    deleted = "deleted" in attribute(post, "class").split()  # moderators still see it
    forum, script, _ = address.partition("viewtopic.php")
    return Entry(
        text_of(name),
        Words("") if deleted else words_of(post.css(".content")[0], _FURNITURE),
        stamp_of(time) if time else Stamp(text_of(line).rpartition("»")[2].strip()),
        _edited(post),
        id=message,
        number=number,
        url=f"{forum}{script}?p={message}#p{message}" if script and forum.startswith("http") else None,
    )


def _edited(post: LexborNode) -> Stamp | None:
    for notice in post.css(".notice"):
        # The same box says "Last bumped by", with no markup around the name.
        if notice.css_first(f"{_NAME}, a") or "edited" in text_of(notice):
            if time := notice.css_first("time"):
                return stamp_of(time)
            # "Last edited by NAME on DATE, edited 2 times in total.", less the name and any reason
            line = one_line(notice.text(deep=False))[:300]
            return Stamp(re.sub(r"[,;] [^,;]*$", "", line).rpartition(" on ")[2])
    return None


def _printed(post: LexborNode) -> Entry:
    author = post.css_first(".author strong") or post.css_first(".author")
    date = post.css_first(".date strong") or post.css_first(".date")
    return Entry(text_of(author), words_of(post.css(".content")[0], _FURNITURE), Stamp(text_of(date)))
