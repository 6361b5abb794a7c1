"""One page as its forum wrote it, before its times are understood."""

from datetime import datetime
from typing import Literal

from tankery.records.base import Fixed
from tankery.records.problems import Problem

Source = Literal["page", "print", "copied"]


class Stamp(Fixed, frozen=True):
    text: str  # as shown, in the viewer's zone and format
    utc: datetime | None = None  # where the markup gives it too


class Words(Fixed, frozen=True):
    """A post's body, sorted by whose words they are."""

    own: str
    quotes: tuple[str, ...] = ()
    doubtful: str = ""
    problems: tuple[Problem, ...] = ()


class Entry(Fixed, frozen=True):
    author: str
    words: Words
    posted: Stamp
    edited: Stamp | None = None
    id: str | None = None
    number: int | None = None  # the opening post is 0
    url: str | None = None


class Page(Fixed, frozen=True):
    entries: tuple[Entry, ...]
    source: Source = "page"
    topic: str = ""  # the forum's number for the thread
    number: int | None = None  # counted from 1
    last: int | None = None  # the thread's last page
    clock: Stamp | None = None  # the time of saving, in the page's header
    zone: str | None = None  # the viewer's, by name
    offset: str | None = None  # the viewer's at the time of saving, as UTC-06:00
    saved: datetime | None = None  # where the browser recorded it
    cut_short: bool = False
    signatures: bool = False  # in copied text: a body may run on into one, with no mark
    engine: str = ""  # the software that wrote it, where its markup tells
