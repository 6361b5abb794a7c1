"""Signs that a page of the thread was not saved."""

from collections.abc import Iterable, Sequence
from datetime import datetime

from tankery.forums.thread import Origin, Thread
from tankery.records.posts import Post
from tankery.records.problems import Problem, note


def missing_pages(
    thread: Thread, open_posts: Sequence[Post], replies_before: int | None, cutoff: datetime | None
) -> Iterable[Problem]:
    """Only gaps that could hold orders: above one of `open_posts`, and not past the deadline."""
    topics: dict[str, list[tuple[Post, Origin]]] = {}
    for post in thread.posts:
        if post.source != "typed" and (origin := thread.origins.get(post.id)):
            topics.setdefault(origin.topic, []).append((post, origin))
    if len(topics) == 2 and "" in topics:  # copied text names no thread
        topics = {"": [(post, thread.origins[post.id]) for post in thread.posts if post.source != "typed"]}
    open_ids = {post.id for post in open_posts}
    for posts in topics.values():
        replies = {post.number for post, _ in posts}
        pages = {origin.page for _, origin in posts}
        for index, (post, origin) in enumerate(posts):
            above = posts[index - 1] if index else None
            if post.id not in open_ids or (above and _is_late(above[0], cutoff)):
                continue
            if post.number is not None and post.number - 1 not in replies:
                yield from _replies_lost(post, above[0] if above else None, replies_before)
            elif post.number is None and origin.page and origin.page - 1 not in pages:
                yield from _page_lost(post, origin.page, above[1] if above else None, replies_before)
        last, origin = posts[-1]
        final = max(origin.pages or 0 for _, origin in posts)
        if origin.page and origin.page < final and not _is_late(last, cutoff):
            yield note(
                f"This is page {origin.page} of {final}, and any orders on a later page have not been read."
                " Save the rest of the thread and give that too.",
                file=last.file,
            )


def _is_late(post: Post, cutoff: datetime | None) -> bool:
    return bool(cutoff and post.posted and post.posted > cutoff)


def _replies_lost(post: Post, above: Post | None, replies_before: int | None) -> Iterable[Problem]:
    if above.number is None if above else replies_before is None:
        return
    first = max((above and above.number) or 0, replies_before or 0) + 1
    last = (post.number or 0) - 1
    if first <= last:
        lost = f"Reply {first} is" if first == last else f"Replies {first} to {last} are"
        message = (
            f"{lost} missing, just above post {post.id}. Save the page before this one and give that too."
        )
        yield Problem("missing", message, file=post.file)


def _page_lost(post: Post, page: int, above: Origin | None, replies_before: int | None) -> Iterable[Problem]:
    if page > 1 and above and above.page and above.page < page:
        yield Problem("missing", f"Page {page - 1} is missing. Save it and give that too.", file=post.file)
    elif page > 1 and not above and replies_before is not None:
        yield note(
            f"This is page {page}, and the last report is not on it. Were there orders before it?",
            file=post.file,
        )
