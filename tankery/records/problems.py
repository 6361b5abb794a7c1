"""What is wrong with a user's input, and the errors that carry it."""

from collections.abc import Iterable, Mapping
from typing import Any, Literal

from tankery.records.base import FORMAT, Fixed

Kind = Literal["invalid", "ambiguous", "illegal", "missing", "note"]


class Problem(Fixed, frozen=True):
    """One fault, question or note. The message says what is wrong and what to do, in plain text."""

    kind: Kind
    message: str
    blocking: bool = True
    unit: str | None = None
    post: str | None = None
    file: str | None = None
    line: int | None = None
    author: str | None = None
    words: str | None = None  # the player's own
    candidates: tuple[str, ...] = ()  # whole orders, any of which settles the question
    settle: str | None = None  # the command to type

    @property
    def ruling(self) -> str | None:
        """Which of the `tankery gm` commands settles it."""
        words = (self.settle or "").split()
        return words[2] if words[1:2] == ["gm"] else None

    def __str__(self) -> str:
        place = f"{self.file}:{self.line}" if self.file and self.line else self.file
        if self.post:
            place = f"post {self.post} by {self.author}" if self.author else f"post {self.post}"
        return f"{place}: {self.message}" if place else self.message


def note(
    message: str,
    *,
    unit: str | None = None,
    post: str | None = None,
    file: str | None = None,
    line: int | None = None,
    author: str | None = None,
) -> Problem:
    """Something that the GM should know, and that stops nothing."""
    return Problem("note", message, False, unit, post, file, line, author)


def json_result(fields: Mapping[str, Any], problems: Iterable[Problem]) -> dict[str, Any]:
    """What `--json` prints and the methods of `Match` return."""
    return {"format": FORMAT, **fields, "problems": list(problems)}


class TankeryError(Exception):
    """The base of every error that tankery raises on purpose."""

    def __init__(self, problems: str | Iterable[Problem]) -> None:
        self.problems = [Problem("invalid", problems)] if isinstance(problems, str) else list(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class InputError(TankeryError):
    """A problem in the user's data. Nothing was written."""


class StoreError(TankeryError):
    """Lock or disk trouble. `committed` says whether the turn happened all the same."""

    def __init__(self, problems: str | Iterable[Problem], committed: bool = False) -> None:
        super().__init__(problems)
        self.committed = committed


def fault(message: str, file: str | None = None, line: int | None = None) -> InputError:
    """An error for one fault in one file."""
    return InputError([Problem("invalid", message, file=file, line=line)])


def disk_trouble(trouble: OSError) -> StoreError:
    place = f"{trouble.filename}: " if trouble.filename else ""
    return StoreError(f"{place}{trouble.strerror or trouble}. Put that right and try again.")
