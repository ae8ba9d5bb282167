"""Writing a file so that a failure leaves the earlier one untouched, and saying why it failed."""

import errno
import os
import re
import stat
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from manager.basics import platforms
from manager.basics.errors import Refusal
from manager.basics.names import clean

T = TypeVar("T")

SUFFIX = ".gravebook"
SQLITE_MAGIC = b"SQLite format 3\x00"
_BARRED_MARKS = re.compile(r'[<>:"/\\|?*]')
_DEVICE = re.compile(r"(con|conin\$|conout\$|prn|aux|nul|(com|lpt)[0-9¹²³])(?= *(\.|$))", re.IGNORECASE)
"""The names that Windows keeps for devices. It goes by the part before the first dot, less any spaces."""
_PAUSES = (0.02, 0.05, 0.1, 0.2, 0.4, 0.8)
"""Seconds between tries at a locked file."""


def file_name(text: str, suffix: str) -> str:
    """A user's text as a file name that every platform takes."""
    stem = clean(_BARRED_MARKS.sub(" ", text)).encode()[:120].decode(errors="ignore").strip(". ")
    if device := _DEVICE.match(stem):
        stem = f"{device[0]}_{stem[device.end() :]}"
    return (stem or "Untitled") + suffix


def is_folder(path: Path) -> bool:
    """Like `Path.is_dir`, but False where that would raise: on a forbidden path, or too long a name."""
    return os.path.isdir(path)  # noqa: PTH112


def is_file(path: Path) -> bool:
    """Like `Path.is_file`, but it never raises."""
    return os.path.isfile(path)  # noqa: PTH113


def writable(path: Path) -> bool:
    """Whether a file or folder may be written to. One marked read-only may not, even by a user who could."""
    mode = path.stat().st_mode
    if stat.S_ISDIR(mode) and not platforms.current().folders_can_be_read_only:
        return True
    return os.access(path, os.W_OK) and bool(mode & 0o222)


def patiently(act: Callable[[], T]) -> T:
    """Runs `act`, retrying a few times on Windows, where a virus scanner locks each new file briefly."""
    for pause in _PAUSES if platforms.current().locks_open_files else ():
        with suppress(PermissionError):
            return act()
        time.sleep(pause)
    return act()


def move(source: Path, target: Path) -> None:
    """Puts a file in another's place, waiting out a brief lock on either."""
    with _blaming_locks():
        patiently(lambda: source.replace(target))


def read_refusal(path: Path, error: OSError) -> Refusal:
    if isinstance(error, FileNotFoundError):
        return Refusal(f"There is no file {path}.")
    if is_folder(path):
        cause = "it is a folder, not a file"
    elif isinstance(error, PermissionError) and platforms.current().locks_open_files:
        cause = "it is open in another program, or you do not have permission to read it"
    else:
        cause = _system_words(error)
    return Refusal(f"Cannot read {path}: {cause}.")


def write_refusal(path: Path, error: OSError) -> Refusal:
    return Refusal(f"Cannot write {path}: {_why_unwritten(path, error)}.")


def _why_unwritten(path: Path, error: OSError) -> str:
    platform = platforms.current()
    if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        return "the disk is full"
    if error.errno == errno.EROFS:
        return "the disk is read-only"
    if error.errno == errno.EBUSY:
        return "it is open in another program. Close it there, or choose another name"
    if error.errno == errno.ENAMETOOLONG or _overlong(path, error):
        return "its name or its folder’s is too long"
    if not isinstance(error, PermissionError) and not is_folder(path.parent):
        return f"there is no folder {path.parent}"
    if is_file(path) and not writable(path):
        return "it is read-only"
    if is_folder(path.parent) and not writable(path.parent):
        return "its folder is read-only"
    # Where Windows' Controlled folder access bars a write, the error says that the new file is not found.
    if isinstance(error, PermissionError | FileNotFoundError):
        guard = f", or {platform.folder_guard}" if platform.folder_guard else ""
        return f"Gravebook does not have permission to write in that folder. Choose another{guard}"
    return _system_words(error)


def _overlong(path: Path, error: OSError) -> bool:
    """Whether the error comes of too long a path. Its file may be the draft, whose name can be longer."""
    longest = platforms.current().longest_path
    length = max(len(str(path.absolute())), len(str(error.filename or "")))
    too_long = longest is not None and length > longest
    return too_long and error.errno in (errno.ENOENT, errno.EINVAL)


def _system_words(error: OSError) -> str:
    return (error.strerror or str(error)).lower().rstrip(".")


@contextmanager
def replacing(path: Path, *, overwrite: bool = True) -> Iterator[Path]:
    """Gives an empty temporary file, which takes the place of `path` once the block ends well."""
    _check_name(path)
    target = Path(os.path.realpath(path))
    draft = target.parent / f".{os.urandom(8).hex()}.tmp"
    try:
        _check_target(path, overwrite)
        draft.touch(exist_ok=False)
        yield draft
        with _blaming_locks(), patiently(lambda: draft.open("rb+")) as written:
            os.fsync(written.fileno())
        _check_target(path, overwrite)
        move(draft, target)
    except OSError as error:
        raise write_refusal(path, error) from None
    finally:
        with suppress(OSError):
            if draft.exists():
                patiently(draft.unlink)


def write_output(path: Path, data: bytes) -> None:
    """Writes a PDF, a table or a picture. It never takes the place of a campaign."""
    with replacing(path) as draft, _blaming_locks():
        if path.is_file():
            with patiently(lambda: path.open("rb")) as earlier:
                if earlier.read(len(SQLITE_MAGIC)) == SQLITE_MAGIC:
                    raise Refusal(f"{path} is a campaign, and is never overwritten. Choose another name.")
        patiently(lambda: draft.write_bytes(data))


@contextmanager
def _blaming_locks() -> Iterator[None]:
    """Turns a lack of permission into "busy" on Windows, which reports a locked file that way."""
    try:
        yield
    except PermissionError as error:
        if platforms.current().locks_open_files:
            raise OSError(errno.EBUSY, error.strerror) from error
        raise


def _check_name(path: Path) -> None:
    platform = platforms.current()
    if not platform.restricts_names:
        return
    if mark := _BARRED_MARKS.search(path.name):
        raise Refusal(f"Cannot write {path}: {platform.name} does not allow {mark[0]} in a file’s name.")
    if device := _DEVICE.match(path.name):
        raise Refusal(f"Cannot write {path}: {platform.name} keeps the name {device[0]} for a device.")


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
