"""Portraits and table photos as a campaign keeps them: upright, scaled down, and without their metadata."""

from __future__ import annotations

import hashlib
import io
import warnings
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from manager.basics import limits, platforms
from manager.basics.errors import Refusal
from manager.basics.immutable import immutable
from manager.files.writing import read_refusal

if TYPE_CHECKING:
    from PIL.Image import Image

SUFFIXES = (".jpg", ".jpeg", ".png", ".webp", ".heic", ".heif")
"""What a file chooser offers. HEIC cannot be read, but choosing one tells its owner how to convert it."""
PORTRAIT_SIDE = 720
PHOTO_SIDE = 2000
PORTRAIT_SHAPE = 5 / 6
"""A portrait's width over its height, on a sheet."""

_FORMATS = ("JPEG", "PNG", "WEBP")
_HEIC_BRANDS = (b"heic", b"heix", b"heim", b"heis", b"hevc", b"hevx", b"mif1", b"msf1")
_TOO_MANY_BYTES = f"The picture is larger than the limit of {limits.PICTURE_BYTES // limits.MEGABYTE} MB."
_TOO_MANY_PIXELS = f"The picture is larger than the limit of {limits.PICTURE_PIXELS // 10**6} megapixels."


class Crop(NamedTuple):
    """The part to keep. Each edge is a fraction of the upright picture, from 0 to 1."""

    left: float = 0
    top: float = 0
    right: float = 1
    bottom: float = 1


@immutable
class Picture:
    """A picture that is ready to be stored in a campaign."""

    data: bytes
    """A JPEG."""
    width: int
    height: int

    @property
    def digest(self) -> str:
        return digest_of(self.data)


def digest_of(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def read_picture_file(path: Path) -> bytes:
    try:
        if not path.is_file():
            raise Refusal(f"There is no picture at {path}.")
        if path.stat().st_size > limits.PICTURE_BYTES:
            raise Refusal(_TOO_MANY_BYTES)
        return path.read_bytes()
    except OSError as error:
        raise read_refusal(path, error) from None


def prepare_picture(
    data: bytes, *, crop: Crop | None = None, side: int = PORTRAIT_SIDE, quality: int = 88
) -> Picture:
    """Makes a picture to store from a JPEG, PNG or WebP. Neither of its edges is longer than `side`."""
    from PIL import Image

    image = _decoded(data, None if crop else side)
    if crop:
        image = image.crop(_pixels(crop, *image.size))
    image.thumbnail((side, side), Image.Resampling.LANCZOS)
    # A new image has no metadata, and white is what shows through a clear picture on paper.
    flat = Image.new("RGB", image.size, "white")
    flat.paste(image, mask=image if image.mode == "RGBA" else None)
    stored = io.BytesIO()
    flat.save(stored, "JPEG", quality=quality)
    return Picture(stored.getvalue(), *flat.size)


def _decoded(data: bytes, side: int | None) -> Image:
    """The upright image. With a `side`, a large JPEG is decoded at a smaller size, which is quicker."""
    from PIL import Image, ImageOps, UnidentifiedImageError

    if len(data) > limits.PICTURE_BYTES:
        raise Refusal(_TOO_MANY_BYTES)
    if data[4:8] == b"ftyp" and data[8:12] in _HEIC_BRANDS:
        raise Refusal(
            "That is a HEIC photo, as an iPhone takes, and Gravebook reads JPEG, PNG and WebP. "
            f"{platforms.current().way_to_jpeg}, then choose that file."
        )
    try:
        # Pillow warns of odd metadata, and of sizes that are within Gravebook's own limit.
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(data), formats=_FORMATS)
            if image.width * image.height > limits.PICTURE_PIXELS:
                raise Refusal(_TOO_MANY_PIXELS)
            if side:
                image.draft(None, (side, side))
            ImageOps.exif_transpose(image, in_place=True)
            return _in_colour(image)
    except Image.DecompressionBombError:
        raise Refusal(_TOO_MANY_PIXELS) from None
    except UnidentifiedImageError:
        raise Refusal("That is not a JPEG, PNG or WebP picture, or it is damaged.") from None
    except (OSError, SyntaxError, ValueError, EOFError):
        raise Refusal("The picture is damaged or incomplete, and cannot be read.") from None


def _in_colour(image: Image) -> Image:
    if image.mode.startswith("I"):
        # Converting sixteen-bit grey would clip it to white.
        image = image.point(lambda level: level / 256)
    return image.convert("RGBA" if image.has_transparency_data else "RGB")


def _pixels(crop: Crop, width: int, height: int) -> tuple[int, int, int, int]:
    """A crop's edges in pixels. It keeps at least one pixel, and none outside the picture."""
    left = min(max(0, round(crop.left * width)), width - 1)
    top = min(max(0, round(crop.top * height)), height - 1)
    right = min(max(left + 1, round(crop.right * width)), width)
    bottom = min(max(top + 1, round(crop.bottom * height)), height)
    return left, top, right, bottom
