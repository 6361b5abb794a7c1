"""Adding a turn and taking one back. In each, one rename is the moment at which it happens."""

import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from tankery.campaign.state_file import dump_state
from tankery.records.problems import StoreError
from tankery.records.turn import Record
from tankery.store import disk, stored
from tankery.store.current import STATE, write_state
from tankery.store.matches import RECORD, WITHDRAWAL, MatchFolder, Withdrawal, turn_place
from tankery.store.secrets import drop_secret, keep_secret

_DRAFT = ".draft"


def commit_turn(
    folder: MatchFolder, record: Record, files: Mapping[str, bytes], next_secret: bytes | None
) -> list[Path]:
    """Call with the lock held. `files` are named from the turn's folder. Returns all that it holds."""
    data = stored.encode(record)
    # What the state file says must be what a later command reads from the record.
    kept = stored.decode(data, Record, folder.record_file(record.turn))
    state_text = dump_state(kept.state, stored.digest(data))
    files = {**files, RECORD: data}
    draft, target, state_file = folder.path(_DRAFT), folder.turn_folder(record.turn), folder.path(STATE)
    _make_way(target)
    with _reporting(target, f"Turn {record.turn}"):
        try:
            if next_secret:
                keep_secret(folder.root, next_secret)
            _build(draft, files)
            disk.make_folder(target.parent)
            disk.rename(draft, target)
        except OSError:
            shutil.rmtree(draft, ignore_errors=True)
            if next_secret and not target.exists():
                drop_secret(folder.root, next_secret)
            raise
        disk.sync_folder(target.parent)
        disk.replace_file(state_file, state_text.encode())
    return [target / name for name in files]


def withdraw_turn(folder: MatchFolder, record: Record, withdrawal: Withdrawal) -> Path:
    """Call with the lock held, for the last turn. The edits that it began from are pending again."""
    source, target = folder.turn_folder(record.turn), folder.path(turn_place(record.turn, record.revision))
    _make_way(target)
    before = folder.kept(record.turn - 1) if record.turn else None
    with _reporting(target, f"The undo of turn {record.turn}"):
        disk.make_folder(target.parent)
        disk.replace_file(source / WITHDRAWAL, stored.encode(withdrawal))
        disk.rename(source, target)
        disk.sync_folder(target.parent)
        disk.sync_folder(source.parent)
        if before:
            write_state(folder, record.edited or before.record.state, before.digest)
    return target


def _make_way(target: Path) -> None:
    with suppress(OSError):
        target.rmdir()  # an empty one, as a half-finished sync leaves it
    if target.exists():
        raise StoreError(f"{target} is in the way. Nothing was committed. Move it elsewhere and try again.")


def _build(draft: Path, files: Mapping[str, bytes]) -> None:
    if draft.exists():  # left by a crash
        shutil.rmtree(draft)
    folders = sorted({draft / parent for name in files for parent in Path(name).parents})
    for folder in folders:
        folder.mkdir()
    for name, data in files.items():
        disk.write_file(draft / name, data)
        if (draft / name).read_bytes() != data:
            raise OSError(f"{name} did not read back as it was written")
    for folder in folders:
        disk.sync_folder(folder)


@contextmanager
def _reporting(target: Path, what: str) -> Iterator[None]:
    """Turn disk trouble into an error that says on which side of the rename it struck."""
    if watched := disk.progress.get():
        watched.commit = what, target
    try:
        yield
    except OSError as trouble:
        cause = f"{trouble.filename}: {trouble.strerror}" if trouble.filename else trouble.strerror or trouble
        if target.exists():
            advice = (
                "Do not repeat the command. Put that right, and the next one brings state.yaml up to date"
            )
            raise StoreError(
                f"{what} was committed, but then the disk failed ({cause}). {advice}.", True
            ) from None
        advice = "The match is as it was. Put that right and run the command again"
        raise StoreError(f"{what} was not committed: the disk failed ({cause}). {advice}.") from None
