"""Samples live in the user's data folder, so that whatever is tried in one is still there next time."""

from itertools import count
from pathlib import Path

from manager.files.folders import user_folder
from manager.files.writing import SUFFIX, file_name, move, write_refusal
from manager.games import SAMPLES


def sample_path(system: str) -> Path:
    path = _path(system)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise write_refusal(path, error) from None
    return path


def is_sample(path: Path, system: str) -> bool:
    return path.resolve() == _path(system).resolve()


def put_aside(path: Path) -> Path:
    """Makes way for a fresh sample. Somebody may have played real games in this one, so it is kept."""
    names = (path.with_stem(f"{path.stem}, earlier {number}") for number in count(1))
    try:
        kept = next(name for name in names if not name.exists())
        move(path, kept)
    except OSError as error:
        raise write_refusal(path, error) from None
    return kept


def _path(system: str) -> Path:
    return user_folder("samples") / file_name(f"{SAMPLES[system]} sample", SUFFIX)
