"""Lends an open SQLite connection to SQLAlchemy, which is slow to import and so is not loaded at launch."""

import sqlite3
from contextvars import ContextVar
from typing import Any

from sqlalchemy import Connection, NullPool, create_engine, event
from sqlalchemy.engine import ExceptionContext


class _Loan:
    """A connection that its borrower cannot commit, roll back or close. Those are for its owner alone."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection

    def __getattr__(self, name: str) -> Any:
        return getattr(self._connection, name)

    def commit(self) -> None:
        pass

    def rollback(self) -> None:
        pass

    def close(self) -> None:
        pass


_on_offer: ContextVar[_Loan] = ContextVar("on offer")
# One engine serves every file, so that each query is compiled only once.
_ENGINE = create_engine("sqlite://", creator=lambda: _on_offer.get(), poolclass=NullPool)


@event.listens_for(_ENGINE, "handle_error")
def _unwrap(context: ExceptionContext) -> None:
    """SQLite's own error is raised, as it is from plain SQL, so `errors` has one kind to explain."""
    raise context.original_exception


def lend(connection: sqlite3.Connection) -> Connection:
    """The same connection, inside the same transaction, for SQLModel's queries and Alembic's scripts."""
    offer = _on_offer.set(_Loan(connection))
    try:
        return _ENGINE.connect()
    finally:
        _on_offer.reset(offer)
