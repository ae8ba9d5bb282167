"""The queries of one transaction. Somebody else's file may hold anything, so rows are checked as read."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Annotated, Any, NamedTuple, TypeVar

from pydantic import Field, TypeAdapter, ValidationError
from sqlalchemy import Connection, Executable, func, insert, select

from manager.core.entries import Entry, MoveMade, decode, encode
from manager.core.steps import Action, Step
from manager.store import tables
from manager.store.tables import CAMPAIGN, ENTRY, PICTURE, STEP
from manager.store.trouble import FileTrouble, Trouble

T = TypeVar("T")

_Counter = Annotated[int, Field(ge=0, lt=2**62)]
_STEPS = TypeAdapter(list[tuple[_Counter, str, _Counter, str, Action, str, str, bool, str | None]])
_ENTRIES = TypeAdapter(list[tuple[int, int, str, int, str | None, bool, str]])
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
        self._path = path

    def check_format(self) -> int:
        """Refuses a file that must not be queried, and gives the format's version."""
        version = int(self._connection.exec_driver_sql("PRAGMA user_version").scalar_one())
        if not 1 <= version <= tables.FORMAT_VERSION:
            raise FileTrouble(Trouble.NEWER if version > 0 else Trouble.DAMAGED, self._path)
        statements = self._connection.exec_driver_sql("SELECT sql FROM sqlite_master").scalars().all()
        if any(_RUNS_SQL.search(str(statement)) for statement in statements):
            raise FileTrouble(Trouble.ALTERED, self._path)
        return version

    def identity(self) -> tuple[str, str]:
        """The campaign's id, and the key of its game."""
        rows = self._read(select(CAMPAIGN), _TEXT_PAIRS)
        if len(rows) != 1:
            raise FileTrouble(Trouble.DAMAGED, self._path)
        return rows[0]

    def mark(self) -> Mark:
        query = select(STEP.c.seq, STEP.c.id).order_by(STEP.c.seq.desc()).limit(1)
        return Mark(*(self._connection.execute(query).first() or ()))

    def steps(self, *, with_moves: bool = False) -> list[Step]:
        query = select(ENTRY).order_by(ENTRY.c.step, ENTRY.c.position)
        if not with_moves:
            query = query.where(ENTRY.c.scope.is_(None))
        entries: dict[int, list[Entry]] = defaultdict(list)
        for seq, _, kind, version, _, secret, payload in self._read(query, _ENTRIES):
            entries[seq].append(decode(kind, version, payload, secret=secret))
        return [
            Step(count, key, at, action, label, (*targets.split(),), arrived, scope, (*entries.get(seq, ()),))
            for seq, key, count, at, action, label, targets, arrived, scope in self._read(
                select(STEP), _STEPS
            )
        ]

    def moves(self, scope: str) -> list[tuple[str, Entry]]:
        """The entries of one game or plan, in the order of replay, each with the id of its step."""
        query = (
            select(STEP.c.id, ENTRY.c.kind, ENTRY.c.version, ENTRY.c.payload)
            .join_from(ENTRY, STEP)
            .where(ENTRY.c.scope == scope)
            .order_by(STEP.c.counter, STEP.c.id, ENTRY.c.position)
        )
        rows = self._read(query, _MOVES)
        return [(step, decode(kind, version, payload)) for step, kind, version, payload in rows]

    def picture(self, digest: str) -> bytes | None:
        data = self._connection.scalar(select(PICTURE.c.data).where(PICTURE.c.digest == digest))
        return data if isinstance(data, bytes) else None

    def pictures(self) -> Iterator[tuple[str, bytes]]:
        for digest in self._connection.scalars(select(PICTURE.c.digest)).all():
            yield digest, self.picture(digest) or b""

    def append(self, steps: Iterable[Step], pictures: Mapping[str, bytes]) -> None:
        last = self._connection.scalar(select(func.max(STEP.c.seq))) or 0
        step_rows, entry_rows = [], []
        for seq, step in enumerate(steps, last + 1):
            step_rows.append(_step_row(seq, step))
            entry_rows += [
                _entry_row(seq, position, entry, step) for position, entry in enumerate(step.entries)
            ]
        picture_rows = [{"digest": digest, "data": data} for digest, data in pictures.items()]
        for statement, rows in (
            (insert(STEP), step_rows),
            (insert(ENTRY), entry_rows),
            (insert(PICTURE).prefix_with("OR IGNORE"), picture_rows),
        ):
            if rows:
                self._connection.execute(statement, rows)

    def _read(self, query: Executable, shape: TypeAdapter[T]) -> T:
        try:
            return shape.validate_python(list(map(tuple, self._connection.execute(query).all())))
        except ValidationError as error:
            raise FileTrouble(Trouble.DAMAGED, self._path) from error


def _step_row(seq: int, step: Step) -> dict[str, Any]:
    row = step._asdict() | {"seq": seq, "action": step.action.value, "targets": " ".join(step.targets)}
    del row["entries"]
    return row


def _entry_row(seq: int, position: int, entry: Entry, step: Step) -> dict[str, Any]:
    kind, version, payload = encode(entry)
    scope = entry.scope if isinstance(entry, MoveMade) else step.scope
    place = {"step": seq, "position": position, "scope": scope}
    return {**place, "kind": kind, "version": version, "secret": entry.secret, "payload": payload}
