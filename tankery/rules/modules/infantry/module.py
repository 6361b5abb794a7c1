"""Where men on foot meet the core rules. Either module brings this part, and comes before it."""

from collections.abc import Iterable
from typing import Literal

from tankery.records.grid import Tile
from tankery.records.models import Gun
from tankery.records.orders import Order
from tankery.records.state import State
from tankery.records.units import Unit
from tankery.rules.battle import Battle
from tankery.rules.happenings import (
    AllHaveFired,
    AllHaveMoved,
    Happening,
    Planned,
    TurnBegins,
    TurnEnds,
)
from tankery.rules.hooks import Decision, Gait, Marks, Module, Profile, Wounding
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
from tankery.rules.occasion import Occasion, RollName, Terms


class Infantry(Module):
    name = "infantry"
    phrases = words.PHRASES

    def on(self, battle: Battle, happening: Happening) -> None:
        match happening:
            case TurnBegins():
                errands.prepare(battle)
            case Planned(seen, plans, parked):
                formation.marshal(battle, seen, plans, parked)
                for module in foot_rules(seen.rules):
                    module.rein_in(seen, plans, parked)
            case AllHaveMoved():
                marching.log_paces(battle)
                rides.change_over(battle)
                errands.drop_useless_aid(battle)
            case AllHaveFired():
                # Now, so that those who are hurt are given aid in this turn.
                rides.leave_wrecks(battle)
            case TurnEnds():
                rides.leave_wrecks(battle)
                crews.take_to_their_feet(battle)

    def objection(self, state: State, unit: Unit, order: Order) -> str | None:
        return words.objection(state, unit, order)

    def advise(self, state: State, unit: Unit, order: Order) -> Order:
        if not unit.on_foot:
            return advice.for_a_transport(state, unit, order)
        order = advice.for_a_man(state, unit)
        for module in foot_rules(state.rules):
            order = module.coach(state, unit, order)
        return order

    def describe(self, state: State, unit: Unit, profile: Profile) -> None:
        profile.disarmed |= unit.on_foot and not unit.hands

    def hindrance(self, state: State, unit: Unit, to: Literal["move", "fire"]) -> str | None:
        return rides.RIDING if unit.carrier else None

    def terms(self, state: State, roll: RollName, occasion: Occasion) -> Terms:
        target = occasion.target
        return weapons.cover(state, target) if roll == "difficulty" and target and target.on_foot else {}

    def gait(self, unit: Unit) -> Gait | None:
        return _MARCHING if unit.on_foot else None

    def wounding(self, target: Unit) -> Wounding | None:
        return _WOUNDS if target.on_foot else None

    def weapon(self, state: State, shooter: Unit, target: Unit, order: Order) -> Gun | str | None:
        return weapons.choose(state, shooter, target, order)

    def in_arc(self, state: State, shooter: Unit, tile: Tile) -> bool | None:
        return True if shooter.on_foot else None

    def armed(self, state: State, unit: Unit) -> bool:
        return weapons.armed(state, unit)

    def marks(self, state: State, unit: Unit) -> Marks | None:
        return Marks(badges=tuple(wounds.badges(unit))) if unit.on_foot else None

    def decisions(self, state: State, unit: Unit) -> Iterable[Decision]:
        if not unit.on_foot and (aboard := rides.passengers(state, unit)):
            yield Decision(unit.name, "passengers", str(len(aboard)), "unload the passengers")


def _reach(state: State, man: Unit) -> set[Tile]:
    return {tile for tile, _ in Marcher(state, man).moves}


_MARCHING = Gait(marching.full_move, marching.plan, _reach)
_WOUNDS = Wounding(wounds.hit, wounds.odds)
INFANTRY = Infantry()
