"""Making a campaign from a GM's answers, and finding one again."""

import io
import json
import os
import re
import shutil
import zipfile
import zlib
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path, PurePosixPath

import click

from tankery.campaign.bundled import bundled
from tankery.campaign.editor import set_value
from tankery.campaign.paths import CAMPAIGN_FILE, inside
from tankery.campaign.scaffold import BLANK, copy_example, require_empty
from tankery.campaign.yaml_reader import read_text
from tankery.campaign.yaml_writer import entry
from tankery.operations.folder.editing import Edit, blamed, problems_in
from tankery.operations.league.team_edits import NewTeam
from tankery.records import limits
from tankery.records.problems import InputError
from tankery.store.disk import make_folder, replace_file, write_file
from tankery.store.secrets import SECRETS

_RECENT = 8
_UNPACKED_BYTES = 20 * limits.DESK_BYTES


def begin_campaign(folder: Path, settings: Sequence[Edit], teams: Sequence[NewTeam]) -> None:
    """The blank campaign, with its comments, these settings and teams, a few maps and no match yet."""
    require_empty(folder)
    text = read_text(bundled("campaigns") / BLANK, CAMPAIGN_FILE)
    written = entry("teams", {team.name: team.written for team in teams})
    text = re.sub(r"(?ms)^teams:.*?(?=^\S)", lambda _: f"{written}\n", text)
    for edit in settings:
        text = set_value(text, edit.path, edit.value)
    if faults := [problem for problem in problems_in(folder, CAMPAIGN_FILE, text) if problem.blocking]:
        raise blamed(
            faults, [*settings, *(edit for team in teams for edit in team.edits)], text, CAMPAIGN_FILE
        )
    copy_example(BLANK, folder)
    shutil.rmtree(folder / "matches")
    for file in (bundled("campaigns") / "cup" / "maps").glob("*.yaml"):
        shutil.copyfile(file, folder / "maps" / file.name)
    replace_file(folder / CAMPAIGN_FILE, text.encode("utf-8", "replace"))


def restore_backup(data: bytes, folder: Path) -> None:
    """Unzips a backup into a new or empty folder."""
    require_empty(folder)
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as backup:
            members = [member for member in backup.infolist() if not member.is_dir()]
            if CAMPAIGN_FILE not in backup.namelist():
                raise InputError(
                    f"This zip has no {CAMPAIGN_FILE} at its top, so it is no backup of tankery's."
                )
            if sum(member.file_size for member in members) > _UNPACKED_BYTES:
                raise InputError(f"Unpacked, this is past the limit of {_UNPACKED_BYTES // 10**6} MB.")
            paths = [inside(folder, member.filename) for member in members]
            if backup.testzip():
                raise zipfile.BadZipFile
            for member, path in zip(members, paths, strict=True):
                secret = PurePosixPath(member.filename).parts[0] == SECRETS
                path.parent.mkdir(0o700 if secret else 0o777, parents=True, exist_ok=True)
                path.unlink(missing_ok=True)
                write_file(path, backup.read(member), private=secret)
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError):
        raise InputError("This is not a zip that can be read. Choose a backup that tankery made.") from None


def recent_campaigns() -> list[Path]:
    """Those that a desk has opened and that are still there, the latest first."""
    with suppress(OSError, ValueError, TypeError):
        folders = map(Path, json.loads(_recent_file().read_bytes()))
        return [folder for folder in folders if os.path.isfile(folder / CAMPAIGN_FILE)]  # noqa: PTH113
    return []


def remember(root: Path) -> None:
    """It is a convenience, so a profile that cannot be written is no fault."""
    folders = list(dict.fromkeys([root, *recent_campaigns()]))[:_RECENT]
    with suppress(OSError):
        _recent_file().parent.parent.mkdir(parents=True, exist_ok=True)
        make_folder(_recent_file().parent)
        replace_file(_recent_file(), json.dumps(list(map(str, folders))).encode())


def _recent_file() -> Path:
    return Path(os.environ.get("TANKERY_HOME") or click.get_app_dir("tankery")) / "recent.json"
