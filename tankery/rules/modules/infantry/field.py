"""The map as a man on foot finds it, where all ground is alike."""

from collections.abc import Iterable

from tankery.records.grid import Tile
from tankery.records.orders import Order
from tankery.records.state import State
from tankery.records.units import Unit
from tankery.rules.modules.infantry.numbers import numbers

Spot = tuple[Tile, int]  # and the floor
Going = frozenset[str]  # of a step, or all that a move has met

OPEN: Going = frozenset()
DIFFICULT = "difficult ground"  # which allows no move at the double
VERY_SLOW = "very slow going"  # which only the first step of a move may be


class Field:
    """He goes round buildings, high walls and deep water, as vehicles do."""

    at_best = OPEN  # the most that the rest of a move could do for its allowance

    def __init__(self, state: State, unit: Unit) -> None:
        self.map = state.map
        self.start: Spot = (unit.at, 0)
        self._numbers = numbers(state.rules)

    def firm(self, tile: Tile) -> bool:
        """Whether he can stand there."""
        return not self.map.ground[tile].bars_vehicles

    def goal(self, tile: Tile, order: Order | None) -> Spot:
        """The floor that he makes for. A waypoint has no order."""
        return tile, 0

    def step(self, spot: Spot, tile: Tile) -> Going | None:
        """None where there is no such step."""
        return OPEN if self.firm(tile) else None

    def stairs(self, spot: Spot) -> Iterable[tuple[Spot, Going]]:
        return ()

    def ending(self, going: Going, end: Spot) -> Going:
        """The going of a whole move, with what depends on where it ends."""
        return going

    def allowance(self, going: Going, double: bool) -> int:
        return self._numbers.double if double else self._numbers.advance

    def named(self, going: Going) -> list[str]:
        """The words for what has set an allowance."""
        return []
