"""What can happen in a turn under the core rules. Units and people appear by name.

A type or a field that a later release has added is carried along, as a subclass made on the spot.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any, Literal

from msgspec import Struct, ValidationError, convert, defstruct

from tankery.records.conditions import Condition
from tankery.records.grid import Arc, Facing, Tile
from tankery.records.house import Location
from tankery.records.models import Side
from tankery.records.units import Out, Skill

Phase = Literal["orders", "movement", "duels", "fire", "close combat", "end"]


class Event(Struct, kw_only=True, tag_field="type", tag=str.lower):
    """The turn fills in these fields. Under fog, an event is seen by those who see every unit in it."""

    id: int = 0
    phase: Phase = "orders"
    seen_by: list[str] | None = None  # teams; None without fog
    because: int | None = None  # the id of the event that brought this one about

    @property
    def type(self) -> str:
        return str(self.__struct_config__.tag)

    @property
    def units(self) -> list[str]:
        """Those that it is about, the doer first. A module's event uses the same three fields."""
        return [name for field in ("unit", "target", "other") if (name := getattr(self, field, None))]


class Attempt(Struct):
    """One side of an opposed roll."""

    unit: str
    die: int
    skill: int
    rerolls: list[int] = []  # the dice that broke a tie
    terms: dict[str, int] = {}  # named modifiers, which `skill` includes


class Deploy(Event):
    unit: str
    at: Tile
    facing: Facing
    flag: bool
    wanted: Tile | None = None  # when another unit had that tile


class Contest(Event):
    reason: Literal["race", "block", "crash", "escape", "duel"]
    rolls: list[Attempt]  # in an escape, the gunner and then the driver
    winner: str | None  # only a duel can be tied
    tiebreak: Literal["skill", "mobility", "re-roll"] | None = None
    at: Tile | None = None
    side: Arc | None = None  # of the loser, which a duel's winner may shoot
    moot: bool = False  # the higher roll gained nothing: it was boxed in, or could not turn

    @property
    def units(self) -> list[str]:
        return [attempt.unit for attempt in self.rolls]


class Ranking(Event):
    """The driving roll of a unit that only follows or crosses those in a contest. It can still tip it."""

    unit: str
    die: int
    skill: int
    rerolls: list[int] = []
    terms: dict[str, int] = {}  # named modifiers, which `skill` includes


class Move(Event):
    """A change of tile or facing, or an order to move that came to nothing."""

    unit: str
    path: list[Tile]  # the tiles entered
    start: Tile
    facing: Facing
    to: Tile | None = None
    modes: list[str] = []  # of each step: forward, reverse, or a module's own
    short: str | None = None  # why it fell short: a `Why`, or a module's own
    blocker: str | None = None
    glimpses: dict[str, list[Tile]] = {}  # under fog, the tiles on which each other team saw it


class Reveal(Event):
    """Under fog, a unit has run into one that it could not see."""

    unit: str
    other: str
    at: Tile


class Initiative(Event):
    unit: str
    die: int
    skill: int
    tiebreak: Literal["skill", "mobility", "re-roll"] | None = None  # what put it behind an equal total
    rerolls: list[int] = []
    terms: dict[str, int] = {}  # named modifiers, which `skill` includes


class Shot(Event):
    unit: str
    target: str
    range: int
    die: int
    skill: int
    bonus: int
    against: int
    factors: dict[str, int]
    hit: bool
    chance: str  # to hit, as a fraction
    start: Tile
    end: Tile
    gunner: str
    weapon: str
    ammo: str | None
    indirect: bool = False
    at_will: bool = False
    terms: dict[str, int] = {}  # the gunner's modifiers, which `factors` has too, with their signs turned


class Incoming(Event):
    """Under fog, what a side learns of a shot from a unit that it cannot see."""

    unit: str
    direction: Facing  # from the target towards the shooter
    hit: bool


class NoShot(Event, tag="no_shot"):
    unit: str
    reason: str  # a `Why`, or a module's own
    target: str | None = None
    unmet: str | None = None  # the test of the order's that failed, such as `range` or `target.moving`
    condition: Condition | None = None  # that has the test; for `not`, the one that held
    found: int | str | None = None  # the range, aspect or odds as they were


class Damage(Event):
    unit: str
    side: Side
    armour: float
    penetration: float
    value: int
    die: int
    result: Literal["glance", "hit", "critical"]
    location: Location | None = None
    severity: int | None = None
    location_die: int | None = None
    forced: bool = False  # severity 6 without a roll
    effect: str | None = None  # as it applied to this vehicle: a table's effect, or a variant of one
    by: str | None = None
    terms: dict[str, int] = {}  # named modifiers, which `value` includes


class Harm(Event):
    """An effect that comes from no table roll, such as spilt fuel catching fire."""

    unit: str
    effect: str
    cause: str


class Injury(Event):
    unit: str
    crew: str
    die: int
    before: int
    after: int
    cause: str = "hit"  # hit, fire, firefighting, or a module's own
    modifier: int = 0
    pick: int | None = None  # the die that chose the victim
    among: int | None = None  # its sides: the people aboard
    person: str = ""  # the permanent id
    by: str | None = None
    terms: dict[str, int] = {}  # named modifiers, which `modifier` includes


class Test(Event):
    """die + skill > against + difficulty."""

    unit: str
    crew: str
    task: str  # repair, firefight, escape, rescue, first aid, or a module's own
    uses: Skill
    die: int
    skill: int
    against: int
    difficulty: int
    passed: bool
    what: str | None = None  # the part, the kind of fire, or the patient
    other: str | None = None  # the patient's unit
    remaining: int = 0  # successes that a repair still needs
    person: str = ""
    terms: dict[str, int] = {}  # named modifiers, which `skill` includes


class Leave(Event):
    unit: str
    crew: str
    how: Literal["bailed out", "escaped", "dragged out"]
    helper: str | None = None


class Seat(Event):
    unit: str
    crew: str
    post: str


class Death(Event):
    """A death with no injury die."""

    unit: str
    crew: str
    cause: str  # explosion, wounds, or a module's own
    person: str = ""


class Idle(Event):
    """A task that could not be tried."""

    unit: str
    task: str
    reason: str


class Leak(Event):
    unit: str
    lost: int
    left: int


class Dry(Event):
    unit: str
    dice: list[int]
    tiles: int


class KnockOut(Event, tag="out"):
    unit: str
    reason: Out
    by: str | None = None


class Hold(Event):
    team: str
    turns: int


class Defeat(Event):
    team: str
    reason: Literal["elimination", "flag", "escort"]


class End(Event):
    winner: str | None
    reason: str


def event_types(base: type[Event] = Event) -> Iterator[type[Event]]:
    """The core's, and those of the modules that have been imported."""
    for kind in base.__subclasses__():
        if kind.__module__ != _CARRIED:
            yield kind
            yield from event_types(kind)


def read_events(stored: Iterable[Any]) -> tuple[Event, ...]:
    """A record's events with their types. Raises msgspec's `ValidationError` for one that is damaged."""
    known = {kind.__struct_config__.tag: kind for kind in event_types()}
    events: list[Event] = []
    for plain in convert(stored, list[dict[str, Any]]):
        if not isinstance(tag := plain.get("type"), str):
            raise ValidationError("An event has no type")
        event = convert(plain, _with_fields(known.get(tag, Event), tag, tuple(plain)))
        if "because" not in plain:
            event.because = _likely_cause(event, events)
        events.append(event)
    return tuple(events)


_CARRIED = "carried"  # in place of the module that a type is written in


@lru_cache(maxsize=512)
def _with_fields(kind: type[Event], tag: str, names: tuple[str, ...]) -> type[Event]:
    new = [(name, Any, None) for name in names if name.isidentifier() and not hasattr(kind, name)]
    if kind is not Event and not new:
        return kind
    carrier = defstruct(kind.__name__, new, bases=(kind,), module=_CARRIED, tag=tag, kw_only=True)
    assert issubclass(carrier, Event)
    return carrier


def _likely_cause(event: Event, earlier: list[Event]) -> int | None:
    """The first release stored no causes, but put what a shot did straight after it."""
    if event.phase != "fire" or isinstance(event, Shot | NoShot | Initiative | Contest):
        return None
    for cause in reversed(earlier):
        if isinstance(cause, Shot):
            return cause.id if [cause.target] == event.units else None
        if isinstance(cause, Damage) and cause.units == event.units:
            return cause.id
    return None
