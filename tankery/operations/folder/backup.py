"""One zip of the whole campaign: to keep, with its secrets, or to publish, without."""

import io
import os
import re
import zipfile
from collections.abc import Iterator
from pathlib import Path

from msgspec.structs import replace

from tankery.campaign.document import Document
from tankery.campaign.load import load_campaign, read_campaign
from tankery.campaign.opening import match_file, opening_state
from tankery.campaign.own.vetting import read_events
from tankery.campaign.paths import CAMPAIGN_FILE, inside
from tankery.operations.clock import now
from tankery.records.base import Fixed
from tankery.records.problems import InputError, Problem, fault, note
from tankery.rules.fog import keeps_secrets
from tankery.store import disk
from tankery.store.current import read_current
from tankery.store.matches import MatchFolder, match_folders
from tankery.store.secrets import SECRETS
from tankery.text.names import slug

# A public zip is built by listing what may be shown: saved pages lie about in a GM's folder too.
_PUBLIC = re.compile(
    r"campaign\.yaml|(maps|seasons)/[^/]+\.ya?ml|templates/.+|.+\.(ttf|otf|ttc)"
    r"|matches/[^/]+/(match\.yaml|state\.yaml|rulings/\d+\.json|(turns|undone)/[\d-]+/.+(\.txt|\.png|\.json))"
)
_PUBLIC_UNDER_FOG = re.compile(r"turns/\d+/(report(-\d+)?\.txt|map\.png)")
_WITHHELD = "It is under fog or has a secret to keep"
_OWN_ZIP = re.compile(r".+-(backup|public)-\d{8}-\d{6}(-\d+)?\.zip")


class Backup(Fixed, frozen=True):
    path: Path
    notes: list[Problem]


def back_up(root: Path, out: Path | None = None, *, public: bool = False) -> Backup:
    """`out` is a new file or an existing folder; by default the campaign's `backups` folder."""
    notes: list[Problem] = []
    with disk.locked(root, reading=True):
        path = _destination(root, out, public)
        names = [name for name in _files(root, notes) if root / name != path]
        if public:
            names = _publishable(root, names, notes)
        _write(root, names, path, private=not public)
    if not public:
        warning = "This zip holds the dice secrets: whoever has it can foresee the next turn's rolls."
        notes.append(note(f"{warning} Hand it only to the next GM. To publish a copy, use --public."))
    return Backup(path, notes)


def _destination(root: Path, out: Path | None, public: bool) -> Path:
    if out is None and not os.access(root, os.W_OK):
        out = next(
            (folder for folder in (Path.cwd(), root.parent) if os.access(folder, os.W_OK)), Path.home()
        )
    if out is None:
        out = inside(root, "backups")
        disk.make_folder(out)
        if not (out / ".gitignore").exists():
            disk.replace_file(out / ".gitignore", b"*\n")
    if out.is_dir():
        stem = f"{slug(root.resolve().name)}-{'public' if public else 'backup'}-{now():%Y%m%d-%H%M%S}"
        taken = sum(1 for _ in out.glob(f"{stem}*.zip"))
        out /= f"{stem}-{taken + 1}.zip" if taken else f"{stem}.zip"
    if os.path.lexists(out):
        raise InputError(f"{out} exists already, and a backup overwrites nothing. Choose another name.")
    if not out.parent.is_dir():
        raise InputError(f"There is no folder {out.parent} to put the backup in.")
    return out.resolve()


def _files(root: Path, notes: list[Problem], folder: str = "") -> Iterator[str]:
    for entry in sorted((root / folder).iterdir()):
        name = folder + entry.name
        if name == "backups" or _OWN_ZIP.fullmatch(name) or (entry.name[0] == "." and not _kept_hidden(name)):
            continue
        if entry.resolve() != root.resolve() / name:
            notes.append(note("This is a link, so it was left out.", file=name))
        elif os.fsencode(name).decode(errors="replace") != name:
            notes.append(note("Its name is not valid text, so it was left out. Rename it.", file=name))
        elif entry.is_dir():
            yield from _files(root, notes, f"{name}/")
        elif entry.is_file():
            yield name


def _kept_hidden(name: str) -> bool:
    return name == SECRETS or name.endswith(".gitignore")


def _publishable(root: Path, names: list[str], notes: list[Problem]) -> list[str]:
    names = [name for name in names if _PUBLIC.fullmatch(name)]
    if any(event.secret for event in read_campaign(root).rules.events):
        raise fault(
            "It has a secret event, and would be published. Move that to a match's events.", CAMPAIGN_FILE
        )
    for folder in match_folders(root):
        prefix, last = f"{folder.file()}/", folder.last_turn() or 0
        names = [name for name in names if not (name.startswith(prefix) and _turn_of(name) > last)]
        if not _keeps_secrets(folder):
            continue
        names = [
            name
            for name in names
            if not name.startswith(prefix) or _PUBLIC_UNDER_FOG.fullmatch(name.removeprefix(prefix))
        ]
        notes.append(
            note(f"{_WITHHELD}, so only its public reports and maps are included.", file=folder.file())
        )
    return names


def _turn_of(name: str) -> int:
    """A withdrawn turn that has not been played again holds the dice that are still to come."""
    found = re.match(r"matches/[^/]+/(?:undone|rulings)/(\d+)", name)
    return int(found[1]) if found else 0


def _keeps_secrets(folder: MatchFolder) -> bool:
    if folder.withheld():
        return True
    if not folder.turns():
        return keeps_secrets(opening_state(load_campaign(folder.root), folder.name))
    last = folder.last().record.state
    try:
        now = read_current(folder).state
        written = read_events(Document.open(folder.root, match_file(folder.name)))
    except InputError:  # nobody can tell what an unreadable file holds
        return True
    # A secret event that the GM has since taken out is still in the openings.
    openings = [folder.record(0), *(folder.record(*place) for place in folder.undone(0))]
    events = (*written, *last.events, *now.events, *(one for first in openings for one in first.state.events))
    return keeps_secrets(replace(last, events=events))


def _write(root: Path, names: list[str], path: Path, private: bool) -> None:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        for name in names:
            archive.write(root / name, name)
    disk.replace_file(path, packed.getvalue(), private)
