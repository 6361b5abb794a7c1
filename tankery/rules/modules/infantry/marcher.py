"""The moves that one man can make in one turn. The worst going that a move meets sets its allowance."""

from collections.abc import Iterator, Set
from functools import cached_property
from heapq import heappop, heappush
from typing import NamedTuple

from tankery.records.grid import Tile
from tankery.records.state import State
from tankery.records.units import Unit
from tankery.rules import paths
from tankery.rules.modules import modules_of
from tankery.rules.modules.infantry.base import Fearsome, field_for, foot_rules
from tankery.rules.modules.infantry.field import DIFFICULT, OPEN, VERY_SLOW, Going, Spot
from tankery.rules.rolls import terms_for


class Stride(NamedTuple):
    spot: Spot
    going: Going
    cost: int
    diagonal: bool = False


class Way(NamedTuple):
    """In this order, so that the least is the shortest, then the easiest, then the straightest."""

    cost: int
    hardships: int
    diagonals: int
    spots: tuple[Spot, ...]  # the start first
    going: Going

    @property
    def end(self) -> Spot:
        return self.spots[-1]

    @property
    def tiles(self) -> list[Tile]:
        """Without the steps from floor to floor."""
        spots = self.spots
        return [tile for n, (tile, _) in enumerate(spots) if n == 0 or tile != spots[n - 1][0]]

    def then(self, stride: Stride) -> "Way | None":
        if VERY_SLOW in stride.going and len(self.spots) > 1:
            return None
        going = self.going | stride.going
        diagonals = self.diagonals + stride.diagonal
        return Way(self.cost + stride.cost, len(going), diagonals, (*self.spots, stride.spot), going)


class Marcher:
    """He goes round wrecks, and round the units on the `parked` tiles."""

    def __init__(
        self, state: State, unit: Unit, double: bool = False, parked: Set[Tile] = frozenset()
    ) -> None:
        self.state, self.unit = state, unit
        self.field = field_for(state, unit)
        self.rules = foot_rules(state.rules)
        self._fearsome = [module for module in modules_of(state.rules) if isinstance(module, Fearsome)]
        self._extra = sum(terms_for(state, "move", unit).values())
        self.told_to_double = double
        self.double = double and all(module.can_double(unit) for module in self.rules)
        self.still = Way(0, 0, 0, (self.field.start,), OPEN)
        self._wrecks = state.wrecked_tiles()
        self.blocked = (self._wrecks | set(parked)) - {unit.at}
        self._allowances: dict[Going, int] = {}
        key = ("strides", state.rules.modules, state.rules.diagonals, repr(state.rules.options))
        self._over_the_ground: dict[Spot, list[Stride]] = state.map.memo.setdefault(key, {})

    def doubles(self, going: Going) -> bool:
        return self.double and DIFFICULT not in going

    def allowance(self, going: Going) -> int:
        if going not in self._allowances:
            tiles = self.field.allowance(going, self.doubles(going))
            for module in self.rules:
                tiles = module.hampered(self.state.rules, self.unit, tiles)
            self._allowances[going] = max(1, tiles + self._extra)
        return self._allowances[going]

    def going_of(self, way: Way) -> Going:
        return self.field.ending(way.going, way.end)

    def within_allowance(self, way: Way) -> bool:
        return way.cost // paths.STRAIGHT <= self.allowance(self.going_of(way))

    def may_yet_allow(self, way: Way) -> bool:
        return way.cost // paths.STRAIGHT <= self.at_most(way.going)

    def at_most(self, going: Going) -> int:
        """The allowance, were the rest of the move the best that it could be."""
        return self.allowance(going | self.field.at_best)

    def refusal(self, tile: Tile) -> str | None:
        reasons = (module.forbids(self.state, self.unit, tile) for module in self._fearsome)
        return next(filter(None, reasons), None) if tile != self.unit.at else None

    def permits(self, way: Way) -> bool:
        tile = way.end[0]
        return self.within_allowance(way) and self.field.firm(tile) and not self.refusal(tile)

    def strides(self, spot: Spot, bound_for: Tile | None = None) -> Iterator[Stride]:
        """A unit on the tile that he is bound for stops him only when he comes to it."""
        here = spot[0]
        if spot not in self._over_the_ground:
            self._over_the_ground[spot] = list(self._ground_strides(spot))
        for stride in self._over_the_ground[spot]:
            tile = stride.spot[0]
            if tile in self.blocked and (
                tile != bound_for or tile in self._wrecks or not self.field.firm(here)
            ):
                continue
            if not (stride.diagonal and self._wrecks and self._squeezes(here, tile, self._wrecks)):
                yield stride

    def _ground_strides(self, spot: Spot) -> Iterator[Stride]:
        """Were nobody on the map."""
        here, floor = spot
        alternating = self.state.rules.diagonals == "alternating"
        for facing, tile in self.state.map.neighbours(here):
            going = self.field.step(spot, tile)
            if going is not None and not self._squeezes(here, tile, frozenset()):
                yield Stride((tile, floor), going, paths.step_cost(facing, alternating), len(facing) == 2)
        for onward, going in self.field.stairs(spot):
            yield Stride(onward, going, paths.STRAIGHT)

    def _squeezes(self, start: Tile, end: Tile, wrecks: Set[Tile]) -> bool:
        def clear(tile: Tile) -> bool:
            return tile not in wrecks and self.field.firm(tile)

        return self.field.firm(start) and self.field.firm(end) and paths.squeezes(start, end, clear)

    @cached_property
    def moves(self) -> dict[Spot, Way]:
        """The best way to each spot on which he can end this turn, his own among them."""
        found = {self.still.end: self.still}
        tried: set[tuple[Spot, Going]] = set()
        queue = [self.still]
        while queue:
            way = heappop(queue)
            if (way.end, way.going) in tried:
                continue
            tried.add((way.end, way.going))
            if way.end not in found and self.permits(way):
                found[way.end] = way
            if way.cost // paths.STRAIGHT < self.at_most(way.going):
                for stride in self.strides(way.end):
                    onward = way.then(stride)
                    if onward and (onward.end, onward.going) not in tried and self.may_yet_allow(onward):
                        heappush(queue, onward)
        return found
