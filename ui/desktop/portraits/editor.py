"""The portrait in a character's form."""

from collections.abc import Callable
from typing import Any

from ui.desktop.forms.editor import Editor


class PortraitEditor(Editor):
    def __init__(self, load: Callable[[str], bytes | None]) -> None:
        super().__init__()
        self.pictures: dict[str, bytes] = {}
        """Those that are new, by digest."""
        self._digest = ""

    def value(self) -> str:
        return self._digest

    def set_value(self, value: Any) -> None:
        self._digest = value or ""
