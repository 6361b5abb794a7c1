"""Shades what one unit can reach, see and be seen from."""

from copy import copy
from typing import NamedTuple

from tankery.records.grid import Tile
from tankery.records.state import View
from tankery.records.units import Unit
from tankery.render.map.landmarks import add_area, area
from tankery.render.map.layers import Scene
from tankery.render.map.shapes import WHITE, Disc, Line, Shape, points, rectangle
from tankery.render.map.terrain import GRASS
from tankery.render.map.troops import on_the_map
from tankery.rules.movement import reach
from tankery.rules.sight import sees

_DANGER, _REACH = "#c4161c", "#0b4fd0"
_DARK = (rectangle((-50, -50, 49, 49), "#1b223378"),)


class Outlook(NamedTuple):
    seen: set[Tile]  # where it would see an enemy
    seen_from: set[Tile]  # where an enemy would see it
    reach: set[Tile]
    watched: set[Tile]  # those in its reach that a known enemy sees


def outlook_of(view: View, unit: Unit) -> Outlook:
    def placed(tile: Tile) -> Unit:
        there = copy(unit)
        there.at = tile
        return there

    stand_ins = list(map(placed, view.map.ground))
    enemies = [other for _, other in on_the_map(view) if other.team != unit.team and not other.out]
    tiles = {tile for tile in reach(view, unit) if tile == unit.at or not view.occupant(tile)}
    return Outlook(
        {other.at for other in stand_ins if sees(view, unit, other)},
        {other.at for other in stand_ins if sees(view, other, unit)},
        tiles,
        {tile for tile in tiles if any(sees(view, enemy, placed(tile)) for enemy in enemies)},
    )


def add_outlook(scene: Scene, unit: Unit) -> None:
    seen, seen_from, tiles, watched = outlook_of(scene.view, unit)
    slash = points(-40, 40, 40, -40)
    layers: dict[str, tuple[set[Tile], tuple[Shape, ...]]] = {
        "neither sees nor is seen": (set(scene.view.map.ground) - seen - seen_from, _DARK),
        "is seen from here, but cannot see it": (seen_from - seen, (*_DARK, Line(slash, _DANGER, 7))),
        "sees here unseen": (seen - seen_from, (Line(slash, WHITE, 7),)),
        "in reach, and in an enemy's sight": (watched, (Disc((28, 28), 9, _DANGER, WHITE, 3),)),
    }
    scene.key["sees, and is seen from"] = (rectangle((-50, -50, 49, 49), GRASS),)
    for words, (where, shapes) in layers.items():
        scene.lines += [scene.sheet.on(tile, shapes) for tile in sorted(where)]
        if where:
            scene.key[words] = shapes
    add_area(scene, sorted(tiles), _REACH, _REACH + "1c")
    scene.key["in reach"] = area("A1", (), _REACH, _REACH + "1c", 0)
