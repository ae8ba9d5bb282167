"""The queries of one transaction. Somebody else's file may hold anything, so rows are checked as read.

Reading is plain SQL, so that opening a campaign does not wait for SQLModel and its ORM to load.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Annotated, NamedTuple, TypeVar

from pydantic import Field, TypeAdapter, ValidationError
from sqlalchemy import Connection

from manager.core.entries import Entry, decode
from manager.core.steps import Action, Step
from manager.store import header
from manager.store.trouble import FileTrouble, Trouble

T = TypeVar("T")

_Counter = Annotated[int, Field(ge=0, lt=2**62)]
_STEPS = TypeAdapter(list[tuple[_Counter, str, _Counter, str, Action, str, str, bool, str | None]])
_ENTRIES = TypeAdapter(list[tuple[int, str, int, bool, str]])
_MOVES = TypeAdapter(list[tuple[str, str, int, str]])
_TEXT_PAIRS = TypeAdapter(list[tuple[str, str]])
# Everything by which a schema can make SQLite evaluate something. Gravebook's own uses none of it.
_RUNS_SQL = re.compile(r"\b(trigger|view|virtual|check|as|default|where|conflict)\b", re.IGNORECASE)


class Mark(NamedTuple):
    """The last row of the file that a reader has seen."""

    seq: int = 0
    id: str = ""


class Visit:
    def __init__(self, connection: Connection, path: Path) -> None:
        self._connection = connection
        self._run = connection.exec_driver_sql
        self._path = path

    def check_format(self) -> int:
        """Refuses a file that must not be queried, and gives the format's version."""
        version = int(self._run("PRAGMA user_version").scalar_one())
        if not 1 <= version <= header.FORMAT_VERSION:
            raise FileTrouble(Trouble.NEWER if version > 0 else Trouble.DAMAGED, self._path)
        if any(
            _RUNS_SQL.search(str(sql)) for sql in self._run("SELECT sql FROM sqlite_master").scalars().all()
        ):
            raise FileTrouble(Trouble.ALTERED, self._path)
        return version

    def identity(self) -> tuple[str, str]:
        """The campaign's id, and the key of its game."""
        rows = self._read(_TEXT_PAIRS, "SELECT id, system FROM campaign")
        if len(rows) != 1:
            raise FileTrouble(Trouble.DAMAGED, self._path)
        return rows[0]

    def mark(self) -> Mark:
        return Mark(*(self._run("SELECT seq, id FROM step ORDER BY seq DESC LIMIT 1").first() or ()))

    def steps(self, *, with_moves: bool = False) -> list[Step]:
        which = "" if with_moves else "WHERE scope IS NULL"
        query = f"SELECT step, kind, version, secret, payload FROM entry {which} ORDER BY step, position"
        entries: dict[int, list[Entry]] = defaultdict(list)
        for seq, kind, version, secret, payload in self._read(_ENTRIES, query):
            entries[seq].append(decode(kind, version, payload, secret=secret))
        query = "SELECT seq, id, counter, at, action, label, targets, arrived, scope FROM step"
        return [
            Step(count, key, at, action, label, (*targets.split(),), arrived, scope, (*entries.get(seq, ()),))
            for seq, key, count, at, action, label, targets, arrived, scope in self._read(_STEPS, query)
        ]

    def moves(self, scope: str) -> list[tuple[str, Entry]]:
        """The entries of one game or plan, in the order of replay, each with the id of its step."""
        query = (
            "SELECT step.id, kind, version, payload FROM entry JOIN step ON step.seq = entry.step "
            "WHERE entry.scope = ? ORDER BY counter, step.id, position"
        )
        rows = self._read(_MOVES, query, scope)
        return [(step, decode(kind, version, payload)) for step, kind, version, payload in rows]

    def picture(self, digest: str) -> bytes | None:
        data = self._run("SELECT data FROM picture WHERE digest = ?", (digest,)).scalar()
        return data if isinstance(data, bytes) else None

    def pictures(self) -> Iterator[tuple[str, bytes]]:
        for digest in self._run("SELECT digest FROM picture").scalars().all():
            yield digest, self.picture(digest) or b""

    def append(self, steps: Iterable[Step], pictures: Mapping[str, bytes]) -> None:
        from manager.store.appending import append

        append(self._connection, steps, pictures)

    def _read(self, shape: TypeAdapter[T], query: str, *values: str) -> T:
        try:
            return shape.validate_python(list(map(tuple, self._run(query, values).all())))
        except ValidationError as error:
            raise FileTrouble(Trouble.DAMAGED, self._path) from error
