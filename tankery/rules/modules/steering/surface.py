"""The map as one vehicle finds it, and how far each tile is from a goal."""

from collections.abc import Callable, Set
from heapq import heappop, heappush

from tankery.records import grid
from tankery.records.grid import FACINGS, Tile
from tankery.records.state import State
from tankery.rules import paths
from tankery.rules.modules.steering.gears import TILE, Toll
from tankery.rules.movement import DETOUR

Exit = tuple[Tile, Toll]
Tolls = Callable[[Tile, Tile], Toll | None]

NO_WAY = 10_000 * TILE


class Surface:
    """Directions are numbered clockwise from north."""

    def __init__(self, state: State, passable: paths.Passable, tolls: Tolls, parked: Set[Tile]) -> None:
        self.map = state.map
        self.alternating = state.rules.diagonals == "alternating"
        self.parked = parked
        self._passable = passable
        self._tolls = tolls
        self._open: dict[Tile, bool] = {}
        self._exits: dict[tuple[Tile, int], Exit | None] = {}

    def passable(self, tile: Tile) -> bool:
        if tile not in self._open:
            self._open[tile] = self._passable(tile)
        return self._open[tile]

    def exit(self, tile: Tile, direction: int) -> Exit | None:
        key = tile, direction
        if key not in self._exits:
            onward, toll = grid.step(tile, FACINGS[direction]), None
            if onward and self.passable(onward) and not paths.squeezes(tile, onward, self.passable):
                toll = self._tolls(tile, onward)
            self._exits[key] = (onward, toll) if onward and toll else None
        return self._exits[key]


class Distances:
    """A search back from the goal towards the vehicle, resumed whenever a new tile is asked about."""

    def __init__(self, surface: Surface, goal: Tile, towards: Tile) -> None:
        self._surface = surface
        self._goal = goal
        self._towards = towards
        # A diagonal counts a little more than it costs, so that the straighter of two ways is the nearer.
        self._slant = TILE // 2 if surface.alternating else TILE // 4
        self._known: dict[Tile, int] = {}
        self._queue = [(0, 0, goal)]

    def at_least(self, tile: Tile) -> int:
        return self._as_the_crow_flies(tile, self._goal)

    def of(self, tile: Tile) -> int:
        while tile not in self._known and self._queue:
            _, minus_cost, here = heappop(self._queue)
            if here not in self._known:
                self._settle(here, -minus_cost)
        return self._known.get(tile, NO_WAY + self.at_least(tile))

    def stride(self, direction: int, exit: Exit) -> int:
        """What a step adds to a distance."""
        tile, toll = exit
        in_the_way = tile in self._surface.parked and tile != self._goal
        delay = DETOUR * 4 if in_the_way else toll.obstacle
        return toll.cost + delay * TILE + self._slant * (direction % 2)

    def _settle(self, here: Tile, cost: int) -> None:
        self._known[here] = cost
        for facing, before in self._surface.map.neighbours(here):
            direction = (FACINGS.index(facing) + 4) % 8
            if before not in self._known and (exit := self._surface.exit(before, direction)):
                further = cost + self.stride(direction, exit)
                whole = further + self._as_the_crow_flies(before, self._towards)
                heappush(self._queue, (whole, -further, before))

    def _as_the_crow_flies(self, start: Tile, end: Tile) -> int:
        wide, tall = map(abs, grid.offset(start, end))
        return TILE * max(wide, tall) + self._slant * min(wide, tall)
