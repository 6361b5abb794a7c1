"""Serving the desk to this computer alone, and opening the GM's browser at it."""

import errno
import logging
import os
import socket
import sys
import webbrowser
from contextlib import suppress
from pathlib import Path
from threading import Thread

from waitress.server import create_server

from tankery.desk.app import create_app
from tankery.desk.desk import Desk
from tankery.operations.folder.begin import remember
from tankery.operations.folder.catalogue import campaign_near
from tankery.records.problems import InputError

HOST = "127.0.0.1"
USUAL_PORT = 8517  # a browser keeps the theme by port, so it is best the same each time


class Server:
    def __init__(self, folder: Path | None, port: int | None = None) -> None:
        """It is listening when this returns. With no port: the usual one, or any that is free."""
        root = campaign_near(folder)
        running, listener = Desk(None, _home(folder)), _listen(port)
        if root:
            running.open(root)
            remember(root)
        self.address = f"http://{HOST}:{listener.getsockname()[1]}/{running.token}/"
        # There is one GM. Taking requests in turn keeps two tabs out of each other's way.
        self._waitress = create_server(create_app(running), sockets=[listener], threads=1)
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)

    def run(self) -> None:
        """Until Ctrl+C."""
        self._waitress.run()


def _home(folder: Path | None) -> Path:
    """A program that is double-clicked starts in its own folder, which is no place for a campaign."""
    here = Path(os.path.realpath(folder or Path.cwd()))
    if folder or not any(here.glob("tankery-desk*")):
        return here
    documents = Path.home() / "Documents"
    return documents if documents.is_dir() else Path.home()


def _listen(port: int | None) -> socket.socket:
    try:
        return socket.create_server((HOST, USUAL_PORT if port is None else port))
    except OSError as trouble:
        if port is None:
            return _listen(0)
        cause = (
            "is in use, perhaps by a desk that is already open"
            if trouble.errno == errno.EADDRINUSE
            else f"cannot be used ({os.strerror(trouble.errno or 0)})"
        )
        raise InputError(f"Port {port} {cause}. Give another, or leave --port out.") from None


def open_browser(address: str) -> None:
    """Never waits. With no screen, Python would start a text browser on top of the terminal."""
    if sys.platform in ("win32", "darwin") or any(
        map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER"))
    ):
        Thread(target=_open, args=(address,), daemon=True).start()


def _open(address: str) -> None:
    with suppress(webbrowser.Error, OSError):
        webbrowser.open(address)
