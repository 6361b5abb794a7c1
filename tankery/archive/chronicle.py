"""A match's turns as the public, or one side, may know them. The archive and the log read no other way."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from tankery.orders.notation.write import write_order
from tankery.records.map import Map
from tankery.records.orders import Order
from tankery.records.state import State, View
from tankery.records.turn import Record, Ruling
from tankery.rules.fog import record_for, whole
from tankery.store.matches import MatchFolder
from tankery.text.names import find

_RULINGS = {
    "order": "Order set by the GM",
    "admit": "Post admitted",
    "ignore": "Post set aside",
    "deadline": "Deadline moved",
    "roll": "The GM rolled",
    "edit": "Changed by the GM",
    "player": "Change of player",
    "force": "Played in spite of",
    "secret": "Lost dice secret replaced",
    "undo": "Turn taken back",
    "stunt": "Stunt",
    "effect": "By the GM",
}


class Turn(NamedTuple):
    record: Record
    before: State | None
    promised: str | None  # the commitment that the turn before published

    @property
    def view(self) -> View:
        """All of the state, which has been cut already."""
        return whole(self.record.state)

    def reading(self, order: Order) -> str:
        return write_order(whole(self.before or self.record.state), order)


class Chronicle:
    def __init__(self, side: str | None = None) -> None:
        self._side = side
        self._maps: list[Map] = []

    def turns(self, folder: MatchFolder, numbers: Iterable[int]) -> Iterator[Turn]:
        """Once a match is over, its earlier turns come out of the fog too."""
        over = folder.glance(folder.turns()[-1]).state.result is not None
        previous = None
        for number in numbers:
            if number and (previous is None or previous.turn != number - 1):
                previous = self._read(folder, number - 1, over)
            record = self._read(folder, number, over)
            before = record.edited or (previous.state if previous else None)
            yield Turn(record, before, previous.dice.next_commitment if previous else None)
            previous = record

    def _read(self, folder: MatchFolder, number: int, over: bool) -> Record:
        record = folder.record(number)
        # Equal maps become one, so that they share the lines of sight worked out so far.
        if record.state.map not in self._maps:
            self._maps.append(record.state.map)
        record.state.map = self._maps[self._maps.index(record.state.map)]
        side = self._side and find(self._side, (team.name for team in record.state.teams))
        return record_for(record, side, over)


def change_text(ruling: Ruling) -> str:
    was_and_now = [f"was {ruling.before}"] * bool(ruling.before) + [f"now {ruling.after}"] * bool(
        ruling.after
    )
    outcome = ruling.after if ruling.kind == "roll" else ", ".join(was_and_now)
    return f"{ruling.text}: {outcome}" if outcome else ruling.text


def ruling_text(ruling: Ruling) -> str:
    what = change_text(ruling) or "something that each side is told as it sees it"
    return f"{_RULINGS[ruling.kind]}: {what}" + (f" ({ruling.why})" if ruling.why else "")
