"""The files that a GM names: wildcards, folders, standard input and web addresses."""

import glob
import os
import re
import sys
from collections.abc import Callable, Iterable
from datetime import UTC, datetime
from pathlib import Path

from tankery.forums.page import Page
from tankery.records.base import Fixed
from tankery.records.limits import PAGE_BYTES
from tankery.records.problems import InputError, Problem, fault
from tankery.text.names import did_you_mean

STANDARD_INPUT = "standard input"
FETCHED = "Fetched "  # begins the name of what came from the forum itself
# What else lies about in a folder of pages. Any other file may be somebody's orders, and is read.
_NOT_POSTS = re.compile(
    r"(?i)^[.~]|~$|\.(bak|css|csv|db|gif|ico|ini|jpe?g|js|json|lnk|md|png|svg|swp|url|webp|ya?ml)$"
)


class Input(Fixed, frozen=True):
    name: str
    data: bytes
    modified: datetime | None = None
    author: str | None = None  # makes it one message of theirs, whatever it looks like
    pages: tuple[Page, ...] = ()  # in place of `data`, once that has been parsed
    notes: tuple[Problem, ...] = ()  # that parsing it gave


def is_address(name: str) -> bool:
    return name.lower().startswith(("http://", "https://"))


def _whole_thread(url: str) -> list[Input]:
    from tankery.forums.online.connect import whole_thread

    return whole_thread(url)


def gather(paths: Iterable[str | Path], fetch: Callable[[str], list[Input]] = _whole_thread) -> list[Input]:
    """Each file once, in the order named. A file past the size limit is read only far enough to tell."""
    inputs: dict[str, Input] = {}
    faults: list[Problem] = []
    for name in dict.fromkeys(map(str, paths)):
        try:
            if name == "-":
                inputs[name] = Input(STANDARD_INPUT, sys.stdin.buffer.read(PAGE_BYTES + 1))
                continue
            if is_address(name):
                inputs |= {one.name: one for one in fetch(name)}
                continue
            for file in _files(name):
                inputs.setdefault(os.path.realpath(file), _read(file))
        except InputError as error:
            faults += error.problems
        except OSError as trouble:
            message = f"This cannot be read: {trouble.strerror}. Put that right and try again."
            faults.append(Problem("invalid", message, file=str(trouble.filename or name)))
    if faults:
        raise InputError(faults)
    return list(inputs.values())


def _read(file: Path) -> Input:
    with file.open("rb") as stream:
        data = stream.read(PAGE_BYTES + 1)
    name = str(file).encode("utf-8", "replace").decode()
    return Input(name, data, datetime.fromtimestamp(file.stat().st_mtime, UTC))


def _files(name: str) -> list[Path]:
    path = Path(name).expanduser() if name.startswith(("~/", "~\\")) else Path(name)
    # Windows leaves wildcards to the program. Brackets are literal: page titles are full of them.
    found = _in_order(map(Path, glob.glob(str(path).replace("[", "[[]"))))  # noqa: PTH207
    if not found:
        beside = [other.name for other in path.parent.iterdir()] if path.parent.is_dir() else []
        hint = did_you_mean(path.name, beside) or " Check the name and the folder."
        raise fault(f"There is no such file.{hint}", name)
    return [file for each in found for file in (_folder(each) if each.is_dir() else [each])]


def _folder(folder: Path) -> list[Path]:
    # "Webpage, Complete" puts a page's pictures in NAME_files, or NAME-Dateien, beside NAME.html.
    page = re.fullmatch(r"(.+)[_.-][^\W\d_]+", folder.name)
    if page and any(folder.with_name(page[1] + suffix).is_file() for suffix in (".html", ".htm")):
        return []
    files = _in_order(
        file for file in folder.iterdir() if file.is_file() and not _NOT_POSTS.search(file.name)
    )
    if not files:
        raise fault("This folder holds no saved pages or text files. Save the thread into it.", str(folder))
    return files


def _in_order(paths: Iterable[Path]) -> list[Path]:
    """As a file manager lists them: 2 before 10."""
    return sorted(paths, key=lambda path: re.sub(r"\d+", lambda found: found[0].zfill(12), str(path).lower()))
