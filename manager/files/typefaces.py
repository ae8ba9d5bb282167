"""The bundled typefaces, and where the computer keeps its own."""

import os
from contextlib import suppress
from pathlib import Path
from zlib import crc32

from manager.basics.errors import Refusal
from manager.files.folders import user_folder
from manager.files.writing import replacing

_FONT_FOLDERS = (
    *("$WINDIR/Fonts", "$LOCALAPPDATA/Microsoft/Windows/Fonts"),
    *("/System/Library/Fonts", "/Library/Fonts", "~/Library/Fonts"),
    *("/usr/share/fonts", "/usr/local/share/fonts", "~/.local/share/fonts", "~/.fonts"),
)
_FONT_SUFFIXES = (".ttf", ".ttc", ".otf", ".otc")


def installed_fonts() -> list[Path]:
    """The font files on this computer, be it Windows, macOS or Linux."""
    return [
        Path(folder, name)
        for root in _FONT_FOLDERS
        for folder, _, names in os.walk(Path(os.path.expandvars(root)).expanduser())
        for name in names
        if name.lower().endswith(_FONT_SUFFIXES)
    ]


def typeface(name: str) -> bytes:
    """A bundled font file, by its name in pymupdf-fonts.

    Unpacking one takes longer than painting the window, so it is cached, after its own checksum.
    """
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
