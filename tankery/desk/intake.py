"""Putting pages and messages on the desk. They are parsed, and never sent back to the browser."""

from contextlib import suppress
from datetime import UTC, datetime
from itertools import zip_longest
from pathlib import PureWindowsPath

from flask import Blueprint, Response, jsonify, request, url_for
from msgspec.structs import replace

from tankery.desk import clipboard
from tankery.desk.desk import desk, done, turn_on_page, typed
from tankery.forums.inputs import Input
from tankery.forums.read import read_thread
from tankery.forums.thread import Thread
from tankery.operations.clock import moment, now
from tankery.operations.play.open_turn import OpenTurn
from tankery.operations.play.players import players_of
from tankery.records.limits import PAGE_BYTES
from tankery.records.problems import InputError, Problem

pages = Blueprint("intake", __name__)


@pages.post("/matches/<match>/files")
def files(match: str) -> Response:
    """One file that cannot be read does not keep the others off the desk."""
    faults: list[Problem] = []
    uploads = request.files.getlist("file")
    with turn_on_page(match) as turn:
        for upload, modified in zip_longest(uploads, request.form.getlist("modified")[: len(uploads)]):
            name = PureWindowsPath(upload.filename or "").name or "page"
            given = Input(name, upload.stream.read(PAGE_BYTES + 1), _time_of(modified))
            try:
                _read(turn, given)
                desk().tray(turn).add(given)
            except InputError as error:
                faults += error.problems
    return done(url_for("turns.orders", match=match), problems=faults)


@pages.post("/matches/<match>/paste")
def paste(match: str) -> Response:
    """A thread goes straight on the desk. Anything else comes back as text, for the GM to say whose it is."""
    html, text = _pasted("html"), _pasted("text")
    with turn_on_page(match) as turn:
        page = clipboard.as_page(html) if html else None
        if page is None:
            return jsonify(text=clipboard.as_message(html, text) if html else text)
        given = Input(clipboard.PASTED, page, now())
        _read(turn, given)
        desk().tray(turn).add(given)
    return done(url_for("turns.orders", match=match))


@pages.post("/matches/<match>/message")
def message(match: str) -> Response:
    sender, _, author = typed("from").partition(":")
    if not typed("text"):
        raise InputError("Paste or type the message first.")
    with turn_on_page(match) as turn:
        given = Input("Pasted text", typed("text").encode(), now(), author or None)
        posts = _read(turn, given).posts
        if sender != "gm" and any(post.author is None for post in posts):
            raise InputError("This text does not say who wrote it. Choose who it is from.")
        if [post.source for post in posts] == ["typed"]:
            given = replace(given, name=f"From {posts[0].author}.txt" if posts[0].author else "Your own text")
        desk().tray(turn).add(given, supplement=bool(turn.played))
    return done()


@pages.post("/matches/<match>/tray")
def rearrange(match: str) -> Response:
    with turn_on_page(match) as turn:
        if author := typed("author"):
            desk().tray(turn).credit(request.form["name"], author)
        else:
            desk().tray(turn).remove(request.form["name"])
    return done()


@pages.post("/matches/<match>/times")
def times(match: str) -> Response:
    since, saved_at = typed("since"), typed("saved_at")
    with turn_on_page(match) as turn:
        for text in filter(None, (since, saved_at)):
            moment(text, turn.settings, past=True)
        tray = desk().tray(turn)
        tray.since, tray.saved_at = since, saved_at
    return done()


def _read(turn: OpenTurn, given: Input) -> Thread:
    """Refuses what cannot be read at all, while the GM still knows which file it was."""
    return read_thread(
        [given], turn.settings.forum, players=[*players_of(turn.state), *turn.settings.aliases]
    )


def _pasted(kind: str) -> str:
    upload = request.files.get(kind)
    return upload.stream.read(PAGE_BYTES + 1).decode("utf-8", "replace") if upload else ""


def _time_of(milliseconds: str | None) -> datetime:
    """When a file was saved, which dates its "Today"."""
    with suppress(ValueError, OverflowError, OSError):
        return datetime.fromtimestamp(int(milliseconds or "") / 1000, UTC)
    return now()
