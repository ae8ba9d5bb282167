"""Pictures of the real window."""

from __future__ import annotations

import time
from pathlib import Path
from typing import TYPE_CHECKING

from manager.basics.errors import Refusal
from manager.basics.names import find
from manager.files.writing import write_output
from ui.desktop.app.launch import allow_offscreen, application
from ui.desktop.games.registry import GAME_PARTS

if TYPE_CHECKING:
    from collections.abc import Callable

    from PySide6.QtWidgets import QWidget

    from manager.campaign import Campaign

_PATIENCE_SECONDS = 120
_LAYOUT_PASSES = 5
"""A text that has found its height moves the layouts around it, one layer in each pass."""


def take_screenshot(file: Path, output: Path, view: str, theme: str, size: tuple[int, int]) -> None:
    from manager.campaign import Campaign

    write_output(output, paint_views(Campaign.open(file), [view], theme, size)[0])


def paint_views(
    campaign: Campaign,
    keys: list[str],
    theme: str,
    size: tuple[int, int],
    subject: str = "",
    pose: Callable[[QWidget], None] | None = None,
) -> list[bytes]:
    """A PNG of the view with each key, once it is filled and painted.

    It shows `subject`, if one is given. `pose` is given each view just before its picture is taken.
    """
    allow_offscreen()
    from PySide6.QtCore import QBuffer, QEvent

    from ui.desktop.app.window import MainWindow

    by_key = {view.id.key: view.id for view in GAME_PARTS[campaign.state.system.key].views}
    views = [find(key, by_key.items(), "view") for key in keys]
    app = application(theme)
    window = MainWindow()
    window.setFixedSize(*size)
    window.show_campaign(campaign)
    window.show()
    assert window.workspace
    pictures = []
    for view in views:
        window.workspace.go(view, subject)
        deadline = time.monotonic() + _PATIENCE_SECONDS
        app.processEvents()
        while not window.workspace.view.ready:
            if time.monotonic() > deadline:
                raise Refusal(f"The {view.key} view did not fill in time.")
            time.sleep(0.005)
            app.processEvents()
        if pose:
            pose(window.workspace.view)
        for _ in range(_LAYOUT_PASSES):
            app.processEvents()
        png = QBuffer()
        window.grab().save(png, "PNG")
        pictures.append(bytes(png.data().data()))
    # Hidden and not closed, so that a picture's size does not become the user's window size.
    window.hide()
    window.garbage.hand_back()
    window.deleteLater()
    app.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    return pictures
