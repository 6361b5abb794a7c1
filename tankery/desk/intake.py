"""Putting pages and messages on the desk. They are parsed, and never sent back to the browser."""

import re
from contextlib import suppress
from datetime import UTC, datetime
from itertools import zip_longest
from pathlib import PureWindowsPath

import msgspec
from flask import Blueprint, Response, abort, jsonify, request, url_for
from msgspec.structs import replace

from tankery.desk import clipboard
from tankery.desk.desk import beside, desk, done, required, turn_on_page, typed
from tankery.forums.inputs import Input
from tankery.operations.choose import choose_match
from tankery.operations.clock import moment, now
from tankery.operations.folder.editing import FieldError
from tankery.operations.play.open_turn import open_turn
from tankery.operations.play.players import players_of
from tankery.operations.play.tray import keep_drafts, posts_in, put_on_tray, rearranging
from tankery.records.limits import PAGE_BYTES
from tankery.records.problems import InputError
from tankery.store.disk import locked

pages = Blueprint("intake", __name__)


@pages.app_template_filter()
def given_as(name: str) -> str:
    """A message is named like a file, which nobody needs to see."""
    return name.removesuffix(".txt") if name.startswith("From ") else name


def uploads() -> list[Input]:
    """The files that came with the form."""
    files = [upload for upload in request.files.getlist("file") if upload.filename]
    return [
        Input(
            PureWindowsPath(str(upload.filename)).name or "page",
            upload.stream.read(PAGE_BYTES + 1),
            _time_of(time),
        )
        for upload, time in zip_longest(files, request.form.getlist("modified")[: len(files)])
    ]


@pages.post("/matches/<match>/files")
def files(match: str) -> Response:
    with turn_on_page(match) as turn:
        faults = put_on_tray(turn, uploads())
    return done(url_for("turns.orders", match=match), problems=faults)


@pages.post("/matches/<match>/paste")
def paste(match: str) -> Response:
    """A thread goes straight on the desk. Anything else comes back as text, for the GM to say whose it is."""
    html, text = _pasted("html"), _pasted("text")
    with turn_on_page(match) as turn:
        page = clipboard.as_page(html) if html else None
        if page is None:
            return jsonify(text=clipboard.as_message(html, text) if html else text)
        if faults := put_on_tray(turn, [Input(clipboard.PASTED, page, now())]):
            raise InputError(faults)
    return done(url_for("turns.orders", match=match))


@pages.post("/matches/<match>/message")
def message(match: str) -> Response:
    sender, _, author = typed("from").partition(":")
    text = required("text", "Paste or type the message first.")
    with turn_on_page(match) as turn:
        given = Input("Pasted text", text.encode(), now(), author or None)
        posts = posts_in(turn, given)
        if sender != "gm" and any(post.author is None for post in posts):
            raise InputError("This text does not say who wrote it. Choose who it is from.")
        if author and posts[0].source == "typed" and re.match(r"(?i)\W*from\b", text):
            signed = posts_in(turn, replace(given, author=None))[0].author
            if signed != author and signed in players_of(turn.state):
                raise FieldError(
                    [("from", f"The message says that it is from {signed}. Correct one of them.")]
                )
        if [post.source for post in posts] == ["typed"]:
            given = replace(given, name=f"From {posts[0].author}.txt" if posts[0].author else "Your own text")
        return done(problems=put_on_tray(turn, [given]))


@pages.post("/matches/<match>/tray")
def rearrange(match: str) -> Response:
    """Says whose a message is, keeps a page that was held back, moves it to its match, or removes it."""
    name = request.form["name"]
    with turn_on_page(match) as turn, rearranging(turn) as tray:
        if name not in tray.inputs:
            return done()  # a second click
        if author := typed("author"):
            tray.inputs[name] = replace(tray.inputs[name], author=author)
        elif typed("belongs") == match:
            tray.strays.pop(name, None)
        else:
            given = tray.inputs.pop(name)
            if other := typed("belongs"):
                faults = put_on_tray(open_turn(desk().root, other), [given], sure=True)
                return done(url_for("turns.orders", match=other), problems=faults)
    return done()


@pages.post("/matches/<match>/times")
def times(match: str) -> Response:
    with turn_on_page(match) as turn, rearranging(turn) as tray:
        for name in ("since", "saved_at"):
            with beside(name):  # "Friday" must still mean the same day next week
                when = moment(typed(name), turn.settings, past=True).isoformat() if typed(name) else ""
            setattr(tray, name, when)
    return done()


@pages.post("/matches/<match>/drafts/<int(max=1000):turn>")
def drafts(match: str, turn: int) -> Response:
    """They belong to the turn on the page, whichever is open by now."""
    try:
        changes = msgspec.json.decode(typed("changes") or "{}", type=dict[str, tuple[str | None, str | None]])
    except msgspec.DecodeError:
        abort(400)
    with locked(desk().root):
        return jsonify(drafts=keep_drafts(choose_match(desk().root, match), turn, changes))


def _pasted(kind: str) -> str:
    upload = request.files.get(kind)
    return upload.stream.read(PAGE_BYTES + 1).decode("utf-8", "replace") if upload else ""


def _time_of(milliseconds: str | None) -> datetime:
    """When a file was saved, which dates its "Today"."""
    with suppress(ValueError, OverflowError, OSError):
        return datetime.fromtimestamp(int(milliseconds or "") / 1000, UTC)
    return now()
