"""What the ground costs a vehicle, and where it may bog."""

from collections.abc import Set

from tankery.records.grid import Tile
from tankery.records.house import Rules
from tankery.records.map import Map
from tankery.records.state import State
from tankery.records.units import Unit
from tankery.rules.modules.momentum.handling import handling
from tankery.rules.modules.momentum.records import SETTINGS
from tankery.rules.modules.steering.gears import TILE, Toll
from tankery.rules.modules.steering.surface import Surface
from tankery.rules.movement import passable_for

# All that a hovering vehicle does not skim over.
_WOODS_AND_WALLS = ("woods", "heavy woods", "orchard", "building", "door", "high wall")
TOO_HIGH_TO_SKIM = "sheer wall"


def soft_ground(rules: Rules, unit: Unit) -> tuple[str, ...]:
    """The kinds of ground that call for a bog check."""
    return _WOODS_AND_WALLS if handling(unit).hovers else SETTINGS.under(rules).soft_ground


def climbs(map: Map, start: Tile, end: Tile) -> bool:
    rise = map.height(end) - map.height(start)
    return rise > 0 or (rise == 0 and map.ground[end].name == "steep hill")


def surface_for(state: State, unit: Unit, rolling: bool, parked: Set[Tile]) -> Surface:
    map, kind = state.map, handling(unit)
    soft, enterable = soft_ground(state.rules, unit), passable_for(state, unit)
    barred = soft if kind.needs_run_up and not rolling else ()

    def passable(tile: Tile) -> bool:
        return enterable(tile) and map.ground[tile].name not in barred

    def toll(start: Tile, end: Tile) -> Toll:
        ground = map.ground[end].name
        if kind.hovers:
            return Toll(2 * TILE, risky=True) if ground in soft else Toll()
        climb = climbs(map, start, end)
        return Toll(2 * TILE if climb else TILE, ground in soft or end in map.mines, climb)

    return Surface(state, passable, toll, parked)
