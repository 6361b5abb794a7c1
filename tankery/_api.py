"""The Python interface: the commands of a turn as methods, which return what `--json` prints."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from datetime import datetime
from os import PathLike
from pathlib import Path
from typing import Any

from tankery.campaign.paths import find_root
from tankery.forums.inputs import is_address
from tankery.operations.look.json_fields import played_fields, sheet_fields, status_fields
from tankery.operations.look.show import match_status, turn_report
from tankery.operations.play.orders import review_orders
from tankery.operations.play.sources import pages_from
from tankery.operations.play.start import start_match
from tankery.operations.play.thread import Pages
from tankery.operations.play.turn import TurnOptions, play_turn
from tankery.records.base import as_stored
from tankery.records.problems import Problem, disk_trouble, json_result

_File = str | PathLike[str]
_Time = str | datetime | None


class Match:
    """A match of the campaign in a folder. Name it where more than one could be meant.

    It keeps nothing in memory, so it can be used beside the command line and the desk.
    """

    def __init__(self, folder: _File = ".", name: str | None = None) -> None:
        self._root = find_root(Path(folder))
        self._name = name

    def start(self, *, deadline: _Time = None) -> dict[str, Any]:
        """Open the match, as `tankery start` does."""
        with _disk():
            played = start_match(self._root, self._name, deadline=deadline)
        return _plain(played_fields(played), played.problems)

    def orders(self, *files: _File, author: str | None = None, deadline: _Time = None) -> dict[str, Any]:
        """How the orders in saved pages or text files are read. It changes nothing."""
        with _disk():
            sheet = review_orders(self._root, self._pages(files, author, deadline), self._name)
        return _plain(sheet_fields(sheet), sheet.problems)

    def turn(
        self,
        *files: _File,
        author: str | None = None,
        deadline: _Time = None,
        force: bool = False,
        dry_run: bool = False,
    ) -> dict[str, Any]:
        """Resolve a turn. Raises `InputError`, with nothing written, if the orders are not ready."""
        options = TurnOptions(force=force, dry_run=dry_run)
        with _disk():
            played = play_turn(self._root, self._pages(files, author, deadline), self._name, options)
        return _plain(played_fields(played), played.problems)

    def status(self, *, side: str | None = None) -> dict[str, Any]:
        """Where the match stands. Under fog this is the GM's view, unless a side is named."""
        with _disk():
            status = match_status(self._root, self._name, side)
        return _plain(status_fields(status), status.notes)

    def report(self, turn: int | None = None, *, side: str | None = None) -> list[str]:
        """The posts of a turn's report as BBCode, by default the last turn's."""
        with _disk():
            return turn_report(self._root, self._name, turn, side=side)

    def _pages(self, files: tuple[_File, ...], author: str | None, deadline: _Time) -> Pages:
        names = [name if isinstance(name, str) and is_address(name) else str(Path(name)) for name in files]
        return pages_from(self._root, self._name, names, author=author, deadline=deadline)


@contextmanager
def _disk() -> Iterator[None]:
    try:
        yield
    except OSError as trouble:
        raise disk_trouble(trouble) from trouble


def _plain(fields: Mapping[str, Any], problems: Iterable[Problem]) -> dict[str, Any]:
    plain: dict[str, Any] = as_stored(json_result(fields, problems))
    return plain
