import hashlib
import io

import pytest
from PIL import Image

from manager.basics import limits
from manager.basics.errors import Refusal
from manager.files.pictures import PORTRAIT_SIDE, Crop, prepare_picture, read_picture_file


def saved(image, kind, **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def halves(width=200, height=100):
    """Red at the left and blue at the right."""
    image = Image.new("RGB", (width, height), "red")
    image.paste("blue", (width // 2, 0, width, height))
    return image


def colour_at(picture, x, y):
    return tuple(round(part / 127.5) for part in Image.open(io.BytesIO(picture.data)).getpixel((x, y)))


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
def test_a_picture_is_scaled_down_and_named_by_its_bytes(kind):
    picture = prepare_picture(saved(halves(1600, 800), kind))
    assert (picture.width, picture.height) == (PORTRAIT_SIDE, PORTRAIT_SIDE // 2)
    assert picture.digest == hashlib.sha256(picture.data).hexdigest()


def test_a_phone_photo_comes_out_upright_and_without_its_metadata():
    exif = Image.Exif()
    exif[0x0112], exif[0x010F] = 6, "Pocket camera"
    photo = saved(halves(), "JPEG", exif=exif, comment="At home")
    picture = prepare_picture(photo)
    assert (picture.width, picture.height, colour_at(picture, 50, 10)) == (100, 200, (2, 0, 0))
    assert not any(word in picture.data for word in (b"Pocket", b"At home", b"Exif"))
    lower_half = prepare_picture(photo, crop=Crop(top=0.5))
    assert (lower_half.height, colour_at(lower_half, 50, 20)) == (100, (0, 0, 2))


@pytest.mark.parametrize(
    ("image", "kind", "colour"),
    [
        (Image.new("RGBA", (9, 9), (0, 0, 0, 0)), "PNG", (2, 2, 2)),
        (Image.new("I;16", (9, 9), 32768), "PNG", (1, 1, 1)),
        (Image.new("CMYK", (9, 9), (0, 255, 255, 0)), "JPEG", (2, 0, 0)),
        (halves().quantize(), "PNG", (2, 0, 0)),
    ],
)
def test_every_colour_mode_keeps_its_colour(image, kind, colour):
    assert colour_at(prepare_picture(saved(image, kind)), 2, 2) == colour


def test_a_crop_outside_the_picture_still_gives_one():
    assert prepare_picture(saved(halves(), "PNG"), crop=Crop(2, -1, 0, 9)).height == 100


@pytest.mark.parametrize(
    ("make", "reason"),
    [
        (lambda: b"", "not a JPEG, PNG or WebP"),
        (lambda: saved(halves(), "GIF"), "not a JPEG, PNG or WebP"),
        (lambda: saved(Image.effect_noise((99, 99), 50), "JPEG")[:2000], "damaged or incomplete"),
        (lambda: saved(Image.effect_noise((99, 99), 50), "PNG")[:2000], "damaged or incomplete"),
        (lambda: saved(Image.new("1", (10_001, 10_000)), "PNG"), "limit of 100 megapixels"),
        (lambda: bytes(limits.PICTURE_BYTES + 1), "limit of 40 MB"),
    ],
)
def test_a_broken_or_oversized_picture_is_refused(make, reason):
    with pytest.raises(Refusal, match=reason):
        prepare_picture(make())


def test_a_folder_is_no_picture(tmp_path):
    with pytest.raises(Refusal, match="There is no picture at"):
        read_picture_file(tmp_path)
