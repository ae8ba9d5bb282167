"""What is being written and is not yet saved, kept among the user's own files in case of a crash."""

import hashlib
import json
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from typing import Any

from manager.basics.errors import Refusal
from manager.basics.immutable import immutable
from manager.files.folders import user_folder
from manager.files.writing import write_output

WRITE_UP = "write-up"
"""The kind of draft that is a game's notes. Every other kind is a catalogue's key."""


@immutable
class Unsaved:
    """One form's draft."""

    kind: str
    item: str
    """The id of what is being written, or nothing if it is new."""
    title: str
    values: dict[str, Any]
    """As they were typed, and only those that were edited."""
    pictures: list[str]


class Drafts:
    """The drafts of one campaign file. A players' copy has others, since a draft may be a secret."""

    def __init__(self, campaign: str, path: Path) -> None:
        self._folder = user_folder("drafts") / _file_name(campaign, str(path))

    def all(self) -> list[Unsaved]:
        with suppress(OSError):
            return [draft for path in sorted(self._folder.glob("*.json")) if (draft := _read(path))]
        return []

    def find(self, kind: str, item: str) -> Unsaved | None:
        return _read(self._path(kind, item))

    def keep(self, draft: Unsaved, pictures: Mapping[str, bytes]) -> bool:
        """Says whether it could. `pictures` has at least those that the draft names."""
        path = self._path(draft.kind, draft.item)
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            for digest in draft.pictures:
                if not (beside := _picture_path(path, digest)).exists():
                    write_output(beside, pictures[digest])
            write_output(path, json.dumps(asdict(draft)).encode())
        except (OSError, Refusal):
            return False
        return True

    def pictures(self, draft: Unsaved) -> dict[str, bytes]:
        """By digest, those of a draft's new pictures that are still whole."""
        found = {}
        for digest in draft.pictures:
            with suppress(OSError):
                data = _picture_path(self._path(draft.kind, draft.item), digest).read_bytes()
                found[hashlib.sha256(data).hexdigest()] = data
        return found

    def discard(self, kind: str, item: str) -> None:
        with suppress(OSError):
            for path in list(self._folder.glob(f"{self._path(kind, item).stem}*")):
                path.unlink()

    def _path(self, kind: str, item: str) -> Path:
        return self._folder / f"{_file_name(kind, item)}.json"


def _file_name(*parts: str) -> str:
    return hashlib.sha256(json.dumps(parts).encode()).hexdigest()[:16]


def _picture_path(draft: Path, digest: str) -> Path:
    return draft.with_name(f"{draft.stem}-{_file_name(digest)}.jpg")


def _read(path: Path) -> Unsaved | None:
    """A file that is missing or damaged is no draft."""
    with suppress(OSError, ValueError, TypeError):
        draft = Unsaved(**json.loads(path.read_bytes()))
        texts = draft.kind, draft.item, draft.title, *draft.pictures
        if isinstance(draft.values, dict) and all(isinstance(text, str) for text in texts):
            return draft
    return None
