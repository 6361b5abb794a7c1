"""The map as SVG, for web pages. The ground is a file of its own, which every turn of a match shares."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from html import escape

from tankery.records.map import Map
from tankery.render.map.layers import Scene
from tankery.render.map.shapes import PAPER, Disc, Figure, Label, Line, Point, Shape
from tankery.render.map.sheet import MARGIN, Sheet
from tankery.render.map.terrain import GRASS, tile_shapes

_STYLE = 'fill="none" stroke-linejoin="round" font-family="Helvetica,Arial,sans-serif" font-weight="bold"'
_NOT_XML = re.compile("[\x00-\x1f\ud800-\udfff\ufffe\uffff]")


class BrowserFont:
    """A browser has letters for every name. Widths are estimates, which it is told to keep to."""

    def can_write(self, text: str) -> bool:
        return True

    def width(self, text: str, size: int) -> float:
        return _ems(text) * size


@lru_cache(maxsize=4096)
def _ems(text: str) -> float:
    def one(letter: str) -> float:
        if letter in "mwMW" or unicodedata.east_asian_width(letter) in "WF":
            return 0.92
        return 0.32 if letter in " ijlftrI.,:;'!|()-" else 0.72 if letter.isupper() else 0.58

    return sum(one(letter) for letter in text if not unicodedata.combining(letter))


def _text(text: str) -> str:
    return escape(_NOT_XML.sub(" ", text))


def _points(points: Iterable[Point]) -> str:
    return " ".join(f"{x:.0f},{y:.0f}" for x, y in points)


def _shape(shape: Shape) -> str:
    if isinstance(shape, Line):
        ends = f'stroke-dasharray="{shape.dash:g}"' if shape.dash else 'stroke-linecap="round"'
        paint = f'stroke="{shape.colour}" stroke-width="{shape.width:g}" {ends}'
        return f'<path d="M{_points(shape.points)}" {paint}/>'
    paint = f' fill="{shape.fill}"' if shape.fill else ""
    paint += f' stroke="{shape.edge}" stroke-width="{shape.width:g}"' if shape.edge else ""
    if isinstance(shape, Disc):
        return f'<circle cx="{shape.centre[0]:.0f}" cy="{shape.centre[1]:.0f}" r="{shape.radius:g}"{paint}/>'
    return f'<path d="M{_points(shape.points)}z"{paint}/>'


@lru_cache(maxsize=4096)
def _shapes(shapes: tuple[Shape, ...]) -> str:
    return "".join(map(_shape, shapes))


def _figure(figure: Figure) -> str:
    (x, y), scale = figure.at, figure.size / 100
    drawn = f'<g transform="translate({x:g} {y:g})scale({scale:g})">{_shapes(figure.shapes)}</g>'
    if figure.unit is None:
        return drawn
    name = _text(figure.unit)
    return f'<g data-unit="{name}"><title>{name}</title>{drawn}</g>'


def _label(label: Label) -> str:
    y, (left, top, right, bottom) = label.at[1], label.box
    size = f'width="{right - left:.0f}" height="{bottom - top:.0f}"'
    plate = f'<rect x="{left:.0f}" y="{top:.0f}" {size} rx="3" fill="{label.plate}"/>' if label.plate else ""
    fit = f'font-size="{label.size}" textLength="{label.width:.0f}" lengthAdjust="spacingAndGlyphs"'
    where = f'x="{left + 3:.0f}" y="{y + label.size * 0.35:.0f}"'
    return f'{plate}<text {where} {fit} fill="{label.colour}">{_text(label.text)}</text>'


def ground_svg(map: Map, scene: str = "") -> str:
    """A whole file. Give it a `scene_svg` for a picture that stands alone."""
    sheet = Sheet(map, BrowserFont())
    kinds: dict[tuple[Shape, ...], int] = {}
    tiles = []
    for tile in map.ground:
        kind = kinds.setdefault(tile_shapes(map, tile), len(kinds))
        x, y = (middle - sheet.tile / 2 for middle in sheet.centre(tile))
        tiles.append(f'<use href="#g{kind}" x="{x:g}" y="{y:g}" width="{sheet.tile}" height="{sheet.tile}"/>')
    symbols = (f'<symbol id="g{n}" viewBox="-50 -50 100 100">{_shapes(s)}</symbol>' for s, n in kinds.items())
    field = f'x="{MARGIN}" y="{MARGIN}" width="{map.columns * sheet.tile}" height="{map.rows * sheet.tile}"'
    coordinates = "".join(_label(label) for label in sheet.coordinates())
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {sheet.width} {sheet.height}" {_STYLE}>'
        f'<rect width="100%" height="100%" fill="{PAPER}"/><rect {field} fill="{GRASS}"/>'
        f"{''.join(symbols)}{''.join(tiles)}{coordinates}{scene}</svg>"
    )


def scene_svg(scene: Scene) -> str:
    """What goes over the ground, inside an `svg` element of the sheet's size."""
    layers = {
        "lines": map(_figure, scene.lines),
        "pieces": map(_figure, scene.pieces),
        "labels": map(_label, scene.labels),
    }
    return "".join(f'<g class="{name}" {_STYLE}>{"".join(parts)}</g>' for name, parts in layers.items())


def swatch_svg(shapes: tuple[Shape, ...]) -> str:
    frame = 'class="swatch" viewBox="-50 -50 100 100" fill="none" aria-hidden="true"'
    return f"<svg {frame}>{_shapes(shapes)}</svg>"
