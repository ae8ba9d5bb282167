"""Finds the system libraries that Qt lacks on Linux. Qt's own message blames the wrong one; ldd does not."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

_OFFSCREEN = ("lib/libQt6Widgets.so.6", "plugins/platforms/libqoffscreen.so")
_WINDOW = ("plugins/platforms/libqxcb.so",)
# Where Debian's name does not follow from the library's.
_DEBIAN = {"libglib-2.0": "libglib2.0-0", "libgthread-2.0": "libglib2.0-0", "libz": "zlib1g"}


def provide(environment: Path, *, window: bool) -> None:
    """Installs what is missing when run as root, and otherwise prints the command that does."""
    if sys.platform != "linux":
        return
    stamp = environment / ("window.stamp" if window else "offscreen.stamp")
    if stamp.exists() or not shutil.which("ldd"):
        return
    libraries = missing(environment, window=window)
    commands = install_commands(libraries)
    if commands and os.geteuid() == 0:
        print(f"Installing system libraries for Qt: {' '.join(libraries)}", file=sys.stderr)
        for command in commands:
            subprocess.call(
                command, stdout=sys.stderr, env=os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
            )
        libraries = missing(environment, window=window)
    if not libraries:
        stamp.touch()
        return
    print(f"Qt needs system libraries that are missing: {' '.join(libraries)}", file=sys.stderr)
    if commands:
        line = " && ".join(f"sudo {shlex.join(command)}" for command in commands)
        print(f"Install them with:\n  {line}", file=sys.stderr)


def missing(environment: Path, *, window: bool) -> list[str]:
    names = _OFFSCREEN + (_WINDOW if window else ())
    files = [
        str(file) for name in names for file in environment.glob(f"lib/*/site-packages/PySide6/Qt/{name}")
    ]
    report = subprocess.run(["ldd", *files], capture_output=True, text=True, env=os.environ | {"LC_ALL": "C"})
    return sorted(set(re.findall(r"(\S+) => not found", report.stdout)))


def install_commands(libraries: list[str]) -> list[list[str]]:
    if not libraries:
        return []
    if shutil.which("apt-get"):
        packages = sorted({debian_package(library) for library in libraries})
        return [["apt-get", "update"], ["apt-get", "install", "-y", "--no-install-recommends", *packages]]
    for manager in filter(shutil.which, ("dnf", "zypper")):
        return [[manager, "install", "-y", *(f"{library}()(64bit)" for library in libraries)]]
    return []


def debian_package(library: str) -> str:
    """libxcb-icccm.so.4 is in libxcb-icccm4, and libdbus-1.so.3 in libdbus-1-3."""
    name, _, version = library.lower().partition(".so.")
    return _DEBIAN.get(name) or f"{name}{'-' if name[-1].isdigit() else ''}{version}"
