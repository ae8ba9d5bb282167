"""Ways to spoil a campaign file, and to change one as a newer release would."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from manager.store.alchemy import lend
from manager.store.connections import begun
from manager.store.migrations.versions.format_2 import fill_in_checksums

FORMAT_1 = Path(__file__).parent.parent / "saved" / "format-1"


def old_campaign(folder, game="necropolis"):
    """A copy of a campaign that was saved in format 1."""
    return Path(shutil.copy(FORMAT_1 / f"{game}.gravebook", folder))


def format_of(path):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute("PRAGMA user_version").fetchone()[0]


def scribble(path, start=4096):
    data = path.read_bytes()
    path.write_bytes(data[:start] + b"\xa5" * (len(data) - start))


def sql(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


def rewrite(path, script):
    """Changes rows and their checksums together, as a Gravebook would have written them."""
    sql(path, script)
    with begun(path, path, write=True) as connection:
        fill_in_checksums(lend(connection))


def add_step(path, kind, payload, *, version=1, scope=None):
    """Appends a step with one entry, which need not be one that this release could write."""
    with closing(sqlite3.connect(path)) as connection, connection:
        seq, counter = connection.execute("SELECT max(seq) + 1, max(counter) + 1 FROM step").fetchone()
        step = seq, f"added-{seq}", counter, "2027-01-01T00:00:00Z", "do", "Something new", "", False, scope
        connection.execute("INSERT INTO step VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, NULL)", step)
        entry = seq, 0, kind, version, scope, False, json.dumps(payload)
        connection.execute("INSERT INTO entry VALUES (?, ?, ?, ?, ?, ?, ?)", entry)
    rewrite(path, "")
