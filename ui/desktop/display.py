"""Whether there is a display to open a window on. This is asked before Qt is loaded."""

import os

from manager.basics import platforms

NO_DISPLAY = "Gravebook found no display to open its window on. Its commands need none: see gravebook --help."


def has_display() -> bool:
    if platforms.current().always_has_display:
        return True
    platform = os.environ.get("QT_QPA_PLATFORM", "")
    needs_no_server = bool(platform) and not platform.startswith(("xcb", "wayland"))
    has_server = bool(os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"))
    return needs_no_server or has_server
