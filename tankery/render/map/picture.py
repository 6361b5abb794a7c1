"""The map as a PNG, with a title above and a legend below."""

import io
from collections.abc import Iterable, Mapping
from pathlib import Path

from PIL import Image

from tankery.records import limits
from tankery.records.events import Event
from tankery.records.grid import Tile
from tankery.records.orders import Order
from tankery.records.state import View
from tankery.records.units import Unit
from tankery.render.map.layers import Scene
from tankery.render.map.lettering import Fonts
from tankery.render.map.painter import Painter
from tankery.render.map.scene import lay_out
from tankery.render.map.shapes import FAINT, INK, PAPER, Figure, Label, rectangle
from tankery.render.map.sheet import MARGIN, shortened
from tankery.render.map.terrain import tile_shapes

_PAST_HELP = 3  # a picture so many times too large will not fit, and keeps its colours
_NARROWEST, _TITLE, _ROW, _SWATCH, _LEGEND_TEXT = 440, 34, 27, 22, 13


def draw_map(
    view: View,
    events: Iterable[Event] = (),
    *,
    orders: Iterable[Order] = (),
    heat: Mapping[Tile, float] | None = None,
    looker: Unit | None = None,
    font: Path | None = None,
    caption: str | None = None,
) -> bytes:
    """The view under a record's events, orders not yet played, a figure per tile or a unit's outlook."""
    fonts = Fonts(font)
    return as_png(paint(lay_out(view, fonts, events, orders, heat, looker), fonts, caption))


def paint(scene: Scene, fonts: Fonts, caption: str | None = None) -> Image.Image:
    view = scene.view
    sheet = scene.sheet
    width = max(sheet.width, _NARROWEST)
    swatches, legend, height = _legend(scene, width, _TITLE + sheet.height)
    image = Image.new("RGB", (width, height), PAPER)

    board = Painter(image, fonts, ((width - sheet.width) // 2, _TITLE))
    for tile in view.map.ground:
        board.tile(sheet.on(tile, tile_shapes(view.map, tile)))
    board.lines(scene.lines)
    for piece in scene.pieces:
        board.piece(piece)
    for label in (*sheet.coordinates(), *scene.labels):
        board.label(label)

    page = Painter(image, fonts, (0, 0))
    for swatch in swatches:
        page.tile(swatch)
    for label in (*_title(scene, width, caption), *legend):
        page.label(label)
    return image


def as_png(image: Image.Image) -> bytes:
    """With fewer colours and more effort, if that is what it takes for a forum to accept it."""
    for colours, effort in ((256, 3), (256, 6), (96, 6), (48, 6), (24, 6), (24, 9)):
        out = io.BytesIO()
        out.name = "map.png"  # given a name and no format, Pillow imports one plugin instead of five
        image.quantize(colours, Image.Quantize.FASTOCTREE).save(out, compress_level=effort)
        if not limits.PICTURE_BYTES < out.tell() <= _PAST_HELP * limits.PICTURE_BYTES:
            break
    return out.getvalue()


def _title(scene: Scene, width: int, caption: str | None) -> list[Label]:
    view, lettering = scene.view, scene.sheet.lettering
    stage = f"Turn {view.turn}" if view.turn else "Deployment" if view.deploying else "Starting positions"
    stage = stage if view.teams else ""
    for team in scene.liveries:
        caption = caption and caption.replace(team, shortened(scene.team_name(team), 24))
    caption = shortened(scene.writable(caption, stage), 44) if caption else stage
    taken = lettering.width(caption, 14)
    name = shortened(scene.writable(view.name, view.match), 80)
    while len(name) > 2 and lettering.width(name, 17) > width - taken - 3 * MARGIN:
        name = shortened(name, len(name) - 2)
    middle = _TITLE / 2 + 3
    return [
        Label(name, (MARGIN, middle), 17, 0),
        Label(caption, (width - MARGIN - taken, middle), 14, taken, FAINT),
    ]


def _legend(scene: Scene, width: int, top: int) -> tuple[list[Figure], list[Label], int]:
    """The key and the notes, flowing like words. Also the height of the whole picture."""
    swatches: list[Figure] = []
    labels: list[Label] = []
    x, y = float(MARGIN), top + _ROW // 2 + 2
    paper = rectangle((-52, -52, 52, 52), PAPER)
    for text, shapes in scene.legend():
        text, indent = shortened(text, 52), (_SWATCH + 5 if shapes else 0)
        length = scene.sheet.lettering.width(text, _LEGEND_TEXT)
        if x > MARGIN and x + indent + length > width - MARGIN:
            x, y = MARGIN, y + (_ROW if shapes or swatches[-1].at[1] == y else 18)
        if shapes:
            swatches.append(Figure((paper, *shapes), (x + _SWATCH / 2, y), _SWATCH))
        labels.append(Label(text, (x + indent, y), _LEGEND_TEXT, length, INK if shapes else FAINT))
        x += indent + length + 16
    return swatches, labels, y + _ROW // 2 + 10
