"""The map of a match. It never changes, so it caches what is slow to work out."""

import math
from collections.abc import Mapping
from functools import cached_property
from typing import Any, Literal

from msgspec import structs

from tankery.records import grid
from tankery.records.base import Fixed, Memo
from tankery.records.grid import Facing, Tile
from tankery.records.ground import BY_NAME, BY_SYMBOL, Ground

Minefield = Literal["hasty", "improved", "tricky"]


class Map(Fixed, frozen=True, dict=True):
    terrain: tuple[str, ...]  # one row of ground symbols per line, north first
    name: str = ""
    heights: dict[Tile, int] = {}
    places: dict[str, tuple[Tile, ...]] = {}
    zones: dict[str, tuple[Tile, ...]] = {}  # where each team may deploy
    floors: dict[Tile, int] = {}  # upper floors of ruins and buildings
    mines: dict[Tile, Minefield] = {}

    @property
    def columns(self) -> int:
        return len(self.terrain[0])

    @property
    def rows(self) -> int:
        return len(self.terrain)

    @cached_property
    def ground(self) -> dict[Tile, Ground]:
        """Every tile of the map, row by row."""
        return {
            grid.tile_at(x, y): BY_SYMBOL[symbol]
            for y, row in enumerate(self.terrain)
            for x, symbol in enumerate(row)
        }

    @cached_property
    def drivable(self) -> frozenset[Tile]:
        return frozenset(tile for tile, ground in self.ground.items() if not ground.bars_vehicles)

    @cached_property
    def memo(self) -> dict[object, Any]:
        """Room for other results that depend on this map alone, such as distances by road."""
        return {}

    @cached_property
    def _skyline(self) -> list[list[float]]:
        """How high each tile stands in the way of sight, by row and column."""
        tops = [
            math.inf if ground.blocks_sight else self.height(tile) for tile, ground in self.ground.items()
        ]
        return [tops[first : first + self.columns] for first in range(0, len(tops), self.columns)]

    @cached_property
    def lines(self) -> Memo[Tile, Memo[Tile, bool]]:
        """For each tile, whether it has a line of sight to each other."""
        skyline, heights = self._skyline, self.heights

        def lines_from(start: Tile) -> Memo[Tile, bool]:
            def clear(end: Tile) -> bool:
                eye = max(heights.get(start, 0), heights.get(end, 0))
                lines[end][start] = found = grid.clears(start, end, skyline, eye)
                return found

            return Memo(clear)

        lines = Memo(lines_from)
        return lines

    @cached_property
    def around(self) -> Memo[Tile, frozenset[Tile]]:
        """Each tile with its neighbours."""
        return Memo(lambda tile: frozenset((tile, *(near for _, near in self.neighbours(tile)))))

    @cached_property
    def _neighbours(self) -> dict[Tile, tuple[tuple[Facing, Tile], ...]]:
        return {}

    def __contains__(self, tile: object) -> bool:
        return tile in self.ground

    def height(self, tile: Tile) -> int:
        return self.heights.get(tile, 0)

    def neighbours(self, tile: Tile) -> tuple[tuple[Facing, Tile], ...]:
        """The adjacent tiles that are on the map, clockwise from north."""
        if tile not in self._neighbours:
            around = ((facing, grid.step(tile, facing)) for facing in grid.FACINGS)
            self._neighbours[tile] = tuple((f, t) for f, t in around if t and t in self.ground)
        return self._neighbours[tile]

    def sees(self, start: Tile, end: Tile) -> bool:
        """Line of sight. A line through a corner is blocked only if both tiles there block it."""
        return self.lines[start][end]

    def in_the_way(self, start: Tile, end: Tile) -> tuple[Tile, ...]:
        """The first tile that blocks a line, or the pair at a corner. Nothing if the line is clear."""
        eye = max(self.height(start), self.height(end))

        def blocks(tile: Tile) -> bool:
            return self.ground[tile].blocks_sight or self.height(tile) > eye

        return next((tiles for tiles in grid.between(start, end) if all(map(blocks, tiles))), ())

    def place_of(self, tile: Tile) -> str | None:
        return next((name for name, tiles in self.places.items() if tile in tiles), None)

    def with_ground(self, tile: Tile, name: str) -> "Map":
        """A copy with one tile changed."""
        return self.with_grounds({tile: name})

    def with_grounds(self, names: Mapping[Tile, str]) -> "Map":
        rows = list(self.terrain)
        for tile, name in names.items():
            x, y = grid.xy(tile)
            rows[y] = rows[y][:x] + BY_NAME[name].symbol + rows[y][x + 1 :]
        return structs.replace(self, terrain=tuple(rows))
