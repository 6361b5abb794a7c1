"""The order to step sideways, which both rule systems give to walkers."""

from msgspec import structs

from tankery.records import grid
from tankery.records.grid import Facing, Tile
from tankery.records.orders import Order, Phrase
from tankery.records.state import State
from tankery.records.units import Unit
from tankery.rules.modules.steering.gears import RIGHT_ANGLE
from tankery.rules.movement import can_enter

_VERBS = ("sidestep", "side step", "step", "strafe", "sidle", "shuffle")
PHRASES = (
    *(
        Phrase(
            "sidestep",
            tuple(f"{verb} {link}{side}" for link in ("", "to the ", "one ", "one tile ") for verb in _VERBS),
            what=side,
        )
        for side in ("left", "right")
    ),
    Phrase("sidestep", ("sidestep", "side step", "step sideways"), moves=True),
)


def side_of(unit: Unit, order: Order) -> int:
    """Eighths from its facing to the side that it is told to step to; 0 if there is none."""
    task = order.task("sidestep")
    if task is None:
        return 0
    if task.what:
        return -RIGHT_ANGLE if task.what == "left" else RIGHT_ANGLE
    eighths = grid.eighths_to(unit.facing, grid.bearing(unit.at, order.to)) if order.to else 0
    return 0 if eighths in (0, 4) else RIGHT_ANGLE if eighths > 0 else -RIGHT_ANGLE


def _sideways(unit: Unit, order: Order) -> Facing:
    return grid.turned(unit.facing, side_of(unit, order))


def beside(unit: Unit, order: Order) -> Tile | None:
    return grid.step(unit.at, _sideways(unit, order))


def with_sidestep(state: State, unit: Unit, order: Order, width: int) -> Order:
    """A sidestep with no tile named goes as far to that side as it may."""
    if order.to not in (None, unit.at) or not side_of(unit, order):
        return order
    tile = unit.at
    for _ in range(width):
        onward = grid.step(tile, _sideways(unit, order))
        if onward is None or not can_enter(state, unit, onward):
            break
        tile = onward
    return structs.replace(order, to=tile)


def objection(state: State, unit: Unit, order: Order) -> str | None:
    if not order.task("sidestep"):
        return None
    if unit.model.locomotion != "walker":
        return f"{unit.name} cannot sidestep: only a walker on its legs can."
    if not side_of(unit, order):
        return f'Which way is {unit.name} to step? Write "sidestep left" or "sidestep right".'
    tile = beside(unit, order)
    if tile is None or tile not in state.map:
        return f"{unit.name} would sidestep off the map."
    return None if can_enter(state, unit, tile) else f"{unit.name} cannot sidestep into {tile}."
