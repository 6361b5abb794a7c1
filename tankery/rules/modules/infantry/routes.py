"""The whole way to where a man is sent, however many turns it takes."""

from collections.abc import Iterator
from heapq import heappop, heappush

from tankery.records import grid
from tankery.records.orders import Order
from tankery.rules import paths
from tankery.rules.modules.infantry.field import DIFFICULT, VERY_SLOW, Spot
from tankery.rules.modules.infantry.marcher import Marcher, Stride


def goal_of(marcher: Marcher, order: Order) -> Spot:
    return marcher.field.goal(order.to or (order.via[-1] if order.via else marcher.unit.at), order)


def route(marcher: Marcher, order: Order) -> list[Stride]:
    """Through the waypoints. With no way, it ends as near as it can."""
    strides: list[Stride] = []
    here = marcher.field.start
    for goal in (*(marcher.field.goal(tile, None) for tile in order.via), goal_of(marcher, order)):
        strides += _leg(marcher, here, goal)
        here = strides[-1].spot if strides else here
        if here != goal:
            break
    return strides


def _onward(marcher: Marcher, spot: Spot, goal: Spot) -> Iterator[Stride]:
    """Ground that he cannot stand on must be crossed in one move of two steps."""
    firm = marcher.field.firm
    for stride in marcher.strides(spot, goal[0]):
        if not firm(spot[0]):
            if stride.going.isdisjoint((DIFFICULT, VERY_SLOW)):
                yield stride
        elif firm(stride.spot[0]) or marcher.allowance(stride.going) > 1:
            yield stride


def _leg(marcher: Marcher, start: Spot, goal: Spot) -> list[Stride]:
    """A* by length, then by how hard the going is, then by how far it strays from the straight line."""
    (x0, y0), (x1, y1) = grid.xy(start[0]), grid.xy(goal[0])
    came: dict[Spot, tuple[Spot, Stride] | None] = {}
    queue: list[tuple[int, int, int, int, Spot, tuple[Spot, Stride] | None]] = [(0, 0, 0, 0, start, None)]
    while queue and goal not in came:
        _, hardship, strayed, cost, spot, parent = heappop(queue)
        if spot in came:
            continue
        came[spot] = parent
        for stride in _onward(marcher, spot, goal):
            if stride.spot not in came:
                (x, y), spent = grid.xy(stride.spot[0]), cost + stride.cost
                left = max(abs(x1 - x), abs(y1 - y)) + abs(goal[1] - stride.spot[1])
                hard = hardship + len(stride.going - marcher.field.at_best)
                off_line = strayed + abs((x - x0) * (y1 - y0) - (y - y0) * (x1 - x0))
                heappush(
                    queue, (spent + paths.STRAIGHT * left, hard, off_line, spent, stride.spot, (spot, stride))
                )

    ends = (spot for spot in came if marcher.field.firm(spot[0]) or spot == start)
    spot = min(ends, key=lambda end: gap(end, goal))
    leg: list[Stride] = []
    while parent := came[spot]:
        spot = parent[0]
        leg.append(parent[1])
    return leg[::-1]


def gap(spot: Spot, goal: Spot) -> tuple[int, int, int]:
    dx, dy = grid.offset(spot[0], goal[0])
    return max(abs(dx), abs(dy)), dx * dx + dy * dy, abs(spot[1] - goal[1])
