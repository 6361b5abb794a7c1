"""A campaign's settings that may change while a match is in play."""

from datetime import timedelta
from typing import Literal

from tankery.records.base import Fixed

Engine = Literal["smf", "phpbb", "xenforo"]


class Forum(Fixed, frozen=True):
    engine: Engine = "smf"
    timezone: str = "UTC"  # the zone in which the GM's browser shows post times
    gm: tuple[str, ...] = ()
    day_first: bool | None = None  # for dates such as 04/03/2026
    spoiler: bool | None = None  # whether it has the tag; by default only XenForo does
    max_length: int | None = None  # of a post, where it is not the engine's default
    images: bool = True  # without them the report carries a text map
    thread: str | None = None  # its address
    auto_play: bool = False  # whether `run` may play and post a turn


class Settings(Fixed, frozen=True):
    name: str
    forum: Forum = Forum()
    turn_length: timedelta | None = None
    grace: timedelta = timedelta(0)
    aliases: dict[str, str] = {}  # another forum name -> the player's
    vocabulary: dict[str, tuple[str, ...]] = {}  # more words for the order reader, by meaning
    font: str | None = None  # a file in the campaign, for names that the built-in font lacks
