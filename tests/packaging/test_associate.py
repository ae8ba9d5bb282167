"""`gravebook associate` on each system. On Windows the registry is the real one, under a scratch key."""

import shutil
import subprocess
import sys
import uuid

import pytest
from PIL import Image

from manager.basics.platforms import LINUX, MACOS, WINDOWS
from tests.support.registry import Registry
from ui import associate
from ui.associate import windows


class Classes:
    """The user's file types."""

    def __init__(self, winreg, root):
        self.winreg, self.root = winreg, root

    def read(self, path, name=""):
        with self.winreg.OpenKey(self.winreg.HKEY_CURRENT_USER, rf"{self.root}\{path}") as key:
            return self.winreg.QueryValueEx(key, name)[0]

    def write(self, path, name, value):
        with self.winreg.CreateKey(self.winreg.HKEY_CURRENT_USER, rf"{self.root}\{path}") as key:
            self.winreg.SetValueEx(key, name, 0, self.winreg.REG_SZ, value)

    def count(self):
        with self.winreg.CreateKey(self.winreg.HKEY_CURRENT_USER, self.root) as key:
            return self.winreg.QueryInfoKey(key)[0]


@pytest.fixture
def classes(monkeypatch, on):
    if sys.platform == "win32":
        import winreg
    else:
        winreg = Registry()
        monkeypatch.setattr(windows, "import_module", {"winreg": winreg}.get)
    on(WINDOWS)
    root = rf"Software\Gravebook-test-{uuid.uuid4()}"
    monkeypatch.setattr(windows, "_CLASSES", root)
    yield Classes(winreg, root)
    windows._delete_tree(winreg, root)


@pytest.fixture
def bundle(tmp_path, monkeypatch):
    folder = tmp_path / "Łucja's games"
    folder.mkdir()
    (folder / "Start Gravebook.exe").touch()
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "executable", str(folder / "gravebook.exe"))
    return folder


def test_the_bundle_registers_its_program_without_a_console(gravebook, classes, bundle):
    assert "HKEY_CURRENT_USER" in gravebook("associate")
    kind, program = classes.read(".gravebook"), bundle / "Start Gravebook.exe"
    assert classes.read(kind) == "Gravebook campaign"
    assert classes.read(rf"{kind}\shell\open\command") == f'"{program}" "%1"'
    assert classes.read(rf"{kind}\DefaultIcon") == f"{program},0"


def test_an_installation_registers_pythonw_with_our_icon(gravebook, classes, tmp_path, monkeypatch, qapp):
    (tmp_path / "pythonw.exe").touch()
    monkeypatch.setattr(sys, "executable", str(tmp_path / "python.exe"))
    gravebook("associate")
    command = classes.read(r"Gravebook.Campaign\shell\open\command")
    assert command == f'"{tmp_path / "pythonw.exe"}" -P -m ui "%1"'
    with Image.open(classes.read(r"Gravebook.Campaign\DefaultIcon").removesuffix(",0")) as icon:
        assert (icon.format, icon.size) == ("ICO", (256, 256))


def test_removing_leaves_no_key_and_can_be_repeated(gravebook, classes, bundle):
    gravebook("associate")
    assert classes.count() == 2
    for _ in range(2):
        gravebook("associate --remove")
        assert classes.count() == 0


def test_removing_keeps_what_another_program_registered(gravebook, classes, bundle):
    gravebook("associate")
    classes.write(".gravebook", "", "Browser.Database")
    classes.write(r".gravebook\OpenWithProgids", "Browser.Database", "")
    gravebook("associate --remove")
    assert classes.read(".gravebook") == "Browser.Database"
    assert classes.read(r".gravebook\OpenWithProgids", "Browser.Database") == ""
    with pytest.raises(FileNotFoundError):
        classes.read(r".gravebook\OpenWithProgids", "Gravebook.Campaign")


def test_a_locked_registry_is_a_plain_refusal(gravebook, classes, bundle, monkeypatch):
    def deny(*_):
        raise PermissionError(13, "Access is denied")

    monkeypatch.setattr(classes.winreg, "CreateKey", deny)
    assert "opens campaigns: access is denied." in gravebook.refused("associate")


@pytest.mark.parametrize(("platform", "offered"), [(WINDOWS, True), (LINUX, True), (MACOS, False)])
def test_where_it_is_offered(on, platform, offered):
    on(platform)
    assert associate.available() is offered


def test_a_mac_is_told_that_the_app_needs_none(gravebook, on):
    on(MACOS)
    assert "Gravebook.app" in gravebook.refused("associate")


@pytest.mark.skipif(sys.platform != "linux", reason="the desktop files are for Linux")
def test_the_desktop_files_are_installed_and_removed(gravebook, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    gravebook("associate")
    launcher = tmp_path / "applications" / "org.gravebook.Gravebook.desktop"
    assert f'Exec="{sys.executable}" -P -m ui %f' in launcher.read_text()
    if shutil.which("desktop-file-validate"):
        subprocess.run(["desktop-file-validate", launcher], check=True)
    gravebook("associate --remove")
    assert list(tmp_path.rglob("org.gravebook.*")) == []
