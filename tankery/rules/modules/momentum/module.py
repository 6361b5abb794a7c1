"""Where momentum meets the core rules. Men on foot are no concern of it."""

from collections.abc import Iterable, Set

from tankery.records import grid
from tankery.records.grid import Tile
from tankery.records.orders import Order
from tankery.records.state import State
from tankery.records.units import Unit
from tankery.rules.aim import Aim
from tankery.rules.battle import Battle
from tankery.rules.hooks import Decision, Marks, Module
from tankery.rules.modules.momentum import bogging, planning, turrets, words
from tankery.rules.modules.momentum.drift import drift_all, drift_of
from tankery.rules.modules.momentum.ground import TOO_HIGH_TO_SKIM
from tankery.rules.modules.momentum.handling import allowance, handling, heading_of, tiles_down
from tankery.rules.modules.momentum.marker import set_marker
from tankery.rules.modules.momentum.records import MOTION, NAME, Motion, Settings
from tankery.rules.plans import Drive, Plan


class Momentum(Module):
    name = NAME
    settings = Settings
    slot = Motion
    deploy_fields = ("heading",)
    phrases = words.PHRASES

    def objection(self, state: State, unit: Unit, order: Order) -> str | None:
        return None if unit.on_foot else words.objection(state, unit, order)

    def advise(self, state: State, unit: Unit, order: Order) -> Order:
        return order if unit.on_foot else planning.advise(state, unit, order)

    def prepare(self, battle: Battle) -> None:
        drift_all(battle)

    def held(self, state: State, unit: Unit) -> str | None:
        bog = MOTION.of(unit).bog
        return bogging.HELD[bog] if bog else None

    def can_enter(self, state: State, unit: Unit, tile: Tile) -> bool | None:
        if unit.on_foot or not handling(unit).hovers:
            return None
        return state.map.ground[tile].name != TOO_HIGH_TO_SKIM

    def speed(self, state: State, unit: Unit) -> int | None:
        return self.speed_as_ordered(state, unit, Order(unit.name))

    def speed_as_ordered(self, state: State, unit: Unit, order: Order) -> int | None:
        if unit.on_foot:
            return None
        heading, double = heading_of(state, unit), order.task("double") is not None
        drift = len(drift_of(state, unit, order)) if heading == unit.facing else 0
        return drift + tiles_down(allowance(state.rules, unit, heading is not None, double))

    def plan(self, state: State, unit: Unit, order: Order, parked: Set[Tile]) -> Plan | None:
        return None if unit.on_foot else planning.plan(state, unit, order, parked)

    def reach(self, state: State, unit: Unit) -> set[Tile] | None:
        return None if unit.on_foot else planning.reach(state, unit)

    def before_step(self, battle: Battle, drive: Drive) -> str | None:
        due = drive.taken == 0 and bogging.first_soft_tile(battle, drive) == 0
        return bogging.check(battle, drive.unit, leaving=True) if due else None

    def on_step(self, battle: Battle, drive: Drive) -> str | None:
        due = bogging.first_soft_tile(battle, drive) == drive.taken
        return bogging.check(battle, drive.unit, leaving=False) if due else None

    def after_moves(self, battle: Battle) -> None:
        for unit in battle.vehicles():
            set_marker(battle, unit)
            bogging.spend_move_on_it(battle, unit)
            turrets.traverse_as_told(battle, unit)

    def in_arc(self, state: State, shooter: Unit, tile: Tile) -> bool | None:
        if shooter.on_foot:
            return None
        if turrets.has_turret(shooter):
            return turrets.bears_on(state, shooter, tile)
        return grid.arc(shooter.at, shooter.facing, tile) == "front"

    def before_shot(self, battle: Battle, aim: Aim) -> None:
        turrets.lay_on(battle, aim.shooter, aim.target.at)

    def end_phase(self, battle: Battle) -> None:
        for unit in battle.vehicles():
            turrets.follow_target(battle, unit)
            bogging.get_free(battle, unit)
            turret = MOTION.of(unit).turret if turrets.has_turret(unit) else 0
            MOTION.change(unit, heading=heading_of(battle.state, unit), turret=turret, traversed=False)
        for unit in battle.units:
            if unit.out:
                unit.modules.pop(NAME, None)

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


MODULE = Momentum()
