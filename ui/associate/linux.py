"""The files that give a Linux desktop the menu entry, the icon and the file type."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from manager.files.writing import write_refusal
from resources import LINUX, ROOT

APP_ID = "org.gravebook.Gravebook"


def register() -> list[str]:
    """Writes the files into the user's data folder, and gives their paths."""
    files = _files()
    for path, content in files.items():
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
        except OSError as error:
            raise write_refusal(path, error) from None
    _tell_the_desktop()
    return [str(path) for path in files]


def unregister() -> list[str]:
    """Deletes the files that `register` wrote, and gives their paths."""
    files = _files()
    for path in files:
        try:
            path.unlink(missing_ok=True)
        except OSError as error:
            raise write_refusal(path, error) from None
    _tell_the_desktop()
    return [str(path) for path in files]


def _data_folder() -> Path:
    return Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local" / "share")


def _files() -> dict[Path, bytes]:
    data = _data_folder()
    launcher = (LINUX / f"{APP_ID}.desktop").read_text("utf-8").replace("gravebook-window", _command())
    return {
        data / "applications" / f"{APP_ID}.desktop": launcher.encode(),
        data / "mime" / "packages" / f"{APP_ID}.xml": (LINUX / f"{APP_ID}.xml").read_bytes(),
        data / "metainfo" / f"{APP_ID}.metainfo.xml": (LINUX / f"{APP_ID}.metainfo.xml").read_bytes(),
        data / "icons/hicolor/scalable/apps" / f"{APP_ID}.svg": (ROOT / "icons/gravebook.svg").read_bytes(),
    }


def _command() -> str:
    """The command that starts this installation, quoted as the desktop entry specification wants."""
    escaped = re.sub(r'(["`$\\])', r"\\\1", sys.executable).replace("\\", "\\\\").replace("%", "%%")
    return f'"{escaped}"' + ("" if getattr(sys, "frozen", False) else " -P -m ui")


def _tell_the_desktop() -> None:
    """Has the desktop read its file types and menu entries again, where it has the tools for that."""
    for tool, folder in (("update-mime-database", "mime"), ("update-desktop-database", "applications")):
        if shutil.which(tool):
            subprocess.run([tool, str(_data_folder() / folder)], capture_output=True)
