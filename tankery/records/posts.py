"""A forum post, however it reached the GM."""

from datetime import datetime
from typing import Literal

from tankery.records.base import Fixed


class Post(Fixed, frozen=True):
    id: str
    author: str | None  # None: typed by the GM, for any unit
    text: str  # the author's own words, as BBCode: no quotes, signature or edit stamp
    posted: datetime | None = None
    edited: datetime | None = None
    source: Literal["page", "print", "copied", "typed"] = "typed"
    quotes: tuple[str, ...] = ()  # what it quotes, as BBCode; never orders
    doubtful: str = ""  # copied text that may be the author's own or may be a quote
    number: int | None = None  # its place in the thread, where the page says
    exact: bool = True  # whether its times have seconds
    url: str | None = None
    file: str | None = None

    @property
    def is_message(self) -> bool:
        """Whether it is a private message from the forum's own inbox."""
        return self.source == "page" and self.id.startswith("pm")
