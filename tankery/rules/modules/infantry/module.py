"""Where men on foot meet the core rules. Either module brings this part, and comes before it."""

from collections.abc import Iterable, Set

from tankery.records.grid import Tile
from tankery.records.models import Gun
from tankery.records.orders import Order
from tankery.records.state import State
from tankery.records.units import Unit
from tankery.rules.aim import Aim
from tankery.rules.battle import Battle
from tankery.rules.hooks import Decision, Marks, Module
from tankery.rules.modules.infantry import (
    advice,
    crews,
    errands,
    formation,
    marching,
    rides,
    weapons,
    words,
    wounds,
)
from tankery.rules.modules.infantry.base import foot_rules
from tankery.rules.modules.infantry.marcher import Marcher
from tankery.rules.odds import Odds
from tankery.rules.plans import Plan


class Infantry(Module):
    name = "infantry"
    phrases = words.PHRASES

    def objection(self, state: State, unit: Unit, order: Order) -> str | None:
        return words.objection(state, unit, order)

    def advise(self, state: State, unit: Unit, order: Order) -> Order:
        if not unit.on_foot:
            return advice.for_a_transport(state, unit, order)
        order = advice.for_a_man(state, unit)
        for module in foot_rules(state.rules):
            order = module.coach(state, unit, order)
        return order

    def prepare(self, battle: Battle) -> None:
        errands.prepare(battle)

    def held(self, state: State, unit: Unit) -> str | None:
        return rides.RIDING if unit.carrier else None

    def speed(self, state: State, unit: Unit) -> int | None:
        return self.speed_as_ordered(state, unit, Order(unit.name))

    def speed_as_ordered(self, state: State, unit: Unit, order: Order) -> int | None:
        return marching.full_move(state, unit, order) if unit.on_foot else None

    def plan(self, state: State, unit: Unit, order: Order, parked: Set[Tile]) -> Plan | None:
        return marching.plan(state, unit, order, parked) if unit.on_foot else None

    def marshal(self, battle: Battle, seen: State, plans: dict[str, Plan], parked: Set[Tile]) -> None:
        formation.marshal(battle, seen, plans, parked)
        for module in foot_rules(seen.rules):
            module.rein_in(seen, plans, parked)

    def reach(self, state: State, unit: Unit) -> set[Tile] | None:
        return {tile for tile, _ in Marcher(state, unit).moves} if unit.on_foot else None

    def after_moves(self, battle: Battle) -> None:
        marching.log_paces(battle)
        rides.change_over(battle)
        errands.drop_useless_aid(battle)

    def cannot_fire(self, state: State, unit: Unit) -> str | None:
        return self.held(state, unit)

    def weapon(self, state: State, shooter: Unit, target: Unit, order: Order) -> Gun | str | None:
        return weapons.choose(state, shooter, target, order)

    def strikes_top(self, gun: Gun) -> bool:
        return gun.name == weapons.CLOSE_ASSAULT

    def in_arc(self, state: State, shooter: Unit, tile: Tile) -> bool | None:
        return True if shooter.on_foot else None

    def shot_factors(
        self, state: State, shooter: Unit, target: Unit, gun: Gun | None, on_the_move: bool
    ) -> dict[str, int]:
        return weapons.cover(state, target) if target.on_foot else {}

    def odds(self, state: State, aim: Aim) -> Odds | None:
        return wounds.odds(state, aim) if aim.target.on_foot else None

    def hit(self, battle: Battle, aim: Aim, target: Unit) -> bool:
        if target.on_foot:
            wounds.hit(battle, aim, target)
        return target.on_foot

    def close_combat(self, battle: Battle) -> None:
        """Now, so that those who are hurt are given aid in this turn."""
        rides.leave_wrecks(battle)

    def end_phase(self, battle: Battle) -> None:
        rides.leave_wrecks(battle)
        crews.take_to_their_feet(battle)

    def armed(self, state: State, unit: Unit) -> bool:
        return weapons.armed(state, unit)

    def disarmed(self, state: State, unit: Unit) -> bool:
        return unit.on_foot and not unit.hands

    def marks(self, state: State, unit: Unit) -> Marks | None:
        return Marks(badges=tuple(wounds.badges(unit))) if unit.on_foot else None

    def decisions(self, state: State, unit: Unit) -> Iterable[Decision]:
        if not unit.on_foot and (aboard := rides.passengers(state, unit)):
            yield Decision(unit.name, "passengers", str(len(aboard)), "unload the passengers")


INFANTRY = Infantry()
