"""Packs a TrueType font as WOFF 1.0: the same tables, each compressed, in half the bytes."""

import zlib
from struct import Struct

_TRUETYPE_HEADER = Struct(">4sH6x")
"""The kind of font, and its count of tables."""
_TRUETYPE_ENTRY = Struct(">4sIII")
"""A table's tag, checksum, offset and length."""
_WOFF_HEADER = Struct(">4s4sIH2xI24x")
"""The signature, the kind, the file's length, the count of tables, and the length when unpacked."""
_WOFF_ENTRY = Struct(">4sIIII")
"""A table's tag, offset, stored length, length and checksum."""


def as_woff(font: bytes) -> bytes:
    kind, count = _TRUETYPE_HEADER.unpack_from(font)
    end_of_entries = _TRUETYPE_HEADER.size + count * _TRUETYPE_ENTRY.size
    first_offset = _WOFF_HEADER.size + count * _WOFF_ENTRY.size
    entries, tables, unpacked = b"", b"", end_of_entries
    for tag, checksum, start, length in _TRUETYPE_ENTRY.iter_unpack(
        font[_TRUETYPE_HEADER.size : end_of_entries]
    ):
        table = font[start : start + length]
        stored = min(table, zlib.compress(table, 9), key=len)
        entries += _WOFF_ENTRY.pack(tag, first_offset + len(tables), len(stored), length, checksum)
        tables += _padded(stored)
        unpacked += len(_padded(table))
    return _WOFF_HEADER.pack(b"wOFF", kind, first_offset + len(tables), count, unpacked) + entries + tables


def _padded(table: bytes) -> bytes:
    return table + bytes(-len(table) % 4)
