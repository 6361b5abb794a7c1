"""How a turn remembers the posts that it has seen, so that the next knows them in any form of the page."""

import hashlib
import re
from collections.abc import Mapping

from tankery.forums.bbcode import plain
from tankery.records.posts import Post
from tankery.text.names import slug


def short_digest(text: str) -> str:
    return hashlib.sha256(text.encode("utf-8", "replace")).hexdigest()[:10]


def label(post: Post) -> str:
    """An id for a post whose page gives none: its author, then month, day and time in UTC."""
    when = f"{post.posted:%m%d-%H%M}" if post.posted else words_digest(post)[:6]
    return f"{slug(post.author or 'gm')}-{when}"


def words_digest(post: Post) -> str:
    """The same from a page and its print view, which differ in colours, pictures and spaces."""
    return short_digest(re.sub(r"\W+", "", plain(post.text.replace("[s]", "struck"))))


def digest(post: Post) -> str:
    """Who posted when, what they wrote, and the reply's number if it has one."""
    return f"{short_digest(label(post))}:{words_digest(post)}:{'' if post.number is None else post.number}"


class Seen:
    """What earlier turns saw, from their records."""

    def __init__(self, digests: Mapping[str, str]) -> None:
        self.parts = {id: (*value.split(":"), "", "")[:3] for id, value in digests.items()}
        self.labels = {parts[0] for parts in self.parts.values()}
        self.unnumbered = {parts[0] for id, parts in self.parts.items() if not id.isdecimal()}
        self.last_reply = max((int(n) for _, _, n in self.parts.values() if n.isdecimal()), default=0)

    def __bool__(self) -> bool:
        return bool(self.parts)

    def __contains__(self, post: Post) -> bool:
        if not self.parts or post.id in self.parts or post.source == "typed" or not post.posted:
            return post.id in self.parts
        return short_digest(label(post)) in (self.unnumbered if post.source == "page" else self.labels)

    def changed(self, post: Post) -> bool:
        return (
            post.source == "page" and post.id in self.parts and self.parts[post.id][1] != words_digest(post)
        )
