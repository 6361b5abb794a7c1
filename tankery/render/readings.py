"""Orders as they were read, and deadlines, as the report and the receipt both show them."""

from collections.abc import Iterable
from datetime import datetime
from typing import Any

from tankery.orders.write import write_order
from tankery.records.campaign import Forum
from tankery.records.orders import Order
from tankery.records.problems import Problem
from tankery.records.state import View
from tankery.records.times import show_time, zone


def readings(view: View, orders: Iterable[Order]) -> list[dict[str, Any]]:
    return [
        {
            "unit": order.unit,
            "reading": write_order(view, order),
            "origin": order.origin,
            "by_bot": order.by_bot,
            "words": order.words,
            "sources": order.sources,
        }
        for order in orders
    ]


def for_players(problems: Iterable[Problem]) -> list[dict[str, Any]]:
    """Those about a post or a unit, without the names of the GM's files or the commands to type."""
    return [
        {"post": found.post, "author": found.author, "message": found.message, "words": found.words}
        for found in problems
        if found.post or found.unit
    ]


def deadline_of(when: datetime | None, forum: Forum) -> dict[str, str | None] | None:
    if when is None:
        return None
    local = zone(forum.timezone)
    differs = bool(when.astimezone(local).utcoffset())
    return {"utc": show_time(when), "forum": show_time(when, local) if differs else None}
