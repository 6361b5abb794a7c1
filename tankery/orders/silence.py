"""Players who gave no orders. Silence usually means that a page was not saved."""

from collections.abc import Collection, Mapping

from tankery.records.problems import Problem, note
from tankery.records.state import State
from tankery.records.units import BOT

_ADVICE = "Save the thread's last page again, or add --force to play the turn without them."


def silence(
    state: State, players: Mapping[str, str], heard: Collection[str], overdue: bool
) -> tuple[tuple[str, ...], list[Problem]]:
    """Who is silent, and what to make of it.

    `players` gives the player of each unit that needs one; `heard`, the units ordered or asked about.
    """
    placing = set(state.deploying)
    units = [
        unit
        for unit in state.units
        if players.get(unit.name, "") not in ("", BOT) and (not placing or unit.name in placing)
    ]
    spoke = {players[unit.name] for unit in units if unit.name in heard}
    silent = tuple(dict.fromkeys(players[unit.name] for unit in units if players[unit.name] not in spoke))
    sides = {unit.team for unit in units}
    quiet_sides = len(sides - {unit.team for unit in units if players[unit.name] in spoke})
    names = ", ".join(silent)
    if silent and not overdue:
        message = f"No orders from {names}, and these posts are from before the deadline."
    elif silent and 2 * quiet_sides >= len(sides):
        message = f"{quiet_sides} of the {len(sides)} sides gave no orders: there are none from {names}."
    else:
        return silent, [
            note(f"{name} gave no orders{_in_a_row(state, name)}.", author=name) for name in silent
        ]
    return silent, [Problem("missing", f"{message} {_ADVICE}")]


def _in_a_row(state: State, player: str) -> str:
    missed = state.missed.get(player, 0)
    return f", for {missed + 1} turns in a row" if missed else ""
