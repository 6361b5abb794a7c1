"""What a hit does: penetration, location, severity, and the effects of the five tables."""

from typing import cast

from tankery.records.events import Damage, Harm
from tankery.records.house import TURRET_OFF, Effect, Location
from tankery.records.models import Side
from tankery.records.units import Unit
from tankery.rules.aim import gun_lost
from tankery.rules.battle import Battle
from tankery.rules.happenings import Struck
from tankery.rules.injuries import check_crew, injure, injure_someone, kill, put_out
from tankery.rules.modules import IN_PLAY, tell, wounding_of
from tankery.rules.odds import result_of
from tankery.rules.shots import Aim

_INJURY_DICE = {"one injury": 1, "two injuries": 2, "three injuries": 3}
_TURRET: tuple[Effect, ...] = ("turret jammed", "turret badly jammed", "gun damaged", *TURRET_OFF)
_TRACKS: tuple[Effect, ...] = ("track shot off", "tracks damaged", "tracks destroyed")
_FUEL: tuple[Effect, ...] = ("leak", "large leak", "fuel tank burst")


def strike(battle: Battle, aim: Aim, target: Unit) -> None:
    """A shot has hit."""
    damage = None
    if wounding := wounding_of(battle.rules, target):
        wounding.hit(battle, aim, target)
    else:
        damage = roll_damage(battle, target, aim.shooter, aim.side, aim.armour, aim.penetration, aim.value)
        damage.terms = aim.damage_terms
    tell(battle, Struck(aim, target, damage))


def roll_damage(
    battle: Battle,
    unit: Unit,
    by: Unit,
    side: Side,
    armour: float,
    penetration: float,
    value: int,
    chosen: Location | None = None,
) -> Damage:
    rules, spilling = battle.rules, unit.damage.fuel == "burst"
    die = battle.roll(by, "damage", unit.id)
    result = result_of(die + value, rules.hit_from, rules.critical_from)
    damage = Damage(unit.name, side, armour, penetration, value, die, result, by=by.name)
    if result == "glance":
        battle.log(damage)
    else:
        if chosen is None:
            damage.location_die = battle.roll(by, "location", unit.id, len(rules.locations))
            chosen = rules.locations[damage.location_die - 1]
        damage.location = chosen
        damage.forced = die + value >= rules.worst_from
        damage.severity = 6 if damage.forced else battle.roll(by, "severity", unit.id)
        with battle.because(damage):
            damage.effect = suffer(battle, unit, rules.tables.of(damage.location)[damage.severity - 1], by)
    if spilling and unit.damage.fire == "none" and not unit.out:
        with battle.because(Harm(unit.name, "engine fire", "spilt fuel", because=damage.id)):
            suffer(battle, unit, "engine fire", by)
    return damage


def suffer(battle: Battle, unit: Unit, result: str, by: Unit | None) -> str:
    """Apply a result of the tables, and return what it came to on this vehicle."""
    if battle.script and result in battle.rules.results:
        battle.script.result(unit, result, by)
        return result
    effect = cast(Effect, result)
    for module in IN_PLAY[battle.rules.modules]:
        if variant := module.effect(battle, unit, effect, by):
            return variant
    outcome: str = effect
    if effect in _TURRET:
        outcome = _hit_turret(battle, unit, effect, by)
    elif effect in _TRACKS:
        outcome = _hit_tracks(unit, effect)
    elif effect in _FUEL:
        _hit_fuel(unit, effect)
    elif effect in _INJURY_DICE:
        for _ in range(_INJURY_DICE[effect]):
            injure_someone(battle, unit, by)
    elif effect != "nothing":
        _burn(battle, unit, effect, by)
    check_crew(battle, unit, by)
    return outcome


def _hit_turret(battle: Battle, unit: Unit, effect: Effect, by: Unit | None) -> str:
    damage, turretless = unit.damage, unit.model.turret == "none"
    if gun_lost(unit) or (turretless and effect in ("turret jammed", "turret badly jammed")):
        return "nothing"
    if effect == "gun damaged":
        damage.gun = "damaged"
    elif effect not in TURRET_OFF:
        worse = effect == "turret badly jammed" or damage.turret == "badly jammed"
        damage.turret = "badly jammed" if worse else "jammed"
    else:
        damage.gun = "destroyed"
        damage.turret = "ok" if turretless else "blown off"
        if effect == "turret blown off, gunner hit":
            for person in unit.aboard:
                if person.post == "gunner" or unit.model.crew == 1:
                    injure(battle, unit, person, "hit", by)
        if turretless:
            return effect.replace("turret blown off", "gun destroyed")
    return effect


def _hit_tracks(unit: Unit, effect: Effect) -> str:
    damage = unit.damage
    if damage.tracks in ("destroyed", "wrecked"):
        damage.tracks = "wrecked"
        return "tracks wrecked"
    if effect == "tracks destroyed":
        damage.tracks = "destroyed"
    else:
        damage.tracks = "damaged" if effect == "tracks damaged" or damage.tracks == "damaged" else "shot off"
    return effect


def _hit_fuel(unit: Unit, effect: Effect) -> None:
    damage = unit.damage
    if effect == "fuel tank burst":
        damage.fuel = "burst"
    elif damage.fuel != "burst":
        damage.fuel = "large leak" if effect == "large leak" or damage.fuel == "large leak" else "leak"


def _burn(battle: Battle, unit: Unit, effect: Effect, by: Unit | None) -> None:
    damage = unit.damage
    if effect == "engine fire":
        damage.fire = "engine" if damage.fire == "none" else damage.fire
    elif effect == "catastrophic fire":
        damage.fire = "inferno" if damage.fire == "inferno" else "catastrophic"
        for person in unit.aboard:
            for _ in range(battle.rules.catastrophic_dice):
                if person.alive:
                    injure(battle, unit, person, "fire", by)
    elif effect == "fuel explosion":
        damage.fire = "inferno"
        put_out(battle, unit, "burnt out", by)
    else:
        damage.fire = "inferno"
        for person in unit.aboard:
            kill(battle, unit, person, "explosion")
        put_out(battle, unit, "exploded", by)
