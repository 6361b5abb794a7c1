"""New campaigns, copied from the examples that come with tankery."""

import shutil
from pathlib import Path

from tankery.campaign.bundled import bundled
from tankery.campaign.paths import CAMPAIGN_FILE
from tankery.records.problems import InputError
from tankery.text.names import did_you_mean, find

BLANK = "blank"
# Playing an example inside a checkout leaves these behind, and a copy must start afresh.
_FROM_PLAY = {"turns", "undone", "rulings", "desk", "state.yaml"}
_GIT_IGNORE = "# Whoever has these can foresee the dice.\n.secrets/\n.lock\n"


def examples() -> list[str]:
    return sorted(path.parent.name for path in bundled("campaigns").glob(f"*/{CAMPAIGN_FILE}"))


def is_empty(folder: Path) -> bool:
    """Or not there yet. Hidden files such as .git do not count."""
    return not folder.exists() or (folder.is_dir() and all(item.name[0] == "." for item in folder.iterdir()))


def require_empty(folder: Path) -> None:
    if not is_empty(folder):
        raise InputError(f'"{folder}" already exists and is not an empty folder. Name a new one.')


def copy_example(name: str, folder: Path) -> None:
    """Into a folder that is new or empty."""
    known = examples()
    example = find(name, known)
    if example is None:
        raise InputError(
            f'There is no example "{name}".{did_you_mean(name, known)} They are: {", ".join(known)}.'
        )
    require_empty(folder)
    source = bundled("campaigns") / example
    for path in sorted(source.rglob("*")):
        relative = path.relative_to(source)
        if path.is_file() and not any(part in _FROM_PLAY or part[0] == "." for part in relative.parts):
            # Contents only: an installed package's files may be read-only.
            (folder / relative).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, folder / relative)
    with (folder / ".gitignore").open("a", encoding="utf-8", newline="\n") as stream:
        stream.write(("\n" if stream.tell() else "") + _GIT_IGNORE)
