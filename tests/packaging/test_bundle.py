"""What each system's bundle is made of. PyInstaller builds only for its own, so here it is a recorder."""

import inspect
import plistlib
import re
import runpy
import sys
from importlib import metadata
from pathlib import Path
from types import SimpleNamespace
from unittest import mock

import pytest
from pymupdf_fonts import fontbuffers
from PySide6.QtWidgets import QLabel
from reportlab.lib import rl_accel

import manager
from manager.printing.pdf.fonts import SPARE_FACES, SYMBOL_FACES, Face
from ui.associate.windows import WINDOWED_PROGRAM
from ui.desktop.app.help.about import show_about
from ui.desktop.widgets.dialogs import Dialog

ROOT = Path(__file__).parent.parent.parent


def run_spec(platform, binaries=()):
    tools = mock.Mock()
    tools.collect_submodules.return_value = []
    tools.Analysis.return_value = SimpleNamespace(binaries=binaries, datas=[], pure=[], scripts=[])
    modules = {"PyInstaller.utils.hooks": tools, "PyInstaller.utils.win32": tools}
    names = {name: getattr(tools, name) for name in ("Analysis", "PYZ", "EXE", "COLLECT", "BUNDLE")}
    with mock.patch.dict(sys.modules, modules), mock.patch.object(sys, "platform", platform):
        runpy.run_path(str(ROOT / "packaging/gravebook.spec"), names | {"SPECPATH": str(ROOT / "packaging")})
    return tools


def programs(tools):
    return {call.kwargs["name"]: call.kwargs for call in tools.EXE.call_args_list}


@pytest.mark.parametrize("platform", ["linux", "win32", "darwin"])
def test_every_bundle_has_the_command_and_no_names_that_differ_only_by_case(platform):
    tools = run_spec(platform)
    assert programs(tools)["gravebook"]["console"]
    assert len({name.lower() for name in programs(tools)}) == tools.EXE.call_count


def test_windows_gets_one_program_with_the_icon_and_no_console():
    tools = run_spec("win32")
    made = programs(tools)
    assert made["Start Gravebook"]["console"] is False
    assert [name for name in made if made[name]["icon"] != "NONE"] == ["Start Gravebook"]
    assert all(program["version"] for program in made.values())
    tools.versioninfo.StringStruct.assert_any_call("ProductVersion", manager.__version__)
    assert f'"{WINDOWED_PROGRAM}"' in (ROOT / "packaging/windows/Read me.txt").read_text("ascii")


def test_parts_of_windows_are_left_to_windows():
    names = "ucrtbase.dll", "api-ms-win-crt-heap-l1-1-0.dll", "MSCMS.dll", "VCRUNTIME140.dll"
    tools = run_spec("win32", [(name, rf"C:\Tools\{name}", "BINARY") for name in names])
    assert [name for name, *_ in tools.COLLECT.call_args.args[-2]] == ["VCRUNTIME140.dll"]


def test_a_python_that_brings_its_own_expat_keeps_it(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "base_prefix", str(tmp_path))
    found = [("libexpat.so.1", "/lib/libexpat.so.1", "BINARY")]
    assert run_spec("linux", found).COLLECT.call_args.args[-2] == []
    own = tmp_path / "lib" / "libexpat.so.1"
    own.parent.mkdir()
    own.touch()
    assert run_spec("linux", found).COLLECT.call_args.args[-2] == [(own.name, str(own), "BINARY")]


def test_the_mac_app_starts_the_window_with_its_version_and_in_retina():
    tools = run_spec("darwin")
    app = tools.BUNDLE.call_args.kwargs
    about = plistlib.loads(plistlib.dumps(app["info_plist"]))
    assert programs(tools)[about["CFBundleExecutable"]]["console"] is False
    assert app["version"] == about["CFBundleVersion"] == manager.__version__
    assert (about["NSHighResolutionCapable"], about["LSBackgroundOnly"]) == (True, False)
    (declared,) = about["UTExportedTypeDeclarations"]
    assert declared["UTTypeTagSpecification"] == {"public.filename-extension": ["gravebook"]}
    assert about["CFBundleDocumentTypes"][0]["LSItemContentTypes"] == [declared["UTTypeIdentifier"]]


@pytest.fixture
def bundle(script, tmp_path, monkeypatch, qapp):
    module = script("bundle")
    monkeypatch.setattr(module, "DIST", tmp_path / "dist")
    monkeypatch.setattr(module, "BUILD", tmp_path / "build")
    return module


def test_the_mac_app_has_its_licences_when_it_is_signed_and_is_not_touched_after(bundle, monkeypatch):
    def freeze():
        assert (bundle.BUILD / "licences" / "LGPL-3.txt").exists()
        (bundle.DIST / "Gravebook.app").mkdir(parents=True)

    monkeypatch.setattr(bundle, "freeze", freeze)
    assert list(bundle.build(bundle.MACOS).iterdir()) == []
    assert (str(ROOT / "build" / "licences"), "licences") in run_spec("darwin").Analysis.call_args.kwargs[
        "datas"
    ]


@pytest.mark.parametrize("system", ["LINUX", "WINDOWS"])
def test_a_folder_has_the_licences_wherever_it_is_built(bundle, monkeypatch, system):
    monkeypatch.setattr(bundle, "freeze", lambda: (bundle.DIST / "gravebook").mkdir(parents=True))
    monkeypatch.setenv("PATH", "")
    folder = bundle.build(getattr(bundle, system)) / "licences"

    def text(name):
        return " ".join((folder / name).read_text("utf-8").split())

    assert text("LGPL-3.txt").startswith("GNU LESSER GENERAL PUBLIC LICENSE Version 3")
    assert text("GPL-3.txt").startswith("GNU GENERAL PUBLIC LICENSE Version 3")
    assert text("Gravebook.txt").startswith("MIT License")
    assert "Python Software Foundation" in text("Python.txt")
    assert "and python-bidi are used under the GNU Lesser" in text("README.txt")
    assert "see its folder" not in text("README.txt")


def test_qts_commercial_notice_is_left_out(script, tmp_path, monkeypatch):
    """The wheel here has the files that Qt's wheel for Windows has, and one licence more."""
    about = tmp_path / "shiboken6-6.12.1.dist-info"
    (about / "licenses").mkdir(parents=True)
    (about / "METADATA").write_text("Name: shiboken6\nVersion: 6.12.1\nLicense-Expression: LGPL-3.0-only\n")
    names = "LicenseRef-Qt-Commercial.txt", "Other.txt"
    for name in names:
        (about / "licenses" / name).touch()
    (about / "RECORD").write_text("".join(f"{about.name}/licenses/{name},,\n" for name in names))
    real = metadata.distribution
    monkeypatch.setattr(
        metadata,
        "distribution",
        lambda name: metadata.Distribution.at(about) if name == "shiboken6" else real(name),
    )
    script("licences").gather(tmp_path / "out")
    assert [file.name for file in (tmp_path / "out" / "shiboken6").iterdir()] == ["licenses-Other.txt"]
    assert list((tmp_path / "out").rglob("*Commercial*")) == []


def test_every_font_that_printing_uses_is_bundled():
    spec = (ROOT / "packaging/gravebook.spec").read_text("utf-8")
    for name in (*Face, *SPARE_FACES, *SYMBOL_FACES):
        module = re.search(r"\w+_(Regular|BoldItalic|Bold|Italic)", inspect.getsource(fontbuffers[name]))[0]
        assert f'"{module}"' in spec


def test_reportlabs_fast_routines_are_bundled():
    """ReportLab imports them inside `exec`, where PyInstaller cannot see it."""
    assert rl_accel.fp_str.__module__ in run_spec("linux").Analysis.call_args.kwargs["hiddenimports"]


def test_about_credits_qt_and_python_bidi_under_the_lgpl(user):
    show_about(user.window)
    (dialog,) = user.window.findChildren(Dialog)
    words = " ".join(label.text() for label in dialog.findChildren(QLabel))
    assert "Qt for Python and python-bidi" in words
    assert "LGPL" in words
    dialog.reject()
