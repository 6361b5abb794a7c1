"""How each kind of ground looks. Every kind has its own pattern, so none depends on colour alone."""

from functools import lru_cache

from tankery.records.base import Fixed
from tankery.records.grid import VECTORS, Facing, Tile
from tankery.records.map import Map
from tankery.render.map.shapes import (
    Disc,
    Line,
    Point,
    Polygon,
    Shape,
    blend,
    line,
    placed,
    points,
    rectangle,
)

GRASS, LEAF, DARK_LEAF = "#e3e7c6", "#6f9f5c", "#3f6b43"
STONE, DARK_STONE, EARTH, DARK_EARTH = "#b3ada1", "#5f5b55", "#b89d74", "#6e5636"
WATER, DARK_WATER, FOAM, FROST = "#a5cfe3", "#336a94", "#f1f9fc", "#7f9db8"
CONTOUR, HIGH_GROUND = "#96703a", "#d9ae62"
_HIGHEST_TINT = 4


class Look(Fixed, frozen=True):
    colour: str = GRASS
    pattern: tuple[Shape, ...] = ()
    run: tuple[tuple[str, float, float], ...] = ()  # strokes that join neighbours: colour, width, dash
    joins: str = ""  # the family of ground that it joins up with


def _scatter(shapes: tuple[Shape, ...], *spots: float, scale: float = 1) -> tuple[Shape, ...]:
    return tuple(shape for spot in points(*spots) for shape in placed(shapes, spot, scale))


def _tree(leaf: str) -> tuple[Shape, ...]:
    return Disc((0, 0), 20, leaf, DARK_LEAF), Disc((-5, -5), 8, blend(leaf, FOAM, 0.25))


def _wave(colour: str) -> tuple[Shape, ...]:
    return (line(colour, 4, -18, 2, -9, -3, 0, 2, 9, -3, 18, 2),)


def _roof(*extra: Shape) -> tuple[Shape, ...]:
    walls = rectangle((-42, -38, 42, 38), "#b9705a", "#5a3328", 4)
    return walls, rectangle((-40, 0, 40, 36), "#9c5947"), line("#5a3328", 3, -42, 0, 42, 0), *extra


def _stream(colour: str, width: float, pattern: tuple[Shape, ...]) -> Look:
    return Look(GRASS, pattern, ((DARK_WATER, width + 6, 0), (colour, width, 0)), "water")


_FIR = (Polygon(points(0, -24, 19, 18, -19, 18), "#35603f", "#1f3d2a"),)
_ROCK = (Polygon(points(-10, 6, -6, -7, 5, -9, 11, 2, 4, 9), STONE, DARK_STONE),)
_RAPID = (line(FOAM, 5, -13, -9, -4, 0, -13, 9), line(FOAM, 5, 3, -9, 12, 0, 3, 9))
_REED = (line(DARK_LEAF, 3, -9, -11, 0, 6, 0, -15, 0, 6, 9, -11), line(DARK_WATER, 3, -15, 8, 15, 8))
_PUDDLE = (line(DARK_EARTH, 6, -11, 0, 11, 0),)
_FLAKE = (line(FROST, 3, 0, -11, 0, 11), line(FROST, 3, -10, -6, 10, 6), line(FROST, 3, -10, 6, 10, -6))
_SLOPE = (line(DARK_EARTH, 4, -15, 10, 0, -10, 15, 10),)
_GRAVE = (line(DARK_STONE, 5, 0, -14, 0, 14), line(DARK_STONE, 5, -9, -5, 9, -5))
_BARB = (line(DARK_STONE, 4, -9, -9, 9, 9), line(DARK_STONE, 4, -9, 9, 9, -9))
_BAG = (Polygon(points(-13, -4, -9, -8, 9, -8, 13, -4, 13, 4, 9, 8, -9, 8, -13, 4), "#dcc690", DARK_EARTH),)
_HOLE = (Disc((0, 0), 15, EARTH), Disc((0, 0), 9, DARK_EARTH))
_BARRIER = (
    rectangle((-40, -11, 40, 11), FOAM, DARK_STONE, 4),
    *_scatter((Polygon(points(-10, 10, -2, -10, 10, -10, 2, 10), "#b5402f"),), -25, 0, 0, 0, 25, 0),
)
_TWO, _THREE = (-18, -18, 18, 20), (-21, -20, 22, -12, -3, 22)
_FIVE = (-26, -26, 26, -26, 0, 0, -26, 26, 26, 26)

LOOKS = {
    "open": Look(),
    "road": Look(run=(("#b3a27e", 46, 0), ("#f5eedb", 39, 0)), joins="road"),
    "woods": Look("#bdd39e", _scatter(_tree(LEAF), *_THREE)),
    "heavy woods": Look("#86ab78", _scatter(_FIR, -23, -22, 23, -22, 0, 0, -25, 24, 25, 24)),
    "orchard": Look("#d2e0a8", _scatter(_tree("#a3bf5c"), -23, -23, 23, -23, -23, 23, 23, 23, scale=0.62)),
    "building": Look(pattern=_roof()),
    "door": Look(pattern=_roof(rectangle((-13, 4, 13, 40), "#fbeec2", "#5a3328", 4))),
    "ruins": Look(
        "#d9d4c5",
        (
            line("#80503f", 9, -34, 12, -34, -32, 6, -32),
            line("#80503f", 9, 34, -18, 34, 32, -8, 32),
            *_ROCK,
        ),
    ),
    "rubble": Look("#dcd9cb", _scatter(_ROCK, *_THREE)),
    "heavy rubble": Look("#a9a498", _scatter(_ROCK, *_FIVE, scale=1.5)),
    "deep water": Look("#5b97c2", _scatter(_wave(FOAM), -16, -27, 16, 0, -16, 27), joins="water"),
    "shallows": Look("#c3e1ea", _scatter((line(DARK_WATER, 3, -10, 0, 10, 0),), *_THREE), joins="water"),
    "slow stream": _stream(WATER, 30, _wave(DARK_WATER)),
    "fast stream": _stream("#6fabd1", 30, _RAPID),
    "swollen slow stream": _stream(WATER, 68, _scatter(_wave(DARK_WATER), 0, -12, 0, 12)),
    "swollen fast stream": _stream("#4f8cba", 68, _scatter(_RAPID, -7, -13, 7, 13)),
    "bog": Look("#b4c7b0", _scatter(_REED, *_THREE)),
    "mud": Look("#cfb995", _scatter(_PUDDLE, *_TWO)),
    "deep mud": Look("#a08460", _scatter(_PUDDLE, *_FIVE, scale=1.25)),
    "sand": Look("#f3e2ad", _scatter((Disc((0, 0), 3, "#b2934f"),), *_FIVE, 2, -30, -30, 2, 30, -2, -2, 30)),
    "snow": Look("#fafcfd", _FLAKE),
    "deep snow": Look("#e9f0f7", _scatter(_FLAKE, *_TWO)),
    "very deep snow": Look("#d3e0ee", _scatter(_FLAKE, *_FIVE)),
    "steep hill": Look("#d8c79b", _scatter(_SLOPE, *_THREE)),
    "graveyard": Look("#ccd3bb", _scatter(_GRAVE, *_THREE)),
    "hedge": Look(run=((DARK_LEAF, 20, 0), ("#8db86d", 14, 0)), joins="hedge"),
    "bocage": Look(
        pattern=_tree(DARK_LEAF), run=((EARTH, 46, 0), ("#27472e", 28, 0), (DARK_LEAF, 22, 0)), joins="hedge"
    ),
    "low wall": Look(run=((DARK_STONE, 14, 0), ("#dedad0", 8, 0)), joins="wall"),
    "high wall": Look(run=((DARK_STONE, 28, 0), (STONE, 18, 9)), joins="wall"),
    "sheer wall": Look(run=(("#2f2e2c", 48, 0), (DARK_STONE, 10, 0)), joins="wall"),
    "wire": Look(pattern=placed(_BARB, scale=1.5), run=((DARK_STONE, 4, 7),), joins="wire"),
    "roadblock": Look(pattern=_BARRIER, run=(("#b3a27e", 46, 0), ("#f5eedb", 39, 0)), joins="road"),
    "sandbags": Look(pattern=_scatter(_BAG, -27, 9, 0, 9, 27, 9, -14, -8, 14, -8)),
    "shell holes": Look("#d9d3b0", _scatter(_HOLE, *_THREE)),
    "foxhole": Look(pattern=(Disc((0, 0), 26, EARTH, DARK_EARTH), Disc((0, 0), 14, "#3d3020"))),
    "trench": Look(run=((EARTH, 38, 0), ("#3d3020", 16, 0)), joins="trench"),
    "gun pit": Look(
        pattern=(
            rectangle((-30, -30, 30, 34), EARTH),
            line(DARK_EARTH, 11, -33, 34, -33, -18, -18, -33, 18, -33, 33, -18, 33, 34),
        )
    ),
    "gully": Look(run=(("#cfc394", 62, 0), ("#a9986a", 34, 0), (DARK_EARTH, 4, 9)), joins="gully"),
    "lava": Look(
        "#c93f1d",
        (line("#ffd35c", 6, -40, -22, -12, -8, 6, -28, 38, -16), line("#ffd35c", 6, -34, 28, 0, 12, 36, 30)),
    ),
    "chasm": Look("#2c2733", (line("#8d8599", 4, -30, -36, -6, -12, -16, 6, 14, 14, 26, 38),)),
}


def tile_shapes(map: Map, tile: Tile) -> tuple[Shape, ...]:
    name = map.ground[tile].name
    height, family = map.height(tile), LOOKS[name].joins
    links: list[Facing] = []
    if LOOKS[name].run:
        near = [way for way, other in map.neighbours(tile) if LOOKS[map.ground[other].name].joins == family]
        # A diagonal between two straight neighbours fills the corner; beside just one, it is a detour.
        links = [way for way in near if len(way) == 1 or (way[0] in near) == (way[1] in near)]
    drops: tuple[Facing, ...] = ()
    if map.heights:
        drops = tuple(
            way for way, other in map.neighbours(tile) if len(way) == 1 and map.height(other) < height
        )
    return ground_shapes(name, tuple(links), max(-_HIGHEST_TINT, min(height, _HIGHEST_TINT)), drops)


@lru_cache(maxsize=2048)
def ground_shapes(
    name: str, links: tuple[Facing, ...] = (), height: int = 0, drops: tuple[Facing, ...] = ()
) -> tuple[Shape, ...]:
    """One tile: joined to the neighbours in `links`, with a contour on each side where the ground drops."""
    look = LOOKS[name]
    colour = blend(look.colour, HIGH_GROUND if height > 0 else DARK_LEAF, (1 - 0.68 ** abs(height)) * 0.9)
    filled = [way for way in links if len(way) == 2 and way[0] in links]
    ends = _run_ends([way for way in links if way not in filled])
    runs = [Line(((0, 0), end), ink, width, dash) for ink, width, dash in look.run for end in ends]
    corners = [VECTORS[way] for way in filled if look.joins in ("road", "water")]
    fills = [rectangle((0, 0, 52 * x, 52 * y), look.run[-1][0]) for x, y in corners]
    contours = [
        shape for way in drops for shape in placed([rectangle((-50, -50, 50, -44), CONTOUR)], facing=way)
    ]
    grid = rectangle((-50, -50, 50, 50), None, "#2b3a1c22", 2)
    return rectangle((-51, -51, 51, 51), colour), *runs, *fills, *look.pattern, grid, *contours


def _run_ends(links: list[Facing]) -> list[Point]:
    """Alone, a run lies from west to east. At a dead end it carries on across the tile."""
    ends: list[Point] = [(VECTORS[way][0] * 60, VECTORS[way][1] * 60) for way in links] or [(60, 0)]
    return ends if len(ends) > 1 else [ends[0], (-ends[0][0], -ends[0][1])]
