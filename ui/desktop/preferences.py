"""The user's settings, which are no part of any campaign. A damaged value reads as its default."""

import json
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QSettings

from manager.files.folders import user_folder

T = TypeVar("T")

_RECENT = 8


def recall(key: str, default: T) -> T:
    with suppress(ValueError):
        value = json.loads(str(_settings().value(key, "")))
        if isinstance(value, type(default)):
            return value
    return default


def remember(key: str, value: object) -> None:
    """The value is anything that JSON can hold."""
    _settings().setValue(key, json.dumps(value))


def recent_files() -> list[Path]:
    return [Path(path) for path in recall("recent", list[object]()) if isinstance(path, str)]


def note_recent(path: Path) -> None:
    remember("recent", [str(each) for each in dict.fromkeys([path, *recent_files()])][:_RECENT])


def rulebook_drafts(campaign_id: str) -> str:
    """The key under which a campaign's unsaved edits to its rulebook are kept, as a list."""
    return f"rulebook-drafts/{campaign_id}"


def _settings() -> QSettings:
    return QSettings(str(user_folder("settings") / "gravebook.ini"), QSettings.Format.IniFormat)
