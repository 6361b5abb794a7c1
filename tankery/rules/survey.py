"""What bots and drivers work out about a map and its guns, and remember for as long as it stays the same."""

from collections.abc import Callable, Hashable
from functools import cached_property

from msgspec import Struct, structs

from tankery.records import grid
from tankery.records.base import Memo
from tankery.records.conditions import Condition, parts_of
from tankery.records.grid import Facing, Tile
from tankery.records.models import Gun, Side
from tankery.records.state import State
from tankery.records.units import Damage, Unit
from tankery.rules import paths
from tankery.rules.aim import factors_for, main_gun, penetration_value
from tankery.rules.house.modifiers import own_terms, sight_of, stopped_by
from tankery.rules.judging import holds, traits_of
from tankery.rules.occasion import Occasion, RollName
from tankery.rules.odds import hit_chance, table_odds

# What a hit that does not knock out is worth, against one that does.
LESSER_DAMAGE = 0.25
SOFT_TARGET = 0.5
FIRING_FIRST = 0.015  # the share of a shot's worth that a point of initiative adds

_WHOLE = Damage()
_ROLLS: tuple[RollName, ...] = ("shot", "difficulty", "damage", "initiative")
# What a condition can ask about a unit that does not depend on where it is.
_MARKS: dict[str, Callable[[Unit], Hashable]] = {
    "name": lambda unit: unit.name,
    "team": lambda unit: unit.team,
    "vehicle": lambda unit: unit.model.name,
    "damaged": lambda unit: unit.damage != _WHOLE,
    "flag": lambda unit: unit.flag,
}


class Weapon(Struct, frozen=True):
    skill: int
    penetration: float | None  # small arms have none
    range: int | None
    ammo: str | None


class Figure(Struct, frozen=True, eq=False):
    """Stands for all the units that would shoot and be shot at alike."""

    unit: Unit
    weapon: Weapon | None


class Lie(Struct, frozen=True):
    """How a tile lies to an enemy that can be seen from it."""

    tiles: int
    above: int  # -1, 0 or 1
    arc: Side  # that the enemy shows
    footing: Hashable  # what the GM's modifiers can tell of the two tiles


def weapon_of(unit: Unit) -> Weapon | None:
    """With the best round that it has left."""
    gunner = unit.manning("gunner")
    gun = main_gun(unit) if unit.damage.gun == "ok" else None
    gun = gun or (unit.model.small_arms if unit.model.gun is None or unit.on_foot else None)
    if gun is None or gunner is None:
        return None
    ammo = best_round(unit, gun)
    return Weapon(gunner.skill("gunnery"), gun.ammo[ammo] if ammo else None, gun.range, ammo)


def best_round(unit: Unit, gun: Gun) -> str | None:
    best = None
    for kind, penetration in gun.ammo.items():
        if unit.rounds.get(kind, 1) and (best is None or penetration > gun.ammo[best]):
            best = kind
    return best


class Survey:
    def __init__(self, state: State) -> None:
        self.map, self.rules = state.map, state.rules
        self.state = State("", "", state.map, [], [], state.rules, turn=state.turn, weather=state.weather)
        self._tested = [part for condition in self._conditions() for part in parts_of(condition)]
        tests = [test for part in self._tested for test in (part.unit, part.target) if test]
        keys = {key for test in tests for key, _ in test.given}
        self._marks = [mark for key, mark in _MARKS.items() if key in keys]
        self._footing: Memo[Tile, tuple[tuple[bool, bool], ...]] = Memo(
            lambda tile: tuple((self.map.ground[tile].name in test.ground, tile in test.at) for test in tests)
        )
        self._figures: dict[Hashable, Figure] = {}
        # Lies go by number, which is quicker to look up. 0 is out of sight. Each has two tiles that lie so.
        self._numbers: dict[Lie, int] = {}
        self._lies: dict[int, tuple[Lie, Tile, Tile]] = {}
        self.lies_from = Memo(self._lies_from)
        self.distances_from = Memo(self._distances_from)
        self.shot = Memo(self._shot)
        self.stops = Memo(self._stops)
        self.way = Memo(self._way)

    def _conditions(self) -> list[Condition]:
        rules = self.rules
        modifiers = (modifier for listed in rules.by_roll.values() for _, _, modifier in listed)
        return [*(modifier.when for modifier in modifiers), *(when for _, when in rules.fatal_results)]

    @cached_property
    def _turns(self) -> list[Condition]:
        return [part for part in self._tested if part.turn]

    def depends_on(self, state: State) -> Hashable:
        """A survey serves any state of its match that gives the same answer here."""
        turns = self._turns and tuple(state.now in (part.turn or ()) for part in self._turns)
        return state.map.terrain, state.weather, turns or None

    def figure(self, unit: Unit) -> Figure:
        weapon = weapon_of(unit)
        key: Hashable = weapon, unit.model.armour, unit.model.locomotion
        if self._tested or self.rules.qualities:
            key = key, *unit.statuses, (*traits_of(unit),), *[mark(unit) for mark in self._marks]
        figure = self._figures.get(key)
        if figure is None:
            figure = self._figures[key] = Figure(unit.copy(), weapon)
        return figure

    def with_statuses(self, figure: Figure, statuses: dict[str, bool]) -> Figure:
        """With each of these given or taken away."""
        kept = dict.fromkeys(figure.unit.statuses, True) | statuses
        return self.figure(structs.replace(figure.unit, statuses=dict.fromkeys(filter(kept.get, kept))))

    def having_moved(self, figure: Figure) -> Figure:
        """Without the statuses that a move ends."""
        occasion, qualities = Occasion(figure.unit, on_the_move=True), self.rules.statuses
        ends = ((name, qualities[name].until) for name in figure.unit.statuses if name in qualities)
        over = {name: False for name, until in ends if until and holds(until, self.state, occasion)}
        return self.with_statuses(figure, over) if over else figure

    def _lies_from(self, enemy: tuple[Tile, Facing]) -> Memo[Tile, int]:
        at, facing = enemy

        def lie(tile: Tile) -> int:
            if tile == at or not self.map.sees(at, tile):
                return 0
            above = self.map.height(tile) - self.map.height(at)
            footing = self._footing[tile], self._footing[at]
            found = Lie(
                self.state.distance(at, tile), (above > 0) - (above < 0), grid.arc(at, facing, tile), footing
            )
            number = self._numbers.setdefault(found, len(self._numbers) + 1)
            self._lies.setdefault(number, (found, tile, at))
            return number

        return Memo(lie)

    def tiles_apart(self, lie: int) -> int:
        return self._lies[lie][0].tiles

    def _distances_from(self, start: Tile) -> Memo[Tile, int]:
        return Memo(lambda tile: grid.distance(start, tile))

    def _shot(self, key: tuple[Figure, Figure, bool, bool, bool]) -> Memo[int, float]:
        """What a shot is worth from each lie. The key is the shooter, the target, whether each of them moves,
        and whether it is the enemy that fires, at a unit that turns to face it."""
        shooter, target, on_the_move, moving, incoming = key
        shooter = self.having_moved(shooter) if on_the_move else shooter
        target = self.having_moved(target) if moving else target

        def worth(number: int) -> float:
            if not number or shooter.weapon is None:
                return 0
            lie, start, end = self._lies[number]
            if incoming:
                lie, start, end = Lie(lie.tiles, -lie.above, "front", None), end, start
            gunner = structs.replace(shooter.unit, at=start, moved=on_the_move)
            quarry = structs.replace(target.unit, at=end, moved=moving)
            return self._worth(gunner, shooter.weapon, quarry, lie)

        return Memo(worth)

    def _worth(self, shooter: Unit, weapon: Weapon, target: Unit, lie: Lie) -> float:
        state, rules, armour = self.state, self.rules, target.model.armour
        reaches = (weapon.range, sight_of(state, shooter, target) if rules.limits_sight else None)
        if any(reach and lie.tiles > reach for reach in reaches) or stopped_by(state, shooter, "shot"):
            return 0
        side: Side = "top" if lie.above > 0 and lie.tiles == 1 else lie.arc
        occasion = Occasion(shooter, target, target.moved, shooter.moved, lie.tiles, side, ammo=weapon.ammo)
        aid, difficulty, force, haste = (
            sum(own_terms(state, roll, occasion).values()) if roll in rules.by_roll else 0 for roll in _ROLLS
        )
        factors = factors_for(rules, lie.tiles, False, lie.above < 0, target.moved, shooter.moved)
        margin = weapon.skill + (rules.factors.downhill if lie.above > 0 else 0) - sum(factors.values())
        margin += aid - difficulty
        if armour is None:
            return SOFT_TARGET * float(hit_chance(margin))
        if weapon.penetration is None:
            return 0
        value = penetration_value(rules, weapon.penetration, armour.on(side)) + force
        odds = table_odds(state, shooter, target, margin, value)
        knockout, damage = float(odds.knockout), float(odds.damage) + float(odds.critical)
        return (knockout + LESSER_DAMAGE * (damage - knockout)) * (1 + FIRING_FIRST * haste)

    def _stops(self, key: tuple[Tile, int]) -> tuple[Tile, ...]:
        start, speed = key
        reach = paths.flood(
            self.map, start, self.map.drivable.__contains__, speed, self.rules.diagonals == "alternating"
        )
        return self.worth_weighing(start, set(reach))

    def worth_weighing(self, start: Tile, reach: set[Tile]) -> tuple[Tile, ...]:
        """The start, a near and a far tile in each direction, the high ground, and cover of any kind."""
        by_direction: dict[Facing, list[Tile]] = {}
        outward = sorted(reach - {start}, key=lambda tile: (grid.distance(start, tile), tile))
        for tile in outward:
            by_direction.setdefault(grid.bearing(start, tile), []).append(tile)
        spread = [tiles[n] for tiles in by_direction.values() for n in (len(tiles) // 6, -1)]
        high = sorted(filter(self.map.height, reach), key=lambda tile: (-self.map.height(tile), tile))[:6]
        special = [tile for tile in outward if any(map(any, self._footing[tile]))] if self._tested else []
        return tuple(dict.fromkeys([start, *spread, *high, *special[:: 1 + len(special) // 9]]))

    def _way(self, key: tuple[Tile, Tile]) -> paths.Leg:
        return paths.route(self.map, *key, self.map.drivable.__contains__)
