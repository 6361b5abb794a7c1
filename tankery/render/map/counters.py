"""How units look. A team has an emblem as well as a colour, for readers who cannot tell the colours apart."""

from functools import lru_cache

from tankery.records.base import Fixed
from tankery.records.colours import COLOURS, colour_code, colour_in
from tankery.records.grid import Facing
from tankery.records.models import Locomotion, Model
from tankery.records.state import State
from tankery.render.map.shapes import (
    FAINT,
    INK,
    WHITE,
    Disc,
    Line,
    Polygon,
    Shape,
    blend,
    line,
    placed,
    points,
    rectangle,
    star,
)

_COLOURS = tuple(COLOURS.values())[:8]
# None of these points anywhere, which would muddle the facing.
_EMBLEMS = (
    star(8, 11, 11),
    star(5, 16, 7),
    points(-4, -13, 4, -13, 4, -4, 13, -4, 13, 4, 4, 4, 4, 13, -4, 13, -4, 4, -13, 4, -13, -4, -4, -4),
    star(2, 13, 13),
    points(-9, -9, 9, -9, 9, 9, -9, 9),
    points(-11, -11, 11, -11, 3, 0, 11, 11, -11, 11, -3, 0),
    points(-14, -5, 14, -5, 14, 5, -14, 5),
    star(4, 17, 5),
)
_LIGHTEST = 130
GOLD, FLAME, ASH = "#ffd23c", "#f0561d", "#8b8b88"


class Livery(Fixed, frozen=True):
    colour: str
    emblem: int


NEUTRAL = Livery(FAINT, 0)


def livery(number: int) -> Livery:
    return Livery(_COLOURS[number % len(_COLOURS)], (number + number // len(_COLOURS)) % len(_EMBLEMS))


def liveries(state: State) -> dict[str, Livery]:
    """The colour that a team chose or is named after, else its usual one, unless another here has that."""
    wishes = [(team.name, colour_code(team.colour or "")) for team in state.teams]
    wishes += [(team.name, colour_in(team.name)) for team in state.teams]
    colours: dict[str, str] = {}
    for name, wish in wishes:
        if wish and name not in colours and _dark(wish) not in colours.values():
            colours[name] = _dark(wish)
    spare, chosen = len(state.teams) <= len(_COLOURS), dict[str, Livery]()
    for place, team in enumerate(state.teams):
        number = team.livery if spare and team.livery is not None else place
        while spare and (
            livery(number).emblem in (other.emblem for other in chosen.values())
            or (team.name not in colours and livery(number).colour in colours.values())
        ):
            number += 1
        chosen[team.name] = Livery(
            colours.setdefault(team.name, livery(number).colour), livery(number).emblem
        )
    return chosen


def _dark(colour: str) -> str:
    """Enough to carry white lettering."""
    red, green, blue = bytes.fromhex(colour[1:])
    light = 0.299 * red + 0.587 * green + 0.114 * blue
    return blend(colour, "#000000", 1 - _LIGHTEST / light) if light > _LIGHTEST else colour


def _mirrored(*boxes: tuple[float, float, float, float]) -> list[Shape]:
    return [rectangle((side * a, b, side * c, d), INK) for a, b, c, d in boxes for side in (1, -1)]


def _legs(count: int) -> list[Shape]:
    pairs = count // 2
    hips = [(n - (pairs - 1) / 2) * 44 / pairs for n in range(pairs)]
    legs = [points(0, y, side * 33, y * 1.5 + 8, side * 36, y * 1.9 - 8) for y in hips for side in (1, -1)]
    return [shape for leg in legs for shape in (Line(leg, INK, 8), Disc(leg[-1], 7, INK))]


_HULL = points(0, -42, 21, -24, 21, 33, -21, 33, -21, -24)
_BODIES: dict[Locomotion, tuple[list[Shape], tuple[tuple[float, float], ...]]] = {
    "tracked": (_mirrored((17, -27, 30, 36)), _HULL),
    "half-track": (_mirrored((17, -26, 30, -12), (17, 0, 30, 36)), _HULL),
    "wheeled": (_mirrored((17, -25, 31, -8), (17, 14, 31, 31)), _HULL),
    "walker": ([], points(0, -36, 23, -14, 20, 18, 0, 27, -20, 18, -23, -14)),
    "bike": (
        [line(INK, 9, 0, -40, 0, 38), line(INK, 5, -21, -19, 21, -19)],
        points(0, -32, 15, 0, 9, 26, -9, 26, -15, 0),
    ),
    "skimmer": ([], points(0, -44, 33, 33, 0, 22, -33, 33)),
    "jetbike": ([line(INK, 6, -20, 38, 0, 18, 20, 38)], points(0, -44, 16, 8, 8, 28, -8, 28, -16, 8)),
    "foot": ([Polygon(points(0, -41, 15, -17, -15, -17), INK, WHITE, 2)], star(10, 22, 22)),
}


def emblem(livery: Livery) -> tuple[Shape, ...]:
    return Disc((0, 0), 46, livery.colour), *placed([Polygon(_EMBLEMS[livery.emblem], WHITE)], scale=2.2)


def counter(
    model: Model, facing: Facing, turret: Facing | None, livery: Livery, armed: bool
) -> tuple[Shape, ...]:
    legs = (model.walker.legs if model.walker else 2) if model.locomotion == "walker" else 0
    gun = (turret or facing) if armed and model.gun and model.locomotion != "foot" else None
    return _counter(model.locomotion, legs, facing, gun, livery)


@lru_cache(maxsize=2048)
def _counter(
    locomotion: Locomotion, legs: int, facing: Facing, gun: Facing | None, livery: Livery
) -> tuple[Shape, ...]:
    gear, outline = _BODIES[locomotion]
    body = placed([*gear, *_legs(legs), Polygon(outline, livery.colour, INK)], facing=facing)
    barrel = (
        placed([line(WHITE, 12, 0, -18, 0, -48), line(INK, 7, 0, -16, 0, -48)], facing=gun) if gun else ()
    )
    return *body, *barrel, Polygon(_EMBLEMS[livery.emblem], WHITE)


def wreck(model: Model, facing: Facing, livery: Livery) -> tuple[Shape, ...]:
    faded = Livery(blend(livery.colour, ASH, 0.75), livery.emblem)
    cross = placed(CROSS, scale=0.6) if model.locomotion == "foot" else CROSS
    return *counter(model, facing, None, faded, armed=False), *cross


def sighting(facing: Facing, livery: Livery) -> tuple[Shape, ...]:
    """A hollow, dashed counter: where an enemy was, not where it is."""
    outline: list[Shape] = [Polygon(_HULL, "#ffffffb0"), Line((*_HULL, _HULL[0]), livery.colour, 5, 7)]
    return *placed(outline, facing=facing), Polygon(_EMBLEMS[livery.emblem], livery.colour)


def heading(facing: Facing) -> tuple[Shape, ...]:
    return placed([Polygon(points(0, -72, 15, -52, 0, -57, -15, -52), GOLD, INK)], facing=facing)


CROSS = tuple(
    line(colour, width, -27, -27 * side, 27, 27 * side)
    for colour, width in ((WHITE, 13), (INK, 7))
    for side in (1, -1)
)
FLAG = (Polygon(points(-12, -22, 22, -10, -12, 2), GOLD, INK), line(INK, 5, -12, -22, -12, 20))
FIRE = (
    Polygon(points(2, -27, 10, -9, 16, -15, 19, 6, 10, 19, -10, 19, -19, 6, -12, -14, -6, -6), FLAME, INK, 2),
    Polygon(points(0, -5, 9, 9, 4, 17, -4, 17, -9, 9), GOLD),
)
ON_FOOT = (Disc((0, -10), 7, WHITE, INK), Polygon(points(-10, 15, -7, -1, 7, -1, 10, 15), WHITE, INK))
