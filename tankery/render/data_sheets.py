"""A vehicle's figures and a shot's sums, as the commands and the desk show them."""

from collections.abc import Sequence
from typing import Any

import msgspec

from tankery.records.house import Rules
from tankery.records.models import Gun, Model
from tankery.rules.shots import Aim


def with_derived(model: Model, rules: Rules) -> dict[str, Any]:
    derived = {"move": model.rating(rules), "mobility": model.mobility, "fuel": model.turns_of_fuel(rules)}
    return {**msgspec.to_builtins(model), **derived, "rounds": model.rounds(rules)}


HEADINGS = ("Name", "Crew", "Move", "Mobility", "Fuel", "Armour F/S/R/top", "Penetration", "Notes")


def table_row(model: Model, rules: Rules) -> Sequence[str]:
    armour = "/".join(_figure(model, f"{side} armour", mm) for side, mm in _armour(model))
    weapon = model.gun or model.small_arms
    penetration = _penetration(model, model.gun) if model.gun else weapon.name if weapon else ""
    if model.locomotion == "foot":
        return model.name, "1", "", "", "", "", penetration, "soldier"
    notes = [
        model.locomotion if model.locomotion != "tracked" else "",
        "no turret" if model.turret == "none" else "",
        "indirect" if model.gun and model.gun.indirect else "",
    ]
    figures = map(str, (model.crew, model.rating(rules), model.mobility, model.turns_of_fuel(rules)))
    return model.name, *figures, armour, penetration, ", ".join(filter(None, notes))


def data_sheet(model: Model, rules: Rules) -> list[tuple[str, str]]:
    lines = [("Also called", ", ".join(model.aliases)), ("Nation", model.nation)]
    if model.locomotion != "foot":
        lines += [
            ("Crew", str(model.crew)),
            ("Move", f"{model.rating(rules)} tiles a turn ({model.speed_kmh:g} km/h, {model.locomotion})"),
            ("Mobility", f"{model.mobility} ({model.ps_per_tonne:g} PS/t + {model.speed_kmh:g} km/h)"),
            ("Fuel", f"{model.turns_of_fuel(rules)} turns ({model.range_km:g} km)"),
            ("Weight", f"{model.weight_t:g} t" if model.weight_t else ""),
            ("Armour", ", ".join(f"{side} {mm:g} mm" for side, mm in _armour(model)) or "none"),
            ("Turret", model.turret),
            ("Seats", str(model.seats or "")),
            ("Toughness", str(model.toughness or "")),
        ]
    if gun := model.gun:
        counted = ", ".join(f"{count} {kind}" for kind, count in model.rounds(rules).items())
        lines += [
            ("Gun", _weapon(gun)),
            ("Penetration", f"{_penetration(model, gun)} (mm)"),
            ("Limited to", counted),
        ]
    extras = msgspec.to_builtins(model.walker or model.soldier) or {}
    lines += [
        (key.replace("_", " ").capitalize(), "yes" if value is True else str(value or ""))
        for key, value in extras.items()
    ]
    small_arms = _weapon(model.small_arms) if model.small_arms else ""
    return [*lines, ("Small arms", small_arms), ("Estimates", ", ".join(model.estimates))]


def _weapon(gun: Gun) -> str:
    reach = f"range {gun.range}" if gun.range else ""
    name = gun.name or (f"{gun.calibre:g} mm" if gun.calibre else "")
    return ", ".join(filter(None, (name, reach, "can fire indirectly" if gun.indirect else "")))


def _armour(model: Model) -> list[tuple[str, float]]:
    return list(msgspec.structs.asdict(model.armour).items()) if model.armour else []


def _penetration(model: Model, gun: Gun) -> str:
    return ", ".join(f"{kind} {_figure(model, kind, mm)}" for kind, mm in gun.ammo.items())


def _figure(model: Model, name: str, value: float) -> str:
    return f"{value:g}{'*' if name in model.estimates else ''}"


def shot_sums(aim: Aim) -> list[str]:
    bonus = _added({"height": aim.bonus} | aim.terms)
    factors = _added({name: number + aim.terms.get(name, 0) for name, number in aim.factors.items()})
    lines = [
        f"{aim.shooter.name} at {aim.target.name}, {aim.range} tile{'s' * (aim.range > 1)}",
        f"To hit: die + gunnery {aim.skill}{bonus} must beat die{factors}",
    ]
    if aim.gun.bursts > 1:
        lines.append(
            f"The {aim.gun.name} rolls {aim.gun.bursts} times: a hit is for each, a knock-out for all"
        )
    if aim.ammo and aim.target.model.armour:
        value = f"{aim.value - sum(aim.damage_terms.values()):+}{_added(aim.damage_terms)}"
        lines.append(
            f"Damage: {aim.ammo} {aim.penetration:g} mm v {aim.side} {aim.armour:g} mm, so die {value}"
        )
    return lines


def _added(terms: dict[str, int]) -> str:
    return "".join(
        f" {'+' if number > 0 else '-'} {name} {abs(number)}" for name, number in terms.items() if number
    )
