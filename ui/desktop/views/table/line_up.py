"""Choosing who plays."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QLineEdit, QListWidget, QListWidgetItem

from manager.basics.english import dotted, plural
from manager.changes.play import change_line_up, start_game, title_of
from manager.play.board import Board
from ui.desktop.session.navigation import TABLE
from ui.desktop.session.session import Session
from ui.desktop.widgets.controls import Label, button, row
from ui.desktop.widgets.dialogs import Dialog
from ui.desktop.widgets.text_size import scaled

_ID = Qt.ItemDataRole.UserRole


def _tick(item: QListWidgetItem, ticked: bool) -> None:
    item.setCheckState(Qt.CheckState.Checked if ticked else Qt.CheckState.Unchecked)


class LineUpDialog(Dialog):
    """Starts a game, or changes the line-up of `board`. A new game starts from those who played last."""

    def __init__(self, session: Session, board: Board | None = None) -> None:
        title, action = ("Change the line-up", "Save") if board else ("Start a game", "Start")
        super().__init__(session.window, title, action)
        self._session, self._board = session, board
        self._title = QLineEdit(title_of(board) if board else "")
        self._title.setAccessibleName("Title")
        self._title.setPlaceholderText("The scenario, if it has a name")
        self._list = QListWidget()
        self._list.setAccessibleName("Line-up")
        self._list.setProperty("role", "framed")
        self._list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._count = Label(role="small")
        self._fill()
        self.body.addLayout(row(Label("Title", "muted"), self._title))
        self.body.addWidget(self._list, 1)
        everybody = button("Everybody", lambda: self._tick_all(True), "small")
        self.body.addLayout(
            row(self._count, None, everybody, button("Nobody", lambda: self._tick_all(False), "small"))
        )
        self._list.itemChanged.connect(self._recount)
        self._recount()
        self.fit(520, 230 + 31 * max(4, self._list.count()))
        self._title.setFocus()

    def submit(self) -> bool:
        if self._board:
            self._session.apply(change_line_up(self._board.id, self._chosen(), self._title.text()))
        else:
            started = self._session.apply(start_game(self._chosen(), self._title.text()))
            self._session.go(TABLE, started.change.subject)
        return True

    def holds_typing(self) -> bool:
        return self._title.isModified()

    def _fill(self) -> None:
        state = self._session.state
        playing = [each.id for each in self._board.line_up] if self._board else []
        able = [each for each in state.characters.values() if each.active or each.id in playing]
        usual = playing or (state.games[-1].results if state.games else state.characters)
        for character in able:
            item = QListWidgetItem(dotted(character.name, character.values["crew"]), self._list)
            item.setSizeHint(QSize(0, scaled(31)))
            item.setData(_ID, character.id)
            _tick(item, character.id in usual)

    def _items(self) -> list[QListWidgetItem]:
        return [self._list.item(place) for place in range(self._list.count())]

    def _chosen(self) -> list[str]:
        return [item.data(_ID) for item in self._items() if item.checkState() is Qt.CheckState.Checked]

    def _tick_all(self, ticked: bool) -> None:
        for item in self._items():
            _tick(item, ticked)

    def _recount(self) -> None:
        self._count.setText(f"{plural(len(self._chosen()), self._session.state.system.noun)} playing")
