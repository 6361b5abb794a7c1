"""What a walker is built like, and the state that it is in."""

from typing import Annotated, Literal, get_args

from msgspec import Meta

from tankery.records.base import Fixed
from tankery.records.house import Count, Rules
from tankery.records.models import Mount, Walker, WeightClass
from tankery.records.state import State
from tankery.records.units import Unit
from tankery.rules.hooks import Slot
from tankery.rules.modules.momentum.handling import heading_of
from tankery.rules.modules.momentum.records import NAME as MOMENTUM
from tankery.rules.modules.walkers.settings import NAME, SETTINGS

LIGHT, MEDIUM, HEAVY, SUPER_HEAVY = 1, 2, 3, 4

LegHarm = Literal["jarred", "damaged", "crippled", "lost"]  # the first two can be mended
Job = Literal["squat", "stand", "brace", "ready", "seal", "transform", "club", "clear wire", "haul"]


class BadLeg(Fixed, frozen=True):
    number: Annotated[int, Meta(ge=1, le=8)]  # odd on the left, even on the right
    harm: LegHarm


class Body(Fixed, frozen=True, omit_defaults=True):
    """Of a tank, only `pierced` is kept, and of a man on foot only the last two."""

    squatting: bool = False
    down: Literal["toppled", "collapsed"] | None = None
    braced: bool = False
    sealed: bool = False
    unready: bool = False  # its arm hangs at its side
    club: bool = False
    legs: tuple[BadLeg, ...] = ()
    bogged: bool = False
    trailing_wire: bool = False
    job: Job | None = None
    actions_left: Count = 0
    moved_last_turn: bool = False
    hurried: bool = False  # more than half of a full move, in the last turn
    cover: Literal["watching", "lying low", "fired"] = (
        "watching"  # what it did in the last turn, if squatting
    )
    twenties: Count = 0  # that its hopper has rolled
    last_was_twenty: bool = False
    hopper_spent: bool = False
    pierced: bool = False
    buckled: bool = False  # by a ram, so that it cannot transform
    foe: str | None = None  # that it has gone into close combat with
    afraid_of: str | None = None
    broken: bool = False


BODY = Slot(NAME, Body)
_PLAIN = Walker()


def on_legs(unit: Unit) -> bool:
    """A walker that has folded itself onto wheels or tracks is not."""
    return unit.model.locomotion == "walker"


def upright(unit: Unit) -> bool:
    return on_legs(unit) and not unit.out and BODY.of(unit).down is None


def build(unit: Unit) -> Walker:
    return unit.model.walker or _PLAIN


def biped(unit: Unit) -> bool:
    return build(unit).legs == 2


def mount(unit: Unit) -> Mount:
    return build(unit).mount or ("hull" if unit.model.turret == "none" else "shoulder")


def weight_class(rules: Rules, unit: Unit) -> int:
    walker = unit.model.walker
    if walker:
        return SUPER_HEAVY if walker.legs == 8 else LIGHT + get_args(WeightClass).index(walker.weight_class)
    return LIGHT + sum(unit.model.weight_t >= tonnes for tonnes in SETTINGS.under(rules).class_tonnes)


def has_momentum(rules: Rules) -> bool:
    return MOMENTUM in rules.modules


def running(state: State, unit: Unit) -> bool:
    """Whether it has momentum's direction marker. Without one it is stopped."""
    return has_momentum(state.rules) and heading_of(state, unit) is not None
