"""Finding a way over the grid."""

from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from heapq import heappop, heappush

from tankery.records import grid
from tankery.records.grid import Facing, Tile
from tankery.records.map import Map

Passable = Callable[[Tile], bool]
Leg = list[tuple[Facing, Tile]]

# Costs are in half tiles, so that diagonals counted 1-2-1 come out exact.
STRAIGHT = 2


def step_cost(facing: Facing, alternating: bool) -> int:
    return STRAIGHT + 1 if alternating and len(facing) == 2 else STRAIGHT


def squeezes(start: Tile, end: Tile, passable: Passable) -> bool:
    """Whether a step would pass between two blocked corners."""
    corners = _corners(start, end)
    return corners is not None and not passable(corners[0]) and not passable(corners[1])


@cache
def _corners(start: Tile, end: Tile) -> tuple[Tile, Tile] | None:
    (x0, y0), (x1, y1) = grid.xy(start), grid.xy(end)
    return (grid.tile_at(x0, y1), grid.tile_at(x1, y0)) if x0 != x1 and y0 != y1 else None


def exits(map: Map, tile: Tile, passable: Passable) -> Iterator[tuple[Facing, Tile]]:
    for facing, neighbour in map.neighbours(tile):
        if passable(neighbour) and not (len(facing) == 2 and squeezes(tile, neighbour, passable)):
            yield facing, neighbour


def route(map: Map, start: Tile, goal: Tile, passable: Passable, alternating: bool = False) -> Leg:
    """The shortest way, and the straightest among equals. With no way, the one that comes nearest."""
    line, here = _line(start, goal), start
    for facing, tile in line:
        if not passable(tile) or (len(facing) == 2 and squeezes(here, tile, passable)):
            return _search(map, start, goal, passable, alternating)
        here = tile
    return list(line)


@lru_cache(maxsize=1 << 14)
def _line(start: Tile, goal: Tile) -> Leg:
    (x, y), (dx, dy) = grid.xy(start), grid.offset(start, goal)
    length = max(abs(dx), abs(dy))

    def along(span: int, steps: int) -> int:
        return (2 * abs(span) * steps + length) // (2 * length) * (1 if span > 0 else -1)

    tiles = [start, *(grid.tile_at(x + along(dx, n), y + along(dy, n)) for n in range(1, length + 1))]
    return [(grid.bearing(tiles[n], tiles[n + 1]), tiles[n + 1]) for n in range(length)]


def _search(map: Map, start: Tile, goal: Tile, passable: Passable, alternating: bool) -> Leg:
    """A* by length, then by how far the way strays from the straight line."""
    (x0, y0), (x1, y1) = grid.xy(start), grid.xy(goal)
    came: dict[Tile, tuple[Facing, Tile] | None] = {}
    queue: list[tuple[int, int, int, Tile, tuple[Facing, Tile] | None]] = [(0, 0, 0, start, None)]
    while queue and goal not in came:
        _, strayed, cost, tile, parent = heappop(queue)
        if tile in came:
            continue
        came[tile] = parent
        for facing, onward in exits(map, tile, passable):
            if onward not in came:
                x, y = grid.xy(onward)
                wide, tall = abs(x1 - x), abs(y1 - y)
                left = STRAIGHT * max(wide, tall) + (min(wide, tall) if alternating else 0)
                spent = cost + step_cost(facing, alternating)
                off_line = abs((x - x0) * (y1 - y0) - (y - y0) * (x1 - x0))
                heappush(queue, (spent + left, strayed + off_line, spent, onward, (facing, tile)))

    def gap(tile: Tile) -> tuple[int, int]:
        dx, dy = grid.offset(tile, goal)
        return max(abs(dx), abs(dy)), dx * dx + dy * dy

    tile = goal if goal in came else min(came, key=gap)
    leg: Leg = []
    while parent := came[tile]:
        leg.append((parent[0], tile))
        tile = parent[1]
    return leg[::-1]


def flood(
    map: Map, start: Tile, passable: Passable, tiles: int, alternating: bool = False
) -> dict[Tile, int]:
    """Every tile within so many of the start, with its distance."""
    costs: dict[Tile, int] = {}
    queue = [(0, start)]
    while queue:
        cost, tile = heappop(queue)
        if tile in costs:
            continue
        costs[tile] = cost // STRAIGHT
        if cost // STRAIGHT < tiles:
            for facing, onward in exits(map, tile, passable):
                spent = cost + step_cost(facing, alternating)
                if onward not in costs and spent // STRAIGHT <= tiles:
                    heappush(queue, (spent, onward))
    return costs
