"""What the menus call. They load at launch, so each imports its dialog when it runs."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ui.desktop.session import Session


def copy_for_players(session: Session) -> None:
    raise NotImplementedError


def merge_copy(session: Session, path: Path | None = None) -> None:
    raise NotImplementedError


def export_journal(session: Session) -> None:
    raise NotImplementedError


def import_journal(session: Session, path: Path | None = None) -> None:
    raise NotImplementedError
