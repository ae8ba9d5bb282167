"""The tables of a campaign file. Rows are only ever added."""

from sqlmodel import Field, SQLModel


class CampaignRow(SQLModel, table=True):
    """The file's one row about itself: the id that all its copies share, and the key of its game."""

    __tablename__ = "campaign"

    id: str = Field(primary_key=True)
    system: str
    checksum: int | None = None


class StepRow(SQLModel, table=True):
    """One `Step`, without its entries."""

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
    """One entry of a step, as JSON. One with a `scope` is left on the disk when a campaign is opened."""

    __tablename__ = "entry"

    step: int = Field(foreign_key="step.seq", primary_key=True)
    position: int = Field(primary_key=True)
    kind: str
    version: int
    scope: str | None = Field(default=None, index=True)
    secret: bool
    payload: str


class PictureRow(SQLModel, table=True):
    """One portrait or photo, under the digest by which entries name it."""

    __tablename__ = "picture"

    digest: str = Field(primary_key=True)
    data: bytes
