"""Bots' orders for men and their transports. Every man of a squad works out the same one."""

from msgspec import structs

from tankery.records import grid
from tankery.records.grid import Tile
from tankery.records.orders import AT_WILL, Order, Task
from tankery.records.state import State
from tankery.records.units import Unit
from tankery.rules.aim import main_gun
from tankery.rules.modules.infantry.rides import nearest_free, passengers
from tankery.rules.modules.infantry.squads import squad_of
from tankery.rules.modules.infantry.weapons import soft, unarmed

_FIRE_FROM = 4  # tiles, so that the men at the back are in range too
_SET_DOWN_AT = 7
_RIDE_AT_MOST = 3  # turns
_DOUBLE_BEYOND = 8
_TURNS_TO_A_SWEEP = 6


def for_a_man(state: State, unit: Unit) -> Order:
    if unit.carrier or not unit.hands:
        return Order(unit.name, by_bot=True)
    tank = next((foe for foe in _enemies(state, unit) if not soft(foe)), None)
    if tank and grid.distance(unit.at, tank.at) <= 2 and not unarmed(unit) and not main_gun(unit):
        return Order(unit.name, tasks=(Task("assault", unit=tank.name),), by_bot=True)
    to = _destination(state, unit)
    leader = (squad_of(state, unit) or [unit])[0]
    threats = (grid.distance(leader.at, foe.at) for foe in _enemies(state, leader))
    hurry = to is not None and min(threats, default=0) > _DOUBLE_BEYOND
    return Order(unit.name, to=to, targets=(AT_WILL,), tasks=(Task("double"),) * hurry, by_bot=True)


def _enemies(state: State, unit: Unit) -> list[Unit]:
    """The nearest first."""
    foes = (foe for foe in state.enemies(unit) if foe.holds_tile and foe.hands)
    return sorted(foes, key=lambda foe: (grid.distance(unit.at, foe.at), foe.id))


def _destination(state: State, man: Unit) -> Tile | None:
    """Where his squad makes for. None once it is where it can fight."""
    leader = (squad_of(state, man) or [man])[0]
    if state.victory.mode == "hold" and state.victory.tiles:
        goal = min(state.victory.tiles, key=lambda tile: grid.distance(leader.at, tile))
        return None if goal == leader.at else _standing_room(state, leader, goal)
    foes = _enemies(state, leader)
    foe = next(iter([foe for foe in foes if soft(foe) and not main_gun(leader)] or foes), None)
    if foe is None:
        return _standing_room(state, leader, _sweep(state))
    weapon = leader.model.small_arms if soft(foe) else main_gun(leader)
    close_enough = min(_FIRE_FROM, weapon.range or _FIRE_FROM) if weapon else 1
    if state.distance(leader.at, foe.at) <= close_enough and state.map.sees(leader.at, foe.at):
        return None
    return nearest_free(state, leader, foe.at, leader.at)


def _standing_room(state: State, man: Unit, tile: Tile) -> Tile | None:
    bare = not state.map.ground[tile].bars_vehicles and state.occupant(tile) is None
    return tile if bare else nearest_free(state, man, tile, man.at)


def _sweep(state: State) -> Tile:
    """With no enemy in sight: the middle of the map, then a ring round it."""
    spell, (columns, rows) = state.fought // _TURNS_TO_A_SWEEP, (state.map.columns, state.map.rows)
    dx, dy = grid.VECTORS[grid.FACINGS[3 * spell % 8]] if spell else (0, 0)
    return grid.tile_at(columns * (2 + dx) // 4, rows * (2 + dy) // 4)


def for_a_transport(state: State, unit: Unit, order: Order) -> Order:
    if order.task("bail out"):
        return order
    if not passengers(state, unit):
        return Order(unit.name, by_bot=True) if unarmed(unit) else order
    near = any(grid.distance(unit.at, foe.at) <= _SET_DOWN_AT for foe in _enemies(state, unit))
    if near or order.to is None or state.fought >= _RIDE_AT_MOST:
        return structs.replace(order, to=None, via=(), circle=None, tasks=(Task("unload"),))
    return order
