"""The turn in which players place their units."""

from tankery.records import grid
from tankery.records.events import Deploy
from tankery.records.grid import Tile
from tankery.records.units import Unit
from tankery.rules.battle import Battle
from tankery.rules.movement import can_enter


def deploy(battle: Battle) -> None:
    """A unit with no order keeps the place that it was given, unless another has asked for it."""
    state = battle.state
    placing = [unit for unit in battle.units if unit.name in state.deploying]
    taken = {unit.at for unit in battle.units if unit.name not in state.deploying and unit.holds_tile}
    wanted = {unit.name: battle.order(unit).to or unit.at for unit in placing}
    by_claim = sorted(placing, key=lambda unit: battle.order(unit).to is None)
    crowded_out = []
    for unit in by_claim:
        if wanted[unit.name] in taken:
            crowded_out.append(unit)
        else:
            unit.at = wanted[unit.name]
            taken.add(unit.at)
    for unit in crowded_out:
        unit.at = _nearest_free(battle, unit, wanted[unit.name], taken)
        taken.add(unit.at)

    for unit in battle.units:
        if battle.order(unit).task("flag"):
            for friend in battle.units:
                friend.flag = friend is unit if friend.team == unit.team else friend.flag
    for unit in placing:
        order = battle.order(unit)
        unit.facing = order.face or unit.facing
        lost = order.to if order.to != unit.at else None
        battle.log(Deploy(unit.name, unit.at, unit.facing, unit.flag, lost))
    for unit in battle.units:
        unit.at = battle.named[unit.carrier].at if unit.carrier else unit.at
    state.deploying = ()


def _nearest_free(battle: Battle, unit: Unit, wanted: Tile, taken: set[Tile]) -> Tile:
    state = battle.state
    zone = set(state.map.zones.get(unit.team, ()))
    free = (tile for tile in state.map.ground if tile not in taken and can_enter(state, unit, tile))
    return min(free, key=lambda tile: (tile not in zone, grid.distance(tile, wanted)))
