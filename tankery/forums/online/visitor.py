"""The HTTP client, with its manners: it names itself, waits, backs off and stays on one origin."""

import re
import time
from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from importlib.metadata import version
from typing import Any, NamedTuple
from urllib.parse import urlencode, urljoin

import httpx
from selectolax.lexbor import LexborHTMLParser, LexborNode

from tankery.forums.online.address import is_loopback, origin_of
from tankery.forums.online.trouble import (
    BY_HAND,
    ForumError,
    HaltError,
    NotNowError,
    StayAwayError,
    UnansweredError,
)
from tankery.forums.saved import BROWSER_CHECK, blocks_left_open
from tankery.records.limits import PAGE_BYTES
from tankery.text.decoding import decode

PAUSE = 1.1  # seconds between requests; phpBB voids a form that is sent in the second it was made
PATIENCE = 30.0  # seconds of silence, and a third of the most that one answer may take
TRIES = 4
LONGEST_WAIT = 300
_REDIRECTS = 8
_BUSY = (429, 500, 502, 503, 504, 520, 521, 522, 523, 524)


class Answer(NamedTuple):
    url: str
    status: int
    html: str
    page: LexborNode
    when: datetime  # by the forum's clock


class Upload(NamedTuple):
    field: str
    name: str
    data: bytes


def wait(seconds: float) -> None:
    time.sleep(seconds)


def clock() -> float:
    return time.monotonic()


class Visitor:
    def __init__(self, origin: str) -> None:
        self.origin = origin
        agent = f"tankery/{version('tankery')} (a game master's turn processor)"
        self.client = httpx.Client(
            headers={"User-Agent": agent, "Accept-Encoding": "gzip"},
            timeout=PATIENCE,
            trust_env=not is_loopback(origin),  # a proxy could read what goes there without https
            verify=origin.startswith("https"),  # loading certificates is slow
        )
        self._not_before = 0.0

    def hold_off(self, seconds: float) -> None:
        self._not_before = max(self._not_before, clock() + seconds)

    def get(self, url: str) -> Answer:
        for tried in range(1, TRIES + 1):
            try:
                return self._follow("GET", url)
            except (NotNowError, UnansweredError) as trouble:
                self.hold_off(2**tried)
                last = trouble
        raise ForumError(f"{last} I gave up after {TRIES} tries. Nothing is lost: try again later.")

    def send(
        self,
        url: str,
        fields: Sequence[tuple[str, str]],
        charset: str,
        multipart: bool = False,
        upload: Upload | None = None,
    ) -> Answer:
        """Never repeated here, since only the caller can look whether the first one arrived."""
        encoded = [
            (name, re.sub(r"\r?\n", "\r\n", value).encode(charset, "xmlcharrefreplace"))
            for name, value in fields
        ]
        if not (multipart or upload):
            headers = {"Content-Type": "application/x-www-form-urlencoded"}
            return self._follow("POST", url, content=urlencode(encoded), headers=headers)
        parts: list[tuple[str, Any]] = [(name, (None, value)) for name, value in encoded]
        parts += [(upload.field, (upload.name, upload.data, "image/png"))] if upload else []
        return self._follow("POST", url, files=parts)

    def _follow(self, method: str, url: str, **body: Any) -> Answer:
        """A redirect is followed without the form, and only within the origin."""
        for _ in range(_REDIRECTS):
            if (elsewhere := origin_of(url)) != self.origin:
                raise HaltError(
                    f"{self.origin} sends me on to {elsewhere}, and I sent nothing there."
                    " If the forum has moved, give its new address."
                )
            response, data = self._request(method, url, body)
            if not response.has_redirect_location:
                return self._answer(url, response, data)
            method, url, body = "GET", urljoin(url, response.headers["location"]), {}
        raise ForumError(f"{self.origin} sends me round in circles. {BY_HAND}")

    def _request(self, method: str, url: str, body: dict[str, Any]) -> tuple[httpx.Response, bytes]:
        pause = self._not_before - clock()
        if pause > LONGEST_WAIT:
            raise StayAwayError(pause)
        wait(max(0, pause))
        began, data = time.monotonic(), bytearray()
        try:
            with self.client.stream(method, url, **body) as response:
                for chunk in response.iter_bytes():
                    data += chunk
                    if len(data) > PAGE_BYTES:
                        limit = PAGE_BYTES // 1_000_000
                        raise ForumError(f"The forum's answer is past the limit of {limit} MB for a page.")
                    if time.monotonic() - began > 3 * PATIENCE:
                        raise httpx.ReadTimeout("")
        except httpx.TimeoutException:
            raise UnansweredError(f"{self.origin} did not answer in time.") from None
        except httpx.ConnectError as trouble:
            if "CERTIFICATE" in str(trouble):
                raise HaltError(f"{self.origin} has no valid certificate, so I sent it nothing.") from None
            raise UnansweredError(
                f"I cannot reach {self.origin}. Check the address, and your network."
            ) from None
        except (httpx.InvalidURL, UnicodeError):
            raise ForumError(f"{self.origin} gave an address that I cannot follow. {BY_HAND}") from None
        except httpx.HTTPError:
            raise UnansweredError(f"The connection to {self.origin} was lost.") from None
        finally:
            self.hold_off(PAUSE)
        return response, bytes(data)

    def _answer(self, url: str, response: httpx.Response, data: bytes) -> Answer:
        declared = re.search(rb"""(?i)<meta[^<>]{0,200}charset=["']?([\w-]+)""", data[:20_000])
        charset = response.charset_encoding or (declared[1].decode() if declared else None)
        html, status = decode(data, self.origin, charset)[0], response.status_code
        when = _date(response.headers.get("date", "")) or datetime.now(UTC).replace(microsecond=0)
        if "cf-mitigated" in response.headers or (status >= 400 and re.search(BROWSER_CHECK, html)):
            raise HaltError(f"The forum checks for bots, and I am one, so I stop here. {BY_HAND}")
        if status in _BUSY:
            after = response.headers.get("retry-after", "")
            self.hold_off(
                int(after) if after.isdecimal() else ((_date(after) or when) - when).total_seconds()
            )
            raise UnansweredError(f"The forum is busy or out of order (HTTP {status}).")
        blocks_left_open(html, self.origin)
        page = LexborHTMLParser(html).root
        assert page is not None
        return Answer(url, status, html, page, when)


def _date(header: str) -> datetime | None:
    with suppress(ValueError, OverflowError):
        return parsedate_to_datetime(header).replace(tzinfo=UTC)
    return None
