"""A photo of a table with a colour in each quarter, taken at an angle."""

from PIL import Image, ImageDraw

SLANT = ((0.3, 0.2), (0.7, 0.2), (0.9, 0.8), (0.1, 0.8))
_QUARTERS = ((255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 0))
# The diagonals cross at (0.5, 0.4), which is therefore the middle of the table.
_SIDES = ((0.5, 0.2), (0.7667, 0.4), (0.5, 0.8), (0.2333, 0.4))


def slanted_photo(folder):
    image = Image.new("RGB", (400, 300), "black")
    for place, colour in enumerate(_QUARTERS):
        quarter = SLANT[place], _SIDES[place], (0.5, 0.4), _SIDES[place - 1]
        ImageDraw.Draw(image).polygon([(x * 400, y * 300) for x, y in quarter], colour)
    image.save(folder / "slanted.png")
    return folder / "slanted.png"


def is_straight(image):
    """Whether each quarter has its own colour, both near its corner and near the middle."""
    image = image.convert("RGB")
    for (across, down), colour in zip(((-1, -1), (1, -1), (1, 1), (-1, 1)), _QUARTERS, strict=True):
        for away in (0.05, 0.45):
            found = image.getpixel(((0.5 + across * away) * image.width, (0.5 + down * away) * image.height))
            if max(abs(one - other) for one, other in zip(found, colour, strict=True)) > 60:
                return False
    return True
