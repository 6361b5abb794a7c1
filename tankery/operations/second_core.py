"""Drawing the map on a second core while the report is written, which saves a tenth of a turn's time."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

# Only the command line turns this on: a program that imports tankery does not expect to be forked.
allowed = False


@contextmanager
def meanwhile(work: Callable[[], bytes]) -> Iterator[Callable[[], bytes]]:
    """Gives a function that returns the work's result. The work must write nothing.

    Where there is no cheap and safe fork, or the fork fails, the function does the work itself.
    """
    child = _fork(work) if allowed else None
    if child is None:
        yield work
        return
    pid, pipe = child
    with os.fdopen(pipe, "rb") as stream:

        def result() -> bytes:
            size, data = int.from_bytes(stream.read(8)), stream.read()
            return data if data and len(data) == size else work()

        try:
            yield result
        finally:
            stream.close()
            os.waitpid(pid, 0)


def _fork(work: Callable[[], bytes]) -> tuple[int, int] | None:
    if sys.platform != "linux":
        return None
    threading = sys.modules.get("threading")
    if threading and threading.active_count() > 1:
        return None
    reading, writing = os.pipe()
    try:
        pid = os.fork()
    except OSError:
        os.close(reading)
        os.close(writing)
        return None
    if pid == 0:
        try:
            os.close(reading)
            data = work()
            with os.fdopen(writing, "wb") as stream:
                stream.write(len(data).to_bytes(8) + data)
        finally:
            os._exit(0)
    os.close(writing)
    return pid, reading
