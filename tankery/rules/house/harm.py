"""Effects that damage, hurt, mend and supply a unit."""

from msgspec.structs import replace

from tankery.records import grid
from tankery.records.effects import Effect
from tankery.records.events import Harm
from tankery.records.house_events import Mend, Strike, Supply
from tankery.records.models import Gun, Side
from tankery.records.units import FIT, Damage, Unit
from tankery.rules.aim import penetration_value
from tankery.rules.battle import Battle
from tankery.rules.damage import strike, suffer
from tankery.rules.injuries import check_crew, injure_someone
from tankery.rules.modules import modules_of
from tankery.rules.occasion import Occasion
from tankery.rules.rolls import terms
from tankery.rules.shots import Aim

BLOW = "blow"  # the round that a hit is taken to be, and its task for a modifier
_PARTS = {
    "tracks": ("tracks",),
    "gun": ("gun",),
    "turret": ("turret",),
    "fuel": ("fuel", "patches"),
    "fire": ("fire", "heat"),
}


def hit(battle: Battle, unit: Unit, effect: Effect, by: Unit | None, cause: str) -> None:
    """As a shell that has struck, so that each rule module deals with it in its own way."""
    by, logged = None if by is unit else by, len(battle.entries)
    if effect.result in battle.rules.results:  # its own effects tell it
        suffer(battle, unit, effect.result, by)
        return
    if effect.result and not unit.on_foot:
        with battle.because(Harm(unit.name, effect.result, cause or "a mishap")):
            suffer(battle, unit, effect.result, by)
        return
    with battle.because(Strike(unit.name, cause)):
        strike(battle, _blow(battle, unit, effect, by), unit)
    for event, _ in battle.entries[logged:] if by is None else ():
        if getattr(event, "by", None) == unit.name:  # its dice are keyed by it, but it did not strike itself
            event.by = None  # type: ignore[attr-defined]


def _blow(battle: Battle, unit: Unit, effect: Effect, by: Unit | None) -> Aim:
    side: Side = effect.armour or (grid.arc(unit.at, unit.facing, by.at) if by else "side")
    armour = unit.model.armour.on(side) if unit.model.armour else 0
    penetration = armour if effect.penetration is None else effect.penetration
    added = {"force": effect.damage} if effect.damage else {}
    if by:
        added |= terms(
            battle.state, "damage", Occasion(by, unit, unit.moved, by.moved, aspect=side, task=BLOW)
        )
    return Aim(
        shooter=by or unit,
        target=unit,
        gun=Gun(ammo={BLOW: penetration}),
        ammo=BLOW,
        range=battle.state.distance(by.at, unit.at) if by else 0,
        skill=0,
        bonus=0,
        factors={},
        side=side,
        armour=armour,
        penetration=penetration,
        value=penetration_value(battle.rules, penetration, armour) + sum(added.values()),
        indirect=side == "top",
        damage_terms=added,
    )


def injure(battle: Battle, unit: Unit, effect: Effect, by: Unit | None) -> None:
    by = None if by is unit else by
    for _ in range(effect.dice):
        injure_someone(battle, unit, by)
    check_crew(battle, unit, by)


def mend(battle: Battle, unit: Unit, effect: Effect) -> None:
    """Whatever the damage. The crew only if they are named, and never the dead."""
    whole, mended = Damage(), []
    if effect.part == "crew":
        hurt = [person for person in unit.aboard if person.stage > FIT]
        for person in hurt:
            person.stage = FIT
        mended += ["crew"] if hurt else []
    for part, fields in _PARTS.items():
        if effect.part in (None, part) and getattr(unit.damage, part) != getattr(whole, part):
            unit.damage = replace(unit.damage, **{field: getattr(whole, field) for field in fields})
            mended.append(part)
    for module in modules_of(battle.rules) if effect.part is None else ():
        for part, repair in module.repairs(battle.state, unit).items():
            repair.mend(unit)
            mended.append(part)
    battle.log(Mend(unit.name, mended))


def supply(battle: Battle, unit: Unit, effect: Effect) -> None:
    """With no amounts, all that it began the match with."""
    full, fuel, rounds = unit.model.rounds(battle.rules), unit.fuel, dict(unit.rounds)
    if effect.fuel or effect.rounds:
        unit.fuel = fuel if unit.on_foot else max(0, fuel + effect.fuel)
        for kind, number in effect.rounds.items():
            if kind in full:
                unit.rounds[kind] = min(99, max(0, rounds.get(kind, 0) + number))
    else:
        unit.fuel = max(fuel, unit.model.turns_of_fuel(battle.rules))
        unit.rounds |= {kind: max(number, rounds.get(kind, 0)) for kind, number in full.items()}
    if unit.fuel:
        unit.reserve = None
    gained = {kind: now - rounds.get(kind, 0) for kind, now in unit.rounds.items() if now != rounds.get(kind)}
    battle.log(Supply(unit.name, unit.fuel - fuel, gained))
