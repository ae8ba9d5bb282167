"""Format 2: a checksum for the campaign's row, and one for each step with its entries."""

from collections import defaultdict
from collections.abc import Sequence

import sqlalchemy as sa
from alembic import op

from manager.store.checksums import CAMPAIGN_COLUMNS, ENTRY_COLUMNS, STEP_COLUMNS, checksum

revision = "2"
down_revision = "1"


def upgrade() -> None:
    op.add_column("campaign", sa.Column("checksum", sa.Integer))
    op.add_column("step", sa.Column("checksum", sa.Integer))
    fill_in_checksums(op.get_bind())


def fill_in_checksums(connection: sa.Connection) -> None:
    """In plain SQL, because the declared tables will move on to later formats and this script will not."""
    run = connection.exec_driver_sql
    for campaign in run(f"SELECT {', '.join(CAMPAIGN_COLUMNS)} FROM campaign").all():
        run("UPDATE campaign SET checksum = ?", (checksum([campaign]),))

    entries: dict[int, list[Sequence[object]]] = defaultdict(list)
    for entry in run(f"SELECT {', '.join(ENTRY_COLUMNS)} FROM entry ORDER BY step, position"):
        entries[entry.step].append(entry)
    steps = run(f"SELECT {', '.join(STEP_COLUMNS)} FROM step").all()
    if steps:
        sums = [(checksum([step, *entries[step.seq]]), step.seq) for step in steps]
        run("UPDATE step SET checksum = ? WHERE seq = ?", sums)
