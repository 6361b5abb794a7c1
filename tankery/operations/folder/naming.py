"""The names that the GM gives to new files and folders."""

from collections.abc import Sequence
from pathlib import Path

from tankery.campaign.paths import unsafe_folder_name
from tankery.records import limits
from tankery.records.problems import InputError
from tankery.text.names import find, slug


def file_name(name: str, kind: str, taken: Sequence[str]) -> str:
    """The name itself where every system allows it, else a plain form of it."""
    if not any(map(str.isalnum, name)) or "/" in name or "\\" in name or ".." in name:
        raise InputError(
            f'"{name}" will not do as the name of a {kind}. Use words and numbers, with no slashes.'
        )
    if len(name) > limits.NAME_LENGTH:
        raise InputError(f"That is over the limit of {limits.NAME_LENGTH} letters for a name.")
    safe = slug(name) if unsafe_folder_name(name) or not name.isascii() else name
    if clash := find(safe, taken):
        raise InputError(f'There is already a {kind} "{clash}". Choose another name.')
    return safe


def check_out(out: Path, what: str = "map", suffix: str = ".png") -> None:
    if out.suffix.lower() != suffix or not out.parent.is_dir():
        raise InputError(
            f'The {what} cannot be saved as "{out}". '
            f"Give a name that ends in {suffix}, in a folder that exists."
        )
