"""One hand-written file, and every fault that has been found in it."""

from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Self, TypeVar

from tankery.campaign.convert import Converter, Key
from tankery.campaign.scalars import Unreadable, number, spelling
from tankery.campaign.yaml_reader import Node, parse, read_text
from tankery.records import limits
from tankery.records.base import FORMAT
from tankery.records.problems import InputError, Problem, fault

T = TypeVar("T")


class Document:
    """A place in it is a path of keys and list positions, such as `("deploy", "Abel", "at")`."""

    def __init__(self, text: str, file: str) -> None:
        self.file = file
        self.problems: list[Problem] = []
        self._faulty: set[tuple[Key, ...]] = set()
        self._tiles = 0
        self._repeats = 0  # faults reported, counting one that an alias repeats each time
        self.root = parse(text, file, self.problems)
        if self.root.value is None:
            raise fault('This file is empty. It starts with "format: 1", and then its settings.', file, 1)
        if not isinstance(self.root.value, dict):
            raise fault('This file must be made of "name: value" lines.', file, self.root.line)
        self._check_format()

    @classmethod
    def open(cls, root: Path, file: str) -> Self:
        notes: list[Problem] = []
        document = cls(read_text(root, file, notes), file)
        document.problems += notes
        return document

    def muted(self) -> "Document":
        """The same file, for a reading whose faults are not reported."""
        twin = _Muted.__new__(_Muted)
        vars(twin).update(vars(self), problems=[], _faulty=set(), _tiles=0)
        return twin

    def _check_format(self) -> None:
        """Before all else, since a newer format's keys would only be reported as unknown."""
        node = self.node("format")
        if node is None or not isinstance(node.value, str):
            return
        try:
            version = number(node.value, "format", whole=False)
        except Unreadable:
            return
        if version > FORMAT:
            message = (
                f"This file is format {version:g}, and this tankery reads format {FORMAT}. Upgrade tankery."
            )
            raise fault(message, self.file, node.line)
        if version < 1:
            self.fault(("format",), f"There is no format {version:g}. Write format: {FORMAT}.")

    def convert(self, kind: type[T], *at: Key, base: T | None = None, leave: Sequence[str] = ()) -> T | None:
        """The file, or a part of it, as a record that keeps of `base` what the file does not change.

        A faulty value is reported and left at its default, so that the rest can still be checked; the
        result is None only if there is no default. The keys in `leave` are the caller's to convert.
        """
        node = self.node(*at) or Node(None, self.line(*at))
        value: T | None = Converter(self.fault).read(node, kind, at, base, leave)
        return value

    def _walk(self, at: Sequence[Key]) -> tuple[Node | None, int]:
        node, line = self.root, self.root.line
        for key in at:
            if isinstance(node.value, list) and isinstance(key, int) and key < len(node.value):
                node = node.value[key]
                line = node.line
            elif isinstance(node.value, dict) and (name := written_key(node.value, str(key))) is not None:
                node, line = node.value[name], node.line_of(name)
            else:
                return None, line
        return node, line

    def node(self, *at: Key) -> Node | None:
        return self._walk(at)[0]

    def has(self, *at: Key) -> bool:
        node = self.node(*at)
        return node is not None and node.value is not None

    def keys(self, *at: Key) -> list[str]:
        """Nothing, where the file has no mapping."""
        node = self.node(*at)
        return list(node.value) if node and isinstance(node.value, dict) else []

    def entries(self, *at: Key) -> list[str]:
        """The keys of a mapping whose values the caller will convert one by one."""
        node = self.node(*at)
        if node is None or not node.value:
            return []
        if not isinstance(node.value, dict):
            self.fault(at, f'{at[-1]} needs "name: value" lines under it, without dashes.')
            return []
        return list(node.value)

    def line(self, *at: Key) -> int:
        """Of the place, or of as much of it as the file has."""
        return self._walk(at)[1]

    def fault(self, at: Sequence[Key], message: str, line: int | None = None) -> None:
        self._faulty.update(tuple(at[: length + 1]) for length in range(len(at)))
        self._add(Problem("invalid", message, file=self.file, line=line or self.line(*at)))

    def note(self, at: Sequence[Key], message: str) -> None:
        if len(self.problems) < limits.FAULTS:
            self._add(Problem("note", message, False, file=self.file, line=self.line(*at)))

    def _add(self, problem: Problem) -> None:
        if problem not in self.problems:
            self.problems.append(problem)
        self._repeats += problem.blocking
        if (
            self._repeats >= limits.FAULTS * 10
            or sum(found.blocking for found in self.problems) >= limits.FAULTS
        ):
            enough = "There may be more faults than these. Mend them first."
            raise InputError([*self.found(), Problem("invalid", enough, file=self.file)])

    def count_tiles(self, tiles: int, at: Sequence[Key]) -> None:
        """A few letters name a rectangle of thousands of tiles, so they have the same bound as aliases."""
        self._tiles += tiles
        if self._tiles > limits.YAML_VALUES:
            message = (
                f"With its rectangles written out, this is over the limit of {limits.YAML_VALUES:,} values."
            )
            raise fault(message, self.file, self.line(*at))

    def faulty(self, *at: Key) -> bool:
        """Whether a fault has been reported here or further in, so that another would be its echo."""
        return at in self._faulty

    def found(self) -> list[Problem]:
        return sorted(self.problems, key=lambda problem: problem.line or 0)

    def raise_faults(self) -> None:
        if any(problem.blocking for problem in self.problems):
            raise InputError(self.found())


class _Muted(Document):
    def _add(self, problem: Problem) -> None:
        pass


def written_key(entries: Collection[str], key: str) -> str | None:
    """The key as the file spells it."""
    if key in entries:
        return key
    wanted = spelling(key)
    return next((name for name in entries if spelling(name) == wanted), None)
