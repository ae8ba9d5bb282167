"""Adding rows, through the declared tables."""

from collections.abc import Iterable, Mapping
from typing import Any

from sqlalchemy import Connection
from sqlmodel import func, insert, select

from manager.core.entries import Entry, MoveMade, encode
from manager.core.steps import Step
from manager.store.tables import CampaignRow, EntryRow, PictureRow, StepRow


def begin_campaign(connection: Connection, campaign_id: str, system: str) -> None:
    connection.execute(insert(CampaignRow), {"id": campaign_id, "system": system})


def append(connection: Connection, steps: Iterable[Step], pictures: Mapping[str, bytes]) -> None:
    last = connection.scalar(select(func.max(StepRow.seq))) or 0
    step_rows, entry_rows = [], []
    for seq, step in enumerate(steps, last + 1):
        step_rows.append(_step_row(seq, step))
        entry_rows += [_entry_row(seq, place, entry, step) for place, entry in enumerate(step.entries)]
    picture_rows = [{"digest": digest, "data": data} for digest, data in pictures.items()]
    for statement, rows in (
        (insert(StepRow), step_rows),
        (insert(EntryRow), entry_rows),
        (insert(PictureRow).prefix_with("OR IGNORE"), picture_rows),
    ):
        if rows:
            connection.execute(statement, rows)


def _step_row(seq: int, step: Step) -> dict[str, Any]:
    row = step._asdict() | {"seq": seq, "action": step.action.value, "targets": " ".join(step.targets)}
    del row["entries"]
    return row


def _entry_row(seq: int, position: int, entry: Entry, step: Step) -> dict[str, Any]:
    kind, version, payload = encode(entry)
    scope = entry.scope if isinstance(entry, MoveMade) else step.scope
    place = {"step": seq, "position": position, "scope": scope}
    return {**place, "kind": kind, "version": version, "secret": entry.secret, "payload": payload}
