"""Builds the folder and the archive for people without Python, and has the result test itself."""

import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from contextlib import suppress
from importlib import metadata
from pathlib import Path

import manager
from ui.desktop.launch import allow_offscreen, application

ROOT = Path(__file__).resolve().parent.parent
DIST, BUILD = ROOT / "dist", ROOT / "build"
FOLDER = DIST / "gravebook"
_LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice|\bofl\b", re.IGNORECASE)


def draw_icon() -> None:
    """PyInstaller makes each platform's icon from a PNG."""
    allow_offscreen()
    BUILD.mkdir(exist_ok=True)
    application("light").windowIcon().pixmap(512, 512).save(str(BUILD / "gravebook.png"))


def strip_symbols() -> None:
    """Only what was built plainly: a library that was patched into a wheel may not survive it."""
    if sys.platform == "linux" and shutil.which("strip"):
        libraries = [file for file in FOLDER.rglob("*.so*") if not file.is_symlink()]
        wanted = [file for file in libraries if re.search(r"libpython|lib-dynload|sqlalchemy", str(file))]
        subprocess.run(["strip", "--strip-unneeded", *wanted], check=True)


def gather_licences(target: Path) -> None:
    pins = (ROOT / "packaging" / "pins" / "app.txt").read_text().splitlines()
    target.mkdir()
    index = []
    for name in dict.fromkeys(line.partition("==")[0] for line in pins):
        with suppress(metadata.PackageNotFoundError):
            index.append(_copy_licences(metadata.distribution(name), target / name))
    python = Path(sysconfig.get_path("stdlib"), "LICENSE.txt"), Path(sys.base_prefix, "LICENSE.txt")
    for text in [path for path in python if path.exists()][:1]:
        shutil.copy(text, target / "Python.txt")
    # The Qt wheels carry no copy of the licence that they are under.
    for name in ("LGPL-3", "GPL-3"):
        with suppress(FileNotFoundError):
            shutil.copy(Path("/usr/share/common-licenses", name), target / f"{name}.txt")
    _copy_system_licences(target)
    note = "Qt is used under the LGPL, version 3 (gnu.org/licenses). Its libraries here can be replaced."
    (target / "README.txt").write_text("\n".join([*index, "", note, ""]), encoding="utf-8")


def _copy_system_licences(target: Path) -> None:
    carried = [f"*/{file.name}" for file in FOLDER.glob("_internal/lib*.so*") if not file.is_symlink()]
    if shutil.which("dpkg"):
        owners = subprocess.run(["dpkg", "--search", *carried], capture_output=True, text=True).stdout
        for package in {line.partition(":")[0] for line in owners.splitlines()}:
            with suppress(FileNotFoundError):
                shutil.copy(Path("/usr/share/doc", package, "copyright"), target / f"{package}.txt")


def _copy_licences(package: metadata.Distribution, target: Path) -> str:
    for file in package.files or ():
        if _LICENCE_FILE.search(str(file)) and file.suffix not in (".py", ".pyc"):
            target.mkdir(exist_ok=True)
            shutil.copy(str(file.locate()), target / "-".join(file.parts[1:]))
    about = package.metadata
    terms = about.get_all("License-Expression") or about.get_all("License") or ["see its folder"]
    return f"{package.name} {package.version}: {terms[0].splitlines()[0]}"


def main() -> int:
    draw_icon()
    spec = ROOT / "packaging" / "gravebook.spec"
    build = ["--noconfirm", "--clean", "--log-level=WARN", f"--distpath={DIST}", f"--workpath={BUILD}"]
    subprocess.run([sys.executable, "-m", "PyInstaller", *build, spec], check=True)
    strip_symbols()
    shutil.copy(ROOT / "LICENSE", FOLDER)
    gather_licences(FOLDER / "licences")
    if subprocess.call([FOLDER / "gravebook", "self-test"], cwd=DIST):
        return 1
    name = f"gravebook-{manager.__version__}-{sys.platform}-{platform.machine()}".lower()
    content = "Gravebook.app" if sys.platform == "darwin" else FOLDER.name
    if sys.platform == "darwin":
        shutil.copytree(FOLDER / "licences", DIST / content / "Contents" / "Resources" / "licences")
    archive = Path(
        shutil.make_archive(str(DIST / name), "zip" if sys.platform == "win32" else "gztar", DIST, content)
    )
    unpacked = sum(file.lstat().st_size for file in FOLDER.rglob("*") if not file.is_dir())
    print(f"{archive}: {archive.stat().st_size / 1e6:.0f} MB, and {unpacked / 1e6:.0f} MB unpacked.")
    return 0


if __name__ == "__main__":
    sys.exit(main())
