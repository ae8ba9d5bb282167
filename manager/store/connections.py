"""Short connections, so that a sync tool can replace the file between any two of them."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from sqlalchemy import Connection, Engine, NullPool, create_engine
from sqlalchemy.exc import DBAPIError

from manager.core.files import replacing
from manager.store.trouble import FileTrouble, Trouble

_WAIT_SECONDS = 15
_TROUBLES = {
    sqlite3.SQLITE_BUSY: Trouble.BUSY,
    sqlite3.SQLITE_LOCKED: Trouble.BUSY,
    sqlite3.SQLITE_READONLY: Trouble.READ_ONLY,
    sqlite3.SQLITE_PERM: Trouble.READ_ONLY,
    sqlite3.SQLITE_CANTOPEN: Trouble.READ_ONLY,
    sqlite3.SQLITE_FULL: Trouble.FULL,
    sqlite3.SQLITE_IOERR: Trouble.FULL,
}


def connect(path: Path, *, foreign_keys: bool = True) -> sqlite3.Connection:
    # A URI keeps "?" and "%" in a name literal, and mode=rw stops a typo from making a file.
    uri = f"{path.absolute().as_uri()}?mode=rw"
    connection = sqlite3.connect(uri, uri=True, isolation_level=None, timeout=_WAIT_SECONDS)
    connection.execute(f"PRAGMA foreign_keys = {int(foreign_keys)}")
    connection.execute("PRAGMA trusted_schema = OFF")
    return connection


def engine_for(path: Path, *, foreign_keys: bool = True) -> Engine:
    return create_engine(
        "sqlite://", creator=lambda: connect(path, foreign_keys=foreign_keys), poolclass=NullPool
    )


@contextmanager
def plainly(path: Path) -> Iterator[None]:
    """Turns SQLite's errors about this file into plain words."""
    try:
        yield
    except (DBAPIError, sqlite3.Error, UnicodeDecodeError) as error:
        cause = error.orig if isinstance(error, DBAPIError) else error
        code = (getattr(cause, "sqlite_errorcode", None) or 0) & 0xFF
        gone = code == sqlite3.SQLITE_CANTOPEN and not path.exists()
        raise FileTrouble(Trouble.GONE if gone else _TROUBLES.get(code, Trouble.DAMAGED), path) from error


@contextmanager
def transaction(engine: Engine, path: Path, *, write: bool = False) -> Iterator[Connection]:
    with plainly(path), engine.connect() as connection:
        connection.exec_driver_sql("BEGIN IMMEDIATE" if write else "BEGIN")
        yield connection
        connection.commit()


def verify(path: Path, named: Path | None = None) -> None:
    """Has SQLite read every page. `named` is the file to blame, when this is a copy of it."""
    with plainly(named or path), closing(connect(path)) as connection:
        whole = connection.execute("PRAGMA integrity_check(1)").fetchall() == [("ok",)]
        if not whole or connection.execute("PRAGMA foreign_key_check").fetchone():
            raise FileTrouble(Trouble.DAMAGED, named or path)


@contextmanager
def new_database(path: Path, *, overwrite: bool = False) -> Iterator[Path]:
    """A draft that becomes `path` once the block ends well."""
    with replacing(path, overwrite=overwrite) as draft:
        yield draft
        # SQLite would play an earlier file's rollback journal into this one, and ruin it.
        with suppress(FileNotFoundError):
            Path(f"{path.resolve()}-journal").replace(f"{path.resolve()}-journal.old")


def copy_verified(source: Path, target: Path) -> None:
    """A consistent copy, even while another program writes. It never takes another file's place."""
    with new_database(target) as draft:
        with plainly(source), closing(connect(source)) as original, closing(connect(draft)) as copy:
            try:
                original.backup(copy)
            except sqlite3.OperationalError as error:
                raise FileTrouble(Trouble.FULL, target) from error
        verify(draft, source)
