"""Forms over the campaign's files, and any of those files as text."""

import json
import re
from contextlib import suppress
from typing import Any

from flask import Blueprint, Response, render_template, request

from tankery.campaign.convert import Key
from tankery.campaign.document import Document
from tankery.campaign.scalars import spelling
from tankery.desk.desk import desk, done, typed
from tankery.operations.folder.editing import (
    Edit,
    edit_file,
    problems_in,
    rewrite,
    text_of,
    version_of,
    written,
)

pages = Blueprint("files", __name__)


class Source:
    """A file as the macros of `desk/fields.html` need it."""

    def __init__(self, file: str) -> None:
        text = text_of(desk().root, file)
        self.file, self.version, self.document = file, version_of(text), Document(text, file)

    def __call__(self, *path: Key) -> Any:
        return written(self.document, *path)

    def shown(self, kind: str, path: list[Key], usual: Any = None) -> Any:
        """As a field holds it. `usual` is what applies where the file says nothing."""
        value = self(*path)
        value = usual if value is None else value
        if kind == "tick":
            return spelling(str(value)) in ("true", "yes", "on", "y", "1")
        items = list(value) if isinstance(value, list | tuple) else [] if value is None else [value]
        if kind == "ticks":
            return [str(item) for item in items]
        return ("\n" if kind == "lines" else ", ").join(map(str, items))

    def note(self, kind: str, path: list[Key], usual: Any = None) -> str:
        """What a field sends along, by which `form_edits` tells whether the GM or the file has changed."""
        return json.dumps([kind, path, self(*path), self.shown(kind, path, usual)])

    @staticmethod
    def name(path: list[Key]) -> str:
        return "/".join(map(str, path))


def form_edits() -> list[Edit]:
    """One for each field of `desk/fields.html` that the GM has changed."""
    edits = []
    for kind, path, was, shown in map(json.loads, request.form.getlist("was")):
        name = Source.name(path)
        now: Any = typed(name)
        if kind in ("tick", "ticks"):
            now = bool(now) if kind == "tick" else request.form.getlist(name)
        if (sorted(now) != sorted(shown)) if kind == "ticks" else (now != shown):
            edits.append(Edit(tuple(path), _value(kind, now), was, name))
    return edits


def as_number(text: str) -> float | str:
    """Anything else stays text, for the file's reader to make sense of or refuse."""
    if not re.fullmatch(r"-?[0-9]{1,12}(\.[0-9]{1,6})?", text):
        return text
    return float(text) if "." in text else int(text)


def _value(kind: str, now: Any) -> Any:
    if kind in ("tick", "ticks"):
        return now
    if kind in ("list", "lines"):
        return [item.strip() for item in now.split("," if kind == "list" else "\n") if item.strip()] or None
    if kind == "number" and now:
        return as_number(now)
    return {"true": True, "false": False}.get(now, now or None) if kind == "choice" else now or None


@pages.post("/files/<path:file>/fields")
def save(file: str) -> Response:
    edits = form_edits()
    notes = edit_file(desk().root, file, edits)
    return done(said=["Saved." if edits else "Nothing was changed.", *(note.message for note in notes)])


@pages.post("/files/<path:file>/remove")
def remove(file: str) -> Response:
    _, path, was, _ = json.loads(typed("was"))
    edit_file(desk().root, file, [Edit(tuple(path), None, was)])
    return done(said=["Removed."])


@pages.get("/files/<path:file>")
def as_text(file: str) -> str:
    text, problems = text_of(desk().root, file), []
    with suppress(OSError):
        problems = problems_in(desk().root, file, text)
    return render_template(
        "desk/file.html", file=file, text=text, version=version_of(text), problems=problems
    )


@pages.post("/files/<path:file>/text")
def save_text(file: str) -> Response:
    def change(old: str) -> str:
        text = request.form["text"].replace("\r\n", "\n")
        return text.replace("\n", "\r\n") if "\r\n" in old else text

    notes = rewrite(desk().root, file, change, version=typed("version"))
    return done(said=["Saved.", *notes])
