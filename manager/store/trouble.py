"""What can be wrong with a campaign's file, each with its own plain message."""

from enum import Enum
from pathlib import Path

from manager.basics.errors import Refusal


class Trouble(Enum):
    """The kinds of trouble with a file. Each value is the message for it."""

    MISSING = "There is no file {path}."
    GONE = "{path} has been moved or deleted since it was opened."
    REPLACED = "{path} has been replaced by another file, which lacks some of what is shown here."
    UNREADABLE = "{path} cannot be read."
    UNUSABLE = "{path} cannot be used."
    EMPTY = "{path} is empty: there is no campaign in it."
    FOREIGN = "{path} is not a Gravebook campaign."
    ALTERED = "{path} has been altered by another program, and is not safe to open."
    NEWER = "{path} was saved by a newer version of Gravebook. Update Gravebook to open it."
    CUT_SHORT = "{path} is cut short, as by a copy or download that did not finish."
    DAMAGED = "{path} is damaged."
    READ_ONLY = "{path} cannot be changed: it, or its folder, is read-only."
    FULL = "{path} cannot be written: the disk is full or failing."
    BUSY = "{path} is busy: another program is writing to it. Try again in a moment."


_NEEDS_A_BACKUP = (
    Trouble.MISSING,
    Trouble.EMPTY,
    Trouble.FOREIGN,
    Trouble.ALTERED,
    Trouble.CUT_SHORT,
    Trouble.DAMAGED,
)


class FileTrouble(Refusal):
    """A refusal that is about the file, and not about what was asked. `detail` is one more sentence."""

    def __init__(self, trouble: Trouble, path: Path, detail: str = "") -> None:
        super().__init__(f"{trouble.value.format(path=path)} {detail}".strip())
        self.trouble = trouble
        self.path = path
        self.detail = detail

    @property
    def lost(self) -> bool:
        """Whether a backup is the way forward."""
        return self.trouble in _NEEDS_A_BACKUP
