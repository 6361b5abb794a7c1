"""Simple Machines Forum 2.0 and 2.1."""

import re

from selectolax.lexbor import LexborNode

from tankery.forums.markup import attribute, figure, last_page, stamp_of, text_of, words_of
from tankery.forums.page import Entry, Page, Stamp
from tankery.records.dates import split_date

_FURNITURE = ".quoteheader, .quotefooter, .codeheader, blockquote > cite"
_CLOCKS = "#upper_section li, #header li, .user li, .user time, time.datetime, #time, #date_time, .time"
_POSTER = ".poster h4, .poster .name, .poster h3"


def read(page: LexborNode) -> Page | None:
    topic = re.search(r"topic[=,/](\d+)", attribute(page.css_first("link[rel=canonical]"), "href"))
    if headers := page.css(".postheader"):
        posts = enumerate(zip(headers, page.css(".postheader + .postbody"), strict=False))
        entries = [_printed(header, body, number) for number, (header, body) in posts]
        return Page(tuple(entries), "print", topic[1] if topic else "") if entries else None
    bodies = [body for body in page.css("div[id^=msg_]") if re.fullmatch(r"msg_[0-9]{1,12}", body.id or "")]
    if not bodies or not page.css_first(_POSTER):
        return None
    private = "pm" if page.css_first("#personal_messages") else ""
    return Page(
        tuple(_entry(body, private) for body in bodies),
        topic=topic[1] if topic else private,
        number=figure("", text_of(page.css_first(".pagelinks .current_page, .pagelinks strong"))),
        last=last_page(page, ".pagelinks a.navPages, .pagelinks a.nav_page"),
        clock=_clock(page),
    )


def _entry(body: LexborNode, prefix: str) -> Entry:
    # Themes rename the wrapper but keep the ids that the forum's scripts need.
    post = body
    while post.parent and not post.css_first(_POSTER):
        post = post.parent
    message = (body.id or "").removeprefix("msg_")
    poster = post.css_first(_POSTER)
    names = [text_of(link) for link in poster.css("a")] if poster else []
    stamp = post.css_first(
        ".keyinfo .smalltext:not(.modified), .postinfo .smalltext:not(.modified), .keyinfo time"
    )
    counter = text_of(post.css_first(".page_number")) or text_of(stamp)
    author = next(filter(None, names), text_of(poster))
    edit = text_of(post.css_first(f"#modified_{message}, .modified"))
    link = attribute(post.css_first(f"#subject_{message} a"), "href")
    return Entry(
        author,
        words_of(body, _FURNITURE),
        Stamp(re.sub(r"^.*?#\s?\d+", "", text_of(stamp)).strip("«» "), stamp_of(stamp).utc),
        _edit_stamp(edit, author) if edit else None,
        id=prefix + message,
        number=None if prefix else figure(r"#\s?", counter) or 0,
        url=re.sub(r"PHPSESSID=\w+[&;]?", "", link) if link.startswith("http") else None,
    )


def _edit_stamp(text: str, author: str) -> Stamp:
    """From "Last Edit: DATE by NAME Reason: ...", where the name and reason may hold figures too."""
    text = text[:300].strip("«» ")
    date = re.split(r" (?:by|von|par|por|da|door|av|af|przez|от) ", text.partition(": ")[2] or text)[0]
    return Stamp(date.removesuffix(f" {author}"))


def _printed(header: LexborNode, body: LexborNode, number: int) -> Entry:
    *_, author, date = "", "", *map(text_of, header.css("strong, b"))
    return Entry(author, words_of(body, _FURNITURE), Stamp(date), number=number)


def _clock(page: LexborNode) -> Stamp | None:
    for node in page.css(_CLOCKS)[:60]:
        written = split_date(text_of(node))
        if (
            written.clock is not None
            and written.numbers
            and len(written.rest) < 3
            and not node.css_first("a")
        ):
            return stamp_of(node)
    return None
