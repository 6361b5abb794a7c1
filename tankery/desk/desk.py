"""What one running desk holds in memory, and what its pages share."""

import secrets
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory

from flask import Response, current_app, jsonify, request

from tankery.desk.tray import Tray
from tankery.operations.play.open_turn import OpenTurn, open_turn
from tankery.records.problems import InputError, Problem
from tankery.store.disk import locked


@dataclass
class Desk:
    root: Path
    token: str = field(default_factory=lambda: secrets.token_urlsafe(18))
    # A campaign may bring its own archive pages, with scripts, so those must never learn the token.
    archive_token: str = field(default_factory=lambda: secrets.token_urlsafe(18))
    trays: dict[tuple[str, int, str], Tray] = field(default_factory=dict)

    @cached_property
    def archive(self) -> TemporaryDirectory[str]:
        return TemporaryDirectory(prefix="tankery-archive-")

    def tray(self, turn: OpenTurn) -> Tray:
        """The last turn's is kept too, so that an undo finds its pages where they were."""
        match = turn.folder.name
        for old in [key for key in self.trays if key[0] == match and key[1] < turn.number - 1]:
            del self.trays[old]
        return self.trays.setdefault((match, turn.number, turn.current.digest), Tray())


class StaleError(InputError):
    """The page that asked shows the match as it no longer is."""


def desk() -> Desk:
    running: Desk = current_app.extensions["desk"]
    return running


def stamp_of(turn: OpenTurn) -> str:
    """It changes whenever a turn is played or taken back."""
    return f"{turn.current.digest}-{turn.revision}"


@contextmanager
def turn_on_page(match: str) -> Iterator[OpenTurn]:
    """The open turn, if it is still the one that the GM is looking at. No command can change it meanwhile."""
    with locked(desk().root):
        turn = open_turn(desk().root, match)
        if typed("stamp") != stamp_of(turn):
            raise StaleError(
                f"Another tab or command has changed the match meanwhile: it now stands at turn "
                f"{turn.number - 1}. Nothing was done, and this page is now up to date."
            )
        yield turn


def typed(name: str) -> str:
    """A field of the form, or nothing."""
    return request.values.get(name, "").replace("\r\n", "\n").strip()


def done(go: str = "", said: Iterable[object] = (), problems: Iterable[Problem] = ()) -> Response:
    """Tells the page to draw itself again, or to go to another."""
    return jsonify(go=go, said=list(map(str, said)), problems=list(map(str, problems)))
