"""A thread's web address, and the origin that a password belongs to."""

import re
from contextlib import suppress
from ipaddress import ip_address
from typing import NamedTuple
from urllib.parse import unquote, urlsplit

from tankery.records.campaign import Engine
from tankery.records.problems import InputError

_PORTS = {"http": 80, "https": 443}
# Each gives the forum's folder and the thread's number, from the part of an address after its host.
_THREADS: dict[Engine, str] = {
    "phpbb": r"([^?]*/)viewtopic\.php\?(?:.*&)?t=(\d{1,12})",
    "smf": r"([^?]*?/)(?:index\.php)?(?:\?(?:.*[&;])?topic=|/topic[,/])(\d{1,12})",
    "xenforo": r"([^?]*?/(?:index\.php\?)?)threads/(?:[^/?]*\.)?(\d{1,12})(?:[/&?]|$)",
}


class Address(NamedTuple):
    engine: Engine
    base: str  # to which the forum's own paths are added
    topic: str

    def __str__(self) -> str:
        paths = {"smf": "index.php?topic={}.0", "phpbb": "viewtopic.php?t={}", "xenforo": "threads/{}/"}
        return self.base + paths[self.engine].format(self.topic)


def origin_of(url: str) -> str:
    """Scheme, host and port, in one spelling."""
    with suppress(ValueError):
        parts = urlsplit(url.strip())
        if "@" in parts.netloc:
            raise InputError("Leave the name and password out of the address. `tankery login` takes them.")
        host = (parts.hostname or "").encode("idna").decode()
        if parts.scheme in _PORTS and re.fullmatch(r"[\w.:-]+", host):
            port = "" if parts.port in (None, _PORTS[parts.scheme]) else f":{parts.port}"
            return f"{parts.scheme}://{f'[{host}]' if ':' in host else host}{port}"
    raise InputError(f'"{url[:200]}" is not a web address. Copy it from your browser, with its https://.')


def is_loopback(origin: str) -> bool:
    host = urlsplit(origin).hostname or ""
    with suppress(ValueError):
        return ip_address(host).is_loopback
    return host == "localhost"


def thread_at(url: str) -> Address | None:
    origin, parts = origin_of(url), urlsplit(url.strip())
    rest = (parts.path or "/") + (f"?{unquote(parts.query)}" if parts.query else "")
    for engine, pattern in _THREADS.items():
        if found := re.match(pattern, rest):
            return Address(engine, origin + found[1], found[2])
    return None
