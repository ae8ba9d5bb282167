"""Telling the user's desktop about Gravebook, so that a double click opens a campaign."""

from manager.basics import platforms
from manager.basics.errors import Refusal


def available() -> bool:
    """Whether `associate` can do anything here. A Mac learns the file type from the app itself."""
    return platforms.current() in (platforms.LINUX, platforms.WINDOWS)


def associate(*, remove: bool = False) -> list[str]:
    """Registers this installation for this user alone, and names the files or keys that it changed."""
    if not available():
        raise Refusal("This is for Windows and Linux. On a Mac, Gravebook.app opens campaigns by itself.")
    from ui.associate import linux, windows

    desktop = linux if platforms.current() == platforms.LINUX else windows
    changed: list[str] = desktop.unregister() if remove else desktop.register()
    return changed
