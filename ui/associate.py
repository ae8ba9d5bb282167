"""Telling the user's Linux desktop about Gravebook, so that a double click opens a campaign."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from manager.core.errors import Refusal
from manager.core.files import write_refusal
from resources import LINUX, ROOT

APP_ID = "org.gravebook.Gravebook"


def associate(*, remove: bool = False) -> list[Path]:
    """Gives the files that it wrote or removed."""
    if sys.platform != "linux":
        raise Refusal("This is for Linux. Elsewhere, choose Gravebook under “Open with” on any campaign.")
    data = Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local" / "share")
    launcher = (LINUX / f"{APP_ID}.desktop").read_text("utf-8").replace("gravebook-window", _command())
    files = {
        data / "applications" / f"{APP_ID}.desktop": launcher.encode(),
        data / "mime" / "packages" / f"{APP_ID}.xml": (LINUX / f"{APP_ID}.xml").read_bytes(),
        data / "metainfo" / f"{APP_ID}.metainfo.xml": (LINUX / f"{APP_ID}.metainfo.xml").read_bytes(),
        data / "icons/hicolor/scalable/apps" / f"{APP_ID}.svg": (ROOT / "icons/gravebook.svg").read_bytes(),
    }
    for path, content in files.items():
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.unlink(missing_ok=True) if remove else path.write_bytes(content)
        except OSError as error:
            raise write_refusal(path, error) from None
    for tool, folder in (("update-mime-database", "mime"), ("update-desktop-database", "applications")):
        if shutil.which(tool):
            subprocess.run([tool, str(data / folder)], capture_output=True)
    return list(files)


def _command() -> str:
    """This very installation, quoted as the desktop entry specification wants."""
    escaped = re.sub(r'(["`$\\])', r"\\\1", sys.executable).replace("\\", "\\\\").replace("%", "%%")
    return f'"{escaped}"' + ("" if getattr(sys, "frozen", False) else " -P -m ui")
