"""The time now, times as the GM types them, and the next deadline."""

from datetime import UTC, datetime, timedelta

from tankery.records.campaign import Settings
from tankery.records.problems import Problem, note
from tankery.text.times import parse_when, show_time, zone

When = datetime | str  # text is read in the forum's zone: "Friday 20:00"


def now() -> datetime:
    return datetime.now(UTC).replace(microsecond=0)


def moment(when: When, settings: Settings, after: datetime | None = None, past: bool = False) -> datetime:
    """A time with no date is the first after `after` (by default now), or the latest that is `past`."""
    forum = settings.forum
    if isinstance(when, str):
        return parse_when(when, zone(forum.timezone), after or now(), forum.day_first, past=past)
    return (when if when.tzinfo else when.replace(tzinfo=zone(forum.timezone))).astimezone(UTC)


def deadline_after(last: datetime | None, settings: Settings) -> datetime | None:
    """A turn's length after the last deadline, to keep the game's rhythm, unless the GM is early or late."""
    length, time = settings.turn_length, now()
    if length is None:
        return None
    start = last if last and timedelta(0) <= time - last <= length / 3 else time
    return (start + length + timedelta(seconds=59)).replace(second=0)


def shown(when: datetime, settings: Settings) -> str:
    return show_time(when, zone(settings.forum.timezone))


def warn_if_past(deadline: datetime | None, settings: Settings) -> list[Problem]:
    if deadline is None or deadline > now():
        return []
    return [
        note(f"The next deadline, {shown(deadline, settings)}, has passed. `tankery gm deadline` moves it.")
    ]
