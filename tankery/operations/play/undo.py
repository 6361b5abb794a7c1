"""Taking back the last turn. Nothing is deleted."""

from contextlib import suppress
from pathlib import Path

from tankery.campaign.load import load_campaign
from tankery.operations.choose import choose_started
from tankery.operations.clock import now
from tankery.records.base import Fixed
from tankery.records.problems import InputError, Problem, note
from tankery.store.commit import withdraw_turn
from tankery.store.current import STATE, Current, read_current, restore_command
from tankery.store.disk import locked
from tankery.store.matches import Withdrawal
from tankery.store.rulings import read_rulings


class Undone(Fixed, frozen=True):
    match: str
    turn: int
    folder: Path  # where the withdrawn turn is now
    notes: list[Problem]


def undo_turn(
    root: Path, match: str | None = None, *, why: str | None = None, expect: str | None = None
) -> Undone:
    """`expect` is the digest of the record to take back, so that a repeated request takes back one turn."""
    folder = choose_started(root, match)
    expect = expect or folder.last().digest
    with locked(root):
        current = read_current(folder)
        record = current.record
        if current.digest != expect:
            raise InputError("Another command has changed the match meanwhile, so nothing was taken back.")
        if record.turn == 0:
            raise InputError(
                "No turn has been played, so there is nothing to undo. "
                "To open the match anew from match.yaml, run `tankery start --again`."
            )
        refuse_if_edited(current)
        if record.state.result:
            _refuse_if_built_on(root, folder.name)
        waiting = read_rulings(folder, record.turn + 1)
        kept = withdraw_turn(folder, record, Withdrawal(why=why, when=now()))
    notes = (
        [note(f"Your rulings for turn {record.turn + 1} are kept for when it opens again.")]
        if waiting
        else []
    )
    if record.state.result:
        from tankery.seasons.garage import overspent

        with suppress(InputError):  # the turn is taken back by now, whatever else is at fault
            notes += overspent(load_campaign(root), folder.name)
    return Undone(folder.name, record.turn, kept, notes)


def refuse_if_edited(current: Current) -> None:
    if current.edits:
        changed = ", ".join(edit.text for edit in current.edits[:5])
        message = (
            f"It has been edited since turn {current.record.turn} ({changed}), and those edits depend on "
            f"that turn. `{restore_command(current.folder)}` sets them aside."
        )
        file, settle = current.folder.file(STATE), restore_command(current.folder)
        raise InputError([Problem("invalid", message, file=file, settle=settle)])


def _refuse_if_built_on(root: Path, match: str) -> None:
    from tankery.seasons.load import undo_objection
    from tankery.seasons.purse import spent_already

    campaign = load_campaign(root)
    objection = undo_objection(campaign, match) or spent_already(campaign, match=match)
    if objection:
        raise InputError(objection)
