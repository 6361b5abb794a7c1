"""Zones, moments and lengths of time as people type them. Every fault is an `InputError`."""

import re
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo
from functools import lru_cache

from tankery.records.problems import fault
from tankery.text.dates import WEEKDAYS, Written, split_date
from tankery.text.names import did_you_mean, fold

# A region, then what its clocks are called in winter, in summer and all year, and winter's offset.
_REGIONS = (
    ("Europe/London", "", "BST", "UK", 0),
    ("Europe/Lisbon", "WET", "WEST", "", 0),
    ("Europe/Berlin", "CET MEZ", "CEST MESZ", "", 1),
    ("Europe/Helsinki", "EET", "EEST", "", 2),
    ("Europe/Moscow", "MSK", "", "", 3),
    ("Asia/Singapore", "SGT", "", "", 8),
    ("Australia/Perth", "AWST", "", "", 8),
    ("Asia/Tokyo", "JST", "", "", 9),
    ("Asia/Seoul", "KST", "", "", 9),
    ("Australia/Adelaide", "ACST", "ACDT", "", 9.5),
    ("Australia/Sydney", "AEST", "AEDT", "AET", 10),
    ("Pacific/Auckland", "NZST", "NZDT", "NZT", 12),
    ("America/Sao_Paulo", "BRT", "", "", -3),
    ("America/New_York", "EST", "EDT", "ET EASTERN", -5),
    ("America/Chicago", "CST", "CDT", "CT CENTRAL", -6),
    ("America/Denver", "MST", "MDT", "MT MOUNTAIN", -7),
    ("America/Los_Angeles", "PST", "PDT", "PT PACIFIC", -8),
    ("America/Anchorage", "AKST", "AKDT", "", -9),
    ("Pacific/Honolulu", "HST", "", "", -10),
)
_REGION_OF = {name: row[0] for row in _REGIONS for name in " ".join(row[1:4]).split()}
_HOURS_OF = {name: hours for _, winter, _, _, hours in _REGIONS for name in winter.split()}
_HOURS_OF |= {name: hours + 1 for _, _, summer, _, hours in _REGIONS for name in summer.split()}
_OFFSET = r"(?:UTC|GMT|UT|Z)? ?([+\-−–]) ?(\d\d?)(?::?([0-5]\d))?"
_FILLERS = {"at", "on", "the", "of", "by", "this", "next", "last", "o", "clock"}
_SECONDS_IN = {"weeks": 604800, "wks": 604800, "days": 86400, "hours": 3600, "hrs": 3600}
_SECONDS_IN |= {"minutes": 60, "mins": 60, "seconds": 1, "secs": 1}
_EXAMPLES = 'Write it like "Friday 20:00", "5 March 8pm CET" or "2026-03-05 20:00".'


@lru_cache(maxsize=64)
def zone(name: str) -> tzinfo:
    """Europe/Berlin, Berlin or GMT+2. CET and its like mean the region, with its summer time."""
    name = name.strip()
    if name.upper() in ("UTC", "GMT", "UT", "Z"):
        return UTC
    if (offset := re.fullmatch(_OFFSET, name.upper())) and int(offset[2]) <= 14:
        ahead = timedelta(hours=int(offset[2]), minutes=int(offset[3] or 0))
        return timezone(ahead if offset[1] == "+" else -ahead)
    from zoneinfo import ZoneInfo, available_timezones

    with suppress(KeyError, ValueError, OSError):
        return ZoneInfo(_REGION_OF.get(name.upper(), name))
    known = sorted(available_timezones())
    for key in known:
        if fold(name) in (fold(key), fold(key.rpartition("/")[2])):
            return ZoneInfo(key)
    hint = did_you_mean(name, known) or " Give one such as Europe/Berlin, America/Chicago or UTC+2."
    raise fault(f'"{name}" is not a time zone.{hint}')


def show_time(when: datetime, zone: tzinfo = UTC) -> str:
    """As in "Thu 5 Mar 2026, 20:00 UTC", which `parse_when` reads back."""
    local = when.astimezone(zone)
    name = (local.tzname() or "") if local.utcoffset() else "UTC"
    if name != "UTC" and timedelta(hours=_HOURS_OF.get(name, 24)) != local.utcoffset():
        name = f"UTC{local.isoformat()[-6:]}"
    clock = f"{local:%H:%M:%S}".removesuffix(":00")
    return f"{local:%a} {local.day} {local:%b %Y}, {clock} {name}"


def parse_duration(text: str) -> timedelta:
    """As in "3 days", "48h", "1 week and 12 hours", "15 min" or "1:30"."""
    words = re.sub(r"\b(an?|one)\b", "1", text.lower().strip())
    words = re.sub(r"^(\d+):([0-5]\d)$", r"\1h \2m", words)
    if words in ("0", "none", "no"):
        return timedelta(0)
    part = r"(\d{1,6}(?:[.,]\d{1,2})?) *([a-z]+)"
    parts = [
        (
            float(number.replace(",", ".")),
            [size for name, size in _SECONDS_IN.items() if name.startswith(unit)],
        )
        for number, unit in re.findall(part, words)
    ]
    if not parts or not all(sizes for _, sizes in parts) or re.sub(rf"{part}|and|[ ,+]", "", words):
        raise fault(f'"{text}" is not a length of time. Write it like "3 days", "48 hours" or "15 minutes".')
    seconds = sum(number * sizes[0] for number, sizes in parts)
    if seconds > 366 * _SECONDS_IN["days"]:
        raise fault(f'"{text}" is longer than a year. Give a shorter time.')
    return timedelta(seconds=seconds)


def parse_when(
    text: str, zone: tzinfo, now: datetime, day_first: bool | None = None, *, past: bool = False
) -> datetime:
    """A moment in UTC. `zone` applies unless the text names its own.

    "Friday 20:00" is the first after `now`, and a day without a time runs to 23:59. With `past` it is the
    last before `now`, and a day begins at 00:00.
    """
    words = " ".join(text.split())
    if re.match(r"(19[89]|2\d\d)\d-?\d\d-?\d\d[T ]\d\d:?\d\d", words):
        with suppress(ValueError):
            moment = datetime.fromisoformat(words)
            return moment.astimezone(UTC) if moment.tzinfo else _on_the_clock(moment, zone, text)
    if words.lower() == "now":
        return now.astimezone(UTC)
    if span := re.fullmatch(r"(?:in |\+)(.+)|(.+) ago", words.lower()):
        return now.astimezone(UTC) + (parse_duration(span[1]) if span[1] else -parse_duration(span[2]))
    words, zone = _take_zone(words.lower().replace("noon", "12:00").replace("midnight", "24:00"), zone)
    written = split_date(words)
    if unknown := [word for word in written.rest if word not in _FILLERS]:
        raise fault(f'"{text}" is not a time that I can read: what is "{unknown[0]}"? {_EXAMPLES}')
    clock = written.clock
    if clock is None:
        clock = timedelta(0) if past else timedelta(hours=23, minutes=59)
    local = now.astimezone(zone).replace(tzinfo=None)
    if written.numbers or written.month:
        day = _calendar_day(written, local.date(), day_first, text)
    else:
        day = _nearby_day(written, local, clock, past, text)
    return _on_the_clock(datetime.combine(day, time()) + clock, zone, text)


def _take_zone(words: str, default: tzinfo) -> tuple[str, tzinfo]:
    words = re.sub(r"[()]| (?:(?:forum|server|local) )?time$", "", words).strip()
    offset = re.search(
        rf"(?:(?<=\d:\d\d)|(?<=[ap]m)|(?<= )(?=\S\d)|(?=utc|gmt))({_OFFSET})(?: [a-z]{{3,4}})?$", words, re.I
    )
    if offset:
        return words[: offset.start()], zone(offset[1])
    if region := re.search(r" ([a-z_]+/[a-z_/+\d-]+)$", words):
        return words[: region.start()], zone(region[1])
    for word in re.finditer("[a-z]+", words):
        name, others = word[0].upper(), words[: word.start()] + words[word.end() :]
        if name in _HOURS_OF:
            return others, timezone(timedelta(hours=_HOURS_OF[name]))
        if name in _REGION_OF or name in ("UTC", "GMT", "Z"):
            return others, zone(name)
    return words, default


def _calendar_day(written: Written, today: date, day_first: bool | None, text: str) -> date:
    days = [day for first in (True, False) if (day := written.day(today, first))]
    hour_or_year = written.clock is None and written.month and [len(n) for n in written.numbers[1:]] == [2]
    if not days or hour_or_year or written.days_ahead is not None:
        raise fault(f'"{text}" is not a date and time that I can read. {_EXAMPLES}')
    fitting = [day for day in days if written.weekday in (None, day.weekday())]
    if not fitting:
        day = days[0]
        raise fault(
            f'"{text}" cannot be: {day.day} {day:%B %Y} is a {WEEKDAYS[day.weekday()]}. Correct one of them.'
        )
    if len(set(fitting)) > 1 and day_first is None and not written.dotted:
        either = " or ".join(f"{day.day} {day:%B}" for day in fitting)
        raise fault(f'"{text}" could be {either}. Write the month as a word, or set day_first under forum.')
    return fitting[-1] if day_first is False and not written.dotted else fitting[0]


def _nearby_day(written: Written, now: datetime, clock: timedelta, past: bool, text: str) -> date:
    if written.days_ahead is not None:
        return now.date() + timedelta(days=written.days_ahead)
    if written.weekday is None and written.clock is None:
        raise fault(f'"{text}" is not a time that I can read. {_EXAMPLES}')
    from dateutil.relativedelta import relativedelta, weekday

    step = -1 if "last" in written.rest or (past and "next" not in written.rest) else 1
    gone_by = (datetime.combine(now.date(), time()) + clock - now) * step < timedelta(0)
    day = now.date() + timedelta(days=step * (gone_by or bool({"next", "last"} & set(written.rest))))
    return day if written.weekday is None else day + relativedelta(weekday=weekday(written.weekday, step))


def moments(local: datetime, zone: tzinfo) -> list[datetime]:
    """When a zone's clocks showed this: twice as they go back, never as they go forward."""
    either = {local.replace(tzinfo=zone, fold=fold).astimezone(UTC) for fold in (0, 1)}
    return sorted(when for when in either if when.astimezone(zone).replace(tzinfo=None) == local)


def _on_the_clock(local: datetime, zone: tzinfo, text: str) -> datetime:
    found = moments(local, zone)
    if len(found) != 1:
        trouble = "happens twice" if found else "never happens"
        raise fault(
            f'"{text}" {trouble} in {zone}, where the clocks change that night. Give the time in UTC.'
        )
    return found[0]
