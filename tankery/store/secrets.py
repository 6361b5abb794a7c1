"""Dice secrets. Each is filed under its commitment, so a new one can never overwrite one that is needed."""

import os
from contextlib import suppress
from pathlib import Path

from tankery.campaign.paths import inside
from tankery.rules.dice import commitment
from tankery.store import disk

SECRETS = ".secrets"


def new_secret() -> bytes:
    return os.urandom(32)


def keep_secret(root: Path, secret: bytes) -> None:
    folder = inside(root, SECRETS)
    disk.make_folder(folder, private=True)
    with suppress(OSError):  # unzipping a backup leaves it open to all; some drives have no modes
        folder.chmod(0o700)
    if not (folder / ".gitignore").exists():
        disk.replace_file(folder / ".gitignore", b"*\n", private=True)
    disk.replace_file(_path(root, commitment(secret)), f"{secret.hex()}\n".encode(), private=True)


def drop_secret(root: Path, secret: bytes) -> None:
    """Only for one that no record has committed to."""
    with suppress(OSError):
        _path(root, commitment(secret)).unlink()


def find_secret(root: Path, promised: str) -> bytes | None:
    """The secret with this commitment, unless it is lost or damaged."""
    if not (promised.isascii() and promised.isalnum()):
        return None
    path = _path(root, promised)
    return matching(path.read_text("ascii", "replace"), promised) if path.is_file() else None


def matching(text: str | None, promised: str | None) -> bytes | None:
    """The secret that this text spells, if it has this commitment."""
    try:
        secret = bytes.fromhex(text or "")
    except ValueError:
        return None
    return secret if secret and commitment(secret) == promised else None


def _path(root: Path, promised: str) -> Path:
    return inside(root, f"{SECRETS}/{promised[:32]}")
