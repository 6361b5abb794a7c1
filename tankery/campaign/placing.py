"""Sensible places for units whose tiles nobody has chosen."""

from collections.abc import Collection, Iterable

from tankery.records import grid
from tankery.records.grid import Facing, Tile
from tankery.records.map import Map


def facing_inward(board: Map, tile: Tile) -> Facing:
    """Straight away from the nearest edge."""
    x, y = grid.xy(tile)
    east, south = (2 * x + 1) / board.columns - 1, (2 * y + 1) / board.rows - 1
    if abs(east) > abs(south):
        return "W" if east > 0 else "E"
    return "N" if south >= 0 else "S"


def line_up(board: Map, zone: Iterable[Tile], count: int, taken: Collection[Tile] = ()) -> list[Tile]:
    """Spread evenly over the zone's firm ground. There are fewer than `count` if it has no room for them."""
    free = [tile for tile in zone if tile not in taken and not board.ground[tile].bars_vehicles]
    easy = [tile for tile in free if board.ground[tile].name in ("open", "road")]
    tiles = easy if len(easy) >= count else free
    if len(tiles) <= count:
        return tiles
    columns, rows = (len({grid.xy(tile)[axis] for tile in tiles}) for axis in (0, 1))
    tiles.sort(key=lambda tile: grid.xy(tile) if columns >= rows else grid.xy(tile)[::-1])
    return [tiles[(2 * place + 1) * len(tiles) // (2 * count)] for place in range(count)]


def huddle(board: Map, centre: Tile, count: int, taken: Collection[Tile]) -> list[Tile]:
    """The centre, then the nearest free tiles that adjoin those before them."""
    tiles = [centre]
    for tile in tiles:
        if len(tiles) >= count:
            break
        around = sorted(board.neighbours(tile), key=lambda neighbour: len(neighbour[0]))
        tiles += [
            t for _, t in around if t not in tiles and t not in taken and not board.ground[t].bars_vehicles
        ]
    return tiles[:count]
