"""What bots and drivers work out about a map and its guns, and remember for as long as it stays the same."""

from bisect import bisect_left
from collections.abc import Hashable
from functools import partial

from msgspec import Struct, structs

from tankery.records import grid, limits
from tankery.records.base import Memo
from tankery.records.grid import Facing, Tile
from tankery.records.models import Armour, Gun, Side
from tankery.records.state import State
from tankery.records.units import Unit
from tankery.rules import paths
from tankery.rules.aim import factors_for, main_gun, penetration_value
from tankery.rules.house.modifiers import own_terms, sight_of, stopped_by
from tankery.rules.judging import holds
from tankery.rules.likeness import Likeness, Likenesses
from tankery.rules.occasion import Occasion, RollName
from tankery.rules.odds import fatal_to, hit_chance, table_odds

# What a hit that does not knock out is worth, against one that does.
LESSER_DAMAGE = 0.25
SOFT_TARGET = 0.5
FIRING_FIRST = 0.015  # the share of a shot's worth that a point of initiative adds

_ROLLS: tuple[RollName, ...] = ("shot", "difficulty", "damage", "initiative")


class Weapon(Struct, frozen=True):
    skill: int
    penetration: float | None  # small arms have none
    range: int | None
    ammo: str | None


class Shooter(Struct, frozen=True, eq=False):
    """Stands for all the units that shoot alike."""

    like: Likeness
    weapon: Weapon | None
    unit: Unit


class Target(Struct, frozen=True, eq=False):
    """Stands for all the units that are shot at alike."""

    like: Likeness
    armour: Armour | None
    unit: Unit


class Figure(Struct, frozen=True):
    shooter: Shooter
    target: Target


class Lie(Struct, frozen=True):
    """How a tile lies to an enemy that can be seen from it."""

    tiles: int  # the far end of its band
    above: int  # -1, 0 or 1
    arc: Side  # that the enemy shows
    footing: Hashable  # what the GM's modifiers can tell of the two tiles


class _Setting(Struct, frozen=True):
    """All of a shot's numbers that depend neither on the gun nor on the armour."""

    tiles: int
    margin: int
    side: Side
    force: int
    haste: float
    fatal: tuple[str, ...]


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
    def __init__(self, state: State, earlier: "Survey | None" = None) -> None:
        """One that was made `earlier` in the match hands on what it knows of the ground, if that holds."""
        self.map, self.rules = state.map, state.rules
        self.state = State("", "", state.map, [], [], state.rules, turn=state.turn, weather=state.weather)
        self._likenesses = Likenesses(state.rules)
        self._footing = Memo(partial(self._likenesses.footing, self.map))
        self._turns = [part.turn for part in self._likenesses.conditions if part.turn]
        self._bands = sorted(self._band_ends(state))
        self._figures: dict[Hashable, Figure] = {}
        self._shooters: dict[Hashable, Shooter] = {}
        self._targets: dict[Hashable, Target] = {}
        self._settings = Memo(self._settings_for)
        self._odds = Memo(self._odds_worth)
        # Lies go by number, which is quicker to look up. 0 is out of sight. Each has two tiles that lie so.
        self._numbers: dict[Lie, int] = {}
        self._lies: dict[int, tuple[Lie, Tile, Tile]] = {}
        self.lies_from = Memo(self._lies_from)
        self.distances_from = Memo(self._distances_from)
        self.shot = Memo(self._shot)
        self.stops = Memo(self._stops)
        self.way = Memo(self._way)
        if earlier and (earlier.map.terrain, earlier.state.weather) == (state.map.terrain, state.weather):
            self._lies, self.lies_from = earlier._lies, earlier.lies_from
            self.distances_from, self.stops, self.way = earlier.distances_from, earlier.stops, earlier.way

    def _band_ends(self, state: State) -> set[int]:
        """The ranges past which a shot may differ. Those between two of them are weighed as one."""
        rules, far = self.rules, limits.ROWS + limits.COLUMNS
        if "sight" in rules.by_roll:
            return set(range(1, far + 1))
        models = [one.model for one in (*state.units, *getattr(state, "roster", ()))]
        ends = [1, rules.close_range, rules.medium_range, rules.sight_range, far]
        ends += [gun.range for model in models for gun in (model.gun, model.small_arms) if gun]
        ends += [quality.sight_range for _, _, quality in rules.qualities]
        for span in filter(None, (part.range for part in self._likenesses.conditions)):
            ends += [span.max, span.min and span.min - 1]
        return set(filter(None, ends))

    def depends_on(self, state: State) -> Hashable:
        """A survey serves any state of its match that gives the same answer here."""
        return state.map.terrain, state.weather, *[state.now in span for span in self._turns]

    def figure(self, unit: Unit) -> Figure:
        weapon, armour = weapon_of(unit), unit.model.armour
        key = weapon, armour, self._likenesses.key(unit)
        figure = self._figures.get(key)
        if figure is None:
            unit = unit.copy()
            firing, struck = self._likenesses.of(unit, weapon.ammo if weapon else None)
            figure = self._figures[key] = Figure(
                self._shooters.setdefault((firing, weapon), Shooter(firing, weapon, unit)),
                self._targets.setdefault((struck, armour), Target(struck, armour, unit)),
            )
        return figure

    def changed(self, unit: Unit, moves: bool, statuses: dict[str, bool]) -> Figure:
        """A unit without the statuses that a move would end, and with each of these given or taken away."""
        occasion, kept = Occasion(unit, on_the_move=True), {}
        for name in unit.statuses:
            until = self.rules.statuses[name].until if moves and name in self.rules.statuses else None
            kept[name] = not (until and holds(until, self.state, occasion))
        kept |= statuses
        return self.figure(structs.replace(unit, statuses=dict.fromkeys(sorted(filter(kept.get, kept)))))

    def _lies_from(self, enemy: tuple[Tile, Facing]) -> Memo[Tile, int]:
        (at, facing), rules = enemy, self.rules
        varies = "sight" in rules.by_roll or rules.has_own_sight
        limit = None if varies else self.state.sight_range

        def lie(tile: Tile) -> int:
            if tile == at or (limit and self.state.distance(at, tile) > limit) or not self.map.sees(at, tile):
                return 0
            above = self.map.height(tile) - self.map.height(at)
            tiles = self._bands[bisect_left(self._bands, self.state.distance(at, tile))]
            footing = self._footing[tile], self._footing[at]
            found = Lie(tiles, (above > 0) - (above < 0), grid.arc(at, facing, tile), footing)
            number = self._numbers.setdefault(found, len(self._numbers) + 1)
            self._lies.setdefault(number, (found, tile, at))
            return number

        return Memo(lie)

    def tiles_apart(self, lie: int) -> int:
        return self._lies[lie][0].tiles

    def _distances_from(self, start: Tile) -> Memo[Tile, int]:
        return Memo(lambda tile: grid.distance(start, tile))

    def _shot(self, key: tuple[Shooter, Target, bool, bool, bool]) -> Memo[int, float]:
        """What a shot is worth from each lie.

        After the two units come whether each moves, and whether it is the enemy that fires, at a unit that
        turns to face it.
        """
        shooter, target, on_the_move, moving, incoming = key
        if on_the_move and shooter.unit.statuses:
            shooter = self.changed(shooter.unit, True, {}).shooter
        if moving and target.unit.statuses:
            target = self.changed(target.unit, True, {}).target
        settings = self._settings[shooter.like, target.like, on_the_move, moving, incoming]
        weapon, armour = shooter.weapon, target.armour

        def worth(lie: int) -> float:
            setting = settings[lie] if lie else None
            if not (setting and weapon) or (weapon.range is not None and setting.tiles > weapon.range):
                return 0
            margin = weapon.skill + setting.margin
            if armour is None:
                return SOFT_TARGET * float(hit_chance(margin))
            if weapon.penetration is None:
                return 0
            value = penetration_value(self.rules, weapon.penetration, armour.on(setting.side))
            return setting.haste * self._odds[margin, value + setting.force, setting.fatal]

        return Memo(worth)

    def _odds_worth(self, key: tuple[int, int, tuple[str, ...]]) -> float:
        odds = table_odds(self.rules, *key)
        return float(odds.knockout + LESSER_DAMAGE * (odds.damage + odds.critical - odds.knockout))

    def _settings_for(self, key: tuple[Likeness, Likeness, bool, bool, bool]) -> Memo[int, _Setting | None]:
        firing, struck, on_the_move, moving, incoming = key
        state, rules = self.state, self.rules

        def setting(number: int) -> _Setting | None:
            lie, start, end = self._lies[number]
            if incoming:
                lie, start, end = Lie(lie.tiles, -lie.above, "front", None), end, start
            shooter = structs.replace(firing.unit, at=start, moved=on_the_move)
            target = structs.replace(struck.unit, at=end, moved=moving)
            if lie.tiles > (sight_of(state, shooter, target) or lie.tiles) or stopped_by(
                state, shooter, "shot"
            ):
                return None
            side: Side = "top" if lie.above > 0 and lie.tiles == 1 else lie.arc
            occasion = Occasion(shooter, target, moving, on_the_move, lie.tiles, side, ammo=firing.ammo)
            aid, difficulty, force, haste = (
                sum(own_terms(state, roll, occasion).values()) for roll in _ROLLS
            )
            difficulty += sum(
                factors_for(rules, lie.tiles, False, lie.above < 0, moving, on_the_move).values()
            )
            margin = aid - difficulty + (rules.factors.downhill if lie.above > 0 else 0)
            fatal = fatal_to(state, shooter, target)
            return _Setting(lie.tiles, margin, side, force, 1 + FIRING_FIRST * haste, fatal)

        return Memo(setting)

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
        special = [tile for tile in outward if any(self._footing[tile])]
        return tuple(dict.fromkeys([start, *spread, *high, *special[:: 1 + len(special) // 9]]))

    def _way(self, key: tuple[Tile, Tile]) -> paths.Leg:
        return paths.route(self.map, *key, self.map.drivable.__contains__)
