"""Samples live in the user's data folder, so that whatever is tried in one is still there next time."""

from pathlib import Path

from manager.core.files import SUFFIX, file_name, write_refusal
from manager.core.folders import user_folder
from manager.systems import GAMES


def sample_path(system: str) -> Path:
    path = user_folder("samples") / file_name(f"{GAMES[system]} sample", SUFFIX)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise write_refusal(path, error) from None
    return path
