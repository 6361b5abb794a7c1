"""How each kind of vehicle handles, from rest and rolling."""

from typing import Literal

from msgspec import Struct, structs

from tankery.records import grid
from tankery.records.grid import Facing
from tankery.records.models import Locomotion
from tankery.records.orders import Order
from tankery.records.state import State
from tankery.records.units import Unit
from tankery.rules.modules.momentum.records import MOTION, SETTINGS
from tankery.rules.modules.steering.gears import RIGHT_ANGLE, TILE, Gear, Mode
from tankery.rules.movement import cannot_move, rating
from tankery.rules.plans import ANY_FACING

AT_THE_DOUBLE = "it went at the double"
BACKING_UP = "it had to fight its own momentum, which counts as the double"


class Handling(Struct, frozen=True):
    """The defaults are those of wheels, from which all the rest differ."""

    pivots: Literal["no", "paid", "free"] = "no"  # before it sets off from rest
    turn: int = 1  # eighths in one turn when rolling
    halt_turn: int = 0  # eighths that it turns for nothing as it stops
    reverses: Literal["never", "slowly", "rolling"] = "slowly"  # rolling: it gathers speed backwards too
    sidesteps: bool = False
    leaps: bool = False
    hovers: bool = False
    needs_run_up: bool = True  # to enter soft ground
    re_rolls: Literal["nothing", "failure", "success"] = "nothing"  # of a bog check, when rolling
    bog: Literal["stuck", "bogged", "stumbled"] = "stuck"
    fragile: bool = False  # a failed bog check at speed destroys it
    slow_to_free: bool = False  # it has no try at the end of a turn


_TANK = Handling(
    pivots="paid",
    halt_turn=RIGHT_ANGLE,
    reverses="rolling",
    needs_run_up=False,
    re_rolls="failure",
    bog="bogged",
)
_SKIMMER = structs.replace(_TANK, hovers=True)
_AGILE = {"pivots": "free", "turn": RIGHT_ANGLE, "halt_turn": ANY_FACING, "reverses": "never"}
HANDLING: dict[Locomotion, Handling] = {
    "wheeled": Handling(),
    "half-track": Handling(needs_run_up=False, bog="bogged"),
    "tracked": _TANK,
    "walker": structs.replace(_TANK, sidesteps=True, re_rolls="success", bog="stumbled"),
    "bike": structs.replace(Handling(leaps=True, needs_run_up=False, re_rolls="success"), **_AGILE),
    "skimmer": _SKIMMER,
    "jetbike": structs.replace(_SKIMMER, fragile=True, slow_to_free=True, **_AGILE),
}


def handling(unit: Unit) -> Handling:
    return HANDLING[unit.model.locomotion]


def pace(state: State, unit: Unit) -> int:
    """The move from rest, of which every other figure is a multiple."""
    return round(rating(state, unit) * SETTINGS.under(state.rules).pace * TILE)


def heading_of(state: State, unit: Unit) -> Facing | None:
    """Which way it is rolling, if it is."""
    heading = MOTION.of(unit).heading
    return heading if heading and not cannot_move(state, unit) else None


def travel_of(state: State, unit: Unit) -> Mode | None:
    """A hovering vehicle always gathers speed the way that it faces."""
    heading = heading_of(state, unit)
    if heading is None:
        return None
    backwards = abs(grid.eighths_to(unit.facing, heading)) > RIGHT_ANGLE
    return (
        "reverse"
        if backwards and handling(unit).reverses == "rolling" and not handling(unit).hovers
        else "forward"
    )


def allowance(state: State, unit: Unit, rolling: bool, double: bool) -> int:
    return pace(state, unit) * (1 + rolling + double)


def tiles_down(cost: int) -> int:
    return max(1, cost // TILE)


def _tiles_up(cost: int) -> int:
    return max(1, -(-cost // TILE))


def sidestep_width(state: State, unit: Unit) -> int:
    return tiles_down(pace(state, unit) // 2) if handling(unit).sidesteps else 0


def halt(unit: Unit, travel: Mode | None) -> Gear:
    """Staying on its tile. From rest, a whole move pays for two pivots."""
    kind = handling(unit)
    return Gear(swing=kind.halt_turn if travel else 0 if kind.pivots == "no" else ANY_FACING)


def gears(state: State, unit: Unit, order: Order, travel: Mode | None) -> list[Gear]:
    """Every way in which the order lets it leave its tile."""
    kind, double = handling(unit), order.task("double") is not None
    ahead = _rolling(state, unit, double, travel) if travel else _from_rest(state, unit, double)
    found = [ahead]
    if kind.leaps and travel and double:
        found.append(structs.replace(ahead, allowance=4 * pace(state, unit), leaps=True))
    if kind.reverses != "never" and not travel:
        found.append(structs.replace(ahead, mode="reverse", last_resort=not order.reverse))
    elif kind.reverses != "never" and not kind.hovers:
        back: Mode = "forward" if travel == "reverse" else "reverse"
        found.append(Gear(pace(state, unit), back, forfeits=BACKING_UP, last_resort=not order.reverse))
    return [gear for gear in found if gear.mode == "reverse"] if order.reverse else found


def _from_rest(state: State, unit: Unit, double: bool) -> Gear:
    kind, half = handling(unit), pace(state, unit) // 2
    return Gear(
        allowance(state, unit, False, double),
        finish=RIGHT_ANGLE if kind.hovers else 0,
        pivot_cost={"no": None, "paid": half, "free": 0}[kind.pivots],
        turn=1,
        turn_cost=half,
        first_run=_tiles_up(half),
        run=_tiles_up(half),
        sidestep=sidestep_width(state, unit),
        forfeits=AT_THE_DOUBLE if double else None,
    )


def _rolling(state: State, unit: Unit, double: bool, travel: Mode) -> Gear:
    kind = handling(unit)
    return Gear(
        allowance(state, unit, True, double),
        travel,
        finish=RIGHT_ANGLE if kind.hovers else 0,
        turn=kind.turn,
        turn_cost=pace(state, unit) // 2,
        run=_tiles_up(pace(state, unit)),
        sidestep=sidestep_width(state, unit),
        forfeits=AT_THE_DOUBLE if double else None,
    )
