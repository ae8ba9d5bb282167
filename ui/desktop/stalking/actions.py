"""What the menus call. They load at launch, so each imports its dialog when it runs."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

if TYPE_CHECKING:
    pass


def print_kit(parent: QWidget) -> None:
    raise NotImplementedError
