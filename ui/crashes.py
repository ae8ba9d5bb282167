"""An error that nobody expected goes to a log file, with its details."""

import platform
import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path

import manager
from manager.files.folders import user_folder

_LONGEST_LOG = 1_000_000


def log_path() -> Path:
    return user_folder("logs") / "errors.log"


def record(error: BaseException) -> str:
    """Logs the error, and gives the same details for the user to copy."""
    head = f"Gravebook {manager.__version__}, Python {platform.python_version()}, {platform.platform()}"
    details = f"{head}\n{''.join(traceback.format_exception(error))}"
    path = log_path()
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.exists() and path.stat().st_size > _LONGEST_LOG:
            path.replace(path.with_suffix(".old"))
        with path.open("a", encoding="utf-8", errors="replace") as log:
            log.write(f"{datetime.now():%Y-%m-%d %H:%M:%S} {details}\n")
    return details
