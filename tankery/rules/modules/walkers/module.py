"""Where walkers meet the core rules. With momentum on too, these rules come first."""

from collections.abc import Iterable, Set
from typing import Literal

from tankery.records.grid import Tile
from tankery.records.house import Effect
from tankery.records.models import Gun
from tankery.records.orders import Order
from tankery.records.state import State
from tankery.records.units import Unit
from tankery.rules.battle import Battle
from tankery.rules.happenings import (
    AllHaveFired,
    AllHaveMoved,
    Fired,
    Happening,
    Struck,
    TurnBegins,
    TurnEnds,
)
from tankery.rules.hooks import Decision, Gait, Marks, Profile, Repair
from tankery.rules.modules.infantry.base import Fearsome, Rode, TookToHisFeet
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
from tankery.rules.occasion import Occasion, RollName, Terms
from tankery.rules.plans import Drive, Plan


class Walkers(Fearsome):
    name = NAME
    settings = Settings
    slot = Body
    deploy_fields = ("squatting", "braced", "sealed", "unready")
    phrases = (*words.PHRASES, *stomping.PHRASES)

    def on(self, battle: Battle, happening: Happening) -> None:
        match happening:
            case TurnBegins():
                _begin(battle)
            case AllHaveMoved():
                _after_moves(battle)
            case Rode(man, vehicle):
                if exits.needs_the_rungs(battle, man, vehicle):
                    underfoot.use_the_rungs(battle, man)
            case Struck(aim, target, damage):
                guns.after_being_hit(battle, aim, target, damage)
            case Fired(aim):
                if on_legs(aim.shooter) or aim.shooter.model.walker:
                    guns.after_firing(battle, aim)
            case AllHaveFired():
                fight_all(battle)
                stomping.stamp_all(battle)
            case TurnEnds():
                _end(battle)
            case TookToHisFeet(unit):
                fear.break_if_routed(battle, unit)

    def objection(self, state: State, unit: Unit, order: Order) -> str | None:
        if unit.on_foot:
            return exits.objection(state, unit, order)
        return words.objection(state, unit, order) or stomping.objection(state, unit, order)

    def advise(self, state: State, unit: Unit, order: Order) -> Order:
        return advise(state, unit, order) if on_legs(unit) else order

    def describe(self, state: State, unit: Unit, profile: Profile) -> None:
        if unit.model.walker or on_legs(unit):
            body = BODY.of(unit)
            profile.disarmed |= body.down == "toppled" or body.hopper_spent

    def hindrance(self, state: State, unit: Unit, to: Literal["move", "fire"]) -> str | None:
        if unit.on_foot:
            return fear.BROKEN if to == "fire" and BODY.of(unit).broken else None
        if not on_legs(unit):
            return None
        return guns.silenced(state, unit) if to == "fire" else _held(unit)

    def terms(self, state: State, roll: RollName, occasion: Occasion) -> Terms:
        shooter, target = occasion.unit, occasion.target
        if roll != "difficulty" or target is None:
            return {}
        found = guns.factors(state, shooter, target, occasion.gun, occasion.on_the_move)
        return found | stomping.overlooking(state, shooter, target)

    def gait(self, unit: Unit) -> Gait | None:
        return _WALKING if on_legs(unit) else None

    def hazard(self, battle: Battle, drive: Drive, of: Literal["this tile", "next step"]) -> str | None:
        if of == "next step":
            return hazards.before_step(battle, drive) if on_legs(drive.unit) else None
        if mines.sets_one_off(battle, drive.unit):
            return mines.MINED
        return hazards.on_step(battle, drive) if on_legs(drive.unit) else None

    def can_enter(self, state: State, unit: Unit, tile: Tile) -> bool | None:
        if on_legs(unit) and state.map.ground[tile].name == DEEP_WATER:
            return BODY.of(unit).sealed
        return None

    def forbids(self, state: State, unit: Unit, tile: Tile) -> str | None:
        return fear.shies_from(state, unit, tile)

    def weapon(self, state: State, shooter: Unit, target: Unit, order: Order) -> Gun | str | None:
        return guns.in_place_of_main_gun(state, shooter, target, order)

    def in_arc(self, state: State, shooter: Unit, tile: Tile) -> bool | None:
        return guns.in_field(shooter, tile) if on_legs(shooter) or shooter.model.walker else None

    def hidden(self, state: State, looker: Unit, target: Unit) -> bool:
        return guns.screened(state, looker, target)

    def effect(self, battle: Battle, unit: Unit, effect: Effect, by: Unit | None) -> str | None:
        if not on_legs(unit) or effect not in legs.HARMS:
            return None
        legs.hurt_leg(battle, unit, legs.HARMS[effect], by)
        return f"leg {legs.HARMS[effect]}"

    def repairs(self, state: State, unit: Unit) -> dict[str, Repair]:
        leg = legs.next_to_mend(unit) if upright(unit) else None
        return {"legs": Repair(legs.difficulty(state.rules, leg), legs.mend_leg)} if leg else {}

    def armed(self, state: State, unit: Unit) -> bool:
        return upright(unit) and build(unit).close_combat

    def marks(self, state: State, unit: Unit) -> Marks | None:
        return Marks(badges=signs.badges(state, unit))

    def decisions(self, state: State, unit: Unit) -> Iterable[Decision]:
        return () if unit.on_foot else signs.decisions(state, unit)


def _begin(battle: Battle) -> None:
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


def _after_moves(battle: Battle) -> None:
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


def _end(battle: Battle) -> None:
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


def _held(unit: Unit) -> str | None:
    body = BODY.of(unit)
    if body.down:
        return f"it has {body.down}"
    if body.bogged:
        return hazards.BOGGED
    return "its legs will not carry it" if body.legs and not legs.speed_left(unit) else None


def _speed(state: State, unit: Unit, order: Order) -> int:
    return tiles_down(gait.allowance(state, unit, order.task("double") is not None))


def _plan(state: State, unit: Unit, order: Order, parked: Set[Tile]) -> Plan:
    return gait.plan(state, unit, closing.with_destination(state, unit, order), parked)


_WALKING = Gait(_speed, _plan, gait.reach)
MODULE = Walkers()
