"""A map from a seed: the same from either end, with every tile that a tank can stand on within its reach."""

from collections.abc import Iterator, Sequence
from itertools import count, islice, product
from random import Random
from typing import TypeVar

from tankery.records import grid, limits
from tankery.records.grid import Tile
from tankery.records.map import Map
from tankery.records.problems import InputError

T = TypeVar("T")
SMALLEST = 10
_TRIES = 20
_ZONE_DEPTH, _ZONE_WIDTH = 2, 12
# In pairs, since whatever is on one half is on the other too.
_NAMES = {
    "#": (("Ash Farm", "Elm Farm"), ("the dairy", "the forge"), ("the chapel", "the mill")),
    "T": (("Crow Wood", "Hare Wood"), ("the spinney", "the thicket")),
    "hill": (("Beacon Hill", "Gibbet Hill"), ("the barrow", "the knoll")),
}


def generate_map(columns: int, rows: int, seed: str, name: str = "") -> Map:
    if not (SMALLEST <= columns <= limits.COLUMNS and SMALLEST <= rows <= limits.ROWS):
        sizes = f"{SMALLEST}x{SMALLEST} to {limits.COLUMNS}x{limits.ROWS}"
        raise InputError(f"A generated map is from {sizes} tiles, not {columns}x{rows}.")
    drafts = (_Draft(columns, rows, f"{seed}/{attempt}").laid_out(name) for attempt in count())
    connected = (board for board in drafts if not cut_off(board))
    # On a small map the road may leave no room to screen the zones, and then the next will have to do.
    return next((board for board in islice(connected, _TRIES) if not _zones_in_sight(board)), None) or next(
        connected
    )


def _zones_in_sight(board: Map) -> bool:
    return any(board.sees(*line) for line in product(*board.zones.values()))


def cut_off(board: Map) -> set[Tile]:
    """The tiles that a tank can stand on but not drive to from the largest part of the map."""
    left, parts = set(board.drivable), []
    while left:
        part = [min(left)]
        left.remove(part[0])
        for tile in part:
            beside = {other for facing, other in board.neighbours(tile) if len(facing) == 1} & left
            left -= beside
            part += beside
        parts.append(part)
    return {tile for part in sorted(parts, key=len)[:-1] for tile in part}


class _Draft:
    def __init__(self, columns: int, rows: int, seed: str) -> None:
        self.columns, self.rows = columns, rows
        self.random = Random(seed).random  # the one method that Python keeps the same in every version
        self.ground = {grid.tile_at(x, y): "." for y in range(rows) for x in range(columns)}
        self.heights: dict[Tile, int] = {}
        self.places: dict[str, tuple[Tile, ...]] = {}
        edge = max(1, (columns - _ZONE_WIDTH + 1) // 2)
        self.north = [grid.tile_at(x, y) for y in range(_ZONE_DEPTH) for x in range(edge, columns - edge)]
        self.south = [self.twin(tile) for tile in reversed(self.north)]

    def laid_out(self, name: str) -> Map:
        self.lay_road()
        if self.rows >= 13 and self.random() < 0.4:
            self.lay_river()
        area = self.columns * self.rows
        for kind, every, sizes in (("#", 130, (1, 2, 3)), ("hill", 220, (2, 3)), ("T", 90, (3, 4, 6))):
            names = iter(_NAMES[kind])
            for _ in range(max(1, round(area / every))):
                self.lay_patch(kind, self.pick(sizes), next(names, ()))
        self.screen_zones()
        return self.as_map(name)

    def as_map(self, name: str = "") -> Map:
        symbols = "".join(self.ground.values())
        terrain = tuple(symbols[at : at + self.columns] for at in range(0, len(symbols), self.columns))
        zones = {"north": tuple(self.north), "south": tuple(self.south)}
        heights = {tile: self.heights[tile] for tile in sorted(self.heights, key=grid.xy)}
        return Map(terrain, name, heights, self.places, zones)

    def pick(self, choices: Sequence[T]) -> T:
        return choices[int(self.random() * len(choices))]

    def twin(self, tile: Tile) -> Tile:
        x, y = grid.xy(tile)
        return grid.tile_at(self.columns - 1 - x, self.rows - 1 - y)

    def paint(self, tile: Tile, symbol: str) -> None:
        self.ground[tile] = self.ground[self.twin(tile)] = symbol

    def free(self, tile: Tile | None) -> bool:
        """Open, level, and clear of the zones."""
        if tile is None or self.ground.get(tile) != "." or tile in self.heights:
            return False
        return _ZONE_DEPTH < grid.xy(tile)[1] < self.rows - 1 - _ZONE_DEPTH

    def lay_road(self) -> None:
        """It bends, or it would be a line of fire from zone to zone."""
        centre, middle = self.columns // 2, (self.rows - 1) // 2
        column = centre + self.pick((-3, -2, 1, 2))
        bend = self.pick(range(_ZONE_DEPTH + 1, middle))
        across = range(min(column, centre), max(column, centre) + 1)
        stretch = [*product([column], range(bend)), *product(across, [bend])]
        for x, y in [*stretch, *product([centre], range(bend, self.rows // 2 + 1))]:
            self.paint(grid.tile_at(x, y), "=")

    def lay_river(self) -> None:
        row, ford = (self.rows - 1) // 2, self.pick(range(1, self.columns // 2 - 2))
        for x in range(self.columns):
            if self.ground[tile := grid.tile_at(x, row)] == ".":
                self.paint(tile, "~")
        west = [grid.tile_at(x, y) for x in (ford, ford + 1) for y in sorted({row, self.rows - 1 - row})]
        for tile in west:
            self.paint(tile, ",")
        self.name(("the west ford", "the east ford"), west)

    def lay_patch(self, kind: str, size: int, names: Sequence[str]) -> None:
        spots = [tile for tile in self.ground if self.free(tile) and tile != self.twin(tile)]
        if not spots:
            return
        # Of two, the one nearer the middle, where the fighting will be.
        patch = [min(self.pick(spots), self.pick(spots), key=lambda at: grid.distance(at, self.twin(at)))]
        while len(patch) < size and (edge := list(self.around(patch))):
            patch.append(self.pick(edge))
        for tile in patch:
            if kind == "hill":
                self.heights[tile] = self.heights[self.twin(tile)] = 1
            else:
                self.paint(tile, kind)
        self.name(names, patch)

    def around(self, patch: Sequence[Tile]) -> Iterator[Tile]:
        for tile, facing in product(patch, grid.FACINGS[::2]):
            other = grid.step(tile, facing)
            if other and self.free(other) and other not in patch and self.twin(other) not in (*patch, other):
                yield other

    def name(self, names: Sequence[str], tiles: Sequence[Tile]) -> None:
        for name, half in zip(names, (tiles, map(self.twin, tiles)), strict=False):
            self.places[name] = tuple(sorted(half, key=grid.xy))

    def screen_zones(self) -> None:
        """Plant trees until the zones are out of each other's sight, so that no match is over at once."""
        board = self.as_map()
        for start, end in product(self.north, self.south):
            if board.sees(start, end):
                crossed = (tiles[0] for tiles in grid.between(start, end) if len(tiles) == 1)
                if spots := [tile for tile in crossed if self.free(tile)]:
                    self.paint(self.pick(spots), "T")
                    board = self.as_map()
