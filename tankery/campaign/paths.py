"""Where a campaign's files are. GMs swap folders, so no path or link in one may lead out of it."""

import os
from pathlib import Path, PureWindowsPath

from tankery.records.problems import InputError, fault
from tankery.text.names import slug

CAMPAIGN_FILE = "campaign.yaml"


def inside(root: Path, *parts: str | Path) -> Path:
    """A path in the campaign, whether or not it exists yet."""
    path = root.joinpath(*parts)
    shown = Path(*parts).as_posix()
    # Judged as Windows would too, so that a campaign is safe wherever it is opened next.
    written = [PureWindowsPath(part) for part in parts if isinstance(part, str)]
    if "\0" in shown or any(part.anchor or ".." in part.parts for part in written):
        raise fault(f'"{shown}" leads outside the campaign\'s folder. Put the file in the folder instead.')
    if not Path(os.path.realpath(path)).is_relative_to(os.path.realpath(root)):
        raise fault("A link leads outside the campaign's folder. Replace it with the real thing.", shown)
    return path


def find_root(start: Path | None = None) -> Path:
    """The folder given, or the current one, or the nearest above it that holds a campaign."""
    here = Path(os.path.realpath(start or Path.cwd()))
    if not here.exists():
        raise InputError(f'There is no folder "{start}". Check the name, or make one with `tankery new`.')
    for folder in (here, *here.parents):
        if os.path.lexists(folder / CAMPAIGN_FILE):
            return folder
    for slip in sorted(here.glob("[cC]ampaign*")):
        if slip.is_file() and {".yaml", ".yml", ".txt"} & set(slip.suffixes):
            raise fault(f"Rename this file to {CAMPAIGN_FILE}. Windows may be hiding its ending.", str(slip))
    raise InputError(
        f'There is no {CAMPAIGN_FILE} in "{here}" or above it. Name the campaign\'s folder with -C DIR, '
        "or make one with `tankery new DIR`."
    )


def listed(root: Path, folder: str) -> list[Path]:
    """What one of the campaign's folders holds, without the hidden files that systems leave there."""
    path = inside(root, folder)
    return sorted(item for item in path.iterdir() if item.name[0] not in ".~") if path.is_dir() else []


def match_names(root: Path) -> list[str]:
    return [item.name for item in listed(root, "matches") if item.is_dir()]


def map_names(root: Path) -> list[str]:
    return [item.stem for item in listed(root, "maps") if item.suffix == ".yaml"]


def unsafe_folder_name(name: str) -> str | None:
    """Why a name will not do for a folder on every system, if it will not."""
    if slug(name) == name.lower().replace("_", "-"):
        return None
    return (
        f'"{name}" is not a safe name for a folder. Use letters, digits and hyphens, such as "{slug(name)}".'
    )
