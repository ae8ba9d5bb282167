"""Gathers the licences that a bundle must carry."""

import re
import shutil
import subprocess
import sys
import sysconfig
from contextlib import suppress
from importlib import metadata
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
_LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice|\bofl\b", re.IGNORECASE)
# Qt's wheels for Windows carry the notice for its paying customers, which is not the licence used here.
_NOT_OUR_TERMS = "LicenseRef-Qt-Commercial"
# Qt's wheels carry no copy of the LGPL, nor of the GPL that it adds to. python-bidi's have both, everywhere.
_GNU_TEXTS = {"COPYING.LESSER": "LGPL-3.txt", "COPYING": "GPL-3.txt"}
_NOTE = """\
Qt, Qt for Python (PySide6 and shiboken6) and python-bidi are used under the GNU Lesser General Public
License, version 3: see LGPL-3.txt and GPL-3.txt. They are unchanged, and are separate files that you may
replace. Their makers publish the source, at qt.io and at github.com/MeirKriheli/python-bidi.
"""


def gather(target: Path) -> None:
    """Gravebook's, Python's and each package's. All come from the environment, so any system can build."""
    target.mkdir(parents=True)
    shutil.copy(ROOT / "LICENSE", target / "Gravebook.txt")
    shutil.copy(_python_licence(), target / "Python.txt")
    packages = _installed_pins()
    for name, package in packages.items():
        _copy_package_licences(package, target / name)
    bidi_files = {file.name: file for file in packages["python-bidi"].files or ()}
    for source, name in _GNU_TEXTS.items():
        shutil.copy(str(bidi_files[source].locate()), target / name)
    index = [f"{package.name} {package.version}: {_terms(package)}" for package in packages.values()]
    (target / "README.txt").write_text("\n".join([*index, "", _NOTE]), encoding="utf-8")


def add_system_licences(libraries: list[Path], target: Path) -> None:
    """For the libraries that a Linux bundle takes from the system, where dpkg can name their packages."""
    if not (libraries and shutil.which("dpkg")):
        return
    patterns = [f"*/{library.name}" for library in libraries]
    owners = subprocess.run(["dpkg", "--search", *patterns], capture_output=True, text=True).stdout
    for package in {line.partition(":")[0] for line in owners.splitlines()}:
        with suppress(FileNotFoundError):
            shutil.copy(Path("/usr/share/doc", package, "copyright"), target / f"{package}.txt")


def _python_licence() -> Path:
    places = (
        Path(sysconfig.get_path("stdlib"), "LICENSE.txt"),
        Path(sys.base_prefix, "LICENSE.txt"),  # Windows
        Path(sys.base_prefix, "LICENSE_PYTHON.txt"),  # conda on Windows
    )
    for path in places:
        if path.exists():
            return path
    sys.exit(f"The bundle must carry Python's licence, and there is no {places[0]}.")


def _installed_pins() -> dict[str, metadata.Distribution]:
    """Some pins are for another system, and are not installed."""
    packages = {}
    for line in (ROOT / "packaging" / "pins" / "app.txt").read_text("utf-8").splitlines():
        name = line.partition("==")[0]
        with suppress(metadata.PackageNotFoundError):
            packages[name] = metadata.distribution(name)
    return packages


def _copy_package_licences(package: metadata.Distribution, target: Path) -> None:
    for file in package.files or ():
        is_licence = _LICENCE_FILE.search(str(file)) and file.suffix not in (".py", ".pyc")
        if is_licence and _NOT_OUR_TERMS not in file.name:
            target.mkdir(exist_ok=True)
            shutil.copy(str(file.locate()), target / "-".join(file.parts[1:]))


def _terms(package: metadata.Distribution) -> str:
    about = package.metadata
    stated: list[str] = about.get_all("License-Expression") or about.get_all("License") or []
    classifiers: list[str] = about.get_all("Classifier") or []
    classified = [line.rpartition(" :: ")[2] for line in classifiers if line.startswith("License ::")]
    return (stated or classified or ["see its folder"])[0].splitlines()[0]
