"""Telling what a file is from its first hundred bytes, before SQLite may touch it."""

import stat
from pathlib import Path

from manager.files.writing import SQLITE_MAGIC
from manager.store.trouble import FileTrouble, Trouble

APPLICATION_ID = int.from_bytes(b"GRAV")
FORMAT_VERSION = 2
"""The format that this release writes. It reads every earlier one as it stands."""
FIRST_RELEASE = "0.2"
"""The oldest Gravebook that opens that format."""

_HEADER_BYTES = 100
# Where SQLite's header keeps each of these.
_PAGE_SIZE_AT = slice(16, 18)
_PAGE_COUNT_AT = slice(28, 32)
_APPLICATION_ID_AT = slice(68, 72)


def check_header(path: Path) -> None:
    """Refuses what is not a whole campaign file, and says what it is instead."""
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            raise FileTrouble(Trouble.UNREADABLE, path, "It is a folder or a device, not a file.")
        with path.open("rb") as file:
            header = file.read(_HEADER_BYTES)
    except (FileNotFoundError, NotADirectoryError):
        raise FileTrouble(Trouble.MISSING, path) from None
    except PermissionError:
        cause = "You have no permission, or another program has locked it."
        raise FileTrouble(Trouble.UNREADABLE, path, cause) from None
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or str(error)
        raise FileTrouble(Trouble.UNREADABLE, path, f"The system says: {cause}.") from None
    if trouble := _trouble_in(header):
        raise FileTrouble(trouble, path)
    # A write that was interrupted leaves a short file too, and SQLite mends that from its rollback journal.
    if status.st_size < _promised_size(header) and not rollback_journal(path).exists():
        raise FileTrouble(Trouble.CUT_SHORT, path)


def rollback_journal(path: Path) -> Path:
    """The file that SQLite keeps beside a campaign while it writes to it."""
    return Path(f"{path.resolve()}-journal")


def _trouble_in(header: bytes) -> Trouble | None:
    ours = int.from_bytes(header[_APPLICATION_ID_AT]) == APPLICATION_ID
    if not header:
        return Trouble.EMPTY
    if not SQLITE_MAGIC.startswith(header[: len(SQLITE_MAGIC)]):
        return Trouble.DAMAGED if ours else Trouble.FOREIGN
    if len(header) < _HEADER_BYTES:
        return Trouble.CUT_SHORT
    return None if ours else Trouble.FOREIGN


def _promised_size(header: bytes) -> int:
    page_size, pages = int.from_bytes(header[_PAGE_SIZE_AT]), int.from_bytes(header[_PAGE_COUNT_AT])
    return page_size * pages
