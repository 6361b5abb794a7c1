"""A turn while it is being played: the state, the orders, the dice and what has happened so far."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Protocol

from tankery.records.events import Event, Phase
from tankery.records.grid import Arc
from tankery.records.orders import Order
from tankery.records.state import State
from tankery.records.turn import Roll
from tankery.records.units import Unit
from tankery.rules.dice import Dice
from tankery.rules.plans import Drive

Throw = tuple[str, int, int]  # key, sides, value
Entry = tuple[Event, list[Throw]]


class Scripted(Protocol):
    """What the core asks of a GM's own rules in the middle of a phase."""

    @property
    def watches_steps(self) -> bool: ...

    def set_off(self) -> None: ...

    def stepped(self, drive: Drive) -> str | None: ...

    def pulled_up(self) -> None: ...

    def result(self, unit: Unit, name: str, by: Unit | None) -> None: ...


class Battle:
    def __init__(self, state: State, orders: Iterable[Order], dice: Dice) -> None:
        self.before = state
        self.state = state.copy()
        self.rules = state.rules
        # By id, so that nothing depends on the order in which units are listed.
        self.units = sorted(self.state.units, key=lambda unit: unit.id)
        self.named = {unit.name: unit for unit in self.units}
        self.orders = {order.unit: order for order in orders}
        self.phase: Phase = "orders"
        self.entries: list[Entry] = []
        self.script: Scripted | None = None

        self.drives: dict[str, Drive] = {}
        self.duels: dict[tuple[str, str], Arc] = {}  # the side that one duellist may shoot of the other
        self.no_move: dict[str, str] = {}  # units that spend their move on something else, and on what
        self.no_shot: dict[str, str] = {}  # the same for their shot
        self.busy: set[str] = set()  # ids of the people who drove or fired
        self.fired: set[str] = set()
        self.replied: set[str] = set()  # units that have fired out of turn
        self.witness: str | None = None  # under fog, a team that sees what is logged, wherever it happens

        self._logged = 0
        self._cause: int | None = None
        self._dice = dice
        self._uses: dict[str, int] = {}
        self._thrown: list[Throw] = []

    def order(self, unit: Unit) -> Order:
        return self.orders.get(unit.name) or Order(unit.name)

    def fighting(self) -> list[Unit]:
        return [unit for unit in self.units if not unit.out]

    def with_tasks(self) -> list[Unit]:
        """Those in the fight whose orders have any."""
        names = {name for name, order in self.orders.items() if order.tasks}
        return [unit for unit in self.units if unit.name in names and not unit.out] if names else []

    def vehicles(self) -> list[Unit]:
        return [unit for unit in self.units if not unit.out and not unit.on_foot]

    def add(self, unit: Unit) -> None:
        """Bring a new unit into the match."""
        self.state.units.append(unit)
        self.named[unit.name] = unit
        self.units = sorted(self.state.units, key=lambda unit: unit.id)

    def throw(self, unit: Unit, purpose: str, other: str | None = None, sides: int = 6) -> Throw:
        """Roll a die that stays off the record unless it is given to `log`."""
        key = f"{unit.id}/{purpose}/{other}" if other else f"{unit.id}/{purpose}"
        uses = self._uses[key] = self._uses.get(key, 0) + 1
        if uses > 1:
            key = f"{key}/{uses}"
        return key, sides, self._dice.roll(key, sides)

    def roll(self, unit: Unit, purpose: str, other: str | None = None, sides: int = 6) -> int:
        """Roll a die for the next event that is logged. `other` is the id of a unit or a person."""
        throw = self.throw(unit, purpose, other, sides)
        self._thrown.append(throw)
        return throw[2]

    def log(self, event: Event, throws: Iterable[Throw] = ()) -> None:
        self._logged += 1
        event.id, event.phase, event.because = self._logged, self.phase, event.because or self._cause
        if self.witness:
            event.seen_by = [self.witness]
        self._thrown += throws
        self.entries.append((event, self._thrown))
        self._thrown = []

    @contextmanager
    def because(self, event: Event) -> Iterator[None]:
        """What is logged inside names this event as its cause. It is logged first, if it has not been."""
        if not event.id:
            self.log(event)
        outer, self._cause = self._cause, event.id
        try:
            yield
        finally:
            self._cause = outer

    def take_since(self, count: int) -> list[Entry]:
        """Lift the latest entries out of the log, to be put back where they read better."""
        taken = self.entries[count:]
        del self.entries[count:]
        return taken

    def close(self) -> tuple[list[Event], list[Roll]]:
        """Number the events, and tie each roll to the first event that used it."""
        assert not self._thrown, f"rolled for no event: {self._thrown}"
        rolls: dict[str, Roll] = {}
        numbers = {event.id: number for number, (event, _) in enumerate(self.entries, 1)}
        for number, (event, throws) in enumerate(self.entries, 1):
            event.id, event.because = number, event.because and numbers.get(event.because)
            for key, sides, value in throws:
                if key not in rolls:
                    rolls[key] = Roll(key, sides, value, number)
        return [event for event, _ in self.entries], list(rolls.values())
