"""One order moves a whole squad. It keeps its shape where it can, and to the pace of its slowest man."""

from collections.abc import Iterator, Set

from tankery.records import grid
from tankery.records.grid import Tile
from tankery.records.orders import Order
from tankery.records.reasons import Why
from tankery.records.state import State
from tankery.rules.battle import Battle
from tankery.rules.modules.infantry import marching
from tankery.rules.modules.infantry.errands import errand_in
from tankery.rules.modules.infantry.field import VERY_SLOW
from tankery.rules.modules.infantry.marcher import Marcher, Way
from tankery.rules.modules.infantry.routes import goal_of, route
from tankery.rules.modules.infantry.squads import by_rank, joins
from tankery.rules.plans import Plan
from tankery.rules.traffic import Mover, Traffic

KEEPING_TOGETHER = "the squad keeps together"
_WALL = 3  # a man leaves his place sooner than go through one that the head goes round

Ways = dict[str, Way]


def marshal(battle: Battle, seen: State, plans: dict[str, Plan], parked: Set[Tile]) -> None:
    marching_men = [
        man
        for man in seen.units
        if man.name in plans and man.on_foot and man.squad and man.name not in battle.no_move
        if (order := battle.order(man)).to and not errand_in(order)
    ]
    left = by_rank(marching_men)
    while left:
        head, order = left[0], battle.order(left[0])
        party = [man for man in left if man.squad == head.squad and one_order(battle.order(man), order)]
        left = [man for man in left if not any(man is other for other in party)]
        if len(party) > 1:
            others = parked - {man.at for man in party}
            marchers = [marching.marcher_for(seen, man, battle.order(man), others) for man in party]
            plans |= _Formation(marchers, order).plans()


def one_order(order: Order, other: Order) -> bool:
    """ "Two north" and "to the church" are one order, though they give each man another tile."""
    return (order.to, order.via) == (other.to, other.via) or (
        bool(order.words) and order.words == other.words
    )


class _Formation:
    def __init__(self, marchers: list[Marcher], order: Order) -> None:
        self._head, *self._rest = marchers
        self._order = order
        self._route = route(self._head, order)
        stops = marching.stops(self._head, order, self._route)
        self._stops = [way for way in stops if way.end[0] not in self._head.blocked]

    def plans(self) -> dict[str, Plan]:
        ways = self._best()
        lead = ways[self._head.unit.name]
        short = marching.why_short(self._head, self._order, self._route, lead)
        if lead is not self._stops[-1]:
            short = KEEPING_TOGETHER
        elif lead.end != goal_of(self._head, self._order) and self._order.to in self._head.blocked:
            short = Why.OUT_OF_REACH
        theirs = short if short in (None, KEEPING_TOGETHER) else Why.OUT_OF_REACH
        plans: dict[str, Plan] = {self._head.unit.name: marching.march(self._head, lead, short)}
        for man in self._rest:
            way = ways.get(man.unit.name, man.still)
            plans[man.unit.name] = marching.march(man, way, None if way is man.still else theirs)
        return plans

    def _best(self) -> Ways:
        """The furthest that the head can go with the most men in coherency."""
        able = sum(bool(man.unit.hands) for man in self._rest)
        tries: list[tuple[int, Ways]] = []
        for lead in reversed(self._stops):
            tries.append(self._round(lead))
            if tries[-1][0] == able:
                break
        ways = max(tries, key=lambda found: found[0])[1]
        # A squad that could never set off as one, as over a narrow crossing, goes in dribs and drabs.
        if any(way.cost for way in ways.values()):
            return ways
        return next((tried for together, tried in tries if together >= 0), ways)

    def _round(self, lead: Way) -> tuple[int, Ways]:
        """Places the men about the head. Returns the able ones in coherency (-1 for a jam), and the ways."""
        ways, waiting = {self._head.unit.name: lead}, self._in_order_of_march(lead)
        while placed := next(self._placings(waiting, ways, lead), None):
            ways[placed[0].unit.name] = placed[1]
            waiting.remove(placed[0])
        together = sum(bool(man.unit.hands) for man in self._rest if man not in waiting)
        for man in waiting:
            nearest = sorted(
                man.moves.values(), key=lambda way: (grid.distance(way.end[0], lead.end[0]), way)
            )
            way = next((way for way in nearest if _fits(way, ways)), None)
            ways[man.unit.name], together = (way, together) if way else (man.still, -1)
        return together, ways

    def _in_order_of_march(self, lead: Way) -> list[Marcher]:
        """Those who stand in the head's way choose first, then those with the least choice."""
        return sorted(self._rest, key=lambda man: (man.unit.at not in lead.tiles, len(man.moves)))

    def _placings(self, waiting: list[Marcher], ways: Ways, lead: Way) -> Iterator[tuple[Marcher, Way]]:
        """A man who can keep his place in the squad's shape comes before one who cannot."""
        ends = [way.end[0] for way in ways.values()]
        choices = [
            (self._misfit(man, way, lead), rank, way)
            for rank, man in enumerate(waiting)
            for way in man.moves.values()
            if way.end[0] not in ends and joins(man.state, way.end[0], lead.end[0], ends)
        ]
        for _, rank, way in sorted(
            choices, key=lambda choice: (choice[0] > 0, choice[1], choice[0], choice[2])
        ):
            if _fits(way, ways):
                yield waiting[rank], way

    def _misfit(self, man: Marcher, way: Way, lead: Way) -> int:
        """How far a move is from the head's own. While he waits, the rest press on the way he would go."""
        shift = grid.offset(self._head.unit.at, (lead if lead.cost else self._stops[-1]).end[0])
        dx, dy = grid.offset(man.unit.at, way.end[0])
        walls = _WALL * (VERY_SLOW in way.going - lead.going)
        return (dx - shift[0]) ** 2 + (dy - shift[1]) ** 2 + abs(way.end[1] - lead.end[1]) + walls


def _fits(way: Way, ways: Ways) -> bool:
    return all(_clear_of(way.tiles, other.tiles) for other in ways.values())


def _clear_of(one: list[Tile], other: list[Tile]) -> bool:
    """Whether both men arrive, whichever is the quicker, so that a squad never rolls against itself."""
    if set(one).isdisjoint(other):
        return True
    if min(len(one), len(other)) == 1:
        return False
    for first, second in ((one, other), (other, one)):
        movers = Mover("first", first), Mover("second", second)
        Traffic(movers, {}).run()
        if any(mover.blocker for mover in movers):
            return False
    return True
