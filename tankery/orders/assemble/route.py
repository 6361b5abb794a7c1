"""A draft's steps as tiles on the map."""

from collections.abc import Mapping, Sequence

from tankery.orders.acts import (
    FROM_THE_HULL,
    ON_THE_MAP,
    Doubt,
    DoubtError,
    Go,
    Hold,
    Leg,
    Seek,
    Step,
    Toward,
    Turn,
)
from tankery.orders.intent.situation import Situation
from tankery.orders.intent.tiles import choose_tile
from tankery.orders.intent.wishes import UnclearError
from tankery.orders.text.scene import Scene
from tankery.records import grid
from tankery.records.grid import Facing, Tile
from tankery.records.orders import Order
from tankery.records.units import Unit
from tankery.rules.movement import can_enter, speed


def _illegal(why: str) -> DoubtError:
    return DoubtError(Doubt("illegal", why, "move"))


class Route:
    """Raises DoubtError if a step leaves the map, ends where the unit cannot be, or could mean two things."""

    def __init__(
        self, steps: Sequence[Step], unit: Unit, scene: Scene, order: Order, friends: Mapping[str, Order]
    ) -> None:
        self._friends = friends
        self._order = order  # its tasks may set the pace
        self._unit, self._scene, self._map = unit, scene, scene.view.map
        self._by_page = (
            any(isinstance(step, Leg) and step.way in ("up", "down") for step in steps) and len(steps) > 1
        )
        self.tiles: list[Tile] = []
        self.heading: Facing = unit.facing
        self.reverse = bool(steps) and all(_is_backward(step) for step in steps if not isinstance(step, Turn))
        for step in steps:
            self._take(step)
        if self.end != unit.at:
            self._enterable(self.end)
        # Only the end of a run of distances was asked for, so a corner in a house is no fault.
        self.tiles = [tile for tile in self.tiles if tile == unit.at or can_enter(scene.view, unit, tile)]

    @property
    def end(self) -> Tile:
        return self.tiles[-1] if self.tiles else self._unit.at

    def _take(self, step: Step) -> None:
        if isinstance(step, Turn):
            self.heading = grid.turned(self.heading, step.eighths)
            return
        start = self.end
        tile = (
            self._go(step)
            if isinstance(step, Go)
            else self._leg(step)
            if isinstance(step, Leg)
            else self._seek(step)
            if isinstance(step, Seek)
            else self._toward(step)
        )
        sidles = isinstance(step, Leg) and step.way in ("left", "right")
        if tile != start and not (sidles or _is_backward(step)):
            self.heading = grid.bearing(start, tile)
        if tile != start or not self.tiles:
            self.tiles.append(tile)

    def _on_map(self, tile: Tile | None, words: str) -> Tile:
        if tile is None or tile not in self._map:
            corner = grid.tile_at(self._map.columns - 1, self._map.rows - 1)
            raise _illegal(f"{words} is off the map, which runs from A1 to {corner}.")
        return tile

    def _nearest(self, tiles: Sequence[Tile]) -> Tile:
        def remoteness(tile: Tile) -> tuple[bool, int, int]:
            across, down = grid.offset(self.end, tile)
            barred = not can_enter(self._scene.view, self._unit, tile)
            return barred, grid.distance(self.end, tile), across * across + down * down

        return min(tiles, key=remoteness)

    def _go(self, step: Go) -> Tile:
        return self._enterable(self._on_map(self._nearest(step.tiles), step.tiles[0]))

    def _enterable(self, tile: Tile) -> Tile:
        if can_enter(self._scene.view, self._unit, tile):
            return tile
        ground = self._map.place_of(tile) or self._map.ground[tile].name
        why = f"{self._unit.name} cannot enter {tile} ({ground})."
        raise DoubtError(Doubt("illegal", why, "move", ((Toward(tiles=(tile,)),), ())))

    def _leg(self, step: Leg) -> Tile:
        way = self._way(step)
        tiles = speed(self._scene.view, self._unit, self._order) if step.tiles is None else step.tiles
        return self._on_map(grid.step(self.end, way, tiles), f"{tiles} {grid.COMPASS[way]} of {self.end}")

    def _way(self, step: Leg) -> Facing:
        if facing := grid.parse_facing(step.way):
            return facing
        if step.way in ("forward", "back"):
            return grid.turned(self.heading, FROM_THE_HULL[step.way])
        on_page = ON_THE_MAP[step.way]
        from_hull = grid.turned(self._unit.facing, FROM_THE_HULL.get(step.way, 0))
        if self._by_page or step.way == "down" or on_page == from_hull:
            return on_page
        why = f'"{step.way.title()}" may be as the map lies or as the unit faces.'
        raise DoubtError(
            Doubt("ambiguous", why, "move", ((Leg(on_page, step.tiles),), (Leg(from_hull, step.tiles),)))
        )

    def _seek(self, step: Seek) -> Tile:
        try:
            tile = choose_tile(
                step.position, Situation(self._scene.view, self._unit, self._order, self._friends)
            )
        except UnclearError as error:
            options = tuple((Go((tile,)),) for tile in error.options)
            raise DoubtError(Doubt(error.kind, error.why, "move", options)) from error
        if step.staying and self._map.ground[tile].name == self._map.ground[self._unit.at].name != "open":
            return self._unit.at
        if step.staying and tile != self._unit.at:
            why = f"{self._unit.name} is told to stay where it is not."
            raise DoubtError(Doubt("ambiguous", why, "move", ((Go((tile,)),), (Hold(),))))
        return tile

    def _toward(self, step: Toward) -> Tile:
        goal = self._scene.seen_at(step.unit, self._unit.team) if step.unit else self._nearest(step.tiles)
        if goal is None:
            raise _illegal(f"{step.unit} has not been seen. Name a tile to go to.")
        goal = self._on_map(goal, goal)
        if step.most is not None:
            tile = self.end
            for _ in range(min(step.most, grid.distance(tile, goal))):
                tile = grid.step(tile, grid.bearing(tile, goal)) or tile
            return tile
        if can_enter(self._scene.view, self._unit, goal) and step.unit not in self._scene.units:
            return goal
        return self._nearest([tile for _, tile in self._map.neighbours(goal)] or [goal])


def _is_backward(step: Step) -> bool:
    return (isinstance(step, Leg) and step.way == "back") or (isinstance(step, Go | Leg) and step.reverse)
