"""Which posts earlier turns have seen, without reading every record of a long match."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from tankery.records.posts import Post
from tankery.records.turn import Record
from tankery.store.matches import MatchFolder

_SLACK = timedelta(days=1)  # a post's time shifts when the GM corrects the forum's zone


def seen_before(folder: MatchFolder, last: Record, posts: Sequence[Post]) -> dict[str, str]:
    """Digests by id, from as far back as any of these posts could have been seen.

    Undated text counts as seen only by the last turn, since a player may well send the same words again.
    """
    undated = {post.id for post in posts if post.source == "typed" and post.posted is None}
    sought = [post for post in posts if post.id not in undated]
    seen = dict(last.seen)
    for turn in range(last.turn - 1 if sought else 0, 0, -1):
        earlier = folder.glance(turn)
        sought = [post for post in sought if post.id not in seen and _old_enough(post, earlier.newest)]
        # Go back at least to the turn that saw the newest post, which shows where these pages should begin.
        if not sought and (earlier.newest is None or earlier.newest != last.newest):
            break
        seen = {id: digest for id, digest in earlier.seen.items() if id not in undated} | seen
    return seen


def _old_enough(post: Post, newest: datetime | None) -> bool:
    return post.posted is None or (newest is not None and post.posted - newest <= _SLACK)
