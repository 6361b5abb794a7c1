"""The folder that the site is written to. Its manifest marks it as ours, and lists the files that are."""

import os
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path, PureWindowsPath

import msgspec
from msgspec import Raw, Struct

from tankery.archive.summary import MatchSummary
from tankery.records.base import FORMAT
from tankery.records.problems import InputError
from tankery.store.disk import replace_file

MANIFEST = ".tankery-archive.json"
_CAMPAIGNS_OWN = ("matches", "maps", "seasons", "templates", ".secrets")
_LITTER = {".DS_Store", "Thumbs.db", "desktop.ini", f".{MANIFEST}.new"}


class _Manifest(Struct):
    format: int
    files: list[str]
    matches: Raw = Raw(b"[]")  # only a cache, so a later version may find that it cannot read it


class SiteFolder:
    def __init__(self, path: Path, campaign: Path) -> None:
        self.path = Path(os.path.realpath(path))
        self._shown = path
        self._refuse_unless_free(Path(os.path.realpath(campaign)))
        self._files: set[str] = set()
        self.matches: dict[str, MatchSummary] = {}
        with suppress(FileNotFoundError, msgspec.DecodeError, UnicodeError):
            manifest = msgspec.json.decode((self.path / MANIFEST).read_bytes(), type=_Manifest)
            self._files = set(filter(_stays_inside, manifest.files))
            kept = msgspec.json.decode(manifest.matches, type=list[MatchSummary])
            self.matches = {match.folder: match for match in kept}

    def _refuse_unless_free(self, campaign: Path) -> None:
        if any(self.path.is_relative_to(campaign / name) for name in _CAMPAIGNS_OWN):
            trouble = "is part of the campaign's own files"
        elif not self.path.exists() or (self.path / MANIFEST).is_file():
            return
        elif not self.path.is_dir():
            trouble = "is a file"
        elif {entry.name for entry in self.path.iterdir()} - _LITTER:
            trouble = "holds files, and is not an archive that tankery made"
        else:
            return
        raise InputError(f'"{self._shown}" {trouble}. Nothing was written. Name a new or empty folder.')

    def has(self, names: Iterable[str]) -> bool:
        return all(name in self._files and os.path.isfile(f"{self.path}/{name}") for name in names)  # noqa: PTH113

    def write(self, pages: Mapping[str, bytes], matches: list[MatchSummary]) -> int:
        """Brings the folder up to date, and says how many files changed. Other people's files stay."""
        wanted = {*pages, *(name for match in matches for name in match.files)}
        stale = self._files - wanted
        folders = sorted({(self.path / name).parent for name in (*pages, *stale)})
        for folder in folders:
            if Path(os.path.realpath(folder)) != folder:
                raise InputError(f'"{folder}" is a link to another folder. Remove it, and try again.')
        self.path.mkdir(parents=True, exist_ok=True)
        # If the build is cut short, the next one trusts no page and still knows what to clear away.
        self._save(self._files | wanted, [])
        for folder in folders:
            folder.mkdir(parents=True, exist_ok=True)
        changed = sum(_update(self.path / name, data) for name, data in pages.items())
        for name in stale:
            (self.path / name).unlink(missing_ok=True)
        for folder in reversed(folders if stale else ()):
            with suppress(OSError):  # unless it is empty
                folder.rmdir()
        self._save(wanted, matches)
        self._files = wanted
        return changed + len(stale)

    def __len__(self) -> int:
        return len(self._files)

    def _save(self, files: set[str], matches: list[MatchSummary]) -> None:
        manifest = _Manifest(FORMAT, sorted(files), Raw(msgspec.json.encode(matches)))
        replace_file(self.path / MANIFEST, msgspec.json.encode(manifest))


def _stays_inside(name: str) -> bool:
    path = PureWindowsPath(name)
    return bool(path.parts) and "\0" not in name and not path.anchor and ".." not in path.parts


def _update(path: Path, data: bytes) -> bool:
    """An unchanged file keeps its date, so that an upload can skip it."""
    if path.is_symlink():
        path.unlink()
    with suppress(FileNotFoundError):
        if path.read_bytes() == data:
            return False
    path.write_bytes(data)
    return True
