"""Keeps other web pages from reading the desk or driving it."""

import re
from hmac import compare_digest

from flask import Response, abort, request

from tankery.desk.desk import desk

_OWN_HOST = r"(127\.0\.0\.1|localhost)(:[0-9]{1,5})?"
_POLICY = (
    "default-src 'none'; script-src 'self'; img-src 'self'; base-uri 'none'; form-action 'self'; "
    "frame-ancestors 'none'; "
)
_DESK = "style-src 'self'; connect-src 'self'"
_ARCHIVE = "style-src 'self' 'unsafe-inline'"  # its charts are sized in attributes
_HEADERS = {
    "Cache-Control": "no-store",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
}
LOCKED = (
    "The desk's address changes each time that it starts. Open the one that is shown in the window where "
    "it is running, or close that window and open the desk again."
)


def has_token() -> bool:
    """It is the first part of the address. A cookie would be sent to every other port of this computer."""
    return _path_begins(desk().token)


def admit() -> None:
    host = request.headers.get("Host", "")
    if not re.fullmatch(_OWN_HOST, host):
        abort(403, "The desk answers only at the address 127.0.0.1.")
    if request.method in ("GET", "HEAD"):
        if request.endpoint in ("door", "look") or _path_begins(desk().archive_token):
            return
    elif request.headers.get("Origin") not in (None, f"http://{host}"):
        abort(403, "The desk takes orders only from its own pages.")
    if not has_token():
        abort(403, LOCKED)


def seal(response: Response) -> Response:
    response.headers.update(_HEADERS)
    response.headers["Content-Security-Policy"] = _POLICY + (
        _ARCHIVE if _path_begins(desk().archive_token) else _DESK
    )
    return response


def _path_begins(token: str) -> bool:
    return compare_digest(request.path.split("/")[1].encode("utf-8", "replace"), token.encode())
