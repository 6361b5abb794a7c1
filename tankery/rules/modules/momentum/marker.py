"""Who has the direction marker once all have moved."""

from collections.abc import Sequence
from itertools import pairwise

from tankery.records import grid
from tankery.records.grid import Facing
from tankery.records.units import Unit
from tankery.rules.battle import Battle
from tankery.rules.modules.momentum.ground import climbs
from tankery.rules.modules.momentum.handling import handling, heading_of, travel_of
from tankery.rules.modules.momentum.records import MOTION, Air, Halt
from tankery.rules.modules.steering.gears import Mode
from tankery.rules.plans import Drive, Step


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
    travel = travel_of(battle.before, battle.before.unit(unit.name) or unit) if rolling else None
    heading = heading_after(unit, drive.steps, travel) if drive and not _pulled_up(drive) else None
    MOTION.change(unit, heading=heading, drifted=False)


def _pulled_up(drive: Drive) -> bool:
    """By a collision or a hazard."""
    return bool(drive.blocker) or drive.short != drive.plan.short


def heading_after(unit: Unit, steps: Sequence[Step], travel: Mode | None) -> Facing | None:
    """Of a unit that has just taken these steps. `travel` is how it was rolling before them."""
    kind, strides = handling(unit), [step for step in steps if step.mode != "sidestep"]
    if not steps or not (strides or travel):
        return None
    facing = strides[-1].facing if kind.hovers else unit.facing
    if (strides[-1].mode if strides else travel) == "forward":
        return facing
    return grid.turned(facing, 4) if kind.reverses == "rolling" else None


def _caught_air(battle: Battle, drive: Drive) -> bool:
    map, tiles = battle.state.map, [step.tile for step in (drive.start, *drive.steps)]
    climbed = any(climbs(map, start, end) for start, end in pairwise(tiles))
    return handling(drive.unit).leaps and climbed and battle.order(drive.unit).task("double") is not None
