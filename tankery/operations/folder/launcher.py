"""A file that opens the desk when it is double-clicked."""

import os
import shlex
import sys
from pathlib import Path

from tankery.store.disk import replace_file

_ARGUMENTS = "-P -m tankery desk"  # without -P, a file in the campaign could pass for one of Python's own


def write_launcher(folder: Path, system: str = sys.platform, python: str = sys.executable) -> Path:
    """It opens the campaign in its own folder, if there is one, and otherwise offers the recent ones."""
    if system == "win32":
        name = "Open the desk.bat"
        lines = ["@echo off", "chcp 65001 >nul", "title GM's desk", 'pushd "%~dp0"']
        lines += [f'"{python.replace("%", "%%")}" {_ARGUMENTS}', "if errorlevel 1 pause"]
    else:
        name = "Open the desk.command" if system == "darwin" else "Open the desk.sh"
        lines = ["#!/bin/sh", 'cd "$(dirname "$0")" || exit', f"exec {shlex.quote(python)} {_ARGUMENTS}"]
    text = ("\r\n" if system == "win32" else "\n").join([*lines, ""])
    path = folder / name
    replace_file(path, os.fsencode(text))
    path.chmod(0o755)
    return path


def desktop() -> Path | None:
    places = (Path.home() / "OneDrive" / "Desktop", Path.home() / "Desktop")
    return next((place for place in places if place.is_dir()), None)
