"""What the GM has put on the desk for a turn, and is writing there.

Both are filed by the turn's number, so an undo leaves them where they are. They may hold any side's orders.
"""

from typing import TypeVar

from msgspec import Struct

from tankery.forums.inputs import Input
from tankery.records.base import FORMAT
from tankery.records.problems import InputError
from tankery.store import disk, stored
from tankery.store.matches import MatchFolder

DESK = "desk"


class Tray(Struct, kw_only=True):
    format: int = FORMAT
    inputs: dict[str, Input] = {}  # by name: a page as its posts, a message as its text
    strays: dict[str, str] = {}  # inputs that are held back, each with the match whose thread it seems to be
    since: str = ""
    saved_at: str = ""
    played: int = 0  # the revision of the turn that was played from these alone
    damaged: bool = False  # the file could not be read, and what it held must be given again


class Drafts(Struct, kw_only=True):
    format: int = FORMAT
    fields: dict[str, str] = {}
    damaged: bool = False


_Kept = TypeVar("_Kept", Tray, Drafts)


def read_tray(folder: MatchFolder, turn: int) -> Tray:
    return _read(folder, turn, Tray)


def read_drafts(folder: MatchFolder, turn: int) -> Drafts:
    return _read(folder, turn, Drafts)


def keep(folder: MatchFolder, turn: int, kept: Tray | Drafts) -> None:
    """Call with the lock held."""
    path = folder.path(_place(turn, type(kept)))
    if not path.parent.is_dir():
        disk.make_folder(path.parent, private=True)
        disk.replace_file(path.with_name(".gitignore"), b"*\n")
    kept.damaged = False
    disk.replace_file(path, stored.encode(kept), private=True)


def _read(folder: MatchFolder, turn: int, kind: type[_Kept]) -> _Kept:
    path, file = folder.path(_place(turn, kind)), folder.file(_place(turn, kind))
    try:
        return stored.decode(stored.read_bytes(path, file), kind, file) if path.exists() else kind()
    except InputError:
        return kind(damaged=True)


def _place(turn: int, kind: type) -> str:
    return f"{DESK}/{turn:03}-{kind.__name__.lower()}.json"
