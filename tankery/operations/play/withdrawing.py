"""Taking back a ruling before the turn is played."""

from pathlib import Path

from msgspec.structs import replace

from tankery.operations.play.open_turn import open_turn
from tankery.records.problems import InputError
from tankery.records.turn import Ruling
from tankery.store.current import restore_command
from tankery.store.disk import locked
from tankery.store.rulings import write_rulings

WITHDRAWN = "withdrawn"


def is_withdrawn(ruling: Ruling) -> bool:
    return ruling.kind == "roll" and (ruling.why or "").endswith(WITHDRAWN)


def withdraw_ruling(root: Path, number: int | None = None, match: str | None = None) -> Ruling:
    """The turn's nth ruling, or its last. A roll stays, marked, or a GM could hide one that fell badly."""
    with locked(root):
        turn = open_turn(root, match)
        rulings = list(turn.rulings)
        place = (len(rulings) if number is None else number) - 1
        if not 0 <= place < len(rulings):
            listed = "".join(f" {n}: {one.kind} {one.text}." for n, one in enumerate(rulings, 1))
            raise InputError(f"Turn {turn.number} has no {'such ruling' if rulings else 'rulings'}.{listed}")
        ruling = rulings.pop(place)
        if ruling.kind == "secret":
            raise InputError("A new dice secret cannot be withdrawn: going back would be a choice of dice.")
        if ruling.kind == "edit" and turn.current.edits:
            raise InputError(f"It changed the state file. First run `{restore_command(turn.folder)}`.")
        if is_withdrawn(ruling):
            raise InputError("That roll has been withdrawn already.")
        if ruling.kind == "roll":
            rulings.insert(place, replace(ruling, why="; ".join(filter(None, (ruling.why, WITHDRAWN)))))
        write_rulings(turn.folder, turn.number, rulings)
    return ruling
