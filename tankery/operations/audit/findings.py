"""What an audit found, whether of a campaign's records or of pasted reports."""

from collections.abc import Iterable

from tankery.records.base import Changing
from tankery.records.problems import Problem, note
from tankery.records.turn import Roll
from tankery.rules.dice import keyed_roll


class Audit(Changing):
    turns: int = 0
    rolls: int = 0
    replayed: int = 0
    problems: list[Problem] = []  # faults, and notes on what was skipped

    @property
    def sound(self) -> bool:
        return not any(problem.blocking for problem in self.problems)

    def fault(self, message: str, file: str | None = None) -> None:
        self.problems.append(Problem("invalid", message, file=file))

    def skip(self, message: str, file: str | None = None) -> None:
        self.problems.append(note(message, file=file))


def check_rolls(
    audit: Audit, where: str, secret: bytes, salt: str, rolls: Iterable[Roll], file: str | None = None
) -> None:
    for roll in rolls:
        audit.rolls += 1
        value = keyed_roll(secret, salt, roll.key, roll.sides) if roll.sides > 0 else None
        if value != roll.value:
            audit.fault(
                f"{where}: the roll {roll.key} is given as {roll.value}, but the dice say {value}.", file
            )
