"""Whether units may be where a file puts them."""

from collections.abc import Callable, Collection

from tankery.campaign.convert import At
from tankery.campaign.document import Document
from tankery.records import limits
from tankery.records.grid import Tile
from tankery.records.state import State
from tankery.records.units import Unit
from tankery.rules.modules import MODULES, modules_of
from tankery.rules.movement import can_enter


def within_unit_limit(document: Document, at: At, units: int) -> bool:
    if units > limits.UNITS:
        document.fault(at, f"This match has {units} units, which is over the limit of {limits.UNITS} units.")
    return units <= limits.UNITS


def check_standing(
    document: Document, state: State, place: Callable[[Unit], At], settled: Collection[str] = ()
) -> None:
    """`settled` names the units that the rules put where they are, whatever the ground."""
    holders: dict[Tile, Unit] = {}
    infantry = any(module.fields_on_foot for module in modules_of(state.rules))
    for unit in sorted(state.units, key=lambda unit: unit.name not in settled):
        at = place(unit)
        if unit.on_foot and not infantry:
            needs = " or ".join(name for name, module in MODULES.items() if module.fields_on_foot)
            document.fault(
                at, f"{unit.name} is a soldier, and needs the rule module {needs}. Add it under rules."
            )
        if unit.carrier and unit.name not in settled:
            _check_ride(document, state, unit, at)
        elif unit.holds_tile and (holder := holders.setdefault(unit.at, unit)) is not unit:
            document.fault(
                (*at, "at"), f"{unit.name} and {holder.name} are both on {unit.at}. Move one of them."
            )
        elif unit.name not in settled and not can_enter(state, unit, unit.at):
            ground = state.map.ground[unit.at].name
            document.fault(
                (*at, "at"), f"{unit.name} cannot stand on {unit.at} ({ground}). Choose another tile."
            )


def _check_ride(document: Document, state: State, unit: Unit, at: At) -> None:
    carrier = state.unit(unit.carrier or "")
    if carrier is None or carrier.on_foot or not unit.on_foot:
        document.fault(
            at, f"{unit.name} cannot be aboard {unit.carrier}. Only a soldier rides, and on a vehicle."
        )
