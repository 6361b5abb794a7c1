"""Ending a match without a fight: by the GM's word, or because teams concede."""

from collections.abc import Collection
from pathlib import Path

import msgspec

from tankery.operations.clock import now
from tankery.operations.look.show import team_named
from tankery.operations.play.open_turn import OpenTurn, open_turn
from tankery.operations.play.publish import Played, publish
from tankery.records.events import End
from tankery.records.state import Result, State
from tankery.records.turn import Correction, DiceProof, Record, Ruling
from tankery.rules.dice import SCHEME
from tankery.rules.turn import RULES_VERSION
from tankery.store.current import write_state
from tankery.store.disk import locked
from tankery.store.rulings import add_ruling


def end_match(root: Path, match: str | None, winner: str | None, why: str | None = None) -> Played:
    """With no winner it is a draw."""
    with locked(root):
        turn = open_turn(root, match)
        state = turn.state.copy()
        state.result = Result(team_named(state, winner), "ruling")
        return close_match(turn, state, Ruling("edit", "The match was ended by the GM", why))


def concede(root: Path, match: str | None, teams: Collection[str], why: str | None = None) -> Played | None:
    """The teams' units surrender. If two teams fight on, that is only a ruling for the open turn."""
    with locked(root):
        turn = open_turn(root, match)
        state = turn.current.state.copy()
        for unit in state.units:
            if unit.team in teams and not unit.out:
                unit.out = "surrendered"
        ruling = Ruling("edit", f"{' and '.join(teams)} conceded", why)
        left = [team.name for team in state.teams if team.name not in teams and team.lost_on is None]
        if len([name for name in left if any(u.team == name and not u.out for u in state.units)]) > 1:
            write_state(turn.folder, state, turn.current.digest)
            add_ruling(turn.folder, turn.number, ruling)
            return None
        for team in state.teams:
            if team.name in teams and team.lost_on is None:
                team.lost_on = turn.number
        winner = next((unit.team for unit in state.units if unit.team in left and not unit.out), None)
        state.result = Result(winner, "conceded")
        return close_match(turn, state, ruling)


def close_match(
    turn: OpenTurn, ended: State, *rulings: Ruling, story: str | None = None, dry_run: bool = False
) -> Played:
    """A last record with no orders. It rolls nothing, so the secret stays unspent in case it is undone."""
    assert ended.result
    last = turn.withdrawn[-1] if turn.withdrawn else None
    record = Record(
        rules_version=RULES_VERSION,
        turn=turn.number,
        revision=turn.revision,
        previous=turn.current.digest,
        resolved=now(),
        newest=turn.current.record.newest,
        rulings=(*turn.current.edits, *turn.rulings, *rulings),
        correction=Correction(turn.folder.withdrawal(last.turn, last.revision).why) if last else None,
        story=story,
        dice=DiceProof(SCHEME, None, None, None, turn.commitment),
        events=(End(ended.result.winner, ended.result.reason, id=1, phase="end"),),
        edited=turn.edited,
        state=msgspec.structs.replace(ended, turn=turn.number, deadline=None),
    )
    return publish(turn.folder, record, turn.state, turn.settings, dry_run=dry_run)
