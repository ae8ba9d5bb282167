"""Font files for a pretended computer, made from the bundled ones, so that tests need none installed."""

import io
import struct

import uharfbuzz as hb
from PIL import Image

from manager.files.typefaces import typeface

RED = (255, 0, 0)


def font_file(name, *, start=0, **changed):
    """A bundled font with some tables changed. In a collection, it stands at `start`."""
    face = hb.Face(typeface(name))
    tables = {tag: face.reference_table(tag).data for tag in face.table_tags} | changed
    head = struct.pack(">4sH6x", b"OTTO" if "CFF " in tables else b"\0\1\0\0", len(tables))
    body, first = b"", start + 12 + 16 * len(tables)
    for tag, data in sorted(tables.items()):
        head += struct.pack(">4s4xII", tag.encode(), first + len(body), len(data))
        body += data + bytes(-len(data) % 4)
    return head + body


def star():
    return hb.Font(hb.Face(typeface("symbol2"))).get_nominal_glyph(ord("★"))


def stars_for(chars):
    """A cmap table that gives the star for each character."""
    groups = b"".join(struct.pack(">III", ord(char), ord(char), star()) for char in sorted(chars))
    return struct.pack(">HHHHIHHIII", 0, 1, 3, 10, 12, 12, 0, 16 + len(groups), 0, len(chars)) + groups


def collection(chars):
    """A .ttc with CFF outlines."""
    return struct.pack(">4sIII", b"ttcf", 0x10000, 1, 16) + font_file(
        "symbol2", start=16, cmap=stars_for(chars)
    )


def in_layers(chars):
    """Red stars, stored as Windows stores its emoji."""
    layers = struct.pack(">HHIIH HHH HH", 0, 1, 14, 20, 1, star(), 0, 1, star(), 0)
    palette = struct.pack(">HHHHIH 4B", 0, 1, 1, 1, 14, 0, *reversed(RED), 255)
    return font_file("symbol2", cmap=stars_for(chars), COLR=layers, CPAL=palette)


def in_pictures(chars):
    """Red squares, stored as macOS stores its emoji."""
    Image.new("RGB", (32, 32), RED).save(png := io.BytesIO(), "PNG")
    glyph = struct.pack(">hh4s", 0, 0, b"png ") + png.getvalue()
    count = hb.Face(typeface("symbol2")).glyph_count + 1
    first = 4 + 4 * count
    offsets = [first + len(glyph) if number > star() else first for number in range(count)]
    strikes = struct.pack(f">HHII HH{count}I", 1, 1, 1, 12, 32, 72, *offsets) + glyph
    return font_file("symbol2", cmap=stars_for(chars), sbix=strikes)
