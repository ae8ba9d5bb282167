"""Pictures of the real window."""

from __future__ import annotations

import time
from pathlib import Path
from typing import TYPE_CHECKING

from manager.basics.errors import Refusal
from manager.basics.names import find
from manager.files.writing import write_output
from ui.desktop.app.launch import allow_offscreen, application

if TYPE_CHECKING:
    from manager.campaign import Campaign

_PATIENCE_SECONDS = 120


def take_screenshot(file: Path, output: Path, view: str, theme: str, size: tuple[int, int]) -> None:
    from manager.campaign import Campaign

    write_output(output, paint_views(Campaign.open(file), [view], theme, size)[0])


def paint_views(campaign: Campaign, views: list[str], theme: str, size: tuple[int, int]) -> list[bytes]:
    """A PNG of each view, once it is filled and painted."""
    allow_offscreen()
    from PySide6.QtCore import QBuffer, QEvent

    from ui.desktop.app.views import views_of
    from ui.desktop.app.window import MainWindow

    keys = [find(view, ((key, key) for key in views_of(campaign.state.system)), "view") for view in views]
    app = application(theme)
    window = MainWindow()
    window.setFixedSize(*size)
    window.show_campaign(campaign)
    window.show()
    assert window.workspace
    pictures = []
    for key in keys:
        window.workspace.go(key)
        deadline = time.monotonic() + _PATIENCE_SECONDS
        app.processEvents()
        while not window.workspace.view.ready:
            if time.monotonic() > deadline:
                raise Refusal(f"The {key} view did not fill in time.")
            time.sleep(0.005)
            app.processEvents()
        app.processEvents()
        png = QBuffer()
        window.grab().save(png, "PNG")
        pictures.append(bytes(png.data().data()))
    # Hidden and not closed, so that a picture's size does not become the user's window size.
    window.hide()
    window.deleteLater()
    app.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    return pictures
