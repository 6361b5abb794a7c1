"""Who has the direction marker once all have moved."""

from itertools import pairwise

from tankery.records import grid
from tankery.records.grid import Facing
from tankery.records.units import Unit
from tankery.rules.battle import Battle
from tankery.rules.modules.momentum.ground import climbs
from tankery.rules.modules.momentum.handling import handling, heading_of, travel_of
from tankery.rules.modules.momentum.records import MOTION, Air, Halt
from tankery.rules.plans import Drive


def set_marker(battle: Battle, unit: Unit) -> None:
    drive, rolling = battle.drives.get(unit.name), heading_of(battle.state, unit) is not None
    if rolling and not (drive and drive.taken):
        unit.moved = True
        if driver := unit.manning("driver"):
            battle.busy.add(driver.id)
        if not (drive and (drive.blocker or drive.plan.steps)):
            hard = handling(unit).hovers and battle.order(unit).task("hard stop") is not None
            battle.log(Halt(unit.name, hard))
    if drive and rolling and _caught_air(battle, drive):
        battle.log(Air(unit.name))
    MOTION.change(unit, heading=drive and _heading_after(battle, drive, rolling), drifted=False)


def _heading_after(battle: Battle, drive: Drive, rolling: bool) -> Facing | None:
    unit, kind = drive.unit, handling(drive.unit)
    pulled_up = drive.blocker or drive.taken < len(drive.plan.steps) or drive.short != drive.plan.short
    if pulled_up or not drive.taken:
        return None
    strides = [step for step in drive.steps if step.mode != "sidestep"]
    if not strides and not rolling:
        return None
    facing = strides[-1].facing if kind.hovers else unit.facing
    earlier = battle.before.unit(unit.name) or unit
    if (strides[-1].mode if strides else travel_of(battle.state, earlier)) == "forward":
        return facing
    return grid.turned(facing, 4) if kind.reverses == "rolling" else None


def _caught_air(battle: Battle, drive: Drive) -> bool:
    map, tiles = battle.state.map, [step.tile for step in (drive.start, *drive.steps)]
    climbed = any(climbs(map, start, end) for start, end in pairwise(tiles))
    return handling(drive.unit).leaps and climbed and battle.order(drive.unit).task("double") is not None
