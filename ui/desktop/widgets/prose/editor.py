"""The editor of a `Prose` field: a toolbar, the text or its preview, and a word of warning."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QPushButton, QSizePolicy, QStackedWidget

from manager.basics import limits, platforms
from manager.basics.english import listed
from manager.basics.errors import Cancelled, Refusal
from manager.basics.names import quoted
from manager.fields.prose import Prose
from ui.desktop.widgets.controls import Label, button, column, row, tip
from ui.desktop.widgets.dialogs import choose_file
from ui.desktop.widgets.forms.editor import Editor
from ui.desktop.widgets.icons import icon
from ui.desktop.widgets.jobs import run_job
from ui.desktop.widgets.keys import OwnKeys
from ui.desktop.widgets.portraits.sources import PICTURE_FILES, read_photo
from ui.desktop.widgets.prose import marks
from ui.desktop.widgets.prose.desk import Desk
from ui.desktop.widgets.prose.typing_area import TypingArea
from ui.desktop.widgets.prose.viewer import ProseView
from ui.desktop.widgets.text_size import scaled
from ui.desktop.widgets.theme import colours

_LEAST_HEIGHT, _PADDING = 68, 24
_GROWTH = 3
"""How many times taller it can become."""
_MOST_NAMED = 3
_PHOTO_TAKEN = "The photo is in, and Preview shows it. Its caption goes between the square brackets."
"""Said until the next key, since the text shows a photo only as a line of Markdown."""
PREVIEW_KEY = "Ctrl+E"


class ProseEditor(Editor):
    """Its value is Markdown. A new photo waits on the desk, and is saved with the change that shows it."""

    def __init__(self, field: Prose, desk: Desk, *, tallest: int | None = 260) -> None:
        """It grows with its text as far as `tallest`. With None, it takes all the room that it is given."""
        super().__init__()
        self._field, self._desk, self._tallest = field, desk, tallest
        self._secret = field.secret
        self.text = TypingArea(desk)
        self.text.setAccessibleName(field.label)
        self.preview = ProseView(desk, f"Preview of {field.label}", scrolls=True)
        self._pages = QStackedWidget()
        self._pages.addWidget(self.text)
        self._pages.addWidget(self.preview)
        self._pages.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        self._pages.setMinimumHeight(scaled(_LEAST_HEIGHT))
        self._warning, self._problem = Label(role="small", wrap=True), Label(role="error", wrap=True)
        self._tools = self._make_tools()
        self._previewing = self._tool("Preview", PREVIEW_KEY, self._toggle_preview)
        OwnKeys(self.preview, [PREVIEW_KEY], self._toggle_preview)
        self._previewing.setCheckable(True)
        bar = row(*self._tools, None, self._previewing, spacing=2)
        layout = column(bar, self._pages, self._warning, self._problem, spacing=4)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self.setFocusProxy(self.text)
        self._warning.hide()
        self._problem.hide()
        self.text.textChanged.connect(self._note_typing)
        self.text.pictures_given.connect(self._take)
        self.text.document().documentLayout().documentSizeChanged.connect(
            lambda: QTimer.singleShot(0, self, self._grow)
        )
        self._grow()

    def value(self) -> str:
        return self.text.markdown()

    def set_value(self, value: Any) -> None:
        self.text.set_markdown(value or "")
        if self._is_previewing:
            self.preview.show_text(self.value())

    def set_secret(self, secret: bool) -> None:
        """Whether what holds this text is the GM's alone."""
        self._secret = secret or self._field.secret
        self._warn()

    def _make_tools(self) -> list[QPushButton]:
        text = self.text

        def emphasise(mark: str) -> None:
            text.setTextCursor(marks.emphasise(text.textCursor(), mark))

        def mark_lines(mark: str) -> None:
            text.setTextCursor(marks.mark_lines(text.textCursor(), mark))

        tools = [
            self._tool("Bold", "Ctrl+B", partial(emphasise, "**")),
            self._tool("Italic", "Ctrl+I", partial(emphasise, "*")),
            self._tool("Heading", "Ctrl+1", partial(mark_lines, "## ")),
            self._tool("List", "Ctrl+L", partial(mark_lines, "- ")),
            self._tool("Link", "Ctrl+K", text.start_link),
            self._tool("Picture", "Ctrl+Shift+I", self._choose_picture),
        ]
        for tool in tools:
            tool.setIcon(icon(tool.text().lower(), colours().ink))
            tool.setText("")
        return tools

    def _tool(self, name: str, key: str, act: Callable[[], object]) -> QPushButton:
        """Tab passes it by, since it has a key."""

        def click() -> None:
            self.setFocus()
            act()

        tool = button(name, click, "tool")
        tool.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        tool.setToolTip(tip(f"{name} ({platforms.current().spell_keys(key)})"))
        OwnKeys(self.text, [key], act)
        return tool

    @property
    def _is_previewing(self) -> bool:
        return self._pages.currentWidget() is self.preview

    def _toggle_preview(self) -> None:
        wanted = not self._is_previewing
        if wanted:
            self.preview.show_text(self.value())
        page = self.preview if wanted else self.text
        self._pages.setCurrentWidget(page)
        self.setFocusProxy(page)
        page.setFocus()
        self._previewing.setChecked(wanted)
        for tool in self._tools:
            tool.setEnabled(not wanted)
        self._grow()

    def _grow(self) -> None:
        if self._tallest is None:
            return
        # A plain text's layout measures its height in lines.
        lines = int(self.text.document().size().height())
        needed = lines * self.text.fontMetrics().lineSpacing() + _PADDING
        least, most = scaled(self._tallest // _GROWTH), scaled(self._tallest)
        self._pages.setFixedHeight(most if self._is_previewing else min(max(needed, least), most))

    def _note_typing(self) -> None:
        self._problem.hide()
        self._warn()
        self.changed.emit()

    def _warn(self) -> None:
        may_tell = not self._secret and "[[" in self.text.toPlainText()
        names = [quoted(each.name) for each in self._desk.links.secrets_in(self.value())] if may_tell else []
        shown = names if len(names) <= _MOST_NAMED else [*names[:_MOST_NAMED], "more"]
        warning = f"This links to {listed(shown)}, which only the GM can see." if names else ""
        self._warning.tell(warning and f"{warning} Players will read what you typed, as plain words.")

    def _choose_picture(self) -> None:
        if path := choose_file(self, "Choose a picture", PICTURE_FILES):
            self._take([path])

    def _take(self, sources: Sequence[Path | QImage]) -> None:
        """One that cannot be read does not stop the rest."""
        problems = []
        for source in sources:
            if len(tuple(self._field.pictures(self.value()))) >= limits.PICTURES:
                problems.append(f"A text can hold {limits.PICTURES} pictures, and this one is full.")
                break
            try:
                picture = run_job(self, "Reading the picture", partial(read_photo, source))
            except Refusal as refusal:
                problems.append(f"{source.name}: {refusal}" if isinstance(source, Path) else str(refusal))
            except Cancelled:
                break
            else:
                self._desk.unsaved_pictures[picture.digest] = picture.data
                self.text.add_picture(picture.digest)
                if self._warning.isHidden():
                    self._warning.tell(_PHOTO_TAKEN)
        self._problem.tell("\n".join(problems[-_MOST_NAMED:]))
