"""The tables of a campaign file. Rows are only ever added."""

from sqlmodel import Field, SQLModel


class CampaignRow(SQLModel, table=True):
    __tablename__ = "campaign"

    id: str = Field(primary_key=True)
    system: str
    checksum: int | None = None


class StepRow(SQLModel, table=True):
    __tablename__ = "step"

    seq: int | None = Field(default=None, primary_key=True)
    """The order of arrival in this file, by which a reader catches up."""
    id: str = Field(unique=True)
    counter: int
    at: str
    action: str
    label: str
    targets: str
    """Step ids, parted by spaces."""
    arrived: bool
    scope: str | None = None
    checksum: int | None = None
    """Of this row and its entries. Like the campaign's, it came with format 2."""


class EntryRow(SQLModel, table=True):
    __tablename__ = "entry"

    step: int = Field(foreign_key="step.seq", primary_key=True)
    position: int = Field(primary_key=True)
    kind: str
    version: int
    scope: str | None = Field(default=None, index=True)
    secret: bool
    payload: str


class PictureRow(SQLModel, table=True):
    __tablename__ = "picture"

    digest: str = Field(primary_key=True)
    data: bytes
