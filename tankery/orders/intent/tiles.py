"""The tile that a sensible driver takes: reachable this turn if he can, then least exposed, then nearest."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from graphlib import CycleError, TopologicalSorter
from typing import Any

from msgspec import structs

from tankery.orders.intent.marks import locate
from tankery.orders.intent.relations import Fit, Test, fit_for
from tankery.orders.intent.situation import Situation, apart
from tankery.orders.intent.wishes import Mark, Position, UnclearError, Where
from tankery.records.grid import Tile

# Beside another wish, these only limit it: "toward the church, but south of the road".
_LIMITS = ("side of", "past", "within", "level with")
_VAGUE = ("in", "toward", "beside", "near")
_EXACT = ("side of", "short of", "behind", "in front of", "past", "within", "flank", "along")
_MOST_TRIED = 8  # tiles, for one that is in no friend's way


def choose_tile(position: Position, situation: Situation) -> Tile:
    """Raises UnclearError where no tile serves, or the words fit places far apart."""
    wheres = sorted(_joined(position.wheres), key=_weakness)
    tests = [fit_for(where, situation) for where in wheres]
    unit, reach = situation.unit, situation.reach
    fits = dict(_fitting(sorted(reach), tests, situation))
    if not any(loose == 0 for loose, _ in fits.values()) and unit.name not in situation.view.deploying:
        fits |= _fitting(situation.walk.keys() - reach, tests, situation)
    if not fits:
        raise UnclearError(f"No tile that {unit.name} can get to fits that. Name one.")

    tiles = _best(fits, lambda tile: (fits[tile][0], tile not in reach))
    quarry = None if any(where.how == "hidden from" for where in wheres) else _quarry(situation)
    tried: list[Tile] = []
    while tiles and len(tried) < _MOST_TRIED:
        tried.append(_pick({tile: fits[tile][1] for tile in tiles}, quarry, situation))
        if not situation.obstructs(tried[-1]):
            return tried[-1]
        tiles.remove(tried[-1])
    return tried[0]


def _weakness(where: Where) -> int:
    """Any tile of a road is on it, so in "on the road north of the mill" the mill decides."""
    return 2 if where.how == "in" and where.of == Mark(feature="road") else where.how in _LIMITS


def _pick(fits: Mapping[Tile, list[Fit]], quarry: Tile | None, situation: Situation) -> Tile:
    """Of tiles that are all within reach, or all beyond it."""
    tiles, start = list(fits), situation.unit.at
    if tiles[0] not in situation.reach:
        tiles = _best(tiles, lambda tile: situation.walk[tile] + fits[tile][0].off / 2)
    tiles = _best(tiles, lambda tile: [fit.off for fit in fits[tile]])
    if quarry:
        tiles = _best(tiles, lambda tile: not situation.sees(tile, quarry))
    tiles = _best(tiles, lambda tile: len(situation.threats(tile)))
    return min(tiles, key=lambda tile: (apart(start, tile), sum(situation.threats(tile)), tile))


def _joined(wheres: tuple[Where, ...]) -> Iterator[Where]:
    """Behind the church and out of the KV's sight is behind it from the KV."""
    feared = next((where.of for where in wheres if where.how == "hidden from"), None)
    for where in wheres:
        alike = [other for other in wheres if other != where and other.of == where.of]
        if where.how in _VAGUE and not where.way and any(one.how in _EXACT or one.way for one in alike):
            continue  # "to the mill, and stop on its west side"
        if where.how == "in" and any(one.how in ("this side of", "beside", "not in") for one in alike):
            where = structs.replace(where, how="beside")  # "to the road, but do not cross it"
        if where.how == "in" and where.of.tiles and any(one.how == "this side of" for one in wheres):
            where = structs.replace(where, how="toward")  # "to the bridge, without crossing the road"
        if where == Where("short of", Mark(feature="road")) and wheres[0].how == "toward" and not alike:
            where = structs.replace(where, how="this side of")  # "toward the mill, on our side of the road"
        if where.of.feature == "edge" and any(one.how == "beside" and one.of.tiles for one in wheres):
            continue  # "on the west side, next to the mill"
        plain = where.how == "behind" and not (where.other or where.of.unit)
        yield structs.replace(where, other=feared) if plain else where


def _fitting(
    tiles: Iterable[Tile], tests: list[Test], situation: Situation
) -> Iterator[tuple[Tile, tuple[int, list[Fit]]]]:
    for tile in tiles:
        if tile == situation.unit.at or (situation.passable(tile) and tile not in situation.barred):
            fits = [fit for test in tests if (fit := test(tile)) is not None]
            if len(fits) == len(tests):
                yield tile, (sum(fit.loose for fit in fits), fits)


def _best(tiles: Iterable[Tile], cost: Callable[[Tile], Any]) -> list[Tile]:
    costs = {tile: cost(tile) for tile in tiles}
    least = min(costs.values())
    return [tile for tile, each in costs.items() if each == least]


def _quarry(situation: Situation) -> Tile | None:
    """A driver does not hide from what his gunner is told to shoot."""
    first = (situation.order.targets or ("",))[0]
    known = any(enemy.name == first for enemy in situation.enemies) and not situation.order.indirect
    return locate(Mark(unit=first), situation).tiles[0] if known else None


def in_turn(positions: Mapping[str, Position]) -> list[str]:
    """The units, each after those that it goes by. In a ring, one goes by where its leader starts."""
    leaders = {
        name: sorted(set(_units_in(position)) & positions.keys()) for name, position in positions.items()
    }
    while True:
        try:
            return list(TopologicalSorter(leaders).static_order())
        except CycleError as error:
            leader, follower = error.args[1][:2]
            leaders[follower].remove(leader)


def _units_in(position: Position) -> Iterator[str]:
    marks = [mark for where in position.wheres for mark in (where.of, where.other) if mark]
    for mark in marks:
        marks += [mark.by] if mark.by else []
        if mark.unit:
            yield mark.unit
