"""Short connections, so that a sync tool can replace the file between any two of them."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import Connection, Engine, NullPool, create_engine
from sqlalchemy.exc import DBAPIError

from manager.core.errors import Refusal


def engine_for(path: Path, *, foreign_keys: bool = True) -> Engine:
    def connect() -> sqlite3.Connection:
        # A URI keeps "?" and "%" in a name literal, and mode=rw stops a typo from making a file.
        connection = sqlite3.connect(f"{path.as_uri()}?mode=rw", uri=True, isolation_level=None, timeout=10)
        connection.execute(f"PRAGMA foreign_keys = {int(foreign_keys)}")
        return connection

    return create_engine("sqlite://", creator=connect, poolclass=NullPool)


@contextmanager
def transaction(engine: Engine, path: Path, *, write: bool = False) -> Iterator[Connection]:
    try:
        with engine.connect() as connection:
            connection.exec_driver_sql("BEGIN IMMEDIATE" if write else "BEGIN")
            yield connection
            connection.commit()
    except DBAPIError as error:
        raise Refusal(f"Cannot {'write' if write else 'read'} {path}: {error.orig}.") from None
