"""A campaign's pictures, made no finer than a printer can show."""

import io
from functools import lru_cache

from PIL import Image

from manager.printing.pdf.paper import INCH

MOST_DOTS = 300
"""To the inch."""

_FORMATS = ("JPEG", "PNG", "WEBP")
_UNREADABLE = (OSError, SyntaxError, ValueError, Image.DecompressionBombError)


def size_in_pixels(data: bytes) -> tuple[int, int] | None:
    """A picture's width and height, or None if it is damaged."""
    try:
        return Image.open(io.BytesIO(data), formats=_FORMATS).size
    except _UNREADABLE:
        return None


@lru_cache(maxsize=8)
def for_paper(data: bytes, width: float, height: float) -> bytes | None:
    """The picture with just enough pixels to fill a box of so many points, or None if it is damaged."""
    try:
        image = Image.open(io.BytesIO(data), formats=_FORMATS)
        scale = max(width / image.width, height / image.height) * MOST_DOTS / INCH
        if scale >= 1:
            image.load()
            return data
        size = max(1, int(image.width * scale)), max(1, int(image.height * scale))
        image.draft(None, size)
        smaller = io.BytesIO()
        image.convert("RGB").resize(size, Image.Resampling.LANCZOS).save(smaller, "JPEG", quality=85)
    except _UNREADABLE:
        return None
    return smaller.getvalue()
