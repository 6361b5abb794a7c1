"""XenForo 2: threads and private conversations."""

from selectolax.lexbor import LexborNode

from tankery.forums.markup import address_of, attribute, figure, last_page, stamp_of, text_of, words_of
from tankery.forums.page import Entry, Page, Words
from tankery.forums.words import one_line

_FURNITURE = ".bbCodeBlock-title, .bbCodeBlock-expandLink, .bbCodeBlock--unfurl, .message-signature"
# A signature has a .bbWrapper too, and a deleted post has no body.
_BODY = ".message-body .bbWrapper, .message-userContent .bbWrapper, .message-body"


def read(page: LexborNode) -> Page | None:
    posts = page.css(".message--post[data-author], .message--article, .message--conversationMessage")
    posts = [post for post in dict.fromkeys(posts) if post.css_first(".message-body, .message-userContent")]
    if not posts:
        return None
    address = address_of(page)
    topic = figure("thread-", attribute(page, "data-content-key")) or figure(r"threads/(?:[^/]*\.)?", address)
    return Page(
        tuple(_entry(post, address) for post in posts),
        topic=str(topic or ""),
        number=figure("", text_of(page.css_first(".pageNav-page--current"))),
        last=last_page(page, ".pageNav-page"),
    )


def _entry(post: LexborNode, address: str) -> Entry:
    body = post.css_first(_BODY)
    message = figure("post-", attribute(post, "data-content") or post.id or "")
    private = figure("convMessage-", attribute(post.css_first("[id^=convMessage-]"), "id"))
    counter = figure("#", text_of(post.css_first(".message-attribution-opposite")))
    edited = post.css_first(".message-lastEdit")
    posted = post.css_first(".message-attribution time, .message-attribution-main time")
    return Entry(
        one_line(attribute(post, "data-author")) or text_of(post.css_first(".message-name")),
        words_of(body, _FURNITURE) if body else Words(""),
        stamp_of(posted or post.css_first("time.u-dt")),
        stamp_of(edited.css_first("time") or edited) if edited else None,
        id=str(message) if message else f"pm{private}" if private else None,
        number=counter - 1 if counter and message else None,
        url=f"{address.partition('threads/')[0]}posts/{message}/"
        if message and "threads/" in address
        else None,
    )
