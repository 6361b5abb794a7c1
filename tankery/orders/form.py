"""The order form that a report offers: a line for each unit, to copy and change."""

from tankery.orders.notation.write import spelt, write_order
from tankery.records.orders import AT_WILL, Order
from tankery.records.state import View
from tankery.records.units import BOT, Unit


def order_form(view: View, team: str) -> list[str]:
    """Each line is a whole order that leaves its unit as it is. A squad has one line for all its men."""
    lines: dict[str, str] = {}
    for unit in view.units:
        waits = bool(view.deploying) and unit.name not in view.deploying
        if unit.team == team and not unit.out and unit.player != BOT and not waits:
            if unit.squad and not view.deploying:
                lines[unit.squad] = f"{spelt(view, unit.squad)}: hold, fire at will"
            else:
                lines[unit.name] = write_order(view, _as_it_is(view, unit))
    return list(lines.values())


def _as_it_is(view: View, unit: Unit) -> Order:
    if view.deploying:
        return Order(unit.name, to=unit.at, face=unit.facing)
    # A facing in the form would outlast the move that a player writes beside it.
    return Order(unit.name, targets=(AT_WILL,))
