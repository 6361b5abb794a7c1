"""The turn for which orders are being taken."""

from datetime import datetime
from pathlib import Path

from tankery.campaign.load import load_settings
from tankery.operations.choose import choose_match
from tankery.operations.clock import moment
from tankery.operations.play.players import with_replacements
from tankery.records import limits
from tankery.records.base import Fixed
from tankery.records.campaign import Settings
from tankery.records.problems import InputError, Problem
from tankery.records.state import State
from tankery.records.turn import Record, Ruling
from tankery.store.current import Current, read_current
from tankery.store.matches import MatchFolder, refuse_if_copied
from tankery.store.rulings import read_rulings
from tankery.store.secrets import SECRETS, find_secret, matching
from tankery.text.shell import argument


class OpenTurn(Fixed, frozen=True):
    settings: Settings
    current: Current
    rulings: tuple[Ruling, ...]  # given by command; the state file's edits are in `current`
    state: State  # with the edits and the replaced players
    withdrawn: tuple[Record, ...]  # earlier tries at this turn, oldest first

    @property
    def folder(self) -> MatchFolder:
        return self.current.folder

    @property
    def number(self) -> int:
        return self.current.record.turn + 1

    @property
    def revision(self) -> int:
        return self.withdrawn[-1].revision + 1 if self.withdrawn else 1

    @property
    def edited(self) -> State | None:
        return self.current.state if self.current.edits else None

    @property
    def played(self) -> Record | None:
        """The latest withdrawn try that rolled dice. Its dice and its posts are this turn's."""
        return next((record for record in reversed(self.withdrawn) if record.dice.secret), None)

    @property
    def deadline(self) -> datetime | None:
        played = self.played
        ruled = self.ruled("deadline")
        # A withdrawn turn knows of a deadline given as a flag, but not of rulings made since.
        if played and ruled == [ruling for ruling in played.rulings if ruling.kind == "deadline"]:
            return played.deadline
        return moment(ruled[-1].text, self.settings) if ruled else self.state.deadline

    @property
    def commitment(self) -> str:
        replaced = self.ruled("secret")
        return (replaced[-1].after or "") if replaced else self.current.record.dice.next_commitment

    def ruled(self, kind: str) -> list[Ruling]:
        return [ruling for ruling in self.rulings if ruling.kind == kind]

    def posts_ruled(self, kind: str) -> set[str]:
        """Those admitted or those ignored. The later ruling on a post stands."""
        last = {ruling.text: ruling.kind for ruling in self.rulings if ruling.kind in ("admit", "ignore")}
        return {post for post, ruled in last.items() if ruled == kind}

    def find_secret(self) -> bytes | None:
        revealed = matching(self.played.dice.secret, self.commitment) if self.played else None
        return revealed or find_secret(self.folder.root, self.commitment)

    def secret(self) -> bytes:
        secret = self.find_secret()
        if secret is None:
            raise InputError([self.lost_secret()])
        return secret

    def lost_secret(self) -> Problem:
        settle = f'tankery gm secret --match {argument(self.folder.name)} --why "..."'
        message = (
            f"The dice secret of turn {self.number} is lost or damaged. Put the {SECRETS} folder back from a "
            f"backup. If you cannot, `{settle}` makes a new secret, and the report says so."
        )
        return Problem("missing", message, file=f"{SECRETS}/{self.commitment[:32]}", settle=settle)


def turn_of(folder: MatchFolder, settings: Settings) -> OpenTurn:
    """Whether or not the match is over."""
    current = read_current(folder)
    number = current.record.turn + 1
    rulings = read_rulings(folder, number)
    withdrawn = tuple(folder.record(*place) for place in folder.undone(number))
    return OpenTurn(settings, current, rulings, with_replacements(current.state, rulings), withdrawn)


def open_turn(root: Path, match: str | None) -> OpenTurn:
    settings = load_settings(root)
    turn = turn_of(choose_match(root, match), settings)
    refuse_if_copied(turn.folder, turn.current.record)
    result = turn.state.result
    if result and turn.current.record.state.result:
        outcome = f"{result.winner} won" if result.winner else "nobody won"
        raise InputError(
            f'The match "{turn.folder.name}" is over: {outcome} on turn {turn.number - 1}. '
            "`tankery undo` takes that turn back."
        )
    if turn.number > limits.TURNS:
        raise InputError(
            f"This match has reached the limit of {limits.TURNS} turns. "
            "To give it a result, run `tankery undo` and then `tankery gm end`."
        )
    return turn
