"""The web application: its pages, and errors as messages."""

from collections.abc import Sequence
from datetime import datetime
from pathlib import Path

from flask import Flask, Response, g, jsonify, render_template, request, send_from_directory
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException

from tankery.archive.press import digest
from tankery.campaign.bundled import bundled
from tankery.campaign.load import load_settings
from tankery.desk import front, guard, intake, reports, turns
from tankery.desk.desk import Desk, StaleError, desk
from tankery.desk.preview import own_words, with_commands
from tankery.desk.tray import TOO_MUCH
from tankery.operations.clock import now, shown
from tankery.records import limits
from tankery.records.campaign import Settings
from tankery.records.problems import Problem, TankeryError, disk_trouble
from tankery.render.sandbox import FILTERS
from tankery.text.english import count_of

_HTTP_TROUBLE = {
    404: "The desk has no such page.",
    413: TOO_MUCH,
    500: "That went wrong inside tankery. The window in which the desk is running has the details.",
}


def create_app(running: Desk) -> Flask:
    # Only the built-in templates: a campaign from another GM must not be able to restyle the desk.
    app = Flask(__name__, template_folder=bundled("templates"), static_folder=None)
    app.extensions["desk"] = running
    app.config.update(MAX_CONTENT_LENGTH=limits.DESK_BYTES, MAX_FORM_MEMORY_SIZE=2 * limits.PAGE_BYTES)
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
    app.jinja_env.filters |= FILTERS | {job.__name__: job for job in (when, ahead, own_words, with_commands)}
    app.jinja_env.globals |= {"settings": settings, "has_token": guard.has_token, "limits": limits}
    app.jinja_env.globals["campaign_key"] = digest(ascii(running.root))
    app.before_request(guard.admit)
    app.after_request(guard.seal)
    for pages in (front.pages, intake.pages, turns.pages, reports.pages):
        app.register_blueprint(pages, url_prefix=f"/{running.token}")
    app.add_url_rule("/", view_func=door)
    app.add_url_rule("/static/<any(archive, desk):folder>/<file>", view_func=look)
    app.add_url_rule(f"/{running.archive_token}/<path:file>", view_func=archived)
    app.register_error_handler(TankeryError, _refused)
    app.register_error_handler(OSError, _disk_trouble)
    app.register_error_handler(HTTPException, _http_trouble)
    return app


def door() -> str:
    return _trouble_page([Problem("note", guard.LOCKED)], "The desk is running")


def look(folder: str, file: str) -> Response:
    return send_from_directory(bundled("templates") / folder / "static", file, mimetype=_type_of(file))


def archived(file: str) -> Response:
    return send_from_directory(desk().archive.name, file, mimetype=_type_of(file))


def _type_of(file: str) -> str | None:
    """Windows keeps types in its registry, where another program may have made scripts plain text."""
    return {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}.get(Path(file).suffix)


def settings() -> Settings:
    """Read once for each request, since the GM may edit campaign.yaml while the desk runs."""
    if "settings" not in g:
        g.settings = load_settings(desk().root)
    read: Settings = g.settings
    return read


def when(moment: datetime) -> str:
    return shown(moment, settings())


def ahead(moment: datetime) -> str:
    """`in 3 days`, `2 hours ago`."""
    seconds = (moment - now()).total_seconds()
    size, unit = (86400, "day") if abs(seconds) >= 2 * 86400 else (3600, "hour")
    if abs(seconds) < 3600:
        size, unit = 60, "minute"
    span = count_of(round(abs(seconds) / size), unit)
    return f"in {span}" if seconds > 0 else f"{span} ago"


def _refused(error: TankeryError) -> ResponseReturnValue:
    if request.method == "POST":
        return jsonify(problems=list(map(str, error.problems)), stale=isinstance(error, StaleError))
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
