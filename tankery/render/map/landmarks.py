"""Puts on the map what belongs to tiles: places, zones, the objective, mines, heights and heat."""

from collections.abc import Collection, Mapping

from tankery.records import grid
from tankery.records.effects import CLEAR
from tankery.records.grid import Facing, Tile
from tankery.records.ground import GROUNDS
from tankery.render.map.counters import GOLD, livery
from tankery.render.map.layers import Scene
from tankery.render.map.shapes import (
    INK,
    WHITE,
    Disc,
    Line,
    Polygon,
    Shape,
    blend,
    placed,
    points,
    rectangle,
    star,
)
from tankery.render.map.sheet import shortened
from tankery.render.map.terrain import ground_shapes

_SIDES: tuple[Facing, ...] = ("N", "E", "S", "W")
_PLACE, _HEIGHT, _MINE = "#4d3f6b", "#6b4a1b", "#b3101c"
_COOL, _HOT = "#ffe27a", "#8f0f2a"
_PUFFS = ((-24, -22, 26), (20, -26, 24), (28, 14, 23), (-2, 26, 24), (-28, 16, 22))
_SMOKE: tuple[Shape, ...] = (
    *(Disc((x, y), radius, "#b9bcc2", "#5d616b", 2) for x, y, radius in _PUFFS),
    Disc((0, 0), 32, "#b9bcc2"),
)
_MINES = {"hasty": 1, "improved": 2, "tricky": 3}


def area(
    tile: Tile, tiles: Collection[Tile], colour: str, tint: str | None, dash: float
) -> tuple[Shape, ...]:
    """One tile's share of an area, with a border where the area ends."""
    border = [Line(points(-46, -46, 46, -46), colour, 5 if tint else 3.5, dash)]
    edges = [s for side in _SIDES if grid.step(tile, side) not in tiles for s in placed(border, facing=side)]
    return (rectangle((-50, -50, 49, 49), tint), *edges) if tint else tuple(edges)


def add_area(scene: Scene, tiles: Collection[Tile], colour: str, tint: str | None, dash: float = 0) -> None:
    inside = set(tiles)
    scene.lines += [scene.sheet.on(tile, area(tile, inside, colour, tint, dash)) for tile in tiles]


def add_areas(scene: Scene) -> None:
    view = scene.view
    for tiles in view.map.places.values():
        add_area(scene, tiles, _PLACE, None, 7)
    if view.deploying or view.turn == 0:
        for place, (team, tiles) in enumerate(view.map.zones.items()):
            colour = scene.liveries.get(team, livery(place)).colour
            add_area(scene, tiles, colour, colour + "28", 13)
            name = scene.team_name(team) if team in scene.liveries else scene.writable(team, "a team")
            scene.key[f"zone of {name}"] = area("A1", (), colour, colour + "28", 13)
    if view.victory.tiles:
        add_area(scene, view.victory.tiles, "#a87b00", GOLD + "50")
        badge = placed([Polygon(star(5, 15, 6.5), GOLD, INK, 2)], (-29, 28))
        scene.lines += [scene.sheet.on(tile, badge) for tile in view.victory.tiles]
        scene.key["ground to reach" if view.victory.mode == "escort" else "ground to hold"] = (
            *area("A1", (), "#a87b00", GOLD + "50", 0),
            *placed(badge, (58, -56), 2),
        )
    if smoke := sorted(view.smoke()):
        scene.lines += [scene.sheet.on(tile, _SMOKE) for tile in smoke]
        scene.key["smoke"] = _SMOKE
    if view.weather != CLEAR:
        scene.notes.append(f"Weather: {scene.writable(view.weather, 'changed')}")
    for tile, kind in view.map.mines.items():
        mine: list[Shape] = [Polygon(star(8, 14, 8), _MINE, INK, 2), Disc((0, 0), 4, WHITE)]
        spots = [(30 * n - 15 * (_MINES[kind] - 1), 0) for n in range(_MINES[kind])]
        scene.key[f"{kind} minefield"] = shapes = tuple(s for spot in spots for s in placed(mine, spot))
        scene.lines.append(scene.sheet.on(tile, shapes))


def add_heat(scene: Scene, heat: Mapping[Tile, float]) -> None:
    """A disc on each tile, larger and darker the higher its figure."""
    most = max(heat.values(), default=0)

    def disc(share: float) -> tuple[Shape, ...]:
        return (Disc((0, 0), 8 + 40 * share**0.5, blend(_COOL, _HOT, share) + "e0", _HOT, 2),)

    scene.lines += [scene.sheet.on(tile, disc(figure / most)) for tile, figure in heat.items() if figure > 0]
    if most > 0:
        least = min(figure for figure in heat.values() if figure > 0)
        scene.key |= {f"{figure:g} on this tile": disc(figure / most) for figure in (least, most)}


def add_names(scene: Scene) -> None:
    sheet, map = scene.sheet, scene.view.map
    _add_figures(scene)
    for name, tiles in map.places.items():
        if not tiles or not sheet.lettering.can_write(name):
            continue
        lowest_first = sorted(tiles, key=lambda tile: -grid.xy(tile)[1])[:12]
        tries = (sheet.beside(tile, shortened(name, 24), _PLACE, "#ffffffc0") for tile in lowest_first)
        if label := next(filter(None, tries), None):
            scene.labels.append(label)
        else:
            scene.notes.append(f"{name}: {', '.join(tiles[:3])}{', …' * (len(tiles) > 3)}")


def _add_figures(scene: Scene) -> None:
    sheet, map = scene.sheet, scene.view.map
    corner, size = sheet.tile * 0.5 - 9, sheet.text_size - 1
    for figures, side, pattern in ((map.heights, -1, "{:+d}"), (map.floors, 1, "{}F")):
        for tile, figure in figures.items():
            if figure:
                x, y = sheet.centre(tile)
                at = (x + side * (corner - 2), y - corner)
                label = sheet.centred(pattern.format(figure), at, size, _HEIGHT, "#ffffffc0")
                scene.labels.insert(0, label)
                sheet.take(label.box)


def add_ground_key(scene: Scene) -> None:
    map = scene.view.map
    symbols = set("".join(map.terrain))
    for ground in GROUNDS:
        if ground.symbol in symbols:
            name = "building with a way in" if ground.name == "door" else ground.name
            scene.key[name] = ground_shapes(ground.name)
    if any(map.heights.values()):
        scene.key["+1 is its height"] = ground_shapes("open", (), 1, _SIDES)
    if map.floors:
        scene.notes.append("1F = one upper floor")
