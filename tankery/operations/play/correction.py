"""How a turn that is played again differs from the try that was taken back."""

from collections.abc import Iterator

from msgspec.structs import replace

from tankery.campaign.edits import differences
from tankery.orders.notation.write import write_order
from tankery.records.orders import Order
from tankery.records.state import State
from tankery.records.turn import Correction, Record, Ruling
from tankery.rules.fog import view_of
from tankery.store.matches import MatchFolder


def correction(folder: MatchFolder, withdrawn: Record, redone: Record, before: State) -> Correction:
    outcome = differences(_outcome(withdrawn.state), _outcome(redone.state))
    changes = (*_changed_orders(withdrawn, redone, before), *outcome)
    return Correction(folder.withdrawal(withdrawn.turn, withdrawn.revision).why, changes)


def _outcome(state: State) -> State:
    """Without the bookkeeping, and without what would tell one side of another's doings under fog."""
    state = replace(state.copy(), deadline=None, missed={})
    for unit in state.units:
        unit.last_order, unit.moved = None, False
    for team in state.teams if state.rules.fog else ():
        team.sightings, team.held = (), 0
    if state.rules.fog:
        state.map, state.patches, state.fired = view_of(state, None).map, (), ()
    return state


def _changed_orders(withdrawn: Record, redone: Record, before: State) -> Iterator[Ruling]:
    earlier = {order.unit: order for order in withdrawn.orders}
    for order in redone.orders:
        unit, old = before.unit(order.unit), earlier.get(order.unit)
        if unit and old and _bare(old) != _bare(order):
            view = view_of(before, unit.team)
            was, now = (write_order(view, one).removeprefix(f"{unit.name}: ") for one in (old, order))
            if was != now:
                yield Ruling("order", f"{unit.name}'s order", None, was, now, unit.name)


def _bare(order: Order) -> Order:
    return replace(order, origin="default", sources=(), words=(), repeat=None)
