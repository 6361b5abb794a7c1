"""One thread of one forum, as a guest reads it. XenForo needs no more than this."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from msgspec.structs import replace
from selectolax.lexbor import LexborNode

from tankery.forums.markup import first, text_of
from tankery.forums.online.address import Address
from tankery.forums.online.trouble import BY_HAND, ForumError, HaltError, RefusedError
from tankery.forums.online.visitor import Answer, Visitor
from tankery.forums.page import Page
from tankery.forums.saved import BROWSER_CHECK, read_html
from tankery.records.problems import InputError

FETCHED_PAGES = 200
FETCHED_BYTES = 100_000_000
_FAR = 999_999  # a page past the end, for which a forum gives its last
_NOTICES = (
    "#fatal_error .padding",
    "#fatal_error",
    "div#message p",
    "div#message",
    ".p-body-pageContent .blockMessage",
)


class Fetched(NamedTuple):
    page: Page
    markup: LexborNode


class Site:
    def __init__(self, visitor: Visitor, address: Address) -> None:
        self.visitor, self.address = visitor, address
        self._per_page = 0

    def turn_to(self, address: Address) -> None:
        """Another thread of the same forum."""
        self.address, self._per_page = address, self._per_page if address == self.address else 0

    def get(self, path: str) -> Answer:
        return self.visitor.get(self.address.base + path)

    def page_path(self, number: int, offset: int) -> str:
        return f"threads/{self.address.topic}/" + (f"page-{number}" if number > 1 else "")

    def first_page(self) -> Fetched:
        fetched = self._page(1)
        self._per_page = len(fetched.page.entries)
        return fetched

    def pages(self, enough: Callable[[Page], bool]) -> list[Fetched]:
        """From the newest page back to one that is `enough`. Oldest first."""
        fetched, size = [], 0
        for one in self._newest_first():
            fetched.append(one)
            if enough(one.page):
                break
            size += len(one.markup.html or "")
            if len(fetched) >= FETCHED_PAGES or size > FETCHED_BYTES:
                raise ForumError(
                    f"This is past the limit of {FETCHED_PAGES} pages or {FETCHED_BYTES // 1_000_000} MB at a"
                    " time. Check that forum.gm names whoever posts the reports, or save the pages you need."
                )
        return fetched[::-1]

    def _newest_first(self) -> Iterator[Fetched]:
        try:
            end = self.read(self.get(self.page_path(_FAR, _FAR)))
        except HaltError:
            raise
        except RefusedError:
            end = self.first_page()
        for _ in range(3):  # the thread may grow meanwhile
            if (end.page.last or 1) <= (end.page.number or 1):
                break
            end = self._page(end.page.last or 1)
        last, numbers = end.page.number or 1, [entry.number for entry in end.page.entries]
        if last > 1 and numbers[-1] == 0:  # the account has the newest posts shown first
            yield self.first_page()
            yield from map(self._page, range(2, last + 1))
            return
        if last > 1 and numbers[0] and not numbers[0] % (last - 1):
            self._per_page = self._per_page or numbers[0] // (last - 1)
        yield end
        yield from map(self._page, range(last - 1, 0, -1))

    def _page(self, number: int) -> Fetched:
        if number > 1 and not self._per_page and self.address.engine != "xenforo":
            self.first_page()
        return self.read(self.get(self.page_path(number, (number - 1) * self._per_page)))

    def read(self, answer: Answer) -> Fetched:
        """A page of posts, which knows by the forum's own clock when it was made."""
        try:
            page = read_html(answer.html, str(self.address))
        except InputError as error:
            raise self._why_unread(answer, error) from None
        if page.cut_short:
            raise ForumError("The forum sent only part of a page. Try again.")
        clock = page.clock and replace(page.clock, utc=page.clock.utc or answer.when)
        entries = (
            page.entries[::-1] if page.entries[0].number and not page.entries[-1].number else page.entries
        )
        return Fetched(replace(page, saved=answer.when, clock=clock, entries=entries), answer.page)

    def _why_unread(self, answer: Answer, error: InputError) -> ForumError:
        if re.search(BROWSER_CHECK, answer.html):
            return HaltError(f"The forum checks for bots, and I am one, so I stop here. {BY_HAND}")
        said = text_of(first(answer.page, *_NOTICES))[:300]
        if answer.page.css_first("#frmLogin, form#login, html[data-template=login], [data-template=login]"):
            advice = (
                "Run `tankery login`, or save the pages." if self.address.engine != "xenforo" else BY_HAND
            )
            return HaltError(
                f"The forum does not show {self.address} to guests, or to this account. {advice}"
            )
        if said or answer.status >= 400:
            said = f'"{said}"' if said else f"HTTP {answer.status}"
            return RefusedError(f"The forum does not show {self.address}: {said}. Check the address.")
        return RefusedError(str(error))
