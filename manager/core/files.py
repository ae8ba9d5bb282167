"""Writing a file so that a failure leaves the earlier one untouched."""

import errno
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from manager.core.errors import Refusal
from manager.core.text import clean

SUFFIX = ".gravebook"
SQLITE_MAGIC = b"SQLite format 3\x00"
_DEVICES = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?", re.IGNORECASE)


def file_name(text: str, suffix: str) -> str:
    """A user's text as a file name that every platform takes."""
    stem = clean(re.sub(r'[<>:"/\\|?*]', " ", text)).encode()[:120].decode(errors="ignore").strip(". ")
    return (f"{stem}_" if _DEVICES.fullmatch(stem) else stem or "Untitled") + suffix


def writable(path: Path) -> bool:
    """What is marked read-only is left alone, even by a user who could write to it anyway."""
    return os.access(path, os.W_OK) and bool(path.stat().st_mode & 0o222)


def read_refusal(path: Path, error: OSError) -> Refusal:
    if isinstance(error, FileNotFoundError):
        return Refusal(f"There is no file {path}.")
    return Refusal(f"Cannot read {path}: {(error.strerror or str(error)).lower()}.")


def write_refusal(path: Path, error: OSError) -> Refusal:
    if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        cause = "the disk is full"
    elif not os.path.isdir(path.parent):  # noqa: PTH112 (Path.is_dir raises on a name that is too long)
        cause = f"there is no folder {path.parent}"
    elif error.errno in (errno.EACCES, errno.EPERM, errno.EROFS, errno.EBUSY):
        cause = "it is open in another program, or it or its folder is read-only"
    else:
        cause = (error.strerror or str(error)).lower()
    return Refusal(f"Cannot write {path}: {cause}.")


@contextmanager
def replacing(path: Path, *, overwrite: bool = True) -> Iterator[Path]:
    """Gives an empty temporary file, which takes the place of `path` once the block ends well."""
    target = Path(os.path.realpath(path))
    draft = target.parent / f".{os.urandom(8).hex()}.tmp"
    try:
        _check_target(path, overwrite)
        draft.touch(exist_ok=False)
        yield draft
        with draft.open("rb+") as written:
            os.fsync(written.fileno())
        _check_target(path, overwrite)
        draft.replace(target)
    except OSError as error:
        raise write_refusal(path, error) from None
    finally:
        with suppress(OSError):
            draft.unlink()


def write_output(path: Path, data: bytes) -> None:
    """Writes a PDF, a table or a picture. It never takes the place of a campaign."""
    with replacing(path) as draft:
        if path.is_file():
            with path.open("rb") as earlier:
                if earlier.read(len(SQLITE_MAGIC)) == SQLITE_MAGIC:
                    raise Refusal(f"{path} is a campaign, and is never overwritten. Choose another name.")
        draft.write_bytes(data)


def _check_target(path: Path, overwrite: bool) -> None:
    if path.parent.is_dir() and not writable(path.parent):
        raise PermissionError(errno.EACCES, "read-only")
    if not path.exists():
        return
    if not path.is_file():
        raise Refusal(f"Cannot write {path}: it is a folder or a device, not a file.")
    if not overwrite:
        raise Refusal(f"{path} already exists, and is never overwritten. Choose another name.")
    if not writable(path):
        raise PermissionError(errno.EACCES, "read-only")
