"""XenForo 2: threads and private conversations."""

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
from tankery.records.problems import note

_POSTS = ".message--post, .message--article, .message--conversationMessage, .MessageCard"
_FURNITURE = (
    ".bbCodeBlock-title, .bbCodeBlock-expandLink, .bbCodeBlock--unfurl, .message-signature,"
    " .samCodeUnit, .samBannerUnit, .adsbygoogle"
)
# Adverts stand beside the .bbWrapper, a signature has one too, and a deleted post has no body.
_BODY = (".message-body .bbWrapper", ".message-userContent .bbWrapper", ".message-body")
# Never just any <time>: an edit, a threadmark and the thread's last reply have theirs.
_POSTED = (
    ".message-attribution-main time",
    ".MessageCard__date-created time",
    "time[itemprop=datePublished]",
    ".message-attribution time",
    ".message-header time",
)
_COUNTERS = ".message-attribution-opposite :is(li, a), .MessageCard__post-position, .message-header a"
_UNDATED_EDIT = note("It has been edited, and this theme does not show when. It counts as it now stands.")


def read(page: LexborNode) -> Page | None:
    posts = [post for post in dict.fromkeys(page.css(_POSTS)) if first(post, *_BODY, ".message-userContent")]
    if not posts:
        return None
    address = address_of(page)
    topic = figure("thread-", attribute(page, "data-content-key")) or figure(r"threads/(?:[^/]*\.)?", address)
    entries = [_entry(post, address) for post in posts]
    if page.css_first(".MessageCard"):  # it puts each reply under the post that it answers
        entries.sort(key=lambda entry: entry.number or 0)
    number, last = paging(page, page.css_first(".pageNav-page--current"), ".pageNav-page")
    offset = None if all(entry.posted.utc for entry in entries) else _offset(page)
    return Page(tuple(entries), topic=str(topic or ""), number=number, last=last, offset=offset)


def _entry(post: LexborNode, address: str) -> Entry:
    body = first(post, *_BODY)
    words = words_of(body, _FURNITURE) if body else Words("")
    message = figure("post-", attribute(post, "data-content") or post.id or "")
    private = figure("convMessage-", attribute(post.css_first("[id^=convMessage-]"), "id"))
    # A threadmark's header comes first, and its title may hold a number too.
    counter = next(filter(None, (figure("#", text_of(link)) for link in post.css(_COUNTERS)[::-1])), None)
    edited = first(post, ".message-lastEdit time", ".message-lastEdit")
    if not edited and "(" in text_of(post.css_first(".MessageCard__date-created")):
        words = replace(words, problems=(*words.problems, _UNDATED_EDIT))
    name = first(post, ".message-name", ".MessageCard__user-info__name", ".message-cell--user .username")
    return Entry(
        one_line(attribute(post, "data-author")) or text_of(name),
        words,
        _posted(post),
        stamp_of(edited) if edited else None,
        id=str(message) if message else f"pm{private}" if private else None,
        number=counter - 1 if counter and message else None,
        url=f"{address.partition('threads/')[0]}posts/{message}/"
        if message and "threads/" in address
        else None,
    )


def _posted(post: LexborNode) -> Stamp:
    if time := first(post, *_POSTED):
        return stamp_of(time)
    caption = attribute(post.css_first("[data-lb-caption-desc]"), "data-lb-caption-desc")  # "NAME · DATE"
    header = first(post, ".message-attribution-main", ".message-header a")
    return Stamp(one_line(caption.rpartition("·")[2]) or text_of(header))


def _offset(page: LexborNode) -> str | None:
    """The page's script is told when the viewer's day began."""
    found = next(
        filter(None, (re.search(r"\btoday: (\d{9,11})", one.text()) for one in page.css("script"))), None
    )
    if not found:
        return None
    minutes = -int(found[1]) // 60 % (24 * 60)
    return offset_name(minutes - 24 * 60 if minutes > 13 * 60 else minutes)
