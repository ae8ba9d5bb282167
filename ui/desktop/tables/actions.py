"""What the menus call. They load at launch, so each imports its dialog when it runs."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ui.desktop.session import Session


def import_table(session: Session, path: Path | None = None) -> None:
    raise NotImplementedError


def paste_cells(session: Session) -> None:
    raise NotImplementedError


def export_table(session: Session) -> None:
    raise NotImplementedError


def copy_markdown(session: Session) -> None:
    raise NotImplementedError
