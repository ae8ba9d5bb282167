"""SQLite's errors in plain words. Only an error about what is in a file calls that file damaged."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from manager.files.writing import is_file
from manager.store.trouble import FileTrouble, Trouble

_LONGEST_PATH = 500
"""In bytes. SQLite stops at 512, and needs room for the name of its rollback journal."""

_BY_CODE = {
    sqlite3.SQLITE_BUSY: Trouble.BUSY,
    sqlite3.SQLITE_LOCKED: Trouble.BUSY,
    sqlite3.SQLITE_READONLY: Trouble.READ_ONLY,
    sqlite3.SQLITE_PERM: Trouble.READ_ONLY,
    sqlite3.SQLITE_FULL: Trouble.FULL,
    sqlite3.SQLITE_IOERR: Trouble.FULL,
    sqlite3.SQLITE_CORRUPT: Trouble.DAMAGED,
    sqlite3.SQLITE_NOTADB: Trouble.DAMAGED,
}
_FAILED_LOCKS = (sqlite3.SQLITE_IOERR_LOCK, sqlite3.SQLITE_IOERR_RDLOCK, sqlite3.SQLITE_IOERR_UNLOCK)
_FAILED_READS = (sqlite3.SQLITE_IOERR_READ, sqlite3.SQLITE_IOERR_FSTAT)
# SQLite has one code for many faults. These are the ones that mean that the tables or their text are spoilt.
_WORDS_OF_DAMAGE = (
    "no such table",
    "no such column",
    "has no column",
    "foreign key mismatch",
    "unsupported file format",
    "could not decode",
    "json cannot hold blob",
    "malformed json",
)


@contextmanager
def in_plain_words(path: Path) -> Iterator[None]:
    """Turns whatever SQLite raises in the block into a `FileTrouble` that names this file."""
    try:
        yield
    except sqlite3.Error as error:
        raise trouble_from(error, path) from error
    except UnicodeDecodeError as error:
        raise FileTrouble(Trouble.DAMAGED, path) from error


def trouble_from(error: BaseException, path: Path) -> FileTrouble:
    """The `FileTrouble` that one of SQLite's errors amounts to."""
    exact_code = getattr(error, "sqlite_errorcode", None) or 0
    code = exact_code & 0xFF  # An extended result code has its primary code in the lowest byte.
    if exact_code in _FAILED_LOCKS:
        return FileTrouble(Trouble.UNUSABLE, path, "Its drive cannot lock files. Copy it to another drive.")
    if exact_code in _FAILED_READS:
        return FileTrouble(Trouble.UNREADABLE, path, "Its disk or its network has stopped answering.")
    if code == sqlite3.SQLITE_CANTOPEN:
        return _why_it_will_not_open(path)
    if code in _BY_CODE:
        return FileTrouble(_BY_CODE[code], path)
    if any(words in str(error).lower() for words in _WORDS_OF_DAMAGE):
        return FileTrouble(Trouble.DAMAGED, path)
    return FileTrouble(Trouble.UNUSABLE, path, f"SQLite says: {error}.")


def _why_it_will_not_open(path: Path) -> FileTrouble:
    if len(os.fsencode(os.path.realpath(path))) > _LONGEST_PATH:
        return FileTrouble(Trouble.UNUSABLE, path, "Its path is too long. Use a folder nearer the top.")
    if not is_file(path):
        return FileTrouble(Trouble.GONE, path)
    causes = "Another program has locked it, its folder is read-only, or its path is too long."
    return FileTrouble(Trouble.UNUSABLE, path, causes)
