"""The tiles that a gunner watches, where the ground is given by its relation to something."""

from tankery.orders.intent.marks import degrees_between, locate
from tankery.orders.intent.relations import CLOSE, fit_for
from tankery.orders.intent.situation import Situation
from tankery.orders.intent.wishes import Where
from tankery.records import grid
from tankery.records.grid import Tile


def area_of(where: Where, situation: Situation) -> tuple[Tile, ...]:
    """Raises UnclearError if the map has no such ground."""
    map, mark = situation.map, locate(where.of, situation, anywhere=True)
    if where.how == "in" and not all(map.ground[tile].bars_vehicles for tile in mark.tiles):
        return mark.tiles
    if where.how == "side of":
        test = fit_for(where, situation)
        return tuple(tile for tile in map.ground if test(tile) is not None)
    most = where.tiles or (1 if where.how in ("in", "beside") else CLOSE)
    around = [tile for tile in map.ground if grid.distance(tile, mark.nearest(tile)) <= most]
    if where.how != "behind":
        return tuple(around)
    eye = grid.xy(situation.unit.at)
    return tuple(
        tile for tile in around if degrees_between(grid.xy(mark.nearest(tile)), eye, grid.xy(tile)) > 120
    )
