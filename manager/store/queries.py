"""Reading and adding rows, through the declared tables.

A read names its columns, because a file in an older format is read as it stands and lacks the later ones.
"""

from collections.abc import Collection, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, Select, func, insert, select
from sqlmodel import SQLModel, col

from manager.basics.collector import collector_paused
from manager.journal.entries import Entry, MoveMade, encode
from manager.journal.steps import Step
from manager.store.checksums import CAMPAIGN_COLUMNS, ENTRY_COLUMNS, STEP_COLUMNS, checksum, failures
from manager.store.models import CampaignRow, EntryRow, PictureRow, StepRow
from manager.store.rows import entries_from, steps_from

_Row = dict[str, Any]

_CONTENT = col(EntryRow.kind), col(EntryRow.version), col(EntryRow.secret), col(EntryRow.payload)
_AS_WRITTEN = col(EntryRow.step), col(EntryRow.position)


@collector_paused()
def whole_steps(connection: Connection, path: Path, known: Mapping[str, Step]) -> list[Step]:
    """Every step. One whose id is in `known` is given the entries that it has there, to save reading them."""
    rows = _as_stored(connection, _select(StepRow, STEP_COLUMNS))
    # Steps are numbered as they are added, so in a copy the unknown ones are mostly the last.
    unknown = {seq for seq, key, *_ in rows if key not in known}
    from_the_first = select(col(EntryRow.step), *_CONTENT).where(
        col(EntryRow.step) >= min(unknown, default=0)
    )
    entries = _as_stored(connection, from_the_first.order_by(*_AS_WRITTEN)) if unknown else []
    return steps_from(rows, [entry for entry in entries if entry[0] in unknown], path, known)


def moves(connection: Connection, path: Path, scope: str) -> list[tuple[str, Entry]]:
    query = (
        select(col(StepRow.id), *_CONTENT)
        .join_from(EntryRow, StepRow)
        .where(col(EntryRow.scope) == scope)
        .order_by(col(StepRow.counter), col(StepRow.id), col(EntryRow.position))
    )
    return [(str(step), entry) for step, entry in entries_from(_as_stored(connection, query), path)]


def every_move(connection: Connection, path: Path) -> list[Entry]:
    """The moves of every game and plan, in no order, which saves joining them to their steps."""
    query = select(col(EntryRow.step), *_CONTENT).where(col(EntryRow.scope).is_not(None))
    return [entry for _, entry in entries_from(_as_stored(connection, query), path)]


def steps_among(connection: Connection, ids: Collection[str]) -> set[str]:
    return set(connection.scalars(select(col(StepRow.id)).where(col(StepRow.id).in_(ids))))


def picture_digests(connection: Connection) -> Sequence[str]:
    return connection.scalars(select(col(PictureRow.digest))).all()


@collector_paused()
def failed_checksums(connection: Connection) -> int:
    """How many steps are no longer as they were written. The campaign's own row counts as one."""
    failed = 0
    for *campaign, stored in connection.execute(_select(CampaignRow, (*CAMPAIGN_COLUMNS, "checksum"))):
        if checksum([campaign]) != stored:
            failed += 1
    steps = _as_stored(connection, _select(StepRow, (*STEP_COLUMNS, "checksum")))
    entries = _as_stored(connection, _select(EntryRow, ENTRY_COLUMNS).order_by(*_AS_WRITTEN))
    return failed + failures(steps, entries)


def begin_campaign(connection: Connection, campaign_id: str, system: str) -> None:
    row = {"id": campaign_id, "system": system}
    connection.execute(insert(CampaignRow), row | {"checksum": checksum([_cells(row, CAMPAIGN_COLUMNS)])})


def append(connection: Connection, steps: Iterable[Step], pictures: Mapping[str, bytes]) -> None:
    last = connection.scalar(select(func.max(StepRow.seq))) or 0
    step_rows, entry_rows = [], []
    for seq, step in enumerate(steps, last + 1):
        entries = [_entry_row(seq, position, entry, step) for position, entry in enumerate(step.entries)]
        step_rows.append(_step_row(seq, step, entries))
        entry_rows += entries
    picture_rows = [{"digest": digest, "data": data} for digest, data in pictures.items()]
    for statement, rows in (
        (insert(StepRow), step_rows),
        (insert(EntryRow), entry_rows),
        (insert(PictureRow).prefix_with("OR IGNORE"), picture_rows),
    ):
        if rows:
            connection.execute(statement, rows)


def _select(table: type[SQLModel], columns: Iterable[str]) -> Select[*tuple[Any, ...]]:
    return select(*(getattr(table, column) for column in columns))


def _as_stored(connection: Connection, query: Select[*tuple[Any, ...]]) -> list[tuple[Any, ...]]:
    """A query's rows straight from SQLite. Over a whole table, making them into `Row`s doubles the time."""
    with connection.execute(query) as result:
        return list(result.cursor.fetchall())


def _cells(row: Mapping[str, object], columns: Iterable[str]) -> list[object]:
    return [row[column] for column in columns]


def _step_row(seq: int, step: Step, entries: Iterable[_Row]) -> _Row:
    row = step._asdict() | {"seq": seq, "action": step.action.value, "targets": " ".join(step.targets)}
    del row["entries"]
    covered = [_cells(row, STEP_COLUMNS), *(_cells(entry, ENTRY_COLUMNS) for entry in entries)]
    return row | {"checksum": checksum(covered)}


def _entry_row(seq: int, position: int, entry: Entry, step: Step) -> _Row:
    kind, version, payload = encode(entry)
    scope = entry.scope if isinstance(entry, MoveMade) else step.scope
    place = {"step": seq, "position": position, "scope": scope}
    return {**place, "kind": kind, "version": version, "secret": entry.secret, "payload": payload}
