"""All that differs between Linux, Windows and macOS.

The rest of the program asks `current()` for a trait, and never for the system's name. So a test on any
one of them can give the program another's behaviour.
"""

import re
import sys

from manager.basics.immutable import immutable


@immutable
class Platform:
    """The traits of one operating system.

    The defaults are Linux's. Keys are in Qt's spelling, where Ctrl means a Mac's ⌘ and Meta its ⌃.
    """

    name: str

    folders_can_be_read_only: bool = True
    """Windows marks Documents, Desktop and Downloads read-only to mean "customised", and writes to them."""
    locks_open_files: bool = False
    """Whether a file that any program has open, a virus scanner too, cannot be replaced or renamed."""
    restricts_names: bool = False
    """Whether names such as CON, and marks such as ? and :, are barred."""
    longest_path: int | None = None
    """Where a longer one is reported as a missing file."""
    folder_guard: str = ""
    """What to do about the system's own guard, which can keep a program out of the user's folders."""

    always_has_display: bool = False
    opens_files_by_event: bool = False
    """Whether a double-clicked file comes as an event. Then so does each argument of the process."""

    print_dialog_needs_printer: bool = False
    """Whether the dialog returns at once, unseen, when no printer is set up."""
    prints_synchronously: bool = False
    """Whether the system expects the pages as soon as its dialog closes, before any other event."""

    has_command_key: bool = False
    full_screen_key: str = "F11"
    delete_keys: tuple[str, ...] = ("Del",)

    way_to_jpeg: str = "Open it in your picture viewer and save it as a JPEG"

    def spell_keys(self, text: str) -> str:
        """Text that names keys as on a PC, with them named as on this system's keyboard."""
        if not self.has_command_key:
            return text
        for on_pc, on_mac in _MAC_KEYS:
            text = re.sub(rf"\b{on_pc}", on_mac, text)
        return text


_MAC_KEYS = (
    (r"Ctrl\+Enter\b", "⌘Return"),
    (r"Ctrl\+Shift\+", "⇧⌘"),
    (r"Ctrl\b\+?", "⌘"),
    (r"F11\b", "⌃⌘F"),
)

LINUX = Platform("Linux")
WINDOWS = Platform(
    "Windows",
    folders_can_be_read_only=False,
    locks_open_files=True,
    restricts_names=True,
    longest_path=259,
    folder_guard="allow Gravebook under “Controlled folder access” in Windows Security",
    always_has_display=True,
    print_dialog_needs_printer=True,
    way_to_jpeg="Open it in Photos, choose “Save as” and pick JPG",
)
MACOS = Platform(
    "macOS",
    folder_guard="allow Gravebook under Privacy & Security > Files and Folders in System Settings",
    always_has_display=True,
    opens_files_by_event=True,
    print_dialog_needs_printer=True,
    prints_synchronously=True,
    has_command_key=True,
    full_screen_key="Ctrl+Meta+F",
    delete_keys=("Backspace", "Del"),
    way_to_jpeg="Open it in Preview, choose File > Export and pick JPEG",
)

_current = {"win32": WINDOWS, "darwin": MACOS}.get(sys.platform, LINUX)


def current() -> Platform:
    return _current
