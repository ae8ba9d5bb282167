"""One line to type in, over the list of what it finds."""

from functools import cached_property
from itertools import islice

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QMenuBar

from manager.basics.names import search_key
from manager.notebook.searching import closeness, excerpt, holds
from ui.desktop.app.finder import places
from ui.desktop.app.finder.places import Place
from ui.desktop.session.navigation import A_VIEW
from ui.desktop.session.session import Session
from ui.desktop.widgets.controls import Label, search_box
from ui.desktop.widgets.dialogs import Dialog
from ui.desktop.widgets.lists import Line, LineList

_MOST = 60
"""Of names, and again of texts."""
_FEWEST_LETTERS = 3
"""Fewer than these are in nearly every text."""
_FOR_THE_LIST = Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown


class FinderDialog(Dialog):
    """Lists names first, the closest at the top, and then the texts that hold the words."""

    def __init__(self, session: Session, menus: QMenuBar) -> None:
        super().__init__(session.window, "Go to anything", "Go")
        self._session = session
        self._named = [each for each in places.named(session, menus) if each.name != "Go to anything…"]
        self._found: list[Place] = []
        self._line = search_box("A name, a command, or words from a note", self._find)
        self._list = LineList("Found", framed=True)
        self._list.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._list.clicked.connect(self.accept)
        self._hint = Label(role="small")
        self.body.addWidget(self._line)
        self.body.addWidget(self._list, 1)
        self.extras.addWidget(self._hint)
        self.fit(640, 560)
        self._line.setFocus()
        self._find("")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _FOR_THE_LIST:
            self._list.keyPressEvent(event)
        else:
            super().keyPressEvent(event)

    def submit(self) -> bool:
        if self._found:
            # Once this has closed, so that the keyboard goes where the user does.
            QTimer.singleShot(0, self._session, self._found[int(self._list.key)].go)
        return bool(self._found)

    @cached_property
    def _written(self) -> list[Place]:
        return places.written(self._session)

    def _find(self, typed: str) -> None:
        words = search_key(typed).split()
        self._found = self._by_name(words) if words else [each for each in self._named if each.kind == A_VIEW]
        if len("".join(words)) >= _FEWEST_LETTERS:
            holding = (each for each in self._written if holds(words, each.about))
            self._found += (
                each._replace(about=excerpt(each.about, words[0])) for each in islice(holding, _MOST)
            )
        lines = (Line(str(n), each.name, each.about, each.kind) for n, each in enumerate(self._found))
        self._list.show_lines(lines, "0")
        self.primary.setEnabled(bool(self._found))
        self._hint.setText("Up and Down choose. Enter goes there." if self._found else "Nothing matches.")

    def _by_name(self, words: list[str]) -> list[Place]:
        phrase = " ".join(words)
        ranks = (
            (0 if each.alias.lower() == phrase else closeness(words, each.name), each) for each in self._named
        )
        ranked = [(rank, each) for rank, each in ranks if rank is not None]
        return [each for _, each in sorted(ranked, key=lambda pair: pair[0])[:_MOST]]
