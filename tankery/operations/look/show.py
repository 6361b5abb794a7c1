"""Looking at a match: where it stands, and any turn's report or map again."""

from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from tankery.campaign.load import load_settings
from tankery.operations.choose import choose_match
from tankery.operations.play.open_turn import OpenTurn, turn_of
from tankery.records.base import Fixed
from tankery.records.campaign import Engine
from tankery.records.problems import InputError, Problem, StoreError, note
from tankery.records.state import State, View
from tankery.records.turn import Record, Ruling
from tankery.rules.fog import view_of, whole
from tankery.store.current import STATE, read_current, stray_copies, write_state
from tankery.store.disk import locked
from tankery.store.matches import MatchFolder
from tankery.text.names import team_among


class Status(Fixed, frozen=True):
    turn: OpenTurn
    view: View  # with the open turn's deadline
    rulings: tuple[Ruling, ...]  # for the next report
    notes: list[Problem]


def match_status(root: Path, match: str | None = None, side: str | None = None) -> Status:
    """With no side this is the GM's view, which fog hides nothing from."""
    folder = choose_match(root, match)
    turn = turn_of(folder, load_settings(root))
    notes = (_catch_up(folder) if turn.current.stale else []) + stray_copies(folder)
    state = replace(turn.state, deadline=None if turn.state.result else turn.deadline)
    if side is None:
        return Status(turn, whole(state), (*turn.current.edits, *turn.rulings), notes)
    return Status(turn, view_of(state, team_named(state, side)), (), notes)


def turn_report(
    root: Path,
    match: str | None = None,
    turn: int | None = None,
    *,
    side: str | None = None,
    engine: Engine | None = None,
    map_url: str | None = None,
) -> list[str]:
    """The posts of a turn, by default the last. With no side, the public ones."""
    from tankery.operations.play.publish import web_address
    from tankery.render.memory import REMEMBERED
    from tankery.render.report import render_report

    folder = choose_match(root, match)
    as_posted = folder.withheld() and not (side or engine or map_url)
    if as_posted and (posts := folder.report(max(folder.turns()) if turn is None else turn)):
        return posts
    record, reveal = shown_record(folder, turn, side)
    return render_report(
        replace(record, map_url=web_address(map_url) or record.map_url),
        folder.before(record),
        load_settings(root),
        root=root,
        engine=engine,
        side=team_named(record.state, side),
        reveal=reveal,
        past=folder.past(record, REMEMBERED),
    )


def team_named(state: State, name: str | None) -> str | None:
    return None if name is None else team_among(name, [team.name for team in state.teams], "this match")


def shown_record(folder: MatchFolder, turn: int | None, side: str | None) -> tuple[Record, bool]:
    """A turn's record, and whether its fog has lifted because the match has ended since."""
    last = folder.last().record
    if turn is not None and not 0 <= turn <= last.turn:
        raise InputError(f"There is no turn {turn}. The match stands at turn {last.turn}.")
    record = last if turn in (None, last.turn) else folder.record(turn or 0)
    return record, record.state.rules.fog and last.state.result is not None and side is None


def _catch_up(folder: MatchFolder) -> list[Problem]:
    """Bring a stale state file up to date before the GM edits it. A read-only copy stays as it is."""
    with suppress(StoreError, OSError), locked(folder.root, wait=False):
        current = read_current(folder)
        if current.stale:
            write_state(folder, current.state, current.digest)
            message = f"It was stale or missing, and has been written again from turn {current.record.turn}."
            return [note(message, file=folder.file(STATE))]
    return []
