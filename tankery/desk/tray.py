"""The pages and messages that the GM has put on the desk for one turn. They are never written to disk."""

from dataclasses import dataclass, field
from itertools import count
from pathlib import PurePath

from msgspec.structs import replace

from tankery.forums.inputs import Input
from tankery.operations.play.thread import Pages
from tankery.records.limits import DESK_BYTES
from tankery.records.problems import InputError, fault

TOO_MUCH = f"That is past the limit of {DESK_BYTES // 1_000_000} MB for one turn's pages. Give fewer of them."


@dataclass
class Tray:
    inputs: dict[str, Input] = field(default_factory=dict)
    since: str = ""
    saved_at: str = ""
    supplement: bool = False  # it began with a message, on top of a withdrawn turn's posts

    @property
    def pages(self) -> Pages:
        times = {"since": self.since or None, "saved_at": self.saved_at or None}
        return Pages(list(self.inputs.values()), supplement=self.supplement, **times)

    def add(self, given: Input, supplement: bool = False) -> None:
        """A browser offers one name for every page of a thread, so a name that is taken replaces nothing."""
        path = PurePath(given.name)
        self.supplement = self.supplement if self.inputs else supplement
        # Two players may well send the same words, so only a copy under the same name is a repeat.
        for one in list(self.inputs.values()):
            if (one.data, one.author) == (given.data, given.author) and one.name.startswith(path.stem):
                self.remove(one.name)
        if sum(len(one.data) for one in (*self.inputs.values(), given)) > DESK_BYTES:
            raise fault(TOO_MUCH, given.name)
        names = (f"{path.stem} ({number}){path.suffix}" if number > 1 else given.name for number in count(1))
        name = next(name for name in names if name not in self.inputs)
        self.inputs[name] = replace(given, name=name)

    def remove(self, name: str) -> None:
        self.inputs.pop(name, None)

    def credit(self, name: str, author: str) -> None:
        if name not in self.inputs:
            raise InputError(f'"{name}" is no longer on the desk. Drop it here again.')
        self.inputs[name] = replace(self.inputs[name], author=author)
