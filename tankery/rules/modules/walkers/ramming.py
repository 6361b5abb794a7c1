"""Rams, punches and kicks: a damage roll by weight, whatever the armour."""

from typing import Literal

from tankery.records import grid
from tankery.records.house import Location
from tankery.records.units import Unit
from tankery.rules.battle import Battle
from tankery.rules.damage import roll_damage
from tankery.rules.modules.walkers.body import BODY, HEAVY, upright, weight_class
from tankery.rules.modules.walkers.checks import keeps_footing
from tankery.rules.modules.walkers.events import Blow
from tankery.rules.modules.walkers.settings import SETTINGS

_TOPPLES_FROM = 15


def strike(
    battle: Battle,
    unit: Unit,
    target: Unit,
    kind: Literal["ram", "punch", "fall"],
    chosen: Location | None = None,
) -> None:
    """Only a ram hurts the one who deals it as well."""
    with battle.because(Blow(unit.name, target.name, kind, chosen)):
        _dent(battle, unit, target, chosen)
        if kind == "ram" and not unit.out:
            _dent(battle, target, unit, None)


def _dent(battle: Battle, by: Unit, unit: Unit, chosen: Location | None) -> None:
    # A fall may land on another walker and bring that down, so the two files need each other.
    from tankery.rules.modules.walkers import falls

    rules, own_class = battle.rules, weight_class(battle.rules, unit)
    value = SETTINGS.under(rules).ram_value + weight_class(rules, by) - own_class
    damage = roll_damage(battle, unit, by, grid.arc(unit.at, unit.facing, by.at), 0, 0, value, chosen)
    if damage.result == "glance":
        return
    BODY.change(unit, pierced=True, buckled=unit.model.walker is not None)
    if not upright(unit):
        return
    if own_class >= HEAVY:
        if len(BODY.of(unit).legs) > 1:
            falls.collapse(battle, unit, by)
    elif damage.result == "critical" and not keeps_footing(battle, unit, "ram", "fall", _TOPPLES_FROM):
        falls.knock_over(battle, unit, grid.bearing(by.at, unit.at), by)
