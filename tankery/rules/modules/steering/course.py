"""Choosing, among the legal moves, the one that best carries out an order."""

from collections.abc import Iterable, Iterator, Sequence
from heapq import heapify, heappop, heappush
from itertools import groupby
from typing import NamedTuple

from tankery.records import grid
from tankery.records.grid import FACINGS, Tile
from tankery.records.orders import AT_WILL, Order
from tankery.records.reasons import Why
from tankery.records.state import State
from tankery.records.units import Unit
from tankery.rules import paths
from tankery.rules.modules.steering.gears import TILE, Gear
from tankery.rules.modules.steering.moves import Way, turn_left, ways
from tankery.rules.modules.steering.surface import NO_WAY, Distances, Surface
from tankery.rules.movement import within_reserve
from tankery.rules.plans import Plan

# A far goal is steered for by a tile this many along the way to it, or two moves if that is more.
HORIZON = 12

# To give up its shot without arriving, a vehicle must get this much nearer by it.
WORTH_A_SHOT = 3 * TILE // 2

TURNING = "it cannot turn sharply enough"
COMING_ROUND = "it must come round first"
KEEPING_SHOT = "going on would cost it the shot"
NO_ACTION = "it has no action to spare for the obstacle"
CANNOT_FACE = "it cannot turn as far as it was told"


class Option(NamedTuple):
    way: Way
    gear: Gear
    facing: int  # after any last turn towards the goal
    left: int  # the way still to go, with its turning


def insists_on_shot(order: Order) -> bool:
    """A driver never gives up a shot at a named target of his own accord."""
    return any(target != AT_WILL for target in order.targets or ())


def places(surface: Surface, unit: Unit, gears: Iterable[Gear], safely: bool = False) -> set[Tile]:
    """Where a move that keeps the shot can end; `safely`, one that needs no roll."""
    start = Way(unit.at, FACINGS.index(unit.facing), 0)
    found = (way for gear in gears if not gear.forfeits for way in ways(surface, gear, start, ()))
    return {unit.at} | {way.tile for way in found if _has_fuel(unit, way) and not (safely and way.risky)}


def _has_fuel(unit: Unit, way: Way) -> bool:
    return within_reserve(unit, len(way.steps)) == len(way.steps)


def _can_keep_shot(gears: Iterable[Gear]) -> bool:
    """Not where the order itself gives it up, as the double does."""
    return any(gear.allowance and not gear.forfeits for gear in gears)


def _reluctance(gear: Gear) -> tuple[bool, bool]:
    return bool(gear.forfeits), gear.last_resort


def _apart(facing: int, other: int) -> int:
    return abs((facing - other + 4) % 8 - 4)


class Course:
    """One unit's order. `swerve` is what an eighth of a turn that is still to be made is reckoned to cost."""

    def __init__(
        self, state: State, unit: Unit, order: Order, surface: Surface, gears: Sequence[Gear], swerve: int
    ) -> None:
        self._unit = unit
        self._order = order
        self._surface = surface
        self._swerve = swerve
        self._faced = state.unit(order.face_unit or "")
        self._furthest = max(gear.allowance for gear in gears)
        self._shot_at_stake = order.targets != () and _can_keep_shot(gears)
        self._distances: list[Distances] = []
        self._cut_off = False
        self.gears = gears
        self.goals: list[Tile] = []
        self.start = Way(unit.at, FACINGS.index(unit.facing), 0)
        self._set_goals()

    def _set_goals(self) -> None:
        """The order's waypoints, up to the first that is far off or cannot be reached."""
        surface, here, order = self._surface, self._unit.at, self._order
        horizon = max(HORIZON, 2 * self._furthest // TILE)
        for wanted, _ in groupby(filter(None, (*order.via, order.to))):
            route = paths.route(surface.map, here, wanted, surface.passable, surface.alternating)
            self._cut_off = (route[-1][1] if route else here) != wanted
            if route:
                self.goals.append(route[:horizon][-1][1])
                self._distances.append(Distances(surface, self.goals[-1], here))
            if self._cut_off or len(route) > horizon:
                return
            here = wanted

    def arrives(self, way: Way) -> bool:
        return way.leg == len(self.goals)

    def standing_at(self, tile: Tile, facing: int, leg: int) -> Way:
        """The start of a later move."""
        return Way(tile, facing, leg + (self.goals[leg] == tile))

    def best(self) -> Option:
        return next(self.options(self.start, self.gears))

    def options(self, start: Way, gears: Sequence[Gear]) -> Iterator[Option]:
        """The best way to arrive if there is one, and else every move, the one that gets nearest first."""
        if insists_on_shot(self._order) and _can_keep_shot(gears):
            gears = [gear for gear in gears if not gear.forfeits]
        arrivals: list[Option] = []
        others: list[tuple[Way, Gear]] = []
        for gear in sorted(gears, key=_reluctance):
            if any(
                _reluctance(easier.gear) < _reluctance(gear) and not self._miss(easier.way, easier.gear)
                for easier in arrivals
            ):
                break
            for way in (
                ways(self._surface, gear, start, self.goals)
                if not (gear.allowance and self.arrives(start))
                else ()
            ):
                if self.arrives(way):
                    arrivals.append(Option(way, gear, way.facing, 0))
                elif not gear.last_resort:
                    others.append((way, gear))
        if arrivals:
            yield min(arrivals, key=lambda option: self._drawbacks(option.way, option.gear))
        else:
            yield from self._nearest_first(others)

    def _drawbacks(self, way: Way, gear: Gear) -> tuple[int, ...]:
        """A unit is faced in order to shoot it, so the shot is not given up for that."""
        wasted = bool(gear.forfeits and self._order.face_unit)
        return wasted, self._miss(way, gear), *_reluctance(gear), way.risky, way.swerves, way.cost

    def _miss(self, way: Way, gear: Gear) -> int:
        """Eighths by which it would fail to face as it was told."""
        wanted = self._order.face
        if wanted is None and self._faced and self._faced.at != way.tile:
            wanted = grid.bearing(way.tile, self._faced.at)
        return max(0, _apart(way.facing, FACINGS.index(wanted)) - turn_left(gear, way)) if wanted else 0

    def _nearest_first(self, found: list[tuple[Way, Gear]]) -> Iterator[Option]:
        """True distances are slow to find, so each waits until the crow's flight says that it may matter."""
        queue: list[tuple[int, int, tuple[int, ...], int, Option | None]] = [
            (-way.leg, self._distances[way.leg].at_least(way.tile), (), number, None)
            for number, (way, _) in enumerate(found)
        ]
        heapify(queue)
        while queue:
            *_, number, option = heappop(queue)
            if option:
                yield option
            else:
                way, gear = found[number]
                option = self._weighed(way, gear)
                heappush(queue, (-way.leg, option.left, self._drawbacks(way, gear), number, option))

    def _weighed(self, way: Way, gear: Gear) -> Option:
        """With what turning it has left, a vehicle that falls short points itself along the way."""
        distances, free = self._distances[way.leg], turn_left(gear, way)
        travel = (way.facing + 4) % 8 if self._order.reverse else way.facing
        onward = []
        for direction in range(8):
            if exit := self._surface.exit(way.tile, direction):
                eighths = (direction - travel + 3) % 8 - 3
                effort = distances.stride(direction, exit) + self._swerve * max(0, abs(eighths) - free)
                onward.append((effort + distances.at_least(exit[0]), abs(eighths), eighths, effort, exit[0]))
        left, turn = 2 * NO_WAY, 0
        for least, _, eighths, effort, tile in sorted(onward):
            if least < left and effort + distances.of(tile) < left:
                left, turn = effort + distances.of(tile), max(-free, min(free, eighths))
        if gear.forfeits and self._shot_at_stake:
            left += WORTH_A_SHOT
        return Option(way, gear, (way.facing + turn) % 8, left)

    def plan(self, option: Option, planner: str) -> Plan:
        way, gear = option.way, option.gear
        if not _has_fuel(self._unit, way):
            steps = way.steps[: within_reserve(self._unit, len(way.steps))]
            return Plan(steps, None, Why.OUT_OF_FUEL, 0, gear.forfeits, planner)
        if self._order.face or self._order.face_unit:
            return Plan(way.steps, None, self._short(option), turn_left(gear, way), gear.forfeits, planner)
        return Plan(way.steps, FACINGS[option.facing], self._short(option), 0, gear.forfeits, planner)

    def _short(self, option: Option) -> str | None:
        way = option.way
        if self.arrives(way):
            return Why.NO_WAY if self._cut_off else CANNOT_FACE if self._miss(way, option.gear) else None
        if option.left >= NO_WAY:
            return Why.NO_WAY
        if self._could_go_further(option):
            return KEEPING_SHOT
        if reason := self._held_up(option):
            return reason
        if not way.steps:
            return COMING_ROUND if option.facing != way.facing else TURNING
        return TURNING if self._least_cost() <= option.gear.allowance else Why.OUT_OF_REACH

    def _held_up(self, option: Option) -> str | None:
        """By what is right in front of it, with no way round."""
        tile, ahead = option.way.tile, self._surface.exit(option.way.tile, option.facing)
        if ahead is None or option.left <= self._distances[option.way.leg].at_least(tile):
            return None
        if ahead[0] in self._surface.parked:
            return "blocked"
        return NO_ACTION if ahead[1].obstacle and not any(gear.clambers for gear in self.gears) else None

    def _could_go_further(self, option: Option) -> bool:
        spurned = [gear for gear in self.gears if gear.forfeits and not option.gear.forfeits]
        if not spurned or not insists_on_shot(self._order):
            return False
        other = next(self.options(self.start, spurned), None)
        return other is not None and (-other.way.leg, other.left) < (-option.way.leg, option.left)

    def _least_cost(self) -> int:
        """Of the whole order, were turning free."""
        surface, here, cost = self._surface, self._unit.at, 0
        for goal in self.goals:
            for facing, tile in paths.route(surface.map, here, goal, surface.passable, surface.alternating):
                exit = surface.exit(here, FACINGS.index(facing))
                cost, here = cost + (exit[1].cost if exit else NO_WAY), tile
        return cost
