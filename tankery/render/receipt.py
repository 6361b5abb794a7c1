"""The receipt and reminder that a GM posts while a turn is open."""

from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta
from pathlib import Path

from tankery.records.campaign import Engine, Settings
from tankery.records.orders import Order, Unused
from tankery.records.problems import Problem
from tankery.records.state import View
from tankery.render.posts import render_posts
from tankery.render.readings import deadline_of, for_players, left_over, readings


def render_receipt(
    view: View,
    orders: Iterable[Order],
    problems: Sequence[Problem],
    settings: Settings,
    *,
    root: Path | None,
    now: datetime,
    silent: Iterable[str] = (),
    unused: Sequence[Unused] = (),
    deadline: datetime | None = None,
    engine: Engine | None = None,
    private: bool = False,
    countdown: bool = True,
) -> list[str]:
    """Under fog it says only who has yet to post, unless it is `private` and given one side's orders."""
    secret = view.rules.fog and not private
    shown = [] if secret else [problem for problem in problems if problem.kind != "missing"]
    given = [] if secret else [order for order in orders if order.origin != "default" and not order.by_bot]
    data = {
        "campaign": settings.name,
        "match": view.name,
        "turn": view.turn + 1,
        "deadline": deadline_of(deadline, settings.forum),
        "left": _time_left(deadline - now) if deadline and deadline > now else [],
        "countdown": countdown,
        "silent": list(silent),
        "orders": readings(view, given),
        "questions": for_players(problem for problem in shown if problem.blocking),
        "notes": for_players(problem for problem in shown if not problem.blocking),
        "requests": left_over(() if secret else unused, "request"),
        "talk": left_over(() if secret else unused, "talk"),
    }
    return render_posts("receipt.txt", data, settings.forum, root=root, engine=engine)


def _time_left(left: timedelta) -> list[tuple[int, str]]:
    """Rounded down, so that nobody is told that they have longer than they do."""
    hours, minutes = divmod(left.seconds // 60, 60)
    parts = [(left.days, "day"), (hours, "hour")] if left.days else [(hours, "hour"), (minutes, "minute")]
    return [part for part in parts if part[0]] or [(0, "minute")]
