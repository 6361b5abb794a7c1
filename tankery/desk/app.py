"""The web application: its pages, and errors as messages."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from pathlib import Path

from flask import Flask, Response, jsonify, redirect, render_template, request, send_from_directory, url_for
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException

from tankery.archive.press import digest
from tankery.campaign.bundled import bundled
from tankery.desk import (
    begin,
    files,
    front,
    guard,
    house,
    intake,
    lookups,
    maps,
    navigation,
    online,
    players,
    reports,
    rulings,
    safekeeping,
    seasons,
    setup,
    spending,
    teams,
    turns,
)
from tankery.desk import settings as settings_pages
from tankery.desk.desk import Desk, NoCampaignError, StaleError, desk, plainly, settings
from tankery.desk.preview import own_words, with_commands
from tankery.operations.clock import When, moment, now, shown
from tankery.operations.folder.editing import FieldError
from tankery.records import limits
from tankery.records.problems import InputError, Problem, TankeryError, disk_trouble
from tankery.render.sandbox import FILTERS
from tankery.text.english import count_of

AREAS = (
    players,
    seasons,
    spending,
    begin,
    setup,
    teams,
    lookups,
    safekeeping,
    front,
    intake,
    turns,
    rulings,
    reports,
    online,
    files,
    maps,
    house,
    settings_pages,
)
_HTTP_TROUBLE = {
    404: "The desk has no such page.",
    413: f"That is past the limit of {limits.DESK_BYTES // 1_000_000} MB at a time. Give fewer files.",
    500: "That went wrong inside tankery. The window in which the desk is running has the details.",
}


def create_app(running: Desk) -> Flask:
    # Only the built-in templates: a campaign from another GM must not be able to restyle the desk.
    app = Flask(__name__, template_folder=bundled("templates"), static_folder=None)
    app.extensions["desk"] = running
    app.config.update(MAX_CONTENT_LENGTH=limits.DESK_BYTES, MAX_FORM_MEMORY_SIZE=2 * limits.PAGE_BYTES)
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
    app.jinja_env.filters |= FILTERS | {job.__name__: job for job in (when, ahead, own_words, digest, titled)}
    app.jinja_env.filters["with_commands"] = lambda message: with_commands(plainly(message))
    app.jinja_env.globals |= {"settings": settings, "has_token": guard.has_token, "limits": limits}
    app.jinja_env.globals |= {"desk": running, "navigation": navigation}
    app.before_request(guard.admit)
    app.before_request(_same_campaign)
    app.after_request(guard.seal)
    for area in AREAS:
        app.register_blueprint(area.pages, url_prefix=f"/{running.token}")
    app.add_url_rule("/", view_func=door)
    app.add_url_rule("/static/<any(archive, desk):folder>/<file>", view_func=look)
    app.add_url_rule(f"/{running.archive_token}/<path:file>", view_func=archived)
    app.register_error_handler(TankeryError, _refused)
    app.register_error_handler(OSError, _disk_trouble)
    app.register_error_handler(HTTPException, _http_trouble)
    return app


def _same_campaign() -> None:
    if request.headers.get("Tankery-Campaign", desk().key) != desk().key:
        raise InputError("This tab is of a campaign that the desk no longer has open. Reload it.")


def door() -> str:
    return _trouble_page([Problem("note", guard.LOCKED)], "The desk is running")


def look(folder: str, file: str) -> Response:
    return send_from_directory(bundled("templates") / folder / "static", file, mimetype=_type_of(file))


def archived(file: str) -> Response:
    return send_from_directory(desk().archive.name, file, mimetype=_type_of(file))


def _type_of(file: str) -> str | None:
    """Windows keeps types in its registry, where another program may have made scripts plain text."""
    return {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}.get(Path(file).suffix)


def titled(names: Iterable[str]) -> dict[str, str]:
    """As the options of a field."""
    return {name: name.capitalize() for name in names}


def when(time: When) -> str:
    return shown(moment(time, settings()), settings())


def ahead(time: datetime) -> str:
    """`in 3 days`, `2 hours ago`."""
    seconds = (time - now()).total_seconds()
    size, unit = (86400, "day") if abs(seconds) >= 2 * 86400 else (3600, "hour")
    if abs(seconds) < 3600:
        size, unit = 60, "minute"
    span = count_of(round(abs(seconds) / size), unit)
    return f"in {span}" if seconds > 0 else f"{span} ago"


def _refused(error: TankeryError) -> ResponseReturnValue:
    if isinstance(error, NoCampaignError) and request.method == "GET":
        return redirect(url_for("begin.choose"))
    if request.method == "POST":
        fields = [field for field, _ in error.faults] if isinstance(error, FieldError) else []
        problems = list(map(plainly, error.problems))
        return jsonify(problems=problems, fields=fields, stale=isinstance(error, StaleError))
    return _trouble_page(error.problems), 409


def _disk_trouble(trouble: OSError) -> ResponseReturnValue:
    return _refused(disk_trouble(trouble))


def _http_trouble(error: HTTPException) -> ResponseReturnValue:
    code = error.code or 500
    message = _HTTP_TROUBLE.get(code, error.description or error.name)
    if request.method == "POST":
        return jsonify(problems=[message]), code
    heading = "This address does not open the desk" if code == 403 else error.name.capitalize()
    return _trouble_page([Problem("invalid", message)], heading), code


def _trouble_page(problems: Sequence[Problem], heading: str = "Something needs putting right") -> str:
    return render_template("desk/trouble.html", problems=problems, heading=heading)
