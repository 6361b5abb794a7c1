"""A match as it stands: its last record, and what the GM has changed in the state file since."""

import re
from collections.abc import Iterator

from tankery.campaign.state_file import dump_state
from tankery.campaign.yaml_reader import read_text
from tankery.records.base import Fixed
from tankery.records.problems import InputError, Problem, fault, note
from tankery.records.state import State
from tankery.records.turn import Record, Ruling
from tankery.store import disk
from tankery.store.matches import Kept, MatchFolder
from tankery.text.shell import argument

STATE = "state.yaml"


class Current(Fixed, frozen=True):
    folder: MatchFolder
    record: Record
    digest: str
    state: State  # with the edits
    edits: tuple[Ruling, ...] = ()
    stale: bool = False  # the file is behind or gone, and holds nothing that would be lost with it


def read_current(folder: MatchFolder) -> Current:
    file = folder.file(STATE)
    # The file before the record: a commit between the two then looks like a stale file, which is safe.
    try:
        text = read_text(folder.root, file) if folder.path(STATE).exists() else None
    except InputError as error:
        raise _broken(folder, error) from None
    last = folder.last()
    if text is None or text == dump_state(last.record.state, last.digest):
        return Current(folder, *last, last.record.state, stale=text is None)
    try:
        return _read_changed(folder, last, text)
    except InputError as error:
        raise _broken(folder, error) from None


def write_state(folder: MatchFolder, state: State, digest: str) -> None:
    """Call with the lock held."""
    disk.replace_file(folder.path(STATE), dump_state(state, digest).encode())


def stray_copies(folder: MatchFolder) -> list[Problem]:
    """A sync service or an editor keeps a clash as a second file, whose edits would be lost in silence."""
    state = folder.path(STATE)
    strays = [
        path
        for path in sorted(folder.path().glob("*[sS]tate*.y*ml*"))
        if path != state and path.is_file() and not re.fullmatch(r"state-old-\d+\.yaml|[.~].*|.*~", path.name)
    ]
    message = f"This is not read. If it holds edits that you want, make them in {STATE}. Then delete it."
    return [note(message, file=folder.file(path.name)) for path in strays]


def restore_command(folder: MatchFolder) -> str:
    return f"tankery gm restore --match {argument(folder.name)}"


def _read_changed(folder: MatchFolder, last: Kept, text: str) -> Current:
    from tankery.campaign.edits import differences
    from tankery.campaign.state_reading import load_state, record_named

    file = folder.file(STATE)
    source, undone, absorbed = _find_source(folder, last, record_named(text, file))
    state = load_state(text, file, folder.root, source.record.state)
    edits = tuple(differences(source.record.state, state))
    if source is last:
        return Current(folder, *last, state if edits else last.record.state, edits)
    if edits and all(differences(state, recorded) for recorded in absorbed):
        changed = ", ".join(edit.text for edit in edits[:5])
        raise fault(
            f"This is a stale copy from {'the withdrawn ' if undone else ''}turn {source.record.turn}, "
            f"and it has been edited ({changed}). The match is at turn {last.record.turn}, so restore the "
            "file and make the edits again.",
            file,
        )
    state = last.record.state
    if undone and source.record.previous == last.digest:  # an undo was cut short
        state = source.record.edited or state
    return Current(folder, *last, state, tuple(differences(last.record.state, state)), stale=True)


def _find_source(folder: MatchFolder, last: Kept, named: str) -> tuple[Kept, bool, list[State]]:
    """The record named, whether it was taken back, and the edits of it that later turns have recorded."""
    absorbed: list[State] = []
    for source, undone in _newest_first(folder, last):
        if source.digest == named:
            return source, undone, absorbed
        if source.record.previous == named and source.record.edited:
            absorbed.append(source.record.edited)
    raise fault(
        "It comes from a record that this match does not have, so a turn's record.json may have been "
        f"changed or removed: the last is that of turn {last.record.turn}. Put it back from a backup.",
        folder.file(STATE),
    )


def _newest_first(folder: MatchFolder, last: Kept) -> Iterator[tuple[Kept, bool]]:
    """Every record, and whether it was taken back. Each comes before the one that it follows from."""
    places: list[tuple[int, int | None]] = [*folder.undone(), *((turn, None) for turn in folder.turns())]
    for turn, undone in sorted(places, key=lambda place: place[0], reverse=True):
        standing = (turn, undone) == (last.record.turn, None)
        yield (last if standing else folder.kept(turn, undone)), undone is not None


def _broken(folder: MatchFolder, error: InputError) -> InputError:
    if all(problem.file != folder.file(STATE) for problem in error.problems):
        return error
    advice = (
        f"To get the file back as the last turn left it, run `{restore_command(folder)}`. "
        "Your copy is kept beside it."
    )
    way_back = Problem("note", advice, False, file=folder.file(STATE), settle=restore_command(folder))
    return InputError([*error.problems, way_back])
