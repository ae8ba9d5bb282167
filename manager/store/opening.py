"""The reads that put a roster on the screen.

These alone are plain SQL, so that a launch does not wait for SQLAlchemy and SQLModel to load. They use only
what every format has. All other queries are in `queries`.
"""

import json
import re
from pathlib import Path
from sqlite3 import Connection

from manager.journal.steps import Step
from manager.store import header
from manager.store.checksums import STEP_COLUMNS
from manager.store.rows import Rows, identity_from, steps_from
from manager.store.trouble import FileTrouble, Trouble

# Every word by which a table's definition can make SQLite evaluate something.
_RUNS_SQL = re.compile(r"\b(trigger|view|virtual|check|as|default|where|conflict)\b", re.IGNORECASE)
# A default that is only a number, a simple text or NULL evaluates nothing, and a migration may need one.
_CONSTANT = r"(?:-?\d+(?:\.\d+)?|'[\w -]*'|null|true|false)"
_CONSTANT_DEFAULT = re.compile(rf"\bdefault\s*(?:{_CONSTANT}|\({_CONSTANT}\))(?=[\s,)])", re.IGNORECASE)


def check_format(connection: Connection, path: Path) -> int:
    """Refuses a file that must not be queried, and gives the number of its format."""
    version = int(connection.execute("PRAGMA user_version").fetchone()[0])
    if version > header.FORMAT_VERSION:
        raise FileTrouble(Trouble.NEWER, path)
    if version < 1:
        raise FileTrouble(Trouble.DAMAGED, path)
    for (definition,) in connection.execute("SELECT sql FROM sqlite_master").fetchall():
        if _RUNS_SQL.search(_CONSTANT_DEFAULT.sub("", str(definition))):
            raise FileTrouble(Trouble.ALTERED, path)
    return version


def identity(connection: Connection, path: Path) -> tuple[str, str]:
    return identity_from(connection.execute("SELECT id, system FROM campaign").fetchall(), path)


def last_step(connection: Connection) -> tuple[int, str]:
    rows = connection.execute("SELECT seq, id FROM step ORDER BY seq DESC LIMIT 1").fetchall()
    return rows[0] if rows else (0, "")


def steps_without_moves(connection: Connection, path: Path) -> list[Step]:
    # The plus keeps SQLite off the index of scopes, which would leave it all of these rows to sort.
    entries = (
        "SELECT step, kind, version, secret, payload FROM entry WHERE +scope IS NULL ORDER BY step, position"
    )
    return steps_from(_step_rows(connection), connection.execute(entries).fetchall(), path)


def _step_rows(connection: Connection) -> Rows:
    """Every step's row. Each column comes as one JSON array, since fetching so many small cells is slow."""
    arrays = ", ".join(f"json_group_array({column})" for column in STEP_COLUMNS)
    columns = connection.execute(f"SELECT {arrays} FROM step").fetchone()
    return list(zip(*map(json.loads, columns), strict=True))


def picture(connection: Connection, digest: str) -> bytes | None:
    rows = connection.execute("SELECT data FROM picture WHERE digest = ?", (digest,)).fetchall()
    return next((data for (data,) in rows if isinstance(data, bytes)), None)
