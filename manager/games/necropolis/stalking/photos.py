"""The photo of a table, and straightening one that was taken at an angle."""

import io
from collections.abc import Callable
from pathlib import Path

from manager.basics.errors import Refusal
from manager.basics.immutable import immutable
from manager.changes.in_force.book import edit_item
from manager.changes.intents import with_pictures
from manager.files.pictures import PHOTO_SIDE, digest_of, prepare_picture, read_picture_file
from manager.games.necropolis.stalking.catalogue import PLANS, Straightenings
from manager.games.necropolis.stalking.sizes import TableSize
from manager.rules.state import Intent, State

Corners = tuple[tuple[float, float], ...]
"""Where the table's corners are in a photo, in shares of its width and height, as `CORNER_NAMES` has them."""

CORNER_NAMES = ("Far left", "Far right", "Near right", "Near left")
WHOLE: Corners = ((0, 0), (1, 0), (1, 1), (0, 1))
BEYOND = 0.1
"""How far outside the photo a corner may be, for one that the camera just missed."""
_LEAST_TURN = 0.001


@immutable
class TablePhoto:
    """A photo as the board shows it, and as it was taken, so that it can be straightened afresh."""

    shown: bytes
    original: bytes
    corners: Corners = WHOLE


def read_table_photo(path: Path) -> TablePhoto:
    data = prepare_picture(read_picture_file(path), side=PHOTO_SIDE).data
    return TablePhoto(data, data)


def require_a_table(corners: Corners) -> None:
    """Refuses corners that no photo of a rectangle could have."""
    if len(corners) != len(CORNER_NAMES):
        raise Refusal(f"A table has four corners, not {len(corners)}.")
    for name, corner in zip(CORNER_NAMES, corners, strict=True):
        if not all(-BEYOND <= share <= 1 + BEYOND for share in corner):
            raise Refusal(f"The {name.lower()} corner is outside the photo.")
    places = [complex(x, y) for x, y in corners]
    for index, name in enumerate(CORNER_NAMES):
        arriving, leaving = places[index] - places[index - 1], places[(index + 1) % 4] - places[index]
        if (arriving.conjugate() * leaving).imag < _LEAST_TURN:
            raise Refusal(
                f"The {name.lower()} corner is out of place. "
                "The corners go clockwise round the table, from the GM’s far left."
            )


def straightened(photo: TablePhoto, corners: Corners, table: TableSize) -> TablePhoto:
    """The photo as if taken from straight above, in the table's shape and with nothing round it."""
    from PIL import Image

    require_a_table(corners)
    try:
        image = Image.open(io.BytesIO(photo.original)).convert("RGB")
    except (OSError, SyntaxError, ValueError):
        raise Refusal("The photo is damaged. Remove it, and add it again.") from None
    scale = max(image.size) / max(table.width, table.depth)
    size = max(1, round(table.width * scale)), max(1, round(table.depth * scale))
    pixels = [complex(x * image.width, y * image.height) for x, y in corners]
    flat = image.transform(
        size,
        Image.Transform.PERSPECTIVE,
        _perspective(pixels, *size),
        Image.Resampling.BICUBIC,
        fillcolor="white",
    )
    stored = io.BytesIO()
    flat.save(stored, "JPEG", quality=88)
    return TablePhoto(stored.getvalue(), photo.original, corners)


def set_photo(plan: str, photo: TablePhoto | None) -> Intent:
    """Gives the plan with this id a photo, or with None takes it away."""
    if photo is None:
        return edit_item(PLANS.key, plan, {"photo": "", "straightenings": None}, "Removed a table photo")
    shown, original = digest_of(photo.shown), digest_of(photo.original)
    straightening = {"original": original, "corners": photo.corners, "made": shown}
    how = None if shown == original else {"known": [straightening]}
    label = "Straightened a table photo" if how else "Added a table photo"
    edit = edit_item(PLANS.key, plan, {"photo": shown, "straightenings": how}, label)
    return with_pictures(edit, {shown: photo.shown, original: photo.original})


def saved_photo(state: State, plan: str, picture: Callable[[str], bytes | None]) -> TablePhoto | None:
    """A plan's photo. `picture` reads one from the campaign by its digest."""
    _, values = state.item(PLANS.key, plan)
    shown = picture(values["photo"]) if values["photo"] else None
    if shown is None:
        return None
    for how in Straightenings.model_validate(values["straightenings"] or {"known": ()}).known:
        if how.made == values["photo"] and (original := picture(how.original)):
            return TablePhoto(shown, original, how.corners)
    return TablePhoto(shown, shown)


def _perspective(corners: list[complex], width: int, height: int) -> tuple[float, ...]:
    """Pillow's eight figures, which lead from each pixel of a rectangle to its place among four corners."""
    far_left, far_right, near_right, near_left = corners
    right_side, near_side = far_right - near_right, near_left - near_right
    skew = far_left - far_right + near_right - near_left
    area = (right_side.conjugate() * near_side).imag
    # How much further from the camera the table gets, across it and down it.
    recedes_across = (skew.conjugate() * near_side).imag / area
    recedes_down = (right_side.conjugate() * skew).imag / area
    across = (far_right * (1 + recedes_across) - far_left) / width
    down = (near_left * (1 + recedes_down) - far_left) / height
    return (
        *(across.real, down.real, far_left.real),
        *(across.imag, down.imag, far_left.imag),
        *(recedes_across / width, recedes_down / height),
    )
