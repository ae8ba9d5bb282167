"""Telling what a file is from its first hundred bytes, before SQLite may touch it."""

from pathlib import Path

from manager.core.files import SQLITE_MAGIC
from manager.store.trouble import FileTrouble, Trouble

APPLICATION_ID = int.from_bytes(b"GRAV")
FORMAT_VERSION = 1
_HEADER = 100


def check_header(path: Path) -> None:
    try:
        if path.exists() and not path.is_file():
            raise FileTrouble(Trouble.UNREADABLE, path)
        with path.open("rb") as file:
            header = file.read(_HEADER)
        size = path.stat().st_size
    except (FileNotFoundError, NotADirectoryError):
        raise FileTrouble(Trouble.MISSING, path) from None
    except (OSError, ValueError):
        raise FileTrouble(Trouble.UNREADABLE, path) from None
    if trouble := _trouble(header, size, interrupted=Path(f"{path.resolve()}-journal").exists()):
        raise FileTrouble(trouble, path)


def _trouble(header: bytes, size: int, *, interrupted: bool) -> Trouble | None:
    ours = int.from_bytes(header[68:72]) == APPLICATION_ID
    if not header:
        return Trouble.EMPTY
    if not SQLITE_MAGIC.startswith(header[: len(SQLITE_MAGIC)]):
        return Trouble.DAMAGED if ours else Trouble.FOREIGN
    if len(header) < _HEADER:
        return Trouble.CUT_SHORT
    if not ours:
        return Trouble.FOREIGN
    page, pages = int.from_bytes(header[16:18]), int.from_bytes(header[28:32])
    # A write that was interrupted leaves a short file too, and SQLite mends that from its journal.
    return Trouble.CUT_SHORT if size < page * pages and not interrupted else None
