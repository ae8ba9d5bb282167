"""The registry keys that give Windows the file type. They are the user's own, and need no administrator."""

import ctypes
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib import import_module
from pathlib import Path
from typing import Any

from manager.basics.errors import Refusal
from manager.files.folders import user_folder
from manager.files.writing import SUFFIX, write_refusal

# The bundle's program without a console. Windows ignores case, and gravebook.exe is the command line.
WINDOWED_PROGRAM = "Start Gravebook"

_CLASSES = r"Software\Classes"
_FILE_TYPE = "Gravebook.Campaign"
_DEFAULT = ""  # The name of a key's own value.
_ASSOCIATIONS_CHANGED = 0x08000000


def register() -> list[str]:
    """Writes the keys that make this installation open campaigns, and gives their names."""
    command, icon = _opener()
    values = (
        (_FILE_TYPE, _DEFAULT, "Gravebook campaign"),
        (rf"{_FILE_TYPE}\DefaultIcon", _DEFAULT, f"{icon},0"),
        (rf"{_FILE_TYPE}\shell\open", "FriendlyAppName", "Gravebook"),
        (rf"{_FILE_TYPE}\shell\open\command", _DEFAULT, f'{command} "%1"'),
        (SUFFIX, _DEFAULT, _FILE_TYPE),
        (rf"{SUFFIX}\OpenWithProgids", _FILE_TYPE, ""),
    )
    with _registry() as winreg:
        for path, name, value in values:
            with winreg.CreateKey(winreg.HKEY_CURRENT_USER, rf"{_CLASSES}\{path}") as key:
                winreg.SetValueEx(key, name, 0, winreg.REG_SZ, value)
    return _key_names()


def unregister() -> list[str]:
    """Deletes Gravebook's keys, and gives their names. What another program added to them stays."""
    extension = rf"{_CLASSES}\{SUFFIX}"
    with _registry() as winreg:
        _delete_tree(winreg, rf"{_CLASSES}\{_FILE_TYPE}")
        with suppress(FileNotFoundError), _open(winreg, rf"{extension}\OpenWithProgids") as key:
            winreg.DeleteValue(key, _FILE_TYPE)
        with suppress(FileNotFoundError), _open(winreg, extension) as key:
            if winreg.QueryValueEx(key, _DEFAULT)[0] == _FILE_TYPE:
                winreg.DeleteValue(key, _DEFAULT)
        _delete_if_empty(winreg, rf"{extension}\OpenWithProgids")
        _delete_if_empty(winreg, extension)
    with suppress(OSError):
        _icon_file().unlink()
    return _key_names()


def _key_names() -> list[str]:
    return [rf"HKEY_CURRENT_USER\{_CLASSES}\{name}" for name in (_FILE_TYPE, SUFFIX)]


def _opener() -> tuple[str, Path]:
    """The command that opens this very installation with no console, and the file that holds its icon."""
    running = Path(sys.executable)
    if getattr(sys, "frozen", False):
        program = running.with_name(f"{WINDOWED_PROGRAM}.exe")
        program = program if program.exists() else running
        return f'"{program}"', program
    python = running.with_name("pythonw.exe")
    return f'"{python if python.exists() else running}" -P -m ui', _draw_icon()


def _icon_file() -> Path:
    return user_folder("settings") / "gravebook.ico"


def _draw_icon() -> Path:
    """Saves Gravebook's icon to a file. Outside the bundle, Python's own icon would mark every campaign."""
    from ui.desktop.widgets.application import start_qt
    from ui.desktop.widgets.icons import app_icon

    path = _icon_file()
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise write_refusal(path, error) from None
    start_qt()
    app_icon().pixmap(256, 256).save(str(path))
    return path


@contextmanager
def _registry() -> Iterator[Any]:
    """Gives `winreg`, which only Windows has, and afterwards has Explorer show the change at once."""
    try:
        yield import_module("winreg")
    except OSError as error:
        cause = (error.strerror or str(error)).lower().rstrip(".")
        raise Refusal(f"Cannot change which program opens campaigns: {cause}.") from None
    if libraries := getattr(ctypes, "windll", None):
        libraries.shell32.SHChangeNotify(_ASSOCIATIONS_CHANGED, 0, None, None)


def _open(winreg: Any, path: str) -> Any:
    return winreg.OpenKey(winreg.HKEY_CURRENT_USER, path, 0, winreg.KEY_READ | winreg.KEY_WRITE)


def _delete_tree(winreg: Any, path: str) -> None:
    """Deletes a key and all below it, the deepest first: Windows deletes only a key with none below it."""
    with suppress(FileNotFoundError):
        with _open(winreg, path) as key:
            children = [winreg.EnumKey(key, index) for index in range(winreg.QueryInfoKey(key)[0])]
        for child in children:
            _delete_tree(winreg, rf"{path}\{child}")
        winreg.DeleteKey(winreg.HKEY_CURRENT_USER, path)


def _delete_if_empty(winreg: Any, path: str) -> None:
    with suppress(FileNotFoundError):
        with _open(winreg, path) as key:
            children, values, _ = winreg.QueryInfoKey(key)
        if not children and not values:
            winreg.DeleteKey(winreg.HKEY_CURRENT_USER, path)
