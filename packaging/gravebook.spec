# One PyInstaller spec for Linux, macOS and Windows. `dev.py bundle` runs it.
import re
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_submodules

import manager
from ui.associate.windows import WINDOWED_PROGRAM

ROOT = Path(SPECPATH).parent
ICON = str(ROOT / "build" / "gravebook.png")
LICENCES = str(ROOT / "build" / "licences")
COPYRIGHT = re.search(r"Copyright.*", (ROOT / "LICENSE").read_text("utf-8"))[0]
APP_ID = "org.gravebook.Gravebook"

FONTS = (
    *("FiraGO_Regular", "FiraGO_Bold", "FiraGO_Italic", "FiraGO_BoldItalic", "CascadiaMono_Regular"),
    *("NotoSans_Regular", "NotoSansSymbols_Regular", "NotoSansSymbols2_Regular"),
)
EXCLUDED_MODULES = [
    *(name for name in collect_submodules("pymupdf_fonts") if "." in name and not name.endswith(FONTS)),
    # readline is under the GPL, and nothing here prompts.
    *("readline", "tkinter", "curses", "setuptools", "pkg_resources", "pydoc_data", "ssl", "_ssl", "_hashlib"),
    *("mypy", "pytest", "hypothesis", "cryptography", "numpy", "rich", "pygments"),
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
# Parts of Windows 10. A copy that was found on the builder's PATH would stand in front of the user's own.
PART_OF_WINDOWS = re.compile(r"(api-ms-win-.*|ucrtbase|mscms|icuuc|icu)\.dll", re.IGNORECASE)

def wanted(name, source, kind):
    if PART_OF_WINDOWS.fullmatch(name):
        return False
    from_system = kind == "BINARY" and source.startswith(SYSTEM_FOLDERS) and "python" not in source
    return not UNUSED_FILES.search(name) and (not from_system or CARRIED.match(name))

def with_pythons_expat(name, source, kind):
    """Qt's fonts lead PyInstaller to the system's expat, which is too old for a Python that brings its own."""
    own = Path(sys.base_prefix, "lib", name)
    return name, (str(own) if name.startswith("libexpat.so") and own.exists() else source), kind

analysis = Analysis(
    [str(ROOT / "ui" / "__main__.py")],
    pathex=[str(ROOT)],
    # Games, and the names in `manager.__all__`, are imported by name. So are ReportLab's bar codes.
    hiddenimports=[
        *collect_submodules("manager"),
        *collect_submodules("reportlab.graphics.barcode"),
        "reportlab.pdfbase.cidfonts",
        # ReportLab's fast routines. Without them it silently falls back on slower ones.
        "_rl_accel",
    ],
    datas=[
        (str(ROOT / "resources" / "rules"), "resources/rules"),
        (str(ROOT / "resources" / "rulebooks"), "resources/rulebooks"),
        (str(ROOT / "resources" / "icons"), "resources/icons"),
        (str(ROOT / "resources" / "page"), "resources/page"),
        (str(ROOT / "resources" / "window.qss"), "resources"),
        (str(ROOT / "resources" / "woodcuts.toml"), "resources"),
        (str(ROOT / "docs" / "*.md"), "resources/manual"),
        (str(ROOT / "docs" / "images"), "resources/manual/images"),
        (str(ROOT / "packaging" / "linux"), "resources/linux"),
        # Alembic reads its scripts as files.
        (str(ROOT / "manager/store/migrations/env.py"), "manager/store/migrations"),
        (str(ROOT / "manager/store/migrations/versions/*.py"), "manager/store/migrations/versions"),
        # A Mac app is signed as it is made, and nothing can be added afterwards.
        *([(LICENCES, "licences")] if sys.platform == "darwin" else []),
    ],
    excludes=EXCLUDED_MODULES,
    # As files, since the LGPL lets the user replace it.
    module_collection_mode={"bidi": "py"},
)
found = [with_pythons_expat(*entry) for entry in analysis.binaries]
binaries = [entry for entry in found if wanted(*entry)]
datas = [entry for entry in analysis.datas if wanted(*entry)]
archive = PYZ(analysis.pure)

def program(name, **options):
    return EXE(archive, analysis.scripts, exclude_binaries=True, name=name, **options)

def collect(*programs):
    return COLLECT(*programs, binaries, datas, name="gravebook")

def windows_version(name, description):
    """What Explorer shows under Properties. The description also names the program in the task bar."""
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, re.match(r"(\d+)\.(\d+)\.(\d+)", manager.__version__).groups()), 0)
    strings = {
        "FileDescription": description,
        "FileVersion": manager.__version__,
        "LegalCopyright": COPYRIGHT,
        "OriginalFilename": f"{name}.exe",
        "ProductName": "Gravebook",
        "ProductVersion": manager.__version__,
    }
    english, unicode = 0x0409, 1200
    table = info.StringTable(f"{english:04X}{unicode:04X}", [info.StringStruct(*pair) for pair in strings.items()])
    return info.VSVersionInfo(
        ffi=info.FixedFileInfo(filevers=numbers, prodvers=numbers),
        kids=[info.StringFileInfo([table]), info.VarFileInfo([info.VarStruct("Translation", [english, unicode])])],
    )

def make_windows_folder():
    """Only the program to double-click has the icon."""
    collect(
        program("gravebook", console=True, icon="NONE", version=windows_version("gravebook", "Gravebook command line")),
        program(WINDOWED_PROGRAM, console=False, icon=ICON, version=windows_version(WINDOWED_PROGRAM, "Gravebook")),
    )

def make_mac_app():
    campaign = "org.gravebook.campaign"
    BUNDLE(
        collect(program("gravebook", console=True), program("gravebook-window", console=False, icon=ICON)),
        name="Gravebook.app",
        icon=ICON,
        bundle_identifier=APP_ID,
        version=manager.__version__,
        info_plist={
            # Left to itself, PyInstaller starts the first program by name, which is the console one.
            "CFBundleExecutable": "gravebook-window",
            "CFBundleVersion": manager.__version__,
            "LSBackgroundOnly": False,
            "LSMinimumSystemVersion": "14.0",
            "NSHighResolutionCapable": True,
            "NSHumanReadableCopyright": COPYRIGHT,
            "CFBundleDocumentTypes": [
                {
                    "CFBundleTypeName": "Gravebook campaign",
                    "CFBundleTypeRole": "Editor",
                    "LSHandlerRank": "Owner",
                    "LSItemContentTypes": [campaign],
                }
            ],
            "UTExportedTypeDeclarations": [
                {
                    "UTTypeIdentifier": campaign,
                    "UTTypeDescription": "Gravebook campaign",
                    "UTTypeConformsTo": ["public.data", "public.content"],
                    "UTTypeTagSpecification": {"public.filename-extension": ["gravebook"]},
                }
            ],
        },
    )

if sys.platform == "win32":
    make_windows_folder()
elif sys.platform == "darwin":
    make_mac_app()
else:
    # Linux does not tell a console program from a windowed one.
    collect(program("gravebook", console=True))
