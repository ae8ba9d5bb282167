"""What lies under the points: a part of the table on a page, and its photo."""

import io
from functools import lru_cache

from PIL import Image

from manager.basics.immutable import immutable
from manager.printing.games.necropolis.page import Box, Kit, Place, Tile
from manager.printing.pdf.drawing import Pdf
from manager.printing.pdf.paper import INCH
from manager.printing.pdf.pictures import size_in_pixels

_DOTS = 150
"""To the inch. It is enough for a backdrop, and keeps a board of many sheets small."""


@immutable
class View:
    """A part of the table, and where on a page it is drawn."""

    part: Box
    """In inches from the table's far left corner."""
    area: Box

    def at(self, place: Place) -> Place:
        """Where a place on the table is on the page."""
        part, area = self.part, self.area
        return (
            area.x + (place[0] - part.x) * area.width / part.width,
            area.y + (place[1] - part.y) * area.height / part.height,
        )


def table_of(kit: Kit) -> Place:
    """The table's width and depth, in inches."""
    width, depth = kit.plan.table.inches
    return float(width), float(depth)


def view_of(kit: Kit, tile: Tile, area: Box) -> View:
    """The part of the table that these columns and rows of an even grid cover."""
    across, down = map(float, kit.plan.spacing)
    columns, rows = tile
    return View(Box(columns.start * across, rows.start * down, len(columns) * across, len(rows) * down), area)


def draw_photo(pdf: Pdf, kit: Kit, view: View) -> bool:
    """Draws this part of the photo, and says whether there was one to draw."""
    if not kit.photo or pdf.ink_saver:
        return False
    # A damaged photo goes to `picture` as it is, which warns of it.
    part = _part_of(kit.photo, table_of(kit), view) if size_in_pixels(kit.photo) else None
    return pdf.picture(part or kit.photo, *view.area)


@lru_cache(maxsize=1)
def _opened(photo: bytes) -> Image.Image:
    return Image.open(io.BytesIO(photo)).convert("RGB")


def _part_of(photo: bytes, table: Place, view: View) -> bytes | None:
    """The photo is trimmed to the table's shape, as on the screen, and the view's part is cut from that."""
    try:
        image = _opened(photo)
    except (OSError, SyntaxError, ValueError):
        return None
    pixels = min(image.width / table[0], image.height / table[1])
    left, top = (image.width - table[0] * pixels) / 2, (image.height - table[1] * pixels) / 2
    crop = (
        max(0, left + view.part.x * pixels),
        max(0, top + view.part.y * pixels),
        min(image.width, left + view.part.right * pixels),
        min(image.height, top + view.part.bottom * pixels),
    )
    size = round(view.area.width * _DOTS / INCH), round(view.area.height * _DOTS / INCH)
    cut = io.BytesIO()
    image.resize(size, Image.Resampling.BILINEAR, crop).save(cut, "JPEG", quality=85)
    return cut.getvalue()
