"""From a man's order to his move in this turn."""

from collections.abc import Set
from itertools import pairwise

from tankery.records import grid
from tankery.records.grid import Tile
from tankery.records.orders import Order
from tankery.records.reasons import Why
from tankery.records.state import State
from tankery.records.units import Unit
from tankery.rules.battle import Battle
from tankery.rules.modules.infantry.events import Pace
from tankery.rules.modules.infantry.field import OPEN
from tankery.rules.modules.infantry.marcher import Marcher, Stride, Way
from tankery.rules.modules.infantry.numbers import numbers
from tankery.rules.modules.infantry.routes import goal_of, route
from tankery.rules.paths import STRAIGHT
from tankery.rules.plans import Plan, Step

AT_THE_DOUBLE = "he went at the double"


class March(Plan, frozen=True):
    floors: tuple[int, ...] = ()  # on coming to each tile, the start first; then where he ends
    pace: Pace | None = None


def marcher_for(state: State, unit: Unit, order: Order, parked: Set[Tile] = frozenset()) -> Marcher:
    """Where the double is no faster, it is just a move."""
    figures = numbers(state.rules)
    faster = figures.double > figures.advance or not state.rules.corrected
    return Marcher(state, unit, faster and order.task("double") is not None, parked)


def plan(state: State, unit: Unit, order: Order, parked: Set[Tile]) -> Plan:
    marcher = marcher_for(state, unit, order, parked)
    if not order.via and goal_of(marcher, order) == marcher.field.start:
        return Plan()
    strides = route(marcher, order)
    way = stops(marcher, order, strides)[-1]
    return march(marcher, way, why_short(marcher, order, strides, way))


def stops(marcher: Marcher, order: Order, strides: list[Stride]) -> list[Way]:
    """A move to each spot of the route on which he can end this turn, the furthest last."""
    found, way = {-1: marcher.still}, marcher.still
    for number, stride in enumerate(strides):
        onward = way.then(stride)
        if onward is None or not marcher.may_yet_allow(onward):
            break
        way = onward
        if marcher.permits(way):
            found[number] = way
    if not order.via and max(found) + 1 < min(len(strides), marcher.at_most(OPEN)):
        # A longer way over better going may get him further along.
        found |= {n: marcher.moves[s.spot] for n, s in enumerate(strides) if s.spot in marcher.moves}
    return [found[number] for number in sorted(found)]


def why_short(marcher: Marcher, order: Order, strides: list[Stride], way: Way) -> str | None:
    goal, ground = goal_of(marcher, order), marcher.state.map.ground
    spots = [marcher.field.start, *(stride.spot for stride in strides)]
    if way.end == spots[-1] and (not order.via or len(way.spots) == len(spots)):
        if way.end == goal:
            return None
        ahead = grid.step(way.end[0], grid.bearing(way.end[0], goal[0])) or goal[0]
        if ahead in ground and marcher.field.step(way.end, ahead) and not marcher.field.firm(ahead):
            return f"he can cross the {ground[ahead].name} only where it is one tile wide, at the double"
        return Why.NO_WAY
    stride = strides[len(way.spots) - 1 if order.via else spots.index(way.end)]
    if reason := marcher.refusal(stride.spot[0]):
        return reason
    to_spare = way.cost // STRAIGHT < marcher.allowance(marcher.going_of(way))
    if to_spare and stride.going - way.going and stride.spot[0] != way.end[0]:
        name = ground[stride.spot[0]].name
        return f"the {'slope' if name in ('open', 'road') else name} ahead will take a move of its own"
    return Why.OUT_OF_REACH


def march(marcher: Marcher, way: Way, short: str | None) -> March:
    double = marcher.doubles(way.going) and way is not marcher.still
    arrivals = [(start[0], end) for start, end in pairwise(way.spots) if start[0] != end[0]]
    mode = "double" if double else "forward"
    return March(
        steps=tuple(Step(tile, grid.bearing(start, tile), mode) for start, (tile, _) in arrivals),
        short=short,
        forfeits=AT_THE_DOUBLE if double else None,
        floors=(way.spots[0][1], *(floor for _, (_, floor) in arrivals), way.end[1]),
        pace=_pace(marcher, way, short),
    )


def _pace(marcher: Marcher, way: Way, short: str | None) -> Pace | None:
    """Only where the allowance made a difference."""
    going, plain = marcher.going_of(way), numbers(marcher.state.rules)
    usual, tiles = plain.double if marcher.told_to_double else plain.advance, marcher.allowance(going)
    no_double = marcher.told_to_double and not marcher.doubles(going)
    held_back = tiles < usual and short == Why.OUT_OF_REACH
    if way is marcher.still or not (held_back or no_double or len(way.spots) - 1 > usual):
        return None
    handicaps = [word for module in marcher.rules for word in module.handicaps(marcher.unit)]
    return Pace(marcher.unit.name, tiles, marcher.field.named(going) + handicaps, no_double)


def full_move(state: State, unit: Unit, order: Order) -> int:
    return marcher_for(state, unit, order).allowance(OPEN)


def log_paces(battle: Battle) -> None:
    for drive in battle.drives.values():
        if isinstance(drive.plan, March) and drive.plan.pace and not drive.blocker:
            battle.log(drive.plan.pace)
