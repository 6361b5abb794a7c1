"""Bog checks, and getting free."""

from typing import Literal

from tankery.records.units import Unit
from tankery.rules.battle import Battle
from tankery.rules.contests import try_task
from tankery.rules.injuries import kill, put_out
from tankery.rules.modules.momentum.ground import soft_ground
from tankery.rules.modules.momentum.handling import handling
from tankery.rules.modules.momentum.records import MOTION, NAME, SETTINGS, BogCheck
from tankery.rules.plans import Drive

HELD = {"bogged": "it is bogged", "stuck": "it is stuck for good"}
_STOPPED = "the ground is too much for it"


def first_soft_tile(battle: Battle, drive: Drive) -> int | None:
    """Where the move's one check falls: 0 for the tile that it leaves, else the number of the step."""
    if drive.plan.planner != NAME:
        return None
    soft, ground = soft_ground(battle.rules, drive.unit), battle.state.map.ground
    tiles = (step.tile for step in (drive.start, *drive.plan.steps))
    return next((number for number, tile in enumerate(tiles) if ground[tile].name in soft), None)


def check(battle: Battle, unit: Unit, leaving: bool) -> str | None:
    """Returns why the vehicle stops, if it bogs."""
    kind, bog_on = handling(unit), SETTINGS.under(battle.rules).bog_on
    rolling = MOTION.of(unit).heading is not None
    dice = [battle.roll(unit, "bog")]
    if rolling and kind.re_rolls == ("failure" if dice[0] <= bog_on else "success"):
        dice.append(battle.roll(unit, "bog"))
    result: Literal["clear", "bogged", "stuck", "stumbled", "crashed"]
    result = "clear" if dice[-1] > bog_on else "crashed" if rolling and kind.fragile else kind.bog
    ground = battle.state.map.ground[unit.at].name
    battle.log(BogCheck(unit.name, unit.at, ground, dice, bog_on, result, leaving))
    if result == "clear":
        return None
    MOTION.change(unit, heading=None, waited=False, bog="stuck" if result == "stuck" else "bogged")
    if result == "crashed":
        _crash(battle, unit)
    return _STOPPED


def _crash(battle: Battle, unit: Unit) -> None:
    for victim in (unit, *(other for other in battle.units if other.carrier == unit.name)):
        for person in victim.aboard:
            kill(battle, victim, person, "crash")
        put_out(battle, victim, "destroyed" if victim is unit else "crew lost")


def get_free(battle: Battle, unit: Unit) -> None:
    """At the end of a turn. A walker recovers by itself. Any other vehicle must first have lost a move."""
    if MOTION.of(unit).bog != "bogged":
        return
    kind, earlier = handling(unit), battle.before.unit(unit.name)
    if kind.bog == "stumbled":
        MOTION.change(unit, bog=None)
    elif earlier and MOTION.of(earlier).bog:
        if kind.slow_to_free and battle.rules.corrected:
            MOTION.change(unit, waited=True)
        else:
            _work_free(battle, unit)


def spend_move_on_it(battle: Battle, unit: Unit) -> None:
    """A jetbike's only way out, once all have moved."""
    if MOTION.of(unit).bog == "bogged" and MOTION.of(unit).waited:
        _work_free(battle, unit)


def _work_free(battle: Battle, unit: Unit) -> None:
    driver, difficulty = unit.manning("driver"), SETTINGS.under(battle.rules).unbog_difficulty
    if driver and try_task(battle, unit, driver, "get free", "driving", difficulty).passed:
        MOTION.change(unit, bog=None, waited=False)
