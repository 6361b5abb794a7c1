"""The fonts of the PNG map: Open Sans, and the campaign's own for the letters that it lacks."""

import unicodedata
from functools import lru_cache
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont
from ttf_opensans import OPENSANS_SEMIBOLD

from tankery.records.problems import fault

_NO_SUCH_LETTER = "\uffff"


@lru_cache(maxsize=64)
def font_at(size: int, file: Path | None = None) -> ImageFont.FreeTypeFont:
    if file is None:
        # Open Sans has no script that needs shaping, and the basic layout is quicker.
        return ImageFont.FreeTypeFont(OPENSANS_SEMIBOLD.path, size, layout_engine=ImageFont.Layout.BASIC)
    try:
        return ImageFont.FreeTypeFont(file, size)
    except OSError:
        message = (
            "This font cannot be read. Set `font` in campaign.yaml to a .ttf or .otf file, or remove it."
        )
        raise fault(message, file.name) from None


@lru_cache(maxsize=4096)
def _has(letter: str, file: Path | None) -> bool:
    font = font_at(12, file)
    return letter.isspace() or bytes(font.getmask(letter)) != bytes(font.getmask(_NO_SUCH_LETTER))


@lru_cache(maxsize=2048)
def _stencil(text: str, font: ImageFont.FreeTypeFont) -> Image.Image:
    size = int(font.size)
    stencil = Image.new("L", (int(font.getlength(text)) + 3, 2 * size))
    ImageDraw.Draw(stencil).text((1, round(size * 1.36)), text, 255, font, anchor="ls")
    return stencil


class Fonts:
    def __init__(self, own: Path | None = None) -> None:
        self._files = [None, own] if own else [None]
        if own:
            font_at(12, own)

    def can_write(self, text: str) -> bool:
        return bool(self._covering(text))

    def width(self, text: str, size: int) -> float:
        return self.stencil(text, size).width - 3

    def stencil(self, text: str, size: int) -> Image.Image:
        """The text as a mask, a pixel in from the left and centred from top to bottom."""
        text = unicodedata.normalize("NFC", " ".join(text.split()))
        return _stencil(text, font_at(size, next(iter(self._covering(text)), None)))

    def _covering(self, text: str) -> list[Path | None]:
        if text.isascii() and text.isprintable():
            return [None]
        letters = set(unicodedata.normalize("NFC", text))
        return [file for file in self._files if all(_has(letter, file) for letter in letters)]
