"""The rolls of a walker's move: obstacles, water and bad footing."""

from tankery.records.grid import Tile
from tankery.records.state import State
from tankery.records.units import Unit
from tankery.rules.battle import Battle
from tankery.rules.modules.walkers import actions
from tankery.rules.modules.walkers.body import BODY, biped, running
from tankery.rules.modules.walkers.checks import QUARTER, check, keeps_footing
from tankery.rules.modules.walkers.ground import going_at, stops_a_bad_leg
from tankery.rules.plans import Drive

# The fall itself waits until every unit has stopped, since it may land on one.
FELL = "it loses its footing"
BOGGED = "it is bogged"
_BAULKED = "it cannot get over"
_FLOUNDERS = "it flounders in the water"


def before_step(battle: Battle, drive: Drive) -> str | None:
    state, unit, ahead = battle.state, drive.unit, drive.plan.steps[drive.taken].tile
    if not drive.taken and _first_in_water(state, drive) == 0 and not _wades(battle, unit):
        return _FLOUNDERS
    going, ground = going_at(state, ahead), state.map.ground[ahead]
    if BODY.of(unit).legs and stops_a_bad_leg(going):
        if not check(battle, unit, "hauling", share=QUARTER, what=ground.name):
            return _BAULKED
        actions.begin_in_mid_move(battle, unit, "haul", at_once=True)
    elif going.check and (not drive.taken or ground != state.map.ground[unit.at]):
        return None if check(battle, unit, "obstacle", what=ground.name) else _BAULKED
    return None


def on_step(battle: Battle, drive: Drive) -> str | None:
    if drive.taken == _worst_step(battle.state, drive) and (reason := _tread(battle, drive.unit)):
        return reason
    if drive.taken == _first_in_water(battle.state, drive) and not _wades(battle, drive.unit):
        return _FLOUNDERS
    return None


def _wades(battle: Battle, unit: Unit) -> bool:
    return check(battle, unit, "wading", what=battle.state.map.ground[unit.at].name)


def _first_in_water(state: State, drive: Drive) -> int | None:
    steps = enumerate((drive.start, *drive.plan.steps))
    return next((number for number, step in steps if going_at(state, step.tile).water), None)


def _fails_from(state: State, unit: Unit, tile: Tile) -> int | None:
    going = going_at(state, tile)
    numbers = going.topple or going.bog
    return numbers[not biped(unit)] if numbers else None


def _worst_step(state: State, drive: Drive) -> int | None:
    """A move has one roll for footing, on the first tile of the worst ground in it."""
    risks = []
    for number, step in enumerate(drive.plan.steps, 1):
        going, fails_from = going_at(state, step.tile), _fails_from(state, drive.unit, step.tile)
        if fails_from is not None:
            risks.append((fails_from - going.flood, not going.topple, not going.then_topple, number))
    return min(risks)[-1] if risks else None


def _tread(battle: Battle, unit: Unit) -> str | None:
    state = battle.state
    going, ground = going_at(state, unit.at), state.map.ground[unit.at].name
    falls = bool(going.topple) or BODY.of(unit).trailing_wire
    fails_from = _fails_from(state, unit, unit.at) or 0
    if keeps_footing(
        battle, unit, ground, "fall" if falls else "bog", fails_from, going.flood, running(state, unit)
    ):
        return None
    if falls or (going.then_topple and not keeps_footing(battle, unit, ground, "fall", going.then_topple)):
        return FELL
    if ground == "wire":
        actions.begin_in_mid_move(battle, unit, "clear wire", at_once=False)
    BODY.change(unit, bogged=True)
    return BOGGED
