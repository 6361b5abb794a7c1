"""The salt, which ties a turn's dice to the orders, so that nobody knows them before the last is posted."""

import hashlib
import json
from collections.abc import Iterable

from tankery.records.orders import Order
from tankery.records.posts import Post

Salted = tuple[tuple[str, str, str], ...]

GM_SALT = "gm"  # of the GM's own rolls, which come before the orders are in


def salted(posts: Iterable[Post], orders: Iterable[Order]) -> Salted:
    """Id, author and text of the order posts, sorted so that the order of the GM's files cannot matter."""
    sources = {source for order in orders for source in order.sources}
    return tuple(sorted((post.id, post.author or "", post.text) for post in posts if post.id in sources))


def canonical(posts: Salted) -> str:
    """One line of ASCII, which any forum prints as it is."""
    return json.dumps(posts, separators=(",", ":"))


def posts_digest(posts: Salted) -> str:
    return _sha256(canonical(posts))


def salt_of(digest: str, public_value: str | None) -> str:
    """In two steps, so that a player can check the public value without retyping the posts."""
    return digest if public_value is None else _sha256(f"{digest}:{public_value}")


def _sha256(text: str) -> str:
    return hashlib.sha256(text.encode("utf-8", "replace")).hexdigest()
