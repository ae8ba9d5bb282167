"""The manual's pages, read from the files that ship with the app."""

from pathlib import Path

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QColor, QImage, QTextCursor, QTextDocument, QTextTable
from PySide6.QtWidgets import QTextBrowser, QWidget

from manager.basics import platforms
from resources import MANUAL
from ui.desktop.widgets.controls import row
from ui.desktop.widgets.dialogs import Dialog
from ui.desktop.widgets.lists import Line, LineList
from ui.desktop.widgets.room import screen_room
from ui.desktop.widgets.text_size import scaled
from ui.desktop.widgets.theme import colours

_PAGES = (
    "first-campaign",
    "recording",
    "crews",
    "things",
    "corrections",
    "printing",
    "necropolis",
    "wdf",
    "fallout",
    "nomicnecron",
    "house-rules",
    "rulebooks",
    "rulebook-reference",
    "scenarios",
    "table",
    "stalking",
    "terrain",
    "solo",
    "notebook",
    "spreadsheets",
    "sharing",
    "chat",
    "phones",
    "backups",
    "installing",
    "command-line",
)
"""The season, the games, one's own rules, game night, sharing, and then upkeep."""
_PICTURE_WIDTH, _BESIDE_PICTURE = 660, 130


class ManualDialog(Dialog):
    """The pages directly in docs/, beside a list of them."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, "Gravebook manual", "Close", "")
        pages = {path.stem: path for path in sorted(MANUAL.glob("*.md"))}
        order = dict.fromkeys((*_PAGES, *pages))
        spell_keys = platforms.current().spell_keys
        self._texts = {key: spell_keys(pages[key].read_text("utf-8")) for key in order if key in pages}
        self._pages = LineList("Pages", wrap=True, framed=True)
        self._pages.setFixedWidth(min(scaled(250), screen_room(self).width() // 4))
        self._browser = _Browser(openLinks=False)
        self._browser.setAccessibleName("Page")
        self._browser.anchorClicked.connect(self._follow)
        self._pages.chosen.connect(lambda key: self._browser.show_page(self._texts.get(key, "")))
        self._pages.show_lines(
            Line(key, text.partition("\n")[0].lstrip("# ")) for key, text in self._texts.items()
        )
        self.heading.hide()
        self.body.addLayout(row(self._pages, self._browser, spacing=12))
        self.fit(1040, 760)

    def _follow(self, link: QUrl) -> None:
        if link.isRelative() and Path(link.path()).stem in self._texts:
            self._pages.choose(Path(link.path()).stem)


class _Browser(QTextBrowser):
    """Shows a Markdown page of the manual, with its pictures, in the theme's colours."""

    def show_page(self, markdown: str) -> None:
        document = self.document()
        document.setDocumentMargin(16)
        document.setMarkdown(markdown, QTextDocument.MarkdownFeature.MarkdownDialectGitHub)
        _space_out(document)
        for table in (frame for frame in document.rootFrame().childFrames() if isinstance(frame, QTextTable)):
            form = table.format()
            form.setCellPadding(5)
            form.setTopMargin(9)
            form.setBorderBrush(QColor(colours().line))
            table.setFormat(form)
        self.moveCursor(QTextCursor.MoveOperation.Start)

    def loadResource(self, kind: int, name: QUrl | str) -> object:
        picture = QImage(str(MANUAL / QUrl(name).path()))
        width = min(_PICTURE_WIDTH, screen_room(self).width() * 3 // 4 - _BESIDE_PICTURE)
        if picture.width() > width:
            ratio = self.devicePixelRatio()
            picture = picture.scaledToWidth(round(width * ratio), Qt.TransformationMode.SmoothTransformation)
            picture.setDevicePixelRatio(ratio)
        return picture


def _space_out(document: QTextDocument) -> None:
    """Qt's Markdown leaves no room between paragraphs in a font sized in pixels, and never wraps code."""
    block = document.begin()
    while block.isValid():
        cursor, form = QTextCursor(block), block.blockFormat()
        if not cursor.currentTable():
            gap = 1 if form.nonBreakableLines() else 3 if block.textList() else 9
            form.setTopMargin(20 if form.headingLevel() > 1 else gap)
            form.setBottomMargin(gap)
            form.setNonBreakableLines(False)
            cursor.setBlockFormat(form)
        block = block.next()
