"""Tests on a moment of the game, as data. `tankery.rules.judging` says whether one holds."""

from collections.abc import Iterator
from functools import cached_property
from typing import Annotated, Any, ClassVar, Literal

from msgspec import Meta, field, structs

from tankery.records.base import Fixed
from tankery.records.grid import Tile

Bound = Annotated[int, Meta(ge=0, le=1000)]
Aspect = Literal["front", "side", "rear", "top"]
Moment = Literal["before moving", "after moving", "after firing", "end"]  # of a turn
Names = tuple[str, ...]  # any one of them will do


class Span(Fixed, frozen=True, omit_defaults=True):
    """Whole numbers, both ends included. A GM writes 2, 2-5, 3+ or "up to 3"."""

    min: Bound | None = None
    max: Bound | None = None

    def __contains__(self, number: float) -> bool:
        return (self.min is None or number >= self.min) and (self.max is None or number <= self.max)


class UnitTest(Fixed, frozen=True, omit_defaults=True, dict=True):
    """All that is given must be true of the unit."""

    shorthand: ClassVar[str] = "name"
    name: Names = ()
    team: Names = ()
    vehicle: Names = ()
    trait: Names = ()  # its own, its vehicle's, or that of anyone aboard who can act
    status: Names = ()
    ground: Names = ()
    at: tuple[Tile, ...] = ()
    enters: tuple[Tile, ...] = ()  # in this turn's move, whether or not it stops there
    moving: bool | None = None
    fired: bool | None = None  # so far in this turn
    fired_at: Names = ()  # any of these units
    fired_upon: bool | None = None
    seen: bool | None = None  # by any enemy
    damaged: bool | None = None
    out: bool | None = None
    flag: bool | None = None
    on_foot: bool | None = None

    @cached_property
    def given(self) -> tuple[tuple[str, Any], ...]:
        return tuple((key, value) for key, value in structs.asdict(self).items() if value not in (None, ()))

    @cached_property
    def wanted(self) -> tuple[tuple[str, Any], ...]:
        """The same with sets, since an area may have thousands of tiles."""
        return tuple((key, frozenset(v) if isinstance(v, tuple) else v) for key, v in self.given)


class Condition(Fixed, frozen=True, omit_defaults=True, dict=True):
    """All that is given must hold. `unit` is who acts or rolls, and `target` is whom that is aimed at."""

    unit: UnitTest | None = None
    target: UnitTest | None = None
    enters: tuple[Tile, ...] = ()  # short for the unit's own
    range: Span | None = None
    aspect: tuple[Aspect, ...] = ()  # the side of the target that the unit would strike
    indirect: bool | None = None
    ammo: Names = ()  # the round that is fired
    odds: Span | None = None  # to hit, in per cent. This and the next are known only to an order's `only_if`
    penetrates: bool | None = None  # whether a hit could do more than glance
    task: Names = ()  # what a test or contest is for, such as `repair` or `dash`, or what caused an injury
    weather: Names = ()
    turn: Span | None = None
    any: "tuple[Condition, ...]" = ()
    unless: "Condition | None" = field(default=None, name="not")

    @cached_property
    def units_only(self) -> bool:
        """Whether it asks about nothing but `unit` and `target`, as most do."""
        return self == Condition(self.unit, self.target)

    @cached_property
    def entering(self) -> frozenset[Tile]:
        """The tiles of which the unit must have entered one."""
        return frozenset(self.enters or (self.unit.enters if self.unit else ()))

    @cached_property
    def parts(self) -> "tuple[Condition, ...]":
        return tuple(parts_of(self))

    @cached_property
    def keys(self) -> frozenset[str]:
        """All that it tests of any unit."""
        tests = [test for part in self.parts for test in (part.unit, part.target) if test]
        entering = ["enters"] * any(part.enters for part in self.parts)
        return frozenset([*entering, *(key for test in tests for key, _ in test.given)])


ALWAYS = Condition()


def kept_for(ammo: str, wanted: Condition) -> Condition:
    """A shot's condition that a round is spent only when something holds. Else the plain round is fired."""
    return Condition(any=(wanted, Condition(unless=Condition(ammo=(ammo,)))))


def round_kept(condition: Condition) -> tuple[str, Condition] | None:
    """The two that `kept_for` was given, if it made this condition."""
    match condition.any:
        case (wanted, Condition(unless=Condition(ammo=(ammo,)))) if condition == kept_for(ammo, wanted):
            return ammo, wanted
    return None


def parts_of(condition: Condition) -> Iterator[Condition]:
    """Itself, and every condition inside it."""
    yield condition
    for inner in (*condition.any, *filter(None, [condition.unless])):
        yield from parts_of(inner)


def about_a_unit(condition: Condition) -> bool:
    return any(part.unit or part.enters for part in condition.parts)


def about_a_pair(condition: Condition) -> bool:
    return any(part.target or part.range or part.aspect for part in condition.parts)


def waits_until(condition: Condition) -> Moment:
    """Nobody has moved before the moves, or fired before the fire, so a test of either has to wait."""
    if not condition.keys.isdisjoint(("fired", "fired_at", "fired_upon")):
        return "after firing"
    return "before moving" if condition.keys.isdisjoint(("moving", "enters")) else "after moving"
