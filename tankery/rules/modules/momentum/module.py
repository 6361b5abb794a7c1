"""Where momentum meets the core rules. Men on foot are no concern of it."""

from collections.abc import Iterable
from typing import Literal

from tankery.records import grid
from tankery.records.grid import Tile
from tankery.records.orders import Order
from tankery.records.state import State
from tankery.records.units import Unit
from tankery.rules.battle import Battle
from tankery.rules.happenings import (
    AllHaveMoved,
    Firing,
    Happening,
    TurnBegins,
    TurnEnds,
)
from tankery.rules.hooks import Decision, Gait, Marks, Module
from tankery.rules.modules.momentum import bogging, planning, turrets, words
from tankery.rules.modules.momentum.drift import drift_all, drift_of
from tankery.rules.modules.momentum.ground import TOO_HIGH_TO_SKIM
from tankery.rules.modules.momentum.handling import allowance, handling, heading_of, tiles_down
from tankery.rules.modules.momentum.marker import set_marker
from tankery.rules.modules.momentum.records import MOTION, NAME, Motion, Settings
from tankery.rules.plans import Drive


class Momentum(Module):
    name = NAME
    settings = Settings
    slot = Motion
    deploy_fields = ("heading",)
    phrases = words.PHRASES

    def on(self, battle: Battle, happening: Happening) -> None:
        match happening:
            case TurnBegins():
                drift_all(battle)
            case AllHaveMoved():
                for unit in battle.vehicles():
                    set_marker(battle, unit)
                    bogging.spend_move_on_it(battle, unit)
                    turrets.traverse_as_told(battle, unit)
            case Firing(aim):
                turrets.lay_on(battle, aim.shooter, aim.target.at)
            case TurnEnds():
                _end(battle)

    def objection(self, state: State, unit: Unit, order: Order) -> str | None:
        return None if unit.on_foot else words.objection(state, unit, order)

    def advise(self, state: State, unit: Unit, order: Order) -> Order:
        return order if unit.on_foot else planning.advise(state, unit, order)

    def hindrance(self, state: State, unit: Unit, to: Literal["move", "fire"]) -> str | None:
        bog = MOTION.of(unit).bog if to == "move" else None
        return bogging.HELD[bog] if bog else None

    def gait(self, unit: Unit) -> Gait | None:
        return None if unit.on_foot else _ROLLING

    def hazard(self, battle: Battle, drive: Drive, of: Literal["this tile", "next step"]) -> str | None:
        leaving = of == "next step"
        due = not (leaving and drive.taken) and bogging.first_soft_tile(battle, drive) == drive.taken
        return bogging.check(battle, drive.unit, leaving=leaving) if due else None

    def can_enter(self, state: State, unit: Unit, tile: Tile) -> bool | None:
        if unit.on_foot or not handling(unit).hovers:
            return None
        return state.map.ground[tile].name != TOO_HIGH_TO_SKIM

    def in_arc(self, state: State, shooter: Unit, tile: Tile) -> bool | None:
        if shooter.on_foot:
            return None
        if turrets.has_turret(shooter):
            return turrets.bears_on(state, shooter, tile)
        return grid.arc(shooter.at, shooter.facing, tile) == "front"

    def marks(self, state: State, unit: Unit) -> Marks | None:
        if unit.on_foot:
            return None
        bog = MOTION.of(unit).bog
        turret = turrets.bearing_of(unit) if turrets.has_turret(unit) else None
        return Marks(heading_of(state, unit), turret, (bog,) if bog else ())

    def decisions(self, state: State, unit: Unit) -> Iterable[Decision]:
        if MOTION.of(unit).bog == "bogged":
            yield Decision(unit.name, "bogged")
        elif not unit.on_foot and (drift := drift_of(state, unit, Order(unit.name))):
            yield Decision(unit.name, "drift", drift[-1].tile, "stop dead")


def _end(battle: Battle) -> None:
    for unit in battle.vehicles():
        turrets.follow_target(battle, unit)
        bogging.get_free(battle, unit)
        turret = MOTION.of(unit).turret if turrets.has_turret(unit) else 0
        MOTION.change(unit, heading=heading_of(battle.state, unit), turret=turret, traversed=False)
    for unit in battle.units:
        if unit.out:
            unit.modules.pop(NAME, None)


def _speed(state: State, unit: Unit, order: Order) -> int:
    heading, double = heading_of(state, unit), order.task("double") is not None
    drift = len(drift_of(state, unit, order)) if heading == unit.facing else 0
    return drift + tiles_down(allowance(state, unit, heading is not None, double))


_ROLLING = Gait(_speed, planning.plan, planning.reach)
MODULE = Momentum()
