"""Writing that survives a crash, and the campaign's lock."""

import errno
import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from dataclasses import dataclass
from pathlib import Path

from tankery.campaign.paths import inside
from tankery.records.problems import StoreError

LOCK = ".lock"
PATIENCE = 20.0  # seconds that a command waits for another
READ_ONLY = (errno.EACCES, errno.EPERM, errno.EROFS)
_RETRIES = (0.05, 0.2, 0.5) if os.name == "nt" else ()


@dataclass
class Progress:
    """How far a command has come, so that it can say so if it is cut short."""

    wrote: bool = False
    commit: tuple[str, Path] | None = None  # what is being committed, and the folder whose coming does it


progress: ContextVar[Progress | None] = ContextVar("progress", default=None)


@contextmanager
def locked(root: Path, wait: bool = True, reading: bool = False) -> Iterator[None]:
    """Hold the campaign. The system drops the lock of a process that dies, so none is ever left stale.

    Whoever is only `reading` does without it in a folder that cannot be written to.
    """
    from filelock import FileLock, Timeout

    lock = FileLock(inside(root, LOCK), is_singleton=True)
    try:
        lock.acquire(timeout=PATIENCE if wait else 0)
    except Timeout:
        raise StoreError(
            "Another tankery command holds this campaign's lock. Nothing was committed. "
            "Try again when it has finished."
        ) from None
    except OSError as trouble:
        if not (reading and trouble.errno in READ_ONLY):
            cause = trouble.strerror or trouble
            raise StoreError(f"{root / LOCK} cannot be locked ({cause}). Nothing was committed.") from None
    try:
        yield
    finally:
        # Whatever was done under the lock stands, and the lock ends with this process.
        with suppress(OSError):
            lock.release()


def write_file(path: Path, data: bytes, private: bool = False) -> None:
    """A new file, on the disk when this returns. It never writes through a link."""
    mode = 0o600 if private else 0o666
    with open(path, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
        file.write(data)
        file.flush()
        _flush(file.fileno())


def replace_file(path: Path, data: bytes, private: bool = False) -> None:
    """Readers see the old file or the new, never a part."""
    draft = path.with_name(f".{path.name}.new")
    draft.unlink(missing_ok=True)
    try:
        write_file(draft, data, private)
        rename(draft, path)
    except OSError:
        with suppress(OSError):
            draft.unlink()
        raise
    sync_folder(path.parent)


def make_folder(path: Path, private: bool = False) -> None:
    if not path.is_dir():
        path.mkdir(0o700 if private else 0o777)
        sync_folder(path.parent)


def rename(source: Path, target: Path) -> None:
    if watched := progress.get():
        watched.wrote = True
    # On Windows a virus scanner or an indexer holds new files open for a moment.
    for pause in _RETRIES:
        with suppress(PermissionError):
            source.replace(target)
            return
        time.sleep(pause)
    source.replace(target)


def sync_folder(path: Path) -> None:
    """Make a folder's list of names durable, where the system offers that."""
    if not hasattr(os, "O_DIRECTORY"):
        return
    handle = os.open(path, os.O_RDONLY | os.O_DIRECTORY)
    try:
        _flush(handle)
    except OSError as trouble:
        if trouble.errno not in (errno.EINVAL, errno.ENOTSUP):  # as on some network drives
            raise
    finally:
        os.close(handle)


def _flush(handle: int) -> None:
    if sys.platform == "darwin":
        import fcntl

        # There, fsync stops at the drive's own cache. Some network drives offer nothing more.
        with suppress(OSError):
            fcntl.fcntl(handle, fcntl.F_FULLFSYNC)
            return
    os.fsync(handle)
