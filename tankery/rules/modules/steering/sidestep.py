"""The order to step sideways, which both rule systems give to walkers."""

from msgspec import structs

from tankery.records import grid
from tankery.records.grid import Facing, Tile
from tankery.records.orders import Order, Phrase
from tankery.records.state import State
from tankery.records.units import Unit
from tankery.rules.modules.steering.gears import RIGHT_ANGLE
from tankery.rules.movement import can_enter

_VERBS = ("sidestep", "side step", "step", "strafe")
_BY_HULL = {"left": -RIGHT_ANGLE, "right": RIGHT_ANGLE}
_NUMBERS = {1: "one", 2: "two", 3: "three"}


def _to(way: str) -> str:
    verbs = (
        "sidestep/crab one? tile/square?",
        "side step/steps",
        "take/make a side step",
        "take/make a sidestep",
        "step/edge/shuffle/slide one/a? tile/step/square? sideways",
    )
    return ", ".join(f"{verb} ,? to? {way.replace('-', ' ')}" for verb in verbs)


def _so_many(side: str, tiles: int) -> Phrase:
    counts = [f"{count}{unit}" for count in (tiles, _NUMBERS[tiles]) for unit in ("", " tile", " tiles")]
    says = (f"sidestep {words}" for n in counts for words in (f"{side} {n}", f"{n} {side}", f"{n} to {side}"))
    return Phrase("sidestep", tuple(says), what=f"{side} {tiles}")


PHRASES = (
    *(
        Phrase(
            "sidestep",
            tuple(f"{verb}{to} {side}" for to in ("", " to") for verb in _VERBS),
            what=side,
            also=_to(side),
        )
        for side in _BY_HULL
    ),
    *(_so_many(side, tiles) for side in _BY_HULL for tiles in _NUMBERS),
    *(
        Phrase(
            "sidestep", (f"sidestep {name}",), what=facing, also=f"{_to(name)}, sidestep {facing.lower()} $"
        )
        for facing, name in grid.COMPASS.items()
    ),
    Phrase("sidestep", ("sidestep", "side step", "step sideways"), moves=True),
)


def _asked(order: Order) -> tuple[str, int | None]:
    """The side or compass point, and the number of tiles if one was given."""
    task = order.task("sidestep")
    way, _, tiles = (task.what or "" if task else "").partition(" ")
    return way, int(tiles) if tiles.isdecimal() else None


def side_of(unit: Unit, order: Order) -> int:
    """Eighths from its facing to the side that it is told to step to; 0 if there is none."""
    if not order.task("sidestep"):
        return 0
    way, _ = _asked(order)
    if point := grid.parse_facing(way):
        eighths = grid.eighths_to(unit.facing, point)
        return eighths if abs(eighths) == RIGHT_ANGLE else 0
    goal = order.to or unit.at
    eighths = grid.eighths_to(unit.facing, grid.bearing(unit.at, goal)) if goal != unit.at else 0
    return _BY_HULL.get(way) or (0 if eighths in (0, 4) else RIGHT_ANGLE if eighths > 0 else -RIGHT_ANGLE)


def _sideways(unit: Unit, order: Order) -> Facing:
    return grid.turned(unit.facing, side_of(unit, order))


def beside(unit: Unit, order: Order) -> Tile | None:
    return grid.step(unit.at, _sideways(unit, order))


def with_sidestep(state: State, unit: Unit, order: Order, width: int) -> Order:
    """A sidestep with no tile named goes as far to that side as it was told, or else as one step may."""
    if order.to not in (None, unit.at) or not side_of(unit, order):
        return order
    tile = unit.at
    for _ in range(_asked(order)[1] or width):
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
        facing = grid.COMPASS[unit.facing]
        return f'{unit.name} faces {facing} and steps only sideways. Write "sidestep left" or "right".'
    tile = beside(unit, order)
    if tile is None or tile not in state.map:
        return f"{unit.name} would sidestep off the map."
    return None if can_enter(state, unit, tile) else f"{unit.name} cannot sidestep into {tile}."
