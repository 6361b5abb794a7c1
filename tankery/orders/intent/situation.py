"""What a unit's crew knows when it is given an order. It has one side's view, so it can tell nothing more."""

from collections.abc import Mapping
from functools import cached_property

from msgspec import structs

from tankery.records import grid
from tankery.records.grid import Facing, Tile
from tankery.records.orders import Order
from tankery.records.state import View
from tankery.records.units import Unit
from tankery.rules import paths
from tankery.rules.contacts import Contact, contacts
from tankery.rules.movement import cannot_move, passable_for, plan_move, reach, speed, within_reserve
from tankery.rules.survey import Survey
from tankery.rules.traffic import Mover, Traffic, conflict

WEIGHED = 8  # the nearest enemies, whose guns a driver minds


class Situation:
    """`order` is the unit's own as far as it is known, and `friends` has those of its side, by unit."""

    def __init__(
        self, view: View, unit: Unit, order: Order | None = None, friends: Mapping[str, Order] | None = None
    ) -> None:
        self.view, self.map, self.unit = view, view.map, unit
        self.order = order or Order(unit.name)
        self._orders = friends or {}
        self.survey = Survey(view)
        self.passable = passable_for(view, unit)

    @cached_property
    def enemies(self) -> list[Contact]:
        """Those in sight or lately seen, the nearest first."""
        known = contacts(self.survey, self.view, self.unit.team, [])
        placed = (enemy for enemy in known if enemy.name not in self.view.deploying)
        return sorted(placed, key=lambda enemy: apart(self.unit.at, enemy.at))

    @cached_property
    def friends(self) -> list[Unit]:
        own = (unit for unit in self.view.units if unit.team == self.unit.team and not unit.out)
        return [unit for unit in own if unit.name != self.unit.name and unit.holds_tile]

    @cached_property
    def reach(self) -> set[Tile]:
        view, unit = self.view, self.unit
        if unit.name in view.deploying:
            return set(view.map.zones.get(unit.team) or view.map.ground)
        pace = speed(view, unit, self.order)
        if pace == speed(view, unit) or cannot_move(view, unit):
            return reach(view, unit)
        return set(self.walk_from(unit.at, within_reserve(unit, pace)))

    @cached_property
    def barred(self) -> set[Tile]:
        """Where another unit will be, as far as the side knows, and its known minefields."""
        others = (unit for unit in self.view.units if unit.holds_tile and unit.name != self.unit.name)
        ends = (self.bound_for(unit) for unit in others)
        return {end[0] for end in ends if end} | (self.map.mines.keys() - {self.unit.at})

    @cached_property
    def walk(self) -> dict[Tile, int]:
        """Every tile that the unit could ever get to, with its distance."""
        return self.walk_from(self.unit.at)

    @cached_property
    def _ways(self) -> list[list[Tile]]:
        """Of the friends that move, each from the tile that it is on."""
        moving = ((unit, self._orders.get(unit.name)) for unit in self.friends)
        ways = (self._way(unit, order) for unit, order in moving if order and order.leaves(unit.at))
        return [] if self.view.deploying else [way for way in ways if len(way) > 1]

    def _way(self, unit: Unit, order: Order) -> list[Tile]:
        return [unit.at, *(step.tile for step in plan_move(self.view, unit, order).steps)]

    def obstructs(self, tile: Tile) -> bool:
        """Whether to drive to a tile would race, block or crash into a friend."""
        own = self._way(self.unit, structs.replace(self.order, to=tile, via=())) if self._ways else []
        for way in self._ways if len(own) > 1 else ():
            if not set(own).isdisjoint(way):
                movers = Mover("friend", way), Mover("own", own)
                Traffic(movers, {}).run()
                if conflict(*movers):
                    return True
        return False

    def walk_from(self, tile: Tile, most: int | None = None) -> dict[Tile, int]:
        alternating = self.view.rules.diagonals == "alternating"
        return paths.flood(
            self.map, tile, self.passable, len(self.map.ground) if most is None else most, alternating
        )

    def bound_for(self, other: Unit) -> tuple[Tile, Facing] | None:
        """Where a friend's order leaves it this turn, or where another stands. None if not yet placed."""
        order = self._orders.get(other.name) if other.team == self.unit.team else None
        if other.name in self.view.deploying:
            return (order.to, order.face or other.facing) if order and order.to else None
        if order is None:
            return other.at, other.facing
        steps = plan_move(self.view, other, order).steps if order.leaves(other.at) else ()
        tile, facing = (steps[-1].tile, steps[-1].facing) if steps else (other.at, other.facing)
        return tile, order.face or facing

    def sees(self, start: Tile, end: Tile) -> bool:
        return self.view.clear(start, end)

    def threats(self, tile: Tile) -> list[float]:
        """What the shot of each enemy that could harm the unit on a tile is worth."""
        survey, own = self.survey, self.survey.figure(self.unit).target
        worths = (
            survey.shot[enemy.figure.shooter, own, False, True, True][survey.lies_from[enemy.expected][tile]]
            for enemy in self.enemies[:WEIGHED]
            if self.sees(enemy.at, tile)
        )
        return [worth for worth in worths if worth]


def apart(start: Tile, end: Tile) -> tuple[int, int]:
    """For sorting: by steps, and then as the crow flies."""
    across, down = grid.offset(start, end)
    return max(abs(across), abs(down)), across * across + down * down
