"""Sets up the browser that the page for phones is tested in."""

import os
import shutil
import subprocess
import sys

_NAMES = ("chromium", "chromium-browser", "google-chrome")
_COMMANDS = (["apt-get", "update"], ["apt-get", "install", "-y", "--no-install-recommends", "chromium"])


def provide() -> None:
    """Installs it when run as root on Debian, and otherwise says how to. Without it, its tests skip."""
    if os.name != "posix" or _is_there():
        return
    has_apt = shutil.which("apt-get") is not None
    if has_apt and os.geteuid() == 0:
        print("Installing Chromium, for the tests of the page for phones.", file=sys.stderr)
        quietly = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
        for command in _COMMANDS:
            subprocess.call(command, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, env=quietly)
    if not _is_there():
        how = (
            f"Install it with:\n  sudo {' '.join(_COMMANDS[-1])}" if has_apt else "Put chromium on the PATH."
        )
        print(f"Chromium is missing, so the tests in a browser will be skipped. {how}", file=sys.stderr)


def _is_there() -> bool:
    return any(map(shutil.which, _NAMES))
