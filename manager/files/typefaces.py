"""The bundled typefaces. Unpacking one takes longer than painting the window, so each is unpacked once."""

from contextlib import suppress
from zlib import crc32

from manager.basics.errors import Refusal
from manager.files.folders import user_folder
from manager.files.writing import replacing


def typeface(name: str) -> bytes:
    """A TrueType file, by its name in pymupdf-fonts. The cached copy starts with its own checksum."""
    path = user_folder("cache") / f"{name}.font"
    with suppress(OSError):
        cached = path.read_bytes()
        checksum, font = cached[:4], cached[4:]
        if font and checksum == crc32(font).to_bytes(4):
            return font
    import pymupdf_fonts

    data: bytes = pymupdf_fonts.myfont(name)
    with suppress(OSError, Refusal):
        path.parent.mkdir(parents=True, exist_ok=True)
        with replacing(path) as draft:
            draft.write_bytes(crc32(data).to_bytes(4) + data)
    return data
