"""The GM's rulings for the open turn. Each is remembered, and printed in the turn's report."""

from collections.abc import Callable
from pathlib import Path
from typing import Literal

from tankery.operations.choose import choose_match, in_play
from tankery.operations.clock import When, moment, shown
from tankery.operations.play.gm_dice import gm_roll
from tankery.operations.play.open_turn import OpenTurn, open_turn
from tankery.operations.play.players import replacement
from tankery.orders.notation.write import write_order
from tankery.orders.read import read_orders
from tankery.records import limits
from tankery.records.orders import Order
from tankery.records.problems import InputError
from tankery.records.turn import Ruling
from tankery.rules.dice import commitment
from tankery.rules.fog import whole
from tankery.store import disk
from tankery.store.current import STATE, write_state
from tankery.store.matches import match_folders
from tankery.store.rulings import add_ruling
from tankery.store.secrets import keep_secret, new_secret

FOR_GOOD = "For the matches to come, `tankery team replace` changes campaign.yaml."


def rule_order(
    root: Path, text: str, match: str | None = None, why: str | None = None
) -> tuple[Ruling, list[str]]:
    """An order in a player's words, and how it reads. It must read cleanly, or it would stop the turn."""
    readings: list[str] = []

    def make(turn: OpenTurn) -> Ruling:
        ordered = _read_ruling(turn, text)
        teams = {unit.team for unit in turn.state.units if unit.name in {order.unit for order in ordered}}
        if turn.state.rules.fog and len(teams) > 1:
            raise InputError(
                "Under fog, give each side's orders in a ruling of its own: only that side is told."
            )
        readings.extend(_reading(turn, order) for order in ordered)
        return Ruling("order", text.strip(), why, unit=ordered[0].unit)

    return make_ruling(root, match, make), readings


def _reading(turn: OpenTurn, order: Order) -> str:
    """Written out in full, an order that says nothing of moving would seem to stop the player's move."""
    if order.origin != "ruling":
        return f"{order.unit}: no orders"
    if order.repeat and not order.to and order.standing is None:
        return f"{order.unit}: {order.repeat}"
    return write_order(whole(turn.state), order)


def _read_ruling(turn: OpenTurn, text: str) -> list[Order]:
    """How a GM's order reads on its own."""
    if len(text.encode("utf-8", "replace")) > limits.POST_BYTES:
        raise InputError(f"This order is past the limit of {limits.POST_BYTES // 1000} kB for a post.")
    reading = read_orders(turn.state, [], turn.settings, typed=[text])
    if faults := [problem for problem in reading.problems if problem.blocking and problem.kind != "missing"]:
        raise InputError(faults)
    ordered = [order for order in reading.orders if order.origin == "ruling"] or _cancelled_by(turn, text)
    if not ordered:
        example = f"{turn.state.units[0].name}: hold, fire at will"
        raise InputError(
            f'No order was found in "{text}". Name a unit that is in the fight, as in "{example}".'
        )
    return ordered


def _cancelled_by(turn: OpenTurn, text: str) -> list[Order]:
    """A cancellation shows only against orders that it can cancel."""
    earlier = ["All units: face north, hold fire"]
    before, after = (
        read_orders(turn.state, [], turn.settings, typed=typed).orders
        for typed in (earlier, [*earlier, text])
    )
    return [new for old, new in zip(before, after, strict=True) if old.origin != new.origin]


def rule_post(
    root: Path, kind: Literal["admit", "ignore"], post: str, match: str | None = None, why: str | None = None
) -> Ruling:
    """Use a post that came late or was edited late, or leave one out."""
    post = post.strip().removeprefix("#")
    if not post:
        raise InputError("Give the post's id, as `tankery orders` shows it.")
    return make_ruling(root, match, lambda turn: Ruling(kind, post, why))


def rule_deadline(root: Path, when: When, match: str | None = None, why: str | None = None) -> Ruling:
    def make(turn: OpenTurn) -> Ruling:
        return Ruling("deadline", shown(moment(when, turn.settings), turn.settings), why)

    return make_ruling(root, match, make)


def rule_roll(root: Path, dice: str, match: str | None = None, why: str | None = None) -> Ruling:
    def make(turn: OpenTurn) -> Ruling:
        rolled, result = gm_roll(turn.secret(), len(turn.ruled("roll")) + 1, dice)
        return Ruling("roll", rolled, why, after=result)

    return make_ruling(root, match, make)


def replace_player(
    root: Path, who: str, player: str, match: str | None = None, why: str | None = None
) -> Ruling:
    if not any(map(in_play, match_folders(root))):
        raise InputError(f"No match is in play. {FOR_GOOD}")
    return make_ruling(root, match, lambda turn: replacement(turn.state, who, player, why))


def replace_secret(root: Path, match: str | None = None, why: str | None = None) -> Ruling:
    def make(turn: OpenTurn) -> Ruling:
        if turn.find_secret():
            raise InputError(
                f"The secret of turn {turn.number} is not lost. Replacing it would be a re-roll."
            )
        secret = new_secret()
        keep_secret(root, secret)
        return Ruling("secret", "The lost dice secret was replaced", why, turn.commitment, commitment(secret))

    return make_ruling(root, match, make)


def restore_state(root: Path, match: str | None = None) -> tuple[Path, Path | None]:
    """Write the state file as the last turn left it. Returns it, and where the old one was set aside."""
    with disk.locked(root):
        folder = choose_match(root, match)
        last, path, aside = folder.last(), folder.path(STATE), None
        if path.exists():
            taken = sum(1 for _ in path.parent.glob("state-old-*.yaml"))
            names = (folder.path(f"state-old-{number}.yaml") for number in range(1, taken + 2))
            aside = next(name for name in names if not name.exists())
            disk.rename(path, aside)
        write_state(folder, last.record.state, last.digest)
    return path, aside


def make_ruling(root: Path, match: str | None, make: Callable[[OpenTurn], Ruling]) -> Ruling:
    folder = choose_match(root, match)
    folder.last()  # a match that has not started gets no lock file
    with disk.locked(root):
        turn = open_turn(root, folder.name)
        ruling = make(turn)
        add_ruling(folder, turn.number, ruling)
    return ruling
