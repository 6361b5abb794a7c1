"""Every tile in sight of one tile: `Map.sees` for the whole map at once, which is far quicker.

Sets of tiles are the bits of numbers, on a grid twice the map's size with the looker in its middle. The tiles
that a line crosses then depend only on where it ends.
"""

from functools import lru_cache

from tankery.records import grid
from tankery.records.grid import Tile
from tankery.records.map import Map


def in_sight(map: Map, start: Tile) -> int:
    """A bit for each tile of the map, row by row from the lowest bit."""
    if ("in sight", start) not in map.memo:
        (x, y), columns, rows, own = grid.xy(start), map.columns, map.rows, map.height(start)
        shift = (rows - y) * 2 * columns + columns - x
        levels = {0, *map.heights.values()}
        walls = {level: _walls(map, max(own, level)) << shift for level in levels}
        bits = 0
        for number, tile in enumerate(map.ground):
            row, column = divmod(number, columns)
            singles, corners = _crossed(column - x, row - y, columns, rows)
            blocking = walls[map.heights.get(tile, 0)]
            if not (blocking & singles or (corners and any(blocking & pair == pair for pair in corners))):
                bits |= 1 << number
        map.memo["in sight", start] = bits
    return int(map.memo["in sight", start])


def _walls(map: Map, eye: int) -> int:
    if ("walls", eye) not in map.memo:
        tiles = (tile for tile, ground in map.ground.items() if ground.blocks_sight or map.height(tile) > eye)
        map.memo["walls", eye] = sum(1 << (y * 2 * map.columns + x) for x, y in [grid.xy(t) for t in tiles])
    return int(map.memo["walls", eye])


@lru_cache(maxsize=32768)
def _crossed(dx: int, dy: int, columns: int, rows: int) -> tuple[int, tuple[int, ...]]:
    """The tiles that block a line alone, and the pairs that block it at a corner together."""
    x, y = max(0, -dx), max(0, -dy)
    start, singles, corners = grid.tile_at(x, y), 0, []
    for tiles in grid.between(start, grid.tile_at(x + dx, y + dy)):
        offsets = (grid.offset(start, tile) for tile in tiles)
        bits = sum(1 << ((rows + down) * 2 * columns + columns + across) for across, down in offsets)
        if len(tiles) == 1:
            singles |= bits
        else:
            corners.append(bits)
    return singles, tuple(corners)
