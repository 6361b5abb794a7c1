"""The GM's rulings for a turn. They stay when it is played, so an undo finds them again."""

from collections.abc import Iterable

from tankery.records.base import FORMAT, Fixed
from tankery.records.turn import Ruling
from tankery.store import disk, stored
from tankery.store.matches import MatchFolder


class _Rulings(Fixed, frozen=True, kw_only=True):
    format: int = FORMAT
    rulings: tuple[Ruling, ...]


def read_rulings(folder: MatchFolder, turn: int) -> tuple[Ruling, ...]:
    path, file = folder.path(_place(turn)), folder.file(_place(turn))
    return stored.decode(stored.read_bytes(path, file), _Rulings, file).rulings if path.exists() else ()


def add_ruling(folder: MatchFolder, turn: int, ruling: Ruling) -> None:
    write_rulings(folder, turn, (*read_rulings(folder, turn), ruling))


def write_rulings(folder: MatchFolder, turn: int, rulings: Iterable[Ruling]) -> None:
    """Call with the lock held."""
    path = folder.path(_place(turn))
    disk.make_folder(path.parent)
    disk.replace_file(path, stored.encode(_Rulings(rulings=tuple(rulings))))


def _place(turn: int) -> str:
    return f"rulings/{turn:03}.json"
