"""The terrain table, and the map as a walker finds it."""

from collections.abc import Set

from tankery.records import grid
from tankery.records.grid import Facing, Tile
from tankery.records.map import Map
from tankery.records.state import State
from tankery.records.units import Unit
from tankery.rules.modules.steering.gears import TILE, Toll
from tankery.rules.modules.steering.surface import Surface
from tankery.rules.modules.walkers.body import BODY, build
from tankery.rules.modules.walkers.settings import SETTINGS, Going
from tankery.rules.movement import passable_for

DEEP_WATER = "deep water"
ARMS_TO_HAUL = 2
# More than any dragging walker's move, so that hauling a leg over is the only step that it takes.
_HAULING = 12 * TILE

_ROWS = {
    ("mud", "snow", "graveyard"): Going(0.75),
    ("deep mud", "bog", "deep snow"): Going(0.5, bog=(19, 20)),
    ("very deep snow",): Going(0.25, bog=(18, 19)),
    ("sand",): Going(0.5),
    ("steep hill",): Going(0.5, topple=(19, 20)),
    ("woods",): Going(0.75, bog=(20, 19)),
    ("heavy woods",): Going(0.25, bog=(17, 15)),
    ("orchard",): Going(0.75, check=True, action=True, bog=(20, 20)),
    ("hedge", "shell holes", "foxhole", "trench", "gun pit", "sandbags"): Going(check=True),
    ("bocage", "gully", "low wall"): Going(check=True, action=True),
    ("wire",): Going(bog=(20, 20)),
    ("roadblock",): Going(action=True, bog=(18, 19)),
    ("slow stream", "shallows"): Going(0.75, topple=(19, 20), water=True),
    ("fast stream",): Going(0.5, topple=(18, 19), water=True),
    ("swollen slow stream",): Going(0.5, topple=(19, 20), flood=1, water=True),
    ("swollen fast stream",): Going(0.25, topple=(18, 19), flood=1, water=True),
    (DEEP_WATER,): Going(0.5, topple=(19, 20), water=True),
    ("rubble", "ruins"): Going(bog=(19, 20), then_topple=20),
    ("heavy rubble",): Going(0.25, bog=(18, 19), then_topple=18),
}
_TABLE = {name: going for names, going in _ROWS.items() for name in names}
_OPEN = Going()


def going_at(state: State, tile: Tile) -> Going:
    name = state.map.ground[tile].name
    return SETTINGS.under(state.rules).ground.get(name) or _TABLE.get(name, _OPEN)


def is_obstacle(going: Going) -> bool:
    return going.check or going.action


def stops_a_bad_leg(going: Going) -> bool:
    return is_obstacle(going) or going.speed <= 0.25


def is_uneven(state: State, tile: Tile) -> bool:
    return going_at(state, tile).speed < 1


def surface_for(state: State, unit: Unit, full_move: int, parked: Set[Tile]) -> Surface:
    map, enterable, dragging = state.map, passable_for(state, unit), bool(BODY.of(unit).legs)
    halted_by_obstacles = dragging and build(unit).arms < ARMS_TO_HAUL

    def passable(tile: Tile) -> bool:
        return enterable(tile) and not (halted_by_obstacles and stops_a_bad_leg(going_at(state, tile)))

    def toll(start: Tile, end: Tile) -> Toll | None:
        going = going_at(state, end)
        if map.ground[end].name == "roadblock":
            width = _roadblock_width(map, end, grid.bearing(start, end))
            if width > max(1, full_move // 2 // TILE):
                return None
        if dragging and stops_a_bad_leg(going):
            return Toll(_HAULING, risky=True)
        risky = bool(going.bog or going.topple or going.check) or end in map.mines
        return Toll(round(TILE / going.speed), risky, obstacle=going.action)

    return Surface(state, passable, toll, parked)


def _roadblock_width(map: Map, tile: Tile, direction: Facing) -> int:
    width = 1
    for way in (direction, grid.turned(direction, 4)):
        beyond = grid.step(tile, way)
        while beyond and beyond in map and map.ground[beyond].name == "roadblock":
            width, beyond = width + 1, grid.step(beyond, way)
    return width
