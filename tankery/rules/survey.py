"""What bots and drivers work out about a map and its guns. Nothing here depends on the turn."""

from collections.abc import Callable, Hashable
from typing import TypeVar

from msgspec import Struct

from tankery.records import grid
from tankery.records.grid import Facing, Tile
from tankery.records.house import Rules
from tankery.records.map import Map
from tankery.records.models import Armour, Side
from tankery.rules import paths
from tankery.rules.aim import factors_for, penetration_value
from tankery.rules.odds import hit_chance, table_odds

K = TypeVar("K", bound=Hashable)
V = TypeVar("V")

# What a hit that does not knock out is worth, against one that does.
LESSER_DAMAGE = 0.25
SOFT_TARGET = 0.5


class Memo(dict[K, V]):
    """A dict that works out what it lacks. A lookup costs far less than a call to a cached function."""

    def __init__(self, work_out: Callable[[K], V]) -> None:
        self._work_out = work_out

    def __missing__(self, key: K) -> V:
        value = self[key] = self._work_out(key)
        return value


class Weapon(Struct, frozen=True, cache_hash=True):
    skill: int
    penetration: float | None  # small arms have none
    range: int | None


class Lie(Struct, frozen=True):
    """How a tile lies to an enemy that can be seen from it."""

    tiles: int
    above: int  # -1, 0 or 1
    arc: Side  # that the enemy shows


class Survey:
    def __init__(self, map: Map, rules: Rules) -> None:
        self.map = map
        self.rules = rules
        # Lies go by number, which is quicker to look up. 0 is out of sight.
        self._lies: list[Lie | None] = [None]
        self._numbers = Memo(self._number)
        self.lies_from = Memo(self._lies_from)
        self.distances_from = Memo(self._distances_from)
        self.offence = Memo(self._offence)
        self.threat = Memo(self._threat)
        self.pull = Memo(self._pull)
        self.stops = Memo(self._stops)
        self.way = Memo(self._way)

    def _number(self, lie: Lie) -> int:
        self._lies.append(lie)
        return len(self._lies) - 1

    def _lies_from(self, enemy: tuple[Tile, Facing]) -> Memo[Tile, int]:
        at, facing = enemy

        def lie(tile: Tile) -> int:
            if tile == at or not self.map.sees(at, tile):
                return 0
            above = self.map.height(tile) - self.map.height(at)
            tiles = grid.distance(at, tile, self.rules.diagonals == "alternating")
            return self._numbers[Lie(tiles, (above > 0) - (above < 0), grid.arc(at, facing, tile))]

        return Memo(lie)

    def _distances_from(self, start: Tile) -> Memo[Tile, int]:
        return Memo(lambda tile: grid.distance(start, tile))

    def _pull(self, urge: float) -> Memo[int, float]:
        """What it costs to end so many tiles from where a unit wants to be."""
        return Memo(lambda tiles: urge * tiles)

    def _offence(self, key: tuple[Weapon, Armour | None, bool, float]) -> Memo[int, float]:
        """What a shot at an enemy is worth from each lie. The key says whether it moves, and its weight."""
        weapon, armour, moving, weight = key

        def worth(number: int) -> float:
            lie = self._lies[number]
            return weight * self._worth(weapon, armour, lie, moving) if lie else 0

        return Memo(worth)

    def _threat(self, key: tuple[Weapon, Armour | None, bool, float]) -> Memo[int, float]:
        """What an enemy's shot is worth at each lie, against a unit that turns to face it."""
        weapon, armour, moving, weight = key

        def worth(number: int) -> float:
            lie = self._lies[number]
            return (
                weight * self._worth(weapon, armour, Lie(lie.tiles, -lie.above, "front"), moving)
                if lie
                else 0
            )

        return Memo(worth)

    def _worth(self, weapon: Weapon, armour: Armour | None, lie: Lie, moving: bool) -> float:
        if weapon.range is not None and lie.tiles > weapon.range:
            return 0
        factors = factors_for(self.rules, lie.tiles, False, lie.above < 0, moving, False)
        margin = weapon.skill + (self.rules.factors.downhill if lie.above > 0 else 0) - sum(factors.values())
        if armour is None:
            return SOFT_TARGET * float(hit_chance(margin))
        if weapon.penetration is None:
            return 0
        plate = armour.on("top" if lie.above > 0 and lie.tiles == 1 else lie.arc)
        odds = table_odds(self.rules, margin, penetration_value(self.rules, weapon.penetration, plate))
        knockout, damage = float(odds.knockout), float(odds.damage) + float(odds.critical)
        return knockout + LESSER_DAMAGE * (damage - knockout)

    def _stops(self, key: tuple[Tile, int]) -> tuple[Tile, ...]:
        start, speed = key
        reach = paths.flood(
            self.map, start, self.map.drivable.__contains__, speed, self.rules.diagonals == "alternating"
        )
        return self.worth_weighing(start, set(reach))

    def worth_weighing(self, start: Tile, reach: set[Tile]) -> tuple[Tile, ...]:
        """The start, a near and a far tile in each direction, and the high ground."""
        by_direction: dict[Facing, list[Tile]] = {}
        for tile in sorted(reach - {start}, key=lambda tile: (grid.distance(start, tile), tile)):
            by_direction.setdefault(grid.bearing(start, tile), []).append(tile)
        spread = [tiles[n] for tiles in by_direction.values() for n in (len(tiles) // 6, -1)]
        high = sorted(filter(self.map.height, reach), key=lambda tile: (-self.map.height(tile), tile))[:6]
        return tuple(dict.fromkeys([start, *spread, *high]))

    def _way(self, key: tuple[Tile, Tile]) -> paths.Leg:
        return paths.route(self.map, *key, self.map.drivable.__contains__)
