"""Turns as an animated GIF: the units drive, and then the shots are drawn."""

import io
from collections.abc import Iterator, Sequence
from copy import copy
from pathlib import Path
from typing import NamedTuple

from msgspec import structs
from PIL import Image

from tankery.records import grid, limits
from tankery.records.events import Move
from tankery.records.grid import Tile
from tankery.records.state import View
from tankery.records.turn import Record
from tankery.render.map.lettering import Fonts
from tankery.render.map.picture import paint
from tankery.render.map.scene import lay_out
from tankery.render.map.shapes import PAPER

MOST_FRAMES = 60
_STEP, _LOOK, _END = 260, 1500, 4000  # milliseconds


class Reel(NamedTuple):
    """One turn, already cut to what its audience may know."""

    before: View | None
    record: Record
    after: View


def draw_film(reels: Sequence[Reel], font: Path | None = None) -> bytes:
    """The driving is left out where only that will make it small enough for a forum."""
    fonts = Fonts(font)
    steps = min(6, (MOST_FRAMES - 1) // len(reels) - 1)
    film = _as_gif(list(_frames(reels, steps, fonts)))
    if len(film) > limits.PICTURE_BYTES and steps > 0:
        stills = _as_gif(list(_frames(reels, 0, fonts)))
        return stills if len(stills) <= limits.PICTURE_BYTES else film
    return film


def _frames(reels: Sequence[Reel], steps: int, fonts: Fonts) -> Iterator[tuple[Image.Image, int]]:
    if reels[0].before:
        yield paint(lay_out(reels[0].before, fonts), fonts), _LOOK
    for before, record, after in reels:
        for view in _driving(before, record, steps) if before else ():
            yield paint(lay_out(view, fonts), fonts), _STEP
        yield paint(lay_out(after, fonts, record.events), fonts), _LOOK


def _driving(before: View, record: Record, steps: int) -> Iterator[View]:
    paths: dict[str, list[Tile]] = {}
    for event in record.events:
        if isinstance(event, Move):
            paths.setdefault(event.unit, [event.start]).extend(event.path)
    steps = min(steps, max(map(len, paths.values()), default=1) - 1)
    for step in range(1, steps + 1):
        units = list(map(copy, before.units))
        for unit in units:
            path = paths.get(unit.name, [unit.at])
            if reached := round(step * (len(path) - 1) / steps):
                unit.at, way = path[reached], grid.bearing(path[reached - 1], path[reached])
                backing = abs(grid.eighths_to(unit.facing, way)) == 4
                unit.facing = unit.facing if backing else way
        yield structs.replace(before, units=units, turn=record.turn)


def _as_gif(frames: list[tuple[Image.Image, int]]) -> bytes:
    """With one palette for all, so that only what changes between two frames is stored."""
    images = [image for image, _ in frames]
    size = max(image.width for image in images), max(image.height for image in images)
    samples = [images[0], images[len(images) // 2], images[-1]]
    strip = Image.new("RGB", (size[0], size[1] * len(samples)), PAPER)
    for place, image in enumerate(samples):
        strip.paste(image, (0, size[1] * place))
    palette = strip.quantize(63, Image.Quantize.FASTOCTREE)

    def indexed(image: Image.Image) -> Image.Image:
        page = Image.new("RGB", size, PAPER)
        page.paste(image)
        return page.quantize(palette=palette, dither=Image.Dither.NONE)

    first, *rest = map(indexed, images)
    times, out = [*(time for _, time in frames[:-1]), _END], io.BytesIO()
    first.save(out, "GIF", save_all=True, append_images=rest, duration=times, loop=0, optimize=True)
    return out.getvalue()
