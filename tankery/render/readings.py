"""Orders as they were read, and deadlines, as the report and the receipt both show them."""

from collections.abc import Iterable
from datetime import datetime
from typing import Any

from tankery.orders.notation.write import write_order
from tankery.records.campaign import Forum
from tankery.records.orders import Intent, Order, Unused
from tankery.records.problems import Problem
from tankery.records.state import View
from tankery.text.times import show_time, zone


def readings(view: View, orders: Iterable[Order]) -> list[dict[str, Any]]:
    return [
        {
            "unit": order.unit,
            "reading": write_order(view, order),
            "origin": order.origin,
            "by_bot": order.by_bot,
            "words": order.words,
            "sources": order.sources,
            "intents": [taken_as(one) for one in order.intents if not _is_quoted(one, order)],
        }
        for order in orders
    ]


def _is_quoted(intent: Intent, order: Order) -> bool:
    """An intent that is all that the player wrote stands beside the reading already."""
    rest = " ".join(order.words).replace(intent.words, "").replace(order.unit, "")
    return order.origin == "posted" and bool(order.words) and not any(map(str.isalnum, rest))


def taken_as(intent: Intent) -> str:
    """As in "behind the church: J8"."""
    return f"{' '.join(intent.words.split())}: {intent.to or ', '.join(intent.targets)}"


def left_over(unused: Iterable[Unused], kind: str) -> list[dict[str, Any]]:
    """The unused words of one kind, gathered by post."""
    texts: dict[tuple[str, str | None], list[str]] = {}
    for one in unused:
        if one.kind == kind:
            texts.setdefault((one.post, one.author), []).append(" ".join(one.text.split()))
    return [{"post": post, "author": author, "texts": found} for (post, author), found in texts.items()]


def for_players(problems: Iterable[Problem]) -> list[dict[str, Any]]:
    """Those about a post or a unit, without the names of the GM's files or the commands to type."""
    told = (
        (found.post, found.author, _message_of(found), found.words)
        for found in problems
        if found.post or found.unit
    )
    return [
        dict(zip(("post", "author", "message", "words"), one, strict=True)) for one in dict.fromkeys(told)
    ]


def _message_of(problem: Problem) -> str:
    """Doubts about a page or its clock are for the GM, and a player can do nothing about them."""
    gms_own = problem.blocking and problem.ruling in ("admit", "ignore")
    return "Whether this post counts is a question for the GM." if gms_own else problem.message


def deadline_of(when: datetime | None, forum: Forum) -> dict[str, str | None] | None:
    if when is None:
        return None
    local = zone(forum.timezone)
    differs = bool(when.astimezone(local).utcoffset())
    return {"utc": show_time(when), "forum": show_time(when, local) if differs else None}
