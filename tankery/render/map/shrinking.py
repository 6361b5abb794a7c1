"""A map that is small enough for a forum to take."""

import io
from contextlib import suppress


def at_most(png: bytes, size: int) -> bytes:
    """Fewer colours cost a map less than fewer pixels, so they go first."""
    if len(png) <= size:
        return png
    from PIL import Image

    with suppress(OSError, Image.DecompressionBombError):
        picture = Image.open(io.BytesIO(png)).convert("RGB")
        for colours, scale in ((64, 1), (32, 1), (32, 0.8), (32, 0.6), (24, 0.45), (16, 0.3)):
            smaller = picture.resize((round(picture.width * scale), round(picture.height * scale)))
            packed = io.BytesIO()
            smaller.quantize(colours, dither=Image.Dither.NONE).save(packed, "PNG", optimize=True)
            if packed.tell() <= size:
                return packed.getvalue()
    return png
