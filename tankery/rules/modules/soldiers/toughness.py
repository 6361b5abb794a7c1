"""Vehicles with no armour are worn down by hits, in place of the damage tables."""

from tankery.records.house import Rules
from tankery.records.state import State
from tankery.records.units import Unit
from tankery.rules.battle import Battle
from tankery.rules.crew import leave
from tankery.rules.injuries import injure, put_out
from tankery.rules.modules.infantry.wounds import tally
from tankery.rules.modules.soldiers.records import BODY, SETTINGS, Holed
from tankery.rules.odds import D6
from tankery.rules.shots import Aim, Odds


def soft_vehicle(unit: Unit) -> bool:
    return not unit.on_foot and unit.model.armour is None


def toughness_of(rules: Rules, unit: Unit) -> int:
    return unit.model.toughness or SETTINGS.under(rules).toughness


def slowed(rules: Rules, unit: Unit) -> bool:
    return soft_vehicle(unit) and 2 * BODY.of(unit).damage >= toughness_of(rules, unit)


def hit(battle: Battle, aim: Aim, unit: Unit) -> None:
    by, was_slow = aim.shooter, slowed(battle.rules, unit)
    die = battle.roll(by, "damage", unit.id) if aim.ammo else None
    damage, toughness = BODY.of(unit).damage + (die or 1), toughness_of(battle.rules, unit)
    BODY.change(unit, damage=damage)
    slows = damage < toughness and slowed(battle.rules, unit) and not was_slow
    with battle.because(Holed(unit.name, die, damage, toughness, slows, by.name)):
        if damage >= toughness:
            wreck(battle, unit, by)


def wreck(battle: Battle, unit: Unit, by: Unit) -> None:
    """Its crew fare as its passengers do: a die each, and out."""
    put_out(battle, unit, "destroyed", by)
    for person in unit.aboard:
        injure(battle, unit, person, "wreck", by)
    for person in unit.hands:
        leave(battle, unit, person, "bailed out")


def odds(state: State, aim: Aim) -> Odds:
    left = toughness_of(state.rules, aim.target) - BODY.of(aim.target).damage
    return tally(aim, D6 if aim.ammo else (1,), 1, left, left)
