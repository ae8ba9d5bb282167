"""packaging/dev.py, which must work before anything is installed."""

import ast
import os
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent.parent


def test_an_old_python_is_told_its_age(script, monkeypatch):
    dev = script("dev")
    monkeypatch.setattr(dev, "OLDEST_PYTHON", (9, 0))
    with pytest.raises(SystemExit, match=r"needs Python 3\.11 or later, and this is 3\."):
        dev.main("run")


def test_a_macs_own_python_can_load_it(script):
    """Python 3.9 fails on `Path | None`, unless annotations stay text."""
    for name in ("chromium.py", "dev.py", "qt_libraries.py"):
        ast.parse((ROOT / "packaging" / name).read_text("utf-8"), feature_version=(3, 9))
    assert script("dev").call.__annotations__["cwd"] == "Path | None"


@pytest.mark.parametrize("packages", ["Lib/site-packages", "lib/python3.11/site-packages"])
def test_the_link_to_the_checkout_reads_the_same_in_any_code_page(script, tmp_path, monkeypatch, packages):
    dev, checkout = script("dev"), tmp_path / "Łucja"
    note = checkout / ".venv" / packages / "_editable_impl_gravebook.pth"
    note.parent.mkdir(parents=True)
    monkeypatch.setattr(dev, "ROOT", checkout)
    monkeypatch.setattr(dev, "ENVIRONMENT", checkout / ".venv")
    monkeypatch.setattr(dev, "install", lambda *_: note.write_text(str(checkout), encoding="utf-8"))
    dev.link_checkout()
    assert (note.parent / note.read_text("ascii").strip()).samefile(checkout)


@pytest.mark.parametrize(
    ("library", "package"),
    [
        ("libxcb-icccm.so.4", "libxcb-icccm4"),
        ("libEGL.so.1", "libegl1"),
        ("libdbus-1.so.3", "libdbus-1-3"),
        ("libxkbcommon-x11.so.0", "libxkbcommon-x11-0"),
        ("libglib-2.0.so.0", "libglib2.0-0"),
    ],
)
def test_a_missing_library_is_named_by_its_package(script, library, package):
    assert script("qt_libraries").debian_package(library) == package


@pytest.mark.skipif(os.name != "posix", reason="The tests in a browser need Linux or macOS.")
@pytest.mark.parametrize("is_root", [True, False])
def test_root_gets_chromium_and_others_get_the_command(script, monkeypatch, capsys, is_root):
    chromium, programs = script("chromium"), {"apt-get"}
    monkeypatch.setattr(chromium.shutil, "which", lambda name: name if name in programs else None)
    monkeypatch.setattr(chromium.os, "geteuid", lambda: 0 if is_root else 1000)
    monkeypatch.setattr(chromium.subprocess, "call", lambda command, **_: programs.add(command[-1]))
    chromium.provide()
    assert ("chromium" in programs) == is_root
    assert ("sudo apt-get install" in capsys.readouterr().err) != is_root
