"""Reading and appending the steps of one campaign file."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from sqlalchemy import Connection, func, insert, select
from sqlmodel import col

from manager.core.entries import Entry, MoveMade, decode, encode
from manager.core.errors import Refusal
from manager.core.files import replacing
from manager.core.steps import Action, Step
from manager.store.connections import engine_for, transaction
from manager.store.tables import APPLICATION_ID, FORMAT_VERSION, CampaignRow, EntryRow, PictureRow, StepRow


class Mark(NamedTuple):
    """The last row of the file that a reader has seen."""

    seq: int = 0
    id: str = ""


class Visit:
    """One transaction."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def identity(self) -> tuple[str, str]:
        """The campaign's id, and the key of its game."""
        row = self._connection.execute(select(col(CampaignRow.id), col(CampaignRow.system))).one()
        return row.id, row.system

    def mark(self) -> Mark:
        query = select(col(StepRow.seq), col(StepRow.id)).order_by(col(StepRow.seq).desc()).limit(1)
        return Mark(*(self._connection.execute(query).first() or ()))

    def steps(self, *, with_moves: bool = False) -> list[Step]:
        entries: dict[int, list[Entry]] = defaultdict(list)
        query = select(EntryRow).order_by(col(EntryRow.step), col(EntryRow.position))
        for row in self._connection.execute(
            query if with_moves else query.where(col(EntryRow.scope).is_(None))
        ):
            entries[row.step].append(decode(row.kind, row.version, row.payload, secret=row.secret))
        rows: Iterable[Any] = self._connection.execute(select(StepRow)).all()
        return [
            Step(
                n,
                key,
                at,
                Action(action),
                label,
                tuple(targets.split()),
                arrived,
                scope,
                (*entries.get(seq, ()),),
            )
            for seq, key, n, at, action, label, targets, arrived, scope in rows
        ]

    def moves(self, scope: str) -> list[tuple[str, Entry]]:
        """The entries of one game or plan, in the order of replay, each with the id of its step."""
        query = (
            select(col(StepRow.id), col(EntryRow.kind), col(EntryRow.version), col(EntryRow.payload))
            .join_from(EntryRow, StepRow)
            .where(col(EntryRow.scope) == scope)
            .order_by(col(StepRow.counter), col(StepRow.id), col(EntryRow.position))
        )
        rows = self._connection.execute(query)
        return [(step, decode(kind, version, payload)) for step, kind, version, payload in rows]

    def picture(self, digest: str) -> bytes | None:
        return self._connection.scalar(select(col(PictureRow.data)).where(col(PictureRow.digest) == digest))

    def append(self, steps: Iterable[Step], pictures: Mapping[str, bytes]) -> None:
        last = self._connection.scalar(select(func.max(StepRow.seq))) or 0
        step_rows, entry_rows = [], []
        for seq, step in enumerate(steps, last + 1):
            row = step._asdict() | {
                "seq": seq,
                "action": step.action.value,
                "targets": " ".join(step.targets),
            }
            del row["entries"]
            step_rows.append(row)
            entry_rows += [_entry_row(seq, position, entry) for position, entry in enumerate(step.entries)]
        picture_rows = [{"digest": digest, "data": data} for digest, data in pictures.items()]
        for statement, rows in (
            (insert(StepRow), step_rows),
            (insert(EntryRow), entry_rows),
            (insert(PictureRow).prefix_with("OR IGNORE"), picture_rows),
        ):
            if rows:
                self._connection.execute(statement, rows)


class CampaignFile:
    def __init__(self, path: Path) -> None:
        self.path = path.absolute()
        self._engine = engine_for(self.path)

    @classmethod
    def create(
        cls, path: Path, campaign_id: str, system: str, steps: Iterable[Step], pictures: Mapping[str, bytes]
    ) -> "CampaignFile":
        """The file appears whole or not at all, and never in the place of another."""
        from manager.store.schema import migrate

        with replacing(path, overwrite=False) as draft:
            migrate(draft)
            with transaction(engine_for(draft), path, write=True) as connection:
                connection.execute(insert(CampaignRow), {"id": campaign_id, "system": system})
                Visit(connection).append(steps, pictures)
        return cls(path)

    @classmethod
    def open(cls, path: Path) -> "CampaignFile":
        try:
            with path.open("rb") as file:
                header = file.read(100)
        except FileNotFoundError:
            raise Refusal(f"There is no file {path}.") from None
        except OSError as error:
            raise Refusal(f"Cannot read {path}: {(error.strerror or '').lower()}.") from None
        if int.from_bytes(header[68:72]) != APPLICATION_ID:
            raise Refusal(f"{path} is not a Gravebook campaign.")
        if int.from_bytes(header[60:64]) > FORMAT_VERSION:
            raise Refusal(f"{path} was saved by a newer Gravebook. Update to open it.")
        return cls(path)

    @contextmanager
    def visit(self, *, write: bool = False) -> Iterator[Visit]:
        with transaction(self._engine, self.path, write=write) as connection:
            yield Visit(connection)


def _entry_row(step: int, position: int, entry: Entry) -> dict[str, object]:
    kind, version, payload = encode(entry)
    scope = entry.scope if isinstance(entry, MoveMade) else None
    place = {"step": step, "position": position, "scope": scope}
    return {**place, "kind": kind, "version": version, "secret": entry.secret, "payload": payload}
