"""One running desk, and what its pages share."""

import secrets
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory

from flask import Response, current_app, g, jsonify, request

from tankery.archive.press import digest
from tankery.campaign.load import load_settings
from tankery.desk.advice import at_the_desk
from tankery.operations.folder.editing import FieldError
from tankery.operations.play.open_turn import OpenTurn, open_turn
from tankery.records.campaign import Settings
from tankery.records.problems import InputError, Problem
from tankery.store.disk import locked


class NoCampaignError(InputError):
    """The desk was opened in a folder that has none."""


class StaleError(InputError):
    """The page that asked shows the campaign as it no longer is."""


@dataclass
class Desk:
    campaign: Path | None
    home: Path = field(default_factory=Path.cwd)  # where a new campaign's folder goes
    token: str = field(default_factory=lambda: secrets.token_urlsafe(18))
    # A campaign may bring its own archive pages, with scripts, so those must never learn the token.
    archive_token: str = field(default_factory=lambda: secrets.token_urlsafe(18))

    @property
    def root(self) -> Path:
        if self.campaign is None:
            raise NoCampaignError("No campaign is open. Make or open one first.")
        return self.campaign

    def open(self, root: Path) -> None:
        self.campaign, self.home = root, root.parent
        self.__dict__.pop("archive", None)

    @property
    def key(self) -> str:
        """Tells a tab that is left over from another campaign."""
        return digest(ascii(self.campaign))

    @cached_property
    def archive(self) -> TemporaryDirectory[str]:
        return TemporaryDirectory(prefix="tankery-archive-")


def desk() -> Desk:
    running: Desk = current_app.extensions["desk"]
    return running


def settings() -> Settings:
    """Read once for each request, since the GM may edit campaign.yaml while the desk runs."""
    if "settings" not in g:
        g.settings = load_settings(desk().root)
    read: Settings = g.settings
    return read


def plainly(message: object) -> str:
    """A message in the desk's own terms: its controls for the commands, and the forum's time zone."""
    try:
        timezone = settings().forum.timezone
    except InputError:
        timezone = "UTC"
    return at_the_desk(str(message), timezone)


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


def required(name: str, message: str) -> str:
    if not typed(name):
        raise FieldError([(name, message)])
    return typed(name)


@contextmanager
def beside(name: str) -> Iterator[None]:
    """Whatever is refused in here is shown beside the field of that name."""
    try:
        yield
    except (FieldError, StaleError):
        raise
    except InputError as error:
        raise FieldError((name, problem) for problem in error.problems) from None


def done(go: str = "", said: Iterable[object] = (), problems: Iterable[Problem] = ()) -> Response:
    """Tells the page to draw itself again, or to go to another."""
    return jsonify(go=go, said=list(map(plainly, said)), problems=list(map(plainly, problems)))
