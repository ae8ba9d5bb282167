"""Migration scripts with one format more than there is, so that upgrading can be tested at any time."""

import shutil
from pathlib import Path

from manager.store import header, migrations

_SCRIPT = """
import sqlalchemy as sa
from alembic import op

revision = "next"
down_revision = "{current}"


def upgrade():
    with op.batch_alter_table("step", recreate="always") as step:
        step.add_column(sa.Column("mood", sa.String, server_default={default}))
    {then}
"""


def next_format(folder, then="pass", default="'calm'"):
    scripts = folder / "scripts"
    shutil.copytree(Path(migrations.__file__).parent, scripts)
    (scripts / "versions" / "next.py").write_text(
        _SCRIPT.format(current=header.FORMAT_VERSION, then=then, default=default)
    )
    return str(scripts)
