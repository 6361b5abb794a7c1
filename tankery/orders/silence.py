"""Players who gave no orders. Silence usually means that a page was not saved."""

from collections.abc import Collection, Mapping, Sequence

from tankery.records.problems import Problem, note
from tankery.records.state import State
from tankery.records.units import Unit

_SAVE_AGAIN = "Save the thread's last page again, or play the turn without them."
_FORCE = "tankery turn PAGES --force"


def silent_players(
    units: Sequence[Unit], player_of: Mapping[str, str], heard: Collection[str]
) -> tuple[str, ...]:
    """`heard` are the units that were spoken to, or that have a standing order."""
    spoke = {player_of[unit.name] for unit in units if unit.name in heard}
    return tuple(dict.fromkeys(player_of[unit.name] for unit in units if player_of[unit.name] not in spoke))


def silence_problems(
    state: State, units: Sequence[Unit], player_of: Mapping[str, str], silent: Sequence[str], overdue: bool
) -> list[Problem]:
    if not silent:
        return []
    quiet = set(silent)
    sides = {unit.team for unit in units}
    quiet_sides = sides - {unit.team for unit in units if player_of[unit.name] not in quiet}
    names = ", ".join(silent)
    if not overdue:
        return [
            Problem(
                "missing",
                f"No orders yet from {names}, and the deadline has not passed. {_SAVE_AGAIN}",
                settle=_FORCE,
            )
        ]
    if 2 * len(quiet_sides) >= len(sides):
        message = f"{len(quiet_sides)} of the {len(sides)} sides gave no orders: nothing from {names}. {_SAVE_AGAIN}"
        return [Problem("missing", message, settle=_FORCE)]
    return [note(f"{player} gave no orders{_in_a_row(state, player)}.", author=player) for player in silent]


def _in_a_row(state: State, player: str) -> str:
    missed = state.missed.get(player, 0)
    return f", for {missed + 1} turns in a row" if missed else ""
