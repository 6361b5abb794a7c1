"""Simple Machines Forum 1.1, 2.0 and 2.1."""

import re
from collections import Counter
from collections.abc import Iterator
from datetime import datetime
from itertools import chain

from selectolax.lexbor import LexborNode

from tankery.forums.markup import address_of, attribute, figure, first, paging, stamp_of, text_of, words_of
from tankery.forums.page import Entry, Page, Stamp
from tankery.text.dates import split_date

_FURNITURE = ".quoteheader, .quotefooter, .codeheader, blockquote > cite"
_CLOCKS = (
    "#upper_section li, #header li, .user li, .user time, time.datetime, #time, #date_time, .time,"
    " td.titlebg2 > .smalltext"
)
_POSTER = ".poster h4, .poster .name"
_OLD_POSTER = "td[rowspan] > b"  # 1.1, which links a name only for those who may see profiles
_PAGE_LINKS = "a.navPages, a.nav_page"
_PROFILE_LINK = 'a[href*="action=profile"]:not(.mention):not(.bbc_link)'


def read(page: LexborNode) -> Page | None:
    found = re.search(r"topic[=,/](\d+)", address_of(page))
    topic = found[1] if found else ""
    if printed := page.css("#posts .postheader + .postbody"):
        posts = enumerate(zip(page.css("#posts .postheader"), printed, strict=False))
        return Page(tuple(_printed(header, body, number) for number, (header, body) in posts), "print", topic)
    bodies = [body for body in page.css("div[id^=msg_]") if re.fullmatch(r"msg_[0-9]{1,12}", body.id or "")]
    # 1.1 gives an id only to the posts that the viewer may edit.
    unwrapped = [body for body in page.css("td > div.post") if not body.css_first(".inner")]
    bodies = unwrapped if len(unwrapped) > len(bodies) and page.css_first("[id^=subject_]") else bodies
    poster = next((one for one in (_POSTER, _OLD_POSTER, _PROFILE_LINK) if page.css_first(one)), None)
    if not bodies or not poster:
        return None
    private = "pm" if page.css_first("#personal_messages") else ""
    holds = Counter(parent.mem_id for body in bodies for parent in _parents(body))
    links = page.css_first(_PAGE_LINKS)
    beside = links.parent if links else page.css_first(".pagelinks")
    number, last = paging(page, beside and first(beside, ".current_page", "strong, b"), _PAGE_LINKS)
    entries = tuple(_entry(body, _wrapper(body, holds, poster), poster, private) for body in bodies)
    found = found or re.search(r"topic[=,/](\d+)", entries[0].url or "")
    return Page(entries, topic=found[1] if found else private, number=number, last=last, clock=clock_of(page))


def _parents(node: LexborNode) -> Iterator[LexborNode]:
    while (parent := node.parent) and parent.is_element_node:
        yield (node := parent)


def _wrapper(body: LexborNode, holds: Counter[int], poster: str) -> LexborNode:
    """Themes rename it, so it is found as the nearest element with a poster and no other post."""
    wrapper = body
    for parent in _parents(body):
        # In a table, the edit stamp is in the row below the poster's.
        if holds[parent.mem_id] > 1 or (wrapper.css_first(poster) and wrapper.tag != "tr"):
            break
        wrapper = parent
    return wrapper


def _entry(body: LexborNode, post: LexborNode, poster: str, prefix: str) -> Entry:
    message = str(figure("", body.id or attribute(post.css_first("[id^=subject_]"), "id")) or "")
    names = [text_of(name) for part in post.css(poster) for name in (*part.css("a"), part)]
    author = next(filter(None, names), "")
    subject = post.css_first(f"#subject_{message}")
    stamp = _time_line(post, subject)
    counter = figure(r"#\s?", text_of(post.css_first(".page_number")) or text_of(stamp))
    edit = post.css_first(f"#modified_{message}, .modified")
    link = attribute(subject and subject.css_first("a"), "href")
    return Entry(
        author,
        words_of(body, _FURNITURE),
        Stamp(re.sub(r"^.*?#\s?\d+", "", text_of(stamp)).strip("«» "), _moment(stamp)),
        Stamp(_edit_date(text_of(edit), author), _moment(edit)) if text_of(edit) else None,
        id=prefix + message if message else None,
        number=None if prefix else counter or 0,
        url=re.sub(r"PHPSESSID=\w+[&;]?", "", link) if link.startswith("http") else None,
    )


def _time_line(post: LexborNode, subject: LexborNode | None) -> LexborNode | None:
    usual = post.css(".keyinfo .smalltext, .postinfo .smalltext, .keyinfo time")
    beside = subject.parent.iter() if subject and subject.parent else ()
    for line in chain(usual, (node for node in beside if not (node.id or "").startswith(("subject", "msg")))):
        if re.search(r"\d[:.h]\d", line.text()) and not line.css_first(".modified, [id^=msg_]"):
            return line
    return usual[0] if usual else None


def _moment(line: LexborNode | None) -> datetime | None:
    """Some themes wrap a date in <time>."""
    return stamp_of(line and line.css_first("time")).utc


def _edit_date(text: str, author: str) -> str:
    """From "Last Edit: DATE by NAME Reason: ...", where the name and reason may hold figures too."""
    text = text[:300].strip("«» ")
    date = re.split(r" (?:by|von|par|por|da|door|av|af|przez|от) ", text.partition(": ")[2] or text)[0]
    return date.removesuffix(f" {author}")


def _printed(header: LexborNode, body: LexborNode, number: int) -> Entry:
    *_, author, date = "", "", *map(text_of, header.css("strong, b"))
    return Entry(author, words_of(body, _FURNITURE), Stamp(date), number=number)


def clock_of(page: LexborNode) -> Stamp | None:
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
