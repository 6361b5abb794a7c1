"""Where walkers meet the core rules. With momentum on too, these rules come first."""

from collections.abc import Iterable, Set

from tankery.records.events import Damage
from tankery.records.grid import Tile
from tankery.records.house import Effect
from tankery.records.models import Gun
from tankery.records.orders import Order
from tankery.records.state import State
from tankery.records.units import Unit
from tankery.rules.aim import Aim
from tankery.rules.battle import Battle
from tankery.rules.hooks import Decision, Marks, Module
from tankery.rules.modules.momentum.handling import tiles_down
from tankery.rules.modules.walkers import (
    actions,
    closing,
    exits,
    fear,
    gait,
    guns,
    hazards,
    legs,
    mines,
    signs,
    stomping,
    underfoot,
    words,
)
from tankery.rules.modules.walkers.advice import advise
from tankery.rules.modules.walkers.body import BODY, Body, build, on_legs, upright
from tankery.rules.modules.walkers.falls import knock_over
from tankery.rules.modules.walkers.ground import DEEP_WATER
from tankery.rules.modules.walkers.melee import fight_all
from tankery.rules.modules.walkers.settings import NAME, Settings
from tankery.rules.plans import Drive, Plan


class Walkers(Module):
    name = NAME
    settings = Settings
    slot = Body
    deploy_fields = ("squatting", "braced", "sealed", "unready")
    phrases = (*words.PHRASES, *stomping.PHRASES)

    def objection(self, state: State, unit: Unit, order: Order) -> str | None:
        if unit.on_foot:
            return exits.objection(state, unit, order)
        return words.objection(state, unit, order) or stomping.objection(state, unit, order)

    def advise(self, state: State, unit: Unit, order: Order) -> Order:
        return advise(state, unit, order) if on_legs(unit) else order

    def prepare(self, battle: Battle) -> None:
        for unit in battle.vehicles():
            stomping.set_off(battle, unit)
            closing.set_off(battle, unit)
            if on_legs(unit):
                exits.begin_to_leave(battle, unit)
                guns.mind_the_recoil(battle, unit)
            if (on_legs(unit) or unit.model.walker) and unit.name not in battle.no_move:
                actions.act(battle, unit)
                guns.take_cover(unit, battle.order(unit))
        closing.break_off(battle)

    def held(self, state: State, unit: Unit) -> str | None:
        if not on_legs(unit):
            return None
        body = BODY.of(unit)
        if body.down:
            return f"it has {body.down}"
        if body.bogged:
            return hazards.BOGGED
        return "its legs will not carry it" if body.legs and not legs.speed_left(unit) else None

    def can_enter(self, state: State, unit: Unit, tile: Tile) -> bool | None:
        if on_legs(unit) and state.map.ground[tile].name == DEEP_WATER:
            return BODY.of(unit).sealed
        return None

    def forbids(self, state: State, unit: Unit, tile: Tile) -> str | None:
        return fear.shies_from(state, unit, tile)

    def speed(self, state: State, unit: Unit) -> int | None:
        return self.speed_as_ordered(state, unit, Order(unit.name))

    def speed_as_ordered(self, state: State, unit: Unit, order: Order) -> int | None:
        double = order.task("double") is not None
        return tiles_down(gait.allowance(state, unit, double)) if on_legs(unit) else None

    def plan(self, state: State, unit: Unit, order: Order, parked: Set[Tile]) -> Plan | None:
        if not on_legs(unit):
            return None
        return gait.plan(state, unit, closing.with_destination(state, unit, order), parked)

    def reach(self, state: State, unit: Unit) -> set[Tile] | None:
        return gait.reach(state, unit) if on_legs(unit) else None

    def before_step(self, battle: Battle, drive: Drive) -> str | None:
        return hazards.before_step(battle, drive) if on_legs(drive.unit) else None

    def on_step(self, battle: Battle, drive: Drive) -> str | None:
        if mines.sets_one_off(battle, drive.unit):
            return mines.MINED
        return hazards.on_step(battle, drive) if on_legs(drive.unit) else None

    def after_moves(self, battle: Battle) -> None:
        for drive in battle.drives.values():
            if on_legs(drive.unit):
                gait.note_move(battle.state, drive)
                exits.jump(battle, drive.unit)
            if drive.short == mines.MINED:
                mines.blow_up(battle, drive.unit)
            elif drive.short == hazards.FELL:
                knock_over(battle, drive.unit)
        for unit in battle.vehicles():
            closing.engage(battle, unit)
            stomping.raise_a_foot(battle, unit)
        exits.begin_to_enter(battle)

    def on_ride(self, battle: Battle, man: Unit, vehicle: Unit) -> None:
        if exits.needs_the_rungs(battle, man, vehicle):
            underfoot.use_the_rungs(battle, man)

    def cannot_fire(self, state: State, unit: Unit) -> str | None:
        if unit.on_foot and BODY.of(unit).broken:
            return fear.BROKEN
        return guns.silenced(state, unit) if on_legs(unit) else None

    def weapon(self, state: State, shooter: Unit, target: Unit, order: Order) -> Gun | str | None:
        return guns.in_place_of_main_gun(state, shooter, target, order)

    def in_arc(self, state: State, shooter: Unit, tile: Tile) -> bool | None:
        return guns.in_field(shooter, tile) if on_legs(shooter) or shooter.model.walker else None

    def hidden(self, state: State, looker: Unit, target: Unit) -> bool:
        return guns.screened(state, looker, target)

    def shot_factors(
        self, state: State, shooter: Unit, target: Unit, gun: Gun | None, on_the_move: bool
    ) -> dict[str, int]:
        return guns.factors(state, shooter, target, gun, on_the_move) | stomping.overlooking(
            state, shooter, target
        )

    def after_shot(self, battle: Battle, aim: Aim) -> None:
        if on_legs(aim.shooter) or aim.shooter.model.walker:
            guns.after_firing(battle, aim)

    def effect(self, battle: Battle, unit: Unit, effect: Effect, by: Unit | None) -> str | None:
        if not on_legs(unit) or effect not in legs.HARMS:
            return None
        legs.hurt_leg(battle, unit, legs.HARMS[effect], by)
        return f"leg {legs.HARMS[effect]}"

    def after_hit(self, battle: Battle, aim: Aim, target: Unit, damage: Damage | None) -> None:
        guns.after_being_hit(battle, aim, target, damage)

    def close_combat(self, battle: Battle) -> None:
        fight_all(battle)
        stomping.stamp_all(battle)

    def mendable(self, state: State, unit: Unit) -> dict[str, int]:
        leg = legs.next_to_mend(unit) if upright(unit) else None
        return {"legs": legs.difficulty(state.rules, leg)} if leg else {}

    def mend(self, battle: Battle, unit: Unit, part: str) -> bool:
        if part == "legs":
            legs.mend_leg(unit)
        return part == "legs"

    def end_phase(self, battle: Battle) -> None:
        for unit in battle.vehicles():
            if on_legs(unit):
                fights_on = BODY.of(unit).foe and closing.engaged_with(battle.state, unit)
                BODY.change(
                    unit,
                    bogged=False,
                    moved_last_turn=unit.moved,
                    foe=BODY.of(unit).foe if fights_on else None,
                )
                exits.finish_leaving(battle, unit)
        exits.finish_entering(battle)
        fear.try_nerves(battle)

    def on_arrival(self, battle: Battle, unit: Unit) -> None:
        fear.break_if_routed(battle, unit)

    def armed(self, state: State, unit: Unit) -> bool:
        return upright(unit) and build(unit).close_combat

    def disarmed(self, state: State, unit: Unit) -> bool:
        return BODY.of(unit).down == "toppled" or BODY.of(unit).hopper_spent

    def marks(self, state: State, unit: Unit) -> Marks | None:
        return Marks(badges=signs.badges(state, unit))

    def decisions(self, state: State, unit: Unit) -> Iterable[Decision]:
        return () if unit.on_foot else signs.decisions(state, unit)


MODULE = Walkers()
