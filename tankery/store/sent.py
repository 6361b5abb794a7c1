"""What has gone to the forum, written down before it is sent so that nothing is sent twice."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from typing import Literal

from msgspec import Struct

from tankery.campaign.paths import inside
from tankery.records.base import FORMAT
from tankery.records.problems import InputError, StoreError
from tankery.store import disk, stored

SENT = "sent.json"


class Sent(Struct):
    state: Literal["sending", "queued", "sent", "by hand", "refused"]
    digest: str = ""  # of the text that the forum has
    thread: str = ""  # none for a private message
    after: int = 0  # the thread's newest post when this one was begun
    post: str | None = None
    map: str | None = None  # the BBCode that shows it; empty if it cannot be shown


class Journal(Struct, kw_only=True):
    format: int = FORMAT
    sent: dict[str, Sent] = {}
    receipts: list[tuple[str, str]] = []  # to whom, and the text: a quote of one is known by it
    stay_away: datetime | None = None  # until when the forum has asked that of `run`
    closed: bool = False  # the match is over, and all of its end is on the forum


def read_journal(root: Path, file: str) -> Journal:
    """One that is lost or damaged costs little, since the forum itself is asked before anything is sent."""
    path = inside(root, file)
    try:
        return stored.decode(stored.read_bytes(path, file), Journal, file) if path.exists() else Journal()
    except InputError:
        return Journal()


def write_journal(root: Path, file: str, journal: Journal) -> None:
    disk.replace_file(inside(root, file), stored.encode(journal), private=True)


@contextmanager
def sending(root: Path) -> Iterator[None]:
    """One sender at a time. It is not the campaign's lock, which a slow forum must not hold."""
    from filelock import FileLock, Timeout

    lock = FileLock(inside(root, "matches/.lock"))
    try:
        lock.acquire(timeout=0)
    except Timeout:
        raise StoreError("Another tankery command is posting for this campaign. Try again later.") from None
    try:
        yield
    finally:
        lock.release()
