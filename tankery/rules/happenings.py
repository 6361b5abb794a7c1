"""The moments of a turn at which the rule modules are given a hand. A module may add kinds of its own."""

from collections.abc import Set

from msgspec import Struct

from tankery.records.events import Damage
from tankery.records.grid import Tile
from tankery.records.state import State
from tankery.records.units import Unit
from tankery.rules.plans import Plan
from tankery.rules.shots import Aim


class Happening(Struct):
    pass


class TurnBegins(Happening):
    """Before anything moves: special actions, drift, and orders that need rewriting."""


class Planned(Happening):
    """One side's moves have been planned, and may still be changed."""

    seen: State  # what that side knows
    plans: dict[str, Plan]
    parked: Set[Tile]


class AllHaveMoved(Happening):
    pass


class Firing(Happening):
    """The shot is certain to be fired."""

    aim: Aim


class Struck(Happening):
    """After any hit, a glance included."""

    aim: Aim
    target: Unit
    damage: Damage | None


class Fired(Happening):
    """All that the shot hit has been resolved."""

    aim: Aim


class AllHaveFired(Happening):
    """The time for close combat."""


class TurnEnds(Happening):
    """After repairs, before the dying die."""
