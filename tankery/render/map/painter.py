"""Paints shapes with Pillow, which has no smoothing of its own: it paints them large and shrinks them."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from PIL import Image, ImageDraw

from tankery.render.map.lettering import Fonts
from tankery.render.map.shapes import Box, Disc, Figure, Label, Line, Point, Polygon, Shape, dashes

_FINE, _COARSE = 3, 2  # how many times too large


def _trace(draw: ImageDraw.ImageDraw, shapes: Iterable[Shape], at: Point, scale: float) -> None:
    left, top = at

    def scaled(points: Iterable[Point]) -> list[Point]:
        return [(left + x * scale, top + y * scale) for x, y in points]

    def round_off(
        point: Point, radius: float, fill: str | None, edge: str | None = None, width: int = 0
    ) -> None:
        x, y = point
        draw.ellipse((x - radius, y - radius, x + radius, y + radius), fill, edge, width)

    for shape in shapes:
        width = max(1, round(shape.width * scale))
        if isinstance(shape, Disc):
            radius = shape.radius * scale + (width / 2 if shape.edge else 0)
            round_off(scaled([shape.centre])[0], radius, shape.fill, shape.edge, width)
        elif isinstance(shape, Polygon):
            corners = scaled(shape.points)
            if shape.fill:
                draw.polygon(corners, shape.fill)
            if shape.edge:
                draw.line([*corners, corners[0]], shape.edge, width)
        elif shape.dash:
            for dash in dashes(shape):
                draw.line(scaled(dash), shape.colour, width)
        else:
            corners = scaled(shape.points)
            draw.line(corners, shape.colour, width)
            for corner in corners if width > 3 and len(shape.colour) == 7 else ():
                round_off(corner, width / 2 - 0.5, shape.colour)


def _extent(figure: Figure) -> Box:
    spots: list[Point] = []
    reach = 8.0
    for shape in figure.shapes:
        spots += shape.points if isinstance(shape, Line | Polygon) else [shape.centre]
        reach = max(reach, shape.radius + 3 if isinstance(shape, Disc) else shape.width)
    (x, y), scale, (xs, ys) = figure.at, figure.size / 100, zip(*spots, strict=True)
    return (
        x + (min(xs) - reach) * scale,
        y + (min(ys) - reach) * scale,
        x + (max(xs) + reach) * scale,
        y + (max(ys) + reach) * scale,
    )


def _area(box: Box) -> float:
    return (box[2] - box[0]) * (box[3] - box[1])


@lru_cache(maxsize=2048)
def _tile_picture(shapes: tuple[Shape, ...], size: int) -> Image.Image:
    large = Image.new("RGB", (size * _FINE, size * _FINE), "white")
    _trace(ImageDraw.Draw(large, "RGBA"), shapes, (large.width / 2 - 0.5,) * 2, large.width / 100)
    return large.reduce(_FINE)


class Painter:
    def __init__(self, image: Image.Image, fonts: Fonts, origin: tuple[int, int]) -> None:
        self.image, self.fonts, self.origin = image, fonts, origin
        self._draw = ImageDraw.Draw(image, "RGBA")

    def tile(self, figure: Figure) -> None:
        """A figure that fills its square, and is cut off at its edges."""
        (x, y), size = figure.at, int(figure.size)
        corner = (round(x - size / 2) + self.origin[0], round(y - size / 2) + self.origin[1])
        self.image.paste(_tile_picture(figure.shapes, size), corner)

    def piece(self, figure: Figure) -> None:
        self._paint([figure], _extent(figure), _FINE)

    def lines(self, figures: Sequence[Figure]) -> None:
        """Each over its own patch of the picture, unless one patch for them all is smaller."""
        boxes = {figure: _extent(figure) for figure in figures if figure.shapes}
        whole = (0, 0, *self.image.size)
        if sum(map(_area, boxes.values())) > _area(whole):
            self._paint(figures, whole, _COARSE)
        else:
            for figure, box in boxes.items():
                self._paint([figure], box, _COARSE)

    def _paint(self, figures: Sequence[Figure], box: Box, times: int) -> None:
        dx, dy = self.origin
        left, top = int(box[0]) + dx, int(box[1]) + dy
        patch = self.image.crop((left, top, int(box[2]) + dx + 1, int(box[3]) + dy + 1))
        large = patch.resize((patch.width * times, patch.height * times), Image.Resampling.NEAREST)
        draw = ImageDraw.Draw(large, "RGBA")
        for figure in figures:
            at = ((figure.at[0] + dx - left) * times - 0.5, (figure.at[1] + dy - top) * times - 0.5)
            _trace(draw, figure.shapes, at, figure.size * times / 100)
        self.image.paste(large.reduce(times), (left, top))

    def label(self, label: Label) -> None:
        dx, dy = self.origin
        x, y = round(label.at[0]) + dx, round(label.at[1]) + dy
        if label.plate:
            half = label.size // 2 + 1
            self._draw.rounded_rectangle((x - 3, y - half, x + label.width + 2, y + half), 3, label.plate)
        self.image.paste(label.colour, (x - 1, y - label.size), self.fonts.stencil(label.text, label.size))
