"""A turret turns only so far in a turn, and goes round with the hull."""

from tankery.records import grid
from tankery.records.grid import Facing, Tile
from tankery.records.house import Rules
from tankery.records.state import State
from tankery.records.units import Unit
from tankery.rules.aim import cannot_fire, main_gun
from tankery.rules.battle import Battle
from tankery.rules.driving import wanted_facing
from tankery.rules.modules.momentum.records import MOTION, SETTINGS, Turret
from tankery.rules.targeting import quarry

_BY_HULL: dict[str | None, int] = {"right": 2, "rear": 4, "left": -2}


def has_turret(unit: Unit) -> bool:
    """One that turns. A walker's gun on an arm or in the hull is in none."""
    model = unit.model
    fixed = model.turret == "none" or (model.walker is not None and model.walker.mount in ("arm", "hull"))
    return not unit.on_foot and not fixed and unit.damage.turret == "ok"


def bearing_of(unit: Unit) -> Facing:
    return grid.turned(unit.facing, MOTION.of(unit).turret)


def _towards(rules: Rules, unit: Unit, wanted: Facing) -> Facing:
    """As near as it can get this turn."""
    most: int = 0 if MOTION.of(unit).traversed else getattr(SETTINGS.under(rules).traverse, unit.model.turret)
    return grid.turned(bearing_of(unit), max(-most, min(most, grid.eighths_to(bearing_of(unit), wanted))))


def _laid_on(rules: Rules, unit: Unit, tile: Tile) -> Facing:
    """A tile that is nearly dead astern may be nearer by the other way round."""
    wanted = grid.bearing(unit.at, tile)
    bearings = (_towards(rules, unit, grid.turned(wanted, eighths)) for eighths in (0, -1, 1))
    return min(bearings, key=lambda bearing: grid.degrees_off(unit.at, bearing, tile))


def bears_on(state: State, unit: Unit, tile: Tile) -> bool:
    off = grid.degrees_off(unit.at, _laid_on(state.rules, unit, tile), tile)
    return off <= SETTINGS.under(state.rules).turret_arc


def _traverse(battle: Battle, unit: Unit, bearing: Facing, wanted: Facing) -> None:
    if bearing != bearing_of(unit):
        battle.log(Turret(unit.name, bearing, wanted))
    MOTION.change(unit, turret=grid.eighths_to(unit.facing, bearing), traversed=True)


def lay_on(battle: Battle, unit: Unit, tile: Tile) -> None:
    if has_turret(unit) and not MOTION.of(unit).traversed:
        _traverse(battle, unit, _laid_on(battle.rules, unit, tile), grid.bearing(unit.at, tile))


def traverse_as_told(battle: Battle, unit: Unit) -> None:
    """After moving. It is then all the traverse that the turn has."""
    task = battle.order(unit).task("turret")
    if task and has_turret(unit) and unit.manning("gunner"):
        if task.unit:
            wanted = wanted_facing(battle.state, unit, None, task.unit) or bearing_of(unit)
        else:
            wanted = grid.parse_facing(task.what or "") or grid.turned(
                unit.facing, _BY_HULL.get(task.what, 0)
            )
        _traverse(battle, unit, _towards(battle.rules, unit, wanted), wanted)


def follow_target(battle: Battle, unit: Unit) -> None:
    """A gunner who did not fire swings towards what he was to fire at, ready for the next turn."""
    if has_turret(unit) and main_gun(unit) and not MOTION.of(unit).traversed:
        target = quarry(battle.state, unit, battle.order(unit))
        if target and not cannot_fire(battle.state, unit):
            lay_on(battle, unit, target.at)
