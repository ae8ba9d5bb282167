"""Format 1: the campaign, its steps, their entries, and pictures."""

import sqlalchemy as sa
from alembic import op

revision = "1"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "campaign",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("system", sa.String, nullable=False),
    )
    op.create_table(
        "step",
        sa.Column("seq", sa.Integer, primary_key=True),
        sa.Column("id", sa.String, nullable=False, unique=True),
        sa.Column("counter", sa.Integer, nullable=False),
        sa.Column("at", sa.String, nullable=False),
        sa.Column("action", sa.String, nullable=False),
        sa.Column("label", sa.String, nullable=False),
        sa.Column("targets", sa.String, nullable=False),
        sa.Column("arrived", sa.Boolean, nullable=False),
        sa.Column("scope", sa.String),
    )
    op.create_table(
        "entry",
        sa.Column("step", sa.Integer, sa.ForeignKey("step.seq"), primary_key=True),
        sa.Column("position", sa.Integer, primary_key=True),
        sa.Column("kind", sa.String, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("scope", sa.String, index=True),
        sa.Column("secret", sa.Boolean, nullable=False),
        sa.Column("payload", sa.String, nullable=False),
    )
    op.create_table(
        "picture",
        sa.Column("digest", sa.String, primary_key=True),
        sa.Column("data", sa.LargeBinary, nullable=False),
    )
