"""Builds the folder and the archive for people without Python, and has the result test itself."""

import os
import platform
import re
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import licences

import manager
from ui.desktop.app.launch import allow_offscreen, application
from ui.desktop.widgets.icons import app_icon

ROOT = Path(__file__).resolve().parent.parent
DIST, BUILD = ROOT / "dist", ROOT / "build"


class Shape(NamedTuple):
    """What a system's users get."""

    system: str
    folder: str
    command: str  # Within the folder.
    archive_format: str


LINUX = Shape("linux", "gravebook", "gravebook", "gztar")
WINDOWS = Shape("windows", "gravebook", "gravebook.exe", "zip")
# Python's zip would lose the symbolic links that an app's signature covers.
MACOS = Shape("macos", "Gravebook.app", "Contents/MacOS/gravebook", "gztar")


def draw_icon() -> None:
    """PyInstaller makes each platform's icon from a PNG."""
    allow_offscreen()
    BUILD.mkdir(exist_ok=True)
    application("light")
    app_icon().pixmap(1024, 1024).save(str(BUILD / "gravebook.png"))


def freeze() -> None:
    spec = ROOT / "packaging" / "gravebook.spec"
    options = ["--noconfirm", "--clean", "--log-level=WARN", f"--distpath={DIST}", f"--workpath={BUILD}"]
    # Otherwise an app that could not be signed is only a warning.
    strict = os.environ | {"PYINSTALLER_STRICT_BUNDLE_CODESIGN_ERROR": "1"}
    subprocess.run([sys.executable, "-m", "PyInstaller", *options, spec], check=True, env=strict)


def build(shape: Shape) -> Path:
    folder = DIST / shape.folder
    draw_icon()
    shutil.rmtree(BUILD / "licences", ignore_errors=True)
    licences.gather(BUILD / "licences")
    freeze()
    if shape is MACOS:
        # The spec put the licences in. The app is signed now, and any change would make it "damaged".
        return folder
    shutil.copytree(BUILD / "licences", folder / "licences")
    if shape is WINDOWS:
        shutil.copy(ROOT / "packaging" / "windows" / "Read me.txt", folder)
    else:
        libraries = [file for file in folder.glob("_internal/lib*.so*") if not file.is_symlink()]
        licences.add_system_licences(libraries, folder / "licences")
        strip_symbols(folder)
    return folder


def strip_symbols(folder: Path) -> None:
    """Only what was built plainly: a library that was patched into a wheel may not survive it."""
    libraries = [file for file in folder.rglob("*.so*") if not file.is_symlink()]
    wanted = [file for file in libraries if re.search(r"libpython|lib-dynload|sqlalchemy", str(file))]
    if wanted and shutil.which("strip"):
        subprocess.run(["strip", "--strip-unneeded", *wanted], check=True)


def pack(shape: Shape) -> Path:
    name = f"gravebook-{manager.__version__}-{shape.system}-{platform.machine()}".lower()
    return Path(shutil.make_archive(str(DIST / name), shape.archive_format, DIST, shape.folder))


def passes_its_test(archive: Path, shape: Shape) -> bool:
    """Tests what a user gets: the archive, unpacked far from the checkout."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as elsewhere:
        if shape is WINDOWS:
            shutil.unpack_archive(archive, elsewhere)
        else:
            subprocess.run(["tar", "-xf", archive, "-C", elsewhere], check=True)
        folder = Path(elsewhere, shape.folder)
        if subprocess.call([folder / shape.command, "self-test"], cwd=elsewhere):
            return False
        return shape is not MACOS or not subprocess.call(
            ["codesign", "--verify", "--deep", "--strict", folder]
        )


def main() -> int:
    shape = {"win32": WINDOWS, "darwin": MACOS}.get(sys.platform, LINUX)
    folder = build(shape)
    archive = pack(shape)
    if not passes_its_test(archive, shape):
        archive.unlink()
        print(f"The bundle failed its test, so there is no archive. It is in {folder}.", file=sys.stderr)
        return 1
    unpacked = sum(file.lstat().st_size for file in folder.rglob("*") if not file.is_dir())
    print(
        f"dist/{archive.name}: {archive.stat().st_size / 1e6:.0f} MB, and {unpacked / 1e6:.0f} MB unpacked."
    )
    return 0


if __name__ == "__main__":
    sys.exit(main())
