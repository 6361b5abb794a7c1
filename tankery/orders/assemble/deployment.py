"""Checks on the turn in which players place their units."""

from collections.abc import Iterator, Sequence

from tankery.orders.acts import Doubt, Go
from tankery.orders.notation.write import write_order
from tankery.records import grid
from tankery.records.grid import Tile
from tankery.records.orders import Order
from tankery.records.problems import Problem
from tankery.records.state import State, View
from tankery.records.units import Unit
from tankery.rules.fog import whole
from tankery.text.shell import gm_order


def misplaced(view: View, unit: Unit, tile: Tile) -> Doubt | None:
    if unit.name not in view.deploying:
        why = f"{unit.name} is already placed, and nothing moves in this turn."
        return None if tile == unit.at else Doubt("illegal", why, "move")
    zone = view.map.zones.get(unit.team)
    if not zone or tile in zone:
        return None
    nearest = min(zone, key=lambda other: sum(step * step for step in grid.offset(tile, other)))
    return Doubt(
        "illegal", f"{tile} is outside the zone in which {unit.team} deploys.", "move", ((Go((nearest,)),),)
    )


def deployment_clashes(state: State, orders: Sequence[Order]) -> Iterator[Problem]:
    """Two flags on one side. Two units bound for one tile are parted when the turn is played."""
    bearers: dict[str, str] = {}
    team_of = {unit.name: unit.team for unit in state.units}
    for order in orders:
        if (
            order.task("flag")
            and (first := bearers.setdefault(team_of[order.unit], order.unit)) != order.unit
        ):
            name, _, placing = write_order(
                whole(state), Order(order.unit, to=order.to, face=order.face)
            ).partition(": ")
            anew = f"{name}: cancel all orders, {placing}"
            message = f"{first} and {order.unit} cannot both carry the flag."
            yield Problem("illegal", message, unit=order.unit, candidates=(anew,), settle=gm_order(anew))
