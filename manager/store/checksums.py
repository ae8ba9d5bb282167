"""The checksums of format 2. SQLite checks how a file is built, and would not notice a changed letter."""

import json
from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from json.encoder import encode_basestring_ascii as _quoted
from typing import Any
from zlib import crc32

CAMPAIGN_COLUMNS = ("id", "system")
STEP_COLUMNS = ("seq", "id", "counter", "at", "action", "label", "targets", "arrived", "scope")
ENTRY_COLUMNS = ("step", "position", "kind", "version", "scope", "secret", "payload")

Rows = Sequence[Sequence[Any]]


def checksum(rows: Iterable[Sequence[object]]) -> int:
    """The CRC of the campaign's row, or of a step's row and then its entries' rows, in the columns above.

    It is stored, so the way in which it is worked out can never change.
    """
    # SQLite gives a flag back as 0 or 1.
    as_read = [[int(cell) if isinstance(cell, bool) else cell for cell in row] for row in rows]
    return crc32(json.dumps(as_read, default=repr).encode())


def failures(steps: Rows, entries: Rows) -> int:
    """How many steps fail. A step's row ends with its checksum, and the entries are in their order."""
    with suppress(TypeError):
        if _all_pass(steps, entries):
            return 0
    entries_of = defaultdict(list)
    for entry in entries:
        entries_of[entry[0]].append(entry)
    return sum(checksum([step, *entries_of[step[0]]]) != stored for *step, stored in steps)


def _all_pass(steps: Rows, entries: Rows) -> bool:
    """Writes the same JSON as `checksum` by hand, which is quicker. A cell of an unusual type defeats it."""
    written: dict[int, list[str]] = defaultdict(list)
    for seq, position, kind, version, scope, secret, payload in entries:
        kind, scope, payload = _quoted(kind), "null" if scope is None else _quoted(scope), _quoted(payload)
        text = f", [{seq!r}, {position!r}, {kind}, {version!r}, {scope}, {secret!r}, {payload}]"
        written[seq].append(text)
    for seq, key, counter, at, action, label, targets, arrived, scope, stored in steps:
        scope = "null" if scope is None else _quoted(scope)
        text = (
            f"[[{seq!r}, {_quoted(key)}, {counter!r}, {_quoted(at)}, {_quoted(action)}, {_quoted(label)}, "
            f"{_quoted(targets)}, {arrived!r}, {scope}]{''.join(written[seq])}]"
        )
        if crc32(text.encode()) != stored:
            return False
    return True
