"""Connections to a campaign file. Each is short, so that a sync tool can replace the file between any two."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path, PurePath
from urllib.parse import quote

from manager.files.writing import move, replacing
from manager.store import header
from manager.store.errors import in_plain_words

_WAIT_SECONDS = 15
_SETTINGS = (
    "PRAGMA trusted_schema = OFF",
    # A commit is the deletion of the rollback journal. EXTRA waits until that is on the disk too, so that a
    # power cut cannot take back a step that was reported as saved. A Mac waits only with fullfsync.
    "PRAGMA synchronous = EXTRA",
    "PRAGMA fullfsync = ON",
)


def sqlite_uri(path: PurePath) -> str:
    """The address of an absolute path. It keeps "?" and "%" in a name literal, and never makes a file.

    `Path.as_uri` makes the server of a Windows share into the address's host, which SQLite refuses.
    Here the host is always empty, and the share's two slashes stay in the path.
    """
    text = path.as_posix()
    # Windows can put these before any path, and SQLite does not know them.
    for prefix, plain in (("//?/UNC/", "//"), ("//?/", "")):
        if text.startswith(prefix):
            text = plain + text.removeprefix(prefix)
    rooted = text if text.startswith("/") else f"/{text}"
    return f"file://{quote(os.fsencode(rooted), safe='/:')}?mode=rw"


def connect(path: Path) -> sqlite3.Connection:
    connection = sqlite3.connect(
        sqlite_uri(path.absolute()), uri=True, isolation_level=None, timeout=_WAIT_SECONDS
    )
    try:
        for setting in _SETTINGS:
            connection.execute(setting)
        # With foreign keys on, a batch migration silently deletes cascade children. They cannot be
        # turned off inside a transaction, so they are on only for a file that needs no migration.
        (version,) = connection.execute("PRAGMA user_version").fetchone()
        if version == header.FORMAT_VERSION:
            connection.execute("PRAGMA foreign_keys = ON")
    except BaseException:
        connection.close()
        raise
    return connection


@contextmanager
def begun(path: Path, named: Path, *, write: bool = False) -> Iterator[sqlite3.Connection]:
    """A connection inside a transaction, which commits if the block ends well. Errors name `named`."""
    with in_plain_words(named), closing(connect(path)) as connection, connection:
        connection.execute("BEGIN IMMEDIATE" if write else "BEGIN")
        yield connection


@contextmanager
def new_database(path: Path, *, overwrite: bool = False) -> Iterator[Path]:
    """A draft that becomes `path` once the block ends well."""
    with replacing(path, overwrite=overwrite) as draft:
        yield draft
        # SQLite would play an earlier file's rollback journal into this one, and ruin it.
        stray = header.rollback_journal(path)
        with suppress(FileNotFoundError):
            move(stray, Path(f"{stray}.old"))
