"""The checksums of format 2. SQLite checks how a file is built, and would not notice a changed letter."""

import json
from collections.abc import Iterable, Sequence
from zlib import crc32

CAMPAIGN_COLUMNS = ("id", "system")
STEP_COLUMNS = ("seq", "id", "counter", "at", "action", "label", "targets", "arrived", "scope")
ENTRY_COLUMNS = ("step", "position", "kind", "version", "scope", "secret", "payload")

_as_json = json.JSONEncoder(default=repr, check_circular=False).encode


def checksum(rows: Iterable[Sequence[object]]) -> int:
    """The CRC of the campaign's row, or of a step's row and then its entries' rows, in the columns above.

    It is stored, so the way in which it is worked out can never change.
    """
    # SQLite gives a flag back as 0 or 1.
    return checksum_as_read([[int(cell) if isinstance(cell, bool) else cell for cell in row] for row in rows])


def checksum_as_read(rows: Sequence[Sequence[object]]) -> int:
    """The same, and quicker, for rows that are plain tuples or lists with their flags as 0 or 1."""
    return crc32(_as_json(rows).encode())
