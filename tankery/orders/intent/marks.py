"""Where the things lie that a position is measured from."""

import math
from collections import Counter
from collections.abc import Collection, Iterable
from typing import Literal, NamedTuple

from tankery.orders.intent.situation import Situation, apart
from tankery.orders.intent.wishes import Hand, Mark, UnclearError
from tankery.records import grid
from tankery.records.grid import Facing, Tile
from tankery.records.map import Map

Point = tuple[float, float]

GROUNDS = {
    "woods": ("woods", "heavy woods", "orchard"),
    "road": ("road",),
    "building": ("building", "door"),
    "ruins": ("ruins", "rubble", "heavy rubble"),
    "water": (
        *("deep water", "shallows", "slow stream", "fast stream"),
        *("swollen slow stream", "swollen fast stream"),
    ),
    "wall": ("low wall", "high wall", "sheer wall", "sandbags"),
    "hedge": ("hedge", "bocage"),
    "trench": ("trench", "foxhole", "gun pit", "shell holes", "gully"),
    "open": ("open",),
}
COVER = {name for kind in ("woods", "ruins", "hedge", "trench") for name in GROUNDS[kind]} | {"sandbags"}
EDGES = ("edge", "our edge", "their edge")
LINES = ("road", *EDGES)
_SPREAD = ("cover", "open", "road")  # any tile of these will do, so no one patch is picked
_SIDES: tuple[Facing, ...] = ("N", "E", "S", "W")


class Located(NamedTuple):
    tiles: tuple[Tile, ...]
    kind: Literal["ground", "friend", "enemy"] = "ground"
    facing: Facing | None = None  # of a single unit

    def nearest(self, tile: Tile) -> Tile:
        return min(self.tiles, key=lambda own: apart(tile, own))

    @property
    def centre(self) -> Point:
        return centre_of(self.tiles)


def centre_of(tiles: Collection[Tile]) -> Point:
    xs, ys = zip(*map(grid.xy, tiles), strict=True)
    return sum(xs) / len(xs), sum(ys) / len(ys)


def along(way: Facing, point: Point) -> float:
    """How far a point lies in a direction."""
    dx, dy = grid.VECTORS[way]
    return (point[0] * dx + point[1] * dy) / math.hypot(dx, dy)


def degrees_between(origin: Point, one: Point, other: Point) -> float:
    (ax, ay), (bx, by) = ((x - origin[0], y - origin[1]) for x, y in (one, other))
    return round(math.degrees(math.atan2(abs(ax * by - ay * bx), ax * bx + ay * by)), 6)


def readings(way: Facing | Hand, facing: Facing) -> tuple[Facing, ...]:
    """Left and right may be as the unit faces or as the map lies."""
    if way == "left" or way == "right":
        on_page: Facing = "W" if way == "left" else "E"
        from_hull = grid.turned(facing, -2 if way == "left" else 2)
        return (on_page,) if abs(grid.eighths_to(on_page, from_hull)) < 2 else (from_hull, on_page)
    return (way,)


def locate(mark: Mark, situation: Situation, anywhere: bool = False) -> Located:
    """ "The woods" are the nearest, or for `anywhere` all that the map has."""
    if mark.tiles:
        if stray := [tile for tile in mark.tiles if tile not in situation.map]:
            raise UnclearError(f"{stray[0]} is off the map.")
        return Located(mark.tiles)
    if mark.enemy:
        from tankery.orders.intent.targets import choose_targets  # a description has marks of its own

        try:
            first, *more = (_unit(name, situation) for name in choose_targets(mark.enemy, situation))
            return Located(tuple(one.tiles[0] for one in (first, *more)), "enemy") if more else first
        except UnclearError as error:
            raise UnclearError(
                error.why, *(_unit(name, situation).tiles[0] for name in error.options)
            ) from None
    if mark.unit:
        return _unit(mark.unit, situation)
    return _crowd(mark, situation) or Located(_ground(mark, situation, anywhere))


def _unit(name: str, situation: Situation) -> Located:
    view, team = situation.view, situation.unit.team
    if (unit := view.unit(name)) and (end := situation.bound_for(unit)):
        return Located((end[0],), "friend" if unit.team == team else "enemy", end[1])
    side = view.team(team)
    for seen in side.sightings if side else ():
        if seen.unit == name:
            return Located((seen.at,), "enemy", seen.facing)
    raise UnclearError(f"It is not known where {name} is. Name a tile.")


def _crowd(mark: Mark, situation: Situation) -> Located | None:
    if mark.feature == "self":
        return Located((situation.unit.at,), "friend", situation.unit.facing)
    if mark.feature == "enemy":
        if not situation.enemies:
            raise UnclearError("No enemy is in sight. Name a tile.")
        return Located(tuple(enemy.at for enemy in situation.enemies), "enemy")
    if mark.feature == "friends":
        ends = [end[0] for end in map(situation.bound_for, situation.friends) if end]
        if not ends:
            raise UnclearError(f"{situation.unit.name} has no friend on the field.")
        return Located(tuple(ends), "friend")
    return None


def _ground(mark: Mark, situation: Situation, anywhere: bool) -> tuple[Tile, ...]:
    map, name = situation.map, mark.feature or mark.ground or ""
    if name in EDGES:
        return edge_of(map, _which_edge(mark, situation))
    if name == "middle":
        xs, ys = ({(size - 1) // 2, size // 2} for size in (map.columns, map.rows))
        return tuple(grid.tile_at(x, y) for x in sorted(xs) for y in sorted(ys))
    tiles = _tiles_of(name, situation)
    if not tiles:
        raise UnclearError(f"The map has no {name}.")
    if (anywhere or name in _SPREAD) and not (mark.by or mark.side):
        return tuple(tiles)
    if name == "road":
        return _stretch(mark, tiles, situation)
    return _one_patch(mark, _patches(map, tiles), situation)


def _stretch(mark: Mark, road: list[Tile], situation: Situation) -> tuple[Tile, ...]:
    """The part of the roads that is by something, or that lies to one side of the unit."""
    if mark.by:
        by = locate(mark.by, situation)
        gaps = {tile: math.hypot(*grid.offset(tile, by.nearest(tile))) for tile in road}
        return tuple(tile for tile in road if gaps[tile] <= min(gaps.values()) + 0.5)
    unit = situation.unit
    way = readings(mark.side or unit.facing, unit.facing)[0]
    skews = {tile: grid.degrees_off(unit.at, way, tile) for tile in road if tile != unit.at}
    least = min(skews.values(), default=0)
    return tuple(tile for tile in skews if skews[tile] == least < 90) or tuple(road)


def running(map: Map, way: Facing) -> tuple[Tile, ...]:
    """The tiles of the roads that run one way or its opposite."""
    road = {tile for tile, ground in map.ground.items() if ground.name in GROUNDS["road"]}
    onward = (tile for tile in road if not road.isdisjoint((grid.step(tile, way), grid.step(tile, way, -1))))
    return tuple(sorted(onward, key=grid.xy))


def _tiles_of(name: str, situation: Situation) -> list[Tile]:
    map = situation.map
    if name == "high ground":
        lowest = min(map.height(tile) for tile in map.ground)
        return [tile for tile in map.ground if map.height(tile) > lowest]
    if name == "cover":
        return [tile for tile, ground in map.ground.items() if ground.name in COVER or _lee(tile, situation)]
    tiles = [tile for tile, ground in map.ground.items() if ground.name in GROUNDS.get(name, (name,))]
    # Whoever means the church says so; "the house" is the one with no name.
    unnamed = [tile for tile in tiles if not map.place_of(tile)] if name == "building" else []
    return unnamed or tiles


def _lee(tile: Tile, situation: Situation) -> bool:
    """Whether a house, wall or hill beside a tile stands between it and an enemy."""
    map = situation.map
    solid = {
        other
        for _, other in map.neighbours(tile)
        if (map.ground[other].blocks_sight and map.ground[other].bars_vehicles)
        or map.height(other) > map.height(tile)
    }
    if not solid or not situation.enemies:
        return bool(solid)
    return any(solid.intersection(map.in_the_way(tile, enemy.at)) for enemy in situation.enemies)


def _patches(map: Map, tiles: Iterable[Tile]) -> list[tuple[Tile, ...]]:
    left, patches = dict.fromkeys(tiles, True), []
    while left:
        patch = [left.popitem()[0]]
        for tile in patch:
            patch += [other for _, other in map.neighbours(tile) if left.pop(other, False)]
        patches.append(tuple(sorted(patch, key=grid.xy)))
    return sorted(patches)


def _one_patch(mark: Mark, patches: list[tuple[Tile, ...]], situation: Situation) -> tuple[Tile, ...]:
    unit = situation.unit
    starts = locate(mark.by, situation).tiles if mark.by else (unit.at,)

    def gap(patch: tuple[Tile, ...]) -> tuple[int, int]:
        return min(apart(start, tile) for start in starts for tile in patch)

    if mark.side:
        ways = readings(mark.side, unit.facing)
        picks = list(dict.fromkeys(_on_side(sorted(patches, key=gap), way, mark, unit.at) for way in ways))
    else:
        least = min(map(gap, patches))
        picks = [patch for patch in patches if gap(patch) == least][: 1 if mark.nearest else None]
    if len(picks) > 1:
        options = (Located(patch).nearest(unit.at) for patch in picks)
        raise UnclearError(f"More than one stretch of {mark.feature or mark.ground} fits.", *options)
    return picks[0]


def _on_side(patches: list[tuple[Tile, ...]], way: Facing, mark: Mark, start: Tile) -> tuple[Tile, ...]:
    """The western woods are the westernmost, but the woods on the left are the nearest that lie that way."""
    if mark.side != way or mark.nearest:
        for patch in patches:
            if along(way, centre_of(patch)) > along(way, grid.xy(start)):
                return patch
    return max(patches, key=lambda patch: along(way, centre_of(patch)))


def edge_of(map: Map, way: Facing) -> tuple[Tile, ...]:
    """A diagonal gives the corner."""
    depths = {tile: along(way, grid.xy(tile)) for tile in map.ground}
    most = max(depths.values())
    return tuple(tile for tile, depth in depths.items() if depth == most)


def _which_edge(mark: Mark, situation: Situation) -> Facing:
    map, unit = situation.map, situation.unit
    middle = ((map.columns - 1) / 2, (map.rows - 1) / 2)

    def nearest(point: Point) -> Facing:
        x, y = point
        return min(zip((y, map.columns - 1 - x, map.rows - 1 - y, x), _SIDES, strict=True))[1]

    if mark.side:
        ways = readings(mark.side, unit.facing)
        if len(ways) > 1:
            options = (Located(edge_of(map, way)).nearest(unit.at) for way in ways)
            raise UnclearError("Left and right may be as the unit faces or as the map lies.", *options)
        return ways[0]
    if mark.feature == "edge":
        return nearest(grid.xy(unit.at))
    zone = map.zones.get(unit.team)
    ours = centre_of(zone or [unit.at, *(friend.at for friend in situation.friends)])
    theirs = (
        centre_of([enemy.at for enemy in situation.enemies]) if situation.enemies and not zone else middle
    )
    home = max(_SIDES, key=lambda way: along(way, ours) - along(way, theirs))
    return home if mark.feature == "our edge" else grid.turned(home, 4)


def face_of(located: Located, way: Facing) -> Located:
    """The part of a mark that has a side that way: south of two crossing roads is south of the one."""
    lines = Counter(round(along(way, grid.xy(tile)), 3) for tile in located.tiles)
    broad = [line for line, tiles in lines.items() if 2 * tiles > max(lines.values())]
    tiles = tuple(tile for tile in located.tiles if round(along(way, grid.xy(tile)), 3) == max(broad))
    return located._replace(tiles=tiles)
