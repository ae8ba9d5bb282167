# One PyInstaller spec for Linux, macOS and Windows. `dev.py bundle` runs it.
import re
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_submodules

ROOT = Path(SPECPATH).parent
ICON = str(ROOT / "build" / "gravebook.png")

FONTS = ("FiraGO_Regular", "FiraGO_Bold", "FiraGO_Italic", "NotoSans_Regular", "CascadiaMono_Regular")
EXCLUDED_MODULES = [
    *(name for name in collect_submodules("pymupdf_fonts") if "." in name and not name.endswith(FONTS)),
    # readline is under the GPL, and nothing here prompts.
    *("readline", "tkinter", "curses", "setuptools", "pkg_resources", "pydoc_data", "ssl", "_ssl", "_hashlib"),
    *("mypy", "pytest", "hypothesis", "cryptography", "numpy", "rich", "pygments", "markdown_it"),
    *("PySide6.QtNetwork", "PySide6.QtDBus", "PySide6.QtOpenGL", "PySide6.QtQml", "PySide6.QtQuick"),
    *("PIL._avif", "PIL.AvifImagePlugin", "PIL._imagingtk", "PIL.ImageTk", "PIL.ImageQt"),
]
UNUSED_FILES = re.compile(
    r"Qt6?(Network|Qml|Quick|Pdf|VirtualKeyboard|EglFS|EglFs)|opengl32sw|readline"
    r"|[/\\](translations|tls|networkinformation|generic|egldeviceintegrations)[/\\]"
    r"|q(eglfs|linuxfb|minimalegl|vnc|vkkhrdisplay|gtk3|pdf|tiff|tga|wbmp|icns|gif)\b"
    r"|libavif"
)
# Of a Linux system's libraries, only those that a desktop may lack. The rest must match its drivers and printers.
SYSTEM_FOLDERS = ("/lib", "/usr/lib")
CARRIED = re.compile(r"lib(xcb-(cursor|icccm|image|keysyms|render-util|util|shape|xkb)|xkbcommon|sqlite3|ffi|bz2|lzma)")


def wanted(name, source, kind):
    from_system = kind == "BINARY" and source.startswith(SYSTEM_FOLDERS) and "python" not in source
    return not UNUSED_FILES.search(name) and (not from_system or CARRIED.match(name))


analysis = Analysis(
    [str(ROOT / "ui" / "__main__.py")],
    pathex=[str(ROOT)],
    # Games, and the names in `manager.__all__`, are imported by name.
    hiddenimports=[*collect_submodules("manager"), "reportlab.pdfbase.cidfonts"],
    datas=[
        (str(ROOT / "resources" / "rules"), "resources/rules"),
        (str(ROOT / "resources" / "icons"), "resources/icons"),
        (str(ROOT / "resources" / "window.qss"), "resources"),
        (str(ROOT / "docs"), "resources/manual"),
        (str(ROOT / "packaging" / "linux"), "resources/linux"),
        # Alembic reads its scripts as files.
        (str(ROOT / "manager/store/migrations/env.py"), "manager/store/migrations"),
        (str(ROOT / "manager/store/migrations/versions/*.py"), "manager/store/migrations/versions"),
    ],
    excludes=EXCLUDED_MODULES,
)
binaries = [entry for entry in analysis.binaries if wanted(*entry)]
datas = [entry for entry in analysis.datas if wanted(*entry)]
archive = PYZ(analysis.pure)


def program(name, console):
    icon = None if sys.platform == "linux" else ICON
    return EXE(archive, analysis.scripts, exclude_binaries=True, name=name, console=console, icon=icon)


# Only Windows and macOS tell a console program from a windowed one.
programs = [program("gravebook", True)]
if sys.platform != "linux":
    programs.insert(0, program("gravebook-window", False))
folder = COLLECT(*programs, binaries, datas, name="gravebook")
if sys.platform == "darwin":
    kind = {"CFBundleTypeName": "Gravebook campaign", "CFBundleTypeExtensions": ["gravebook"]}
    BUNDLE(
        folder,
        name="Gravebook.app",
        icon=ICON,
        bundle_identifier="org.gravebook.Gravebook",
        info_plist={"CFBundleDocumentTypes": [kind | {"CFBundleTypeRole": "Editor"}], "LSBackgroundOnly": False},
    )
