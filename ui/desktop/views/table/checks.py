"""The Checks tab: odds before the roll, and reasons after it. Nothing here is stored."""

from collections.abc import Callable, Mapping
from itertools import groupby

from PySide6.QtCore import QSignalBlocker, QSize, Qt, QTimer
from PySide6.QtWidgets import QLayout, QListWidget, QListWidgetItem, QWidget

from manager.basics.english import capital
from manager.basics.errors import Refusal
from manager.dice.checks import Check, Roll
from manager.fields.field import Values
from manager.rules.character import Character
from ui.desktop.session.session import Session
from ui.desktop.views.table.roller import Roller
from ui.desktop.views.table.unusable import warn_of_weapon
from ui.desktop.widgets.controls import Label, Slot, button, column, frame, row, scrolling
from ui.desktop.widgets.dice import drawn_dice
from ui.desktop.widgets.text_size import follow, keep_scaled, scaled
from ui.desktop.widgets.theme import font

Fills = Callable[[Character, str], Mapping[str, Values]]

_KEY = Qt.ItemDataRole.UserRole


class CheckPane(QWidget):
    """One check: its inputs and odds, and the outcome of the latest roll."""

    def __init__(self, session: Session, check: Check, fills: Fills) -> None:
        super().__init__()
        self._session, self._check, self._fills = session, check, fills
        self._users: dict[str, tuple[str, str]] = {}
        """By the name of a fill, the id of its character and the name of the way: a weapon, say."""
        self._roller = Roller(check.inputs, check, lambda: session.state.book.rulings)
        self._roll = button("Roll", self._settle, "primary")
        self._roller.beside_dice.addWidget(self._roll, 0, Qt.AlignmentFlag.AlignRight)
        self._problem, self._result = Label(role="error", wrap=True), Slot()
        self._problem.hide()
        self._reminder = Label(role="muted", wrap=True)
        head = column(Label(check.title, "subtitle", wrap=True), self._reminder, spacing=2)
        body = column(
            head, self._roller, self._problem, self._result, None, spacing=14, margins=(20, 16, 16, 16)
        )
        self._area = scrolling(body)
        self.setLayout(column(self._area))
        self._roller.changed.connect(self._name_button)
        self._roller.changed.connect(self._warn)
        self._roller.form.changed.connect(lambda: self._result.fill(None))
        self._roller.dice.returnPressed.connect(self._settle)

    def refresh(self) -> None:
        self._reminder.setText(self._check.reminder(self._session.state.book.rulings))
        offered: dict[str, Values] = {}
        for character in (each for each in self._session.state.characters.values() if each.active):
            for way, values in self._fills(character, self._check.key).items():
                name = f"{character.name}: {way}" if way and way != character.name else character.name
                offered[name], self._users[name] = values, (character.id, way)
        self._roller.offer(offered | self._session.state.table_fills(self._check.key))

    def _warn(self) -> None:
        user = self._users.get(self._roller.fill_name, ("", ""))
        warn_of_weapon(self._roller.notice, self._session, user, self._problem.hide)

    def _name_button(self) -> None:
        self._roll.setText(self._roller.verb or "Work it out")
        self._roll.setAccessibleName(self._roll.text())

    def _settle(self) -> None:
        try:
            roll = self._check.roll(
                self._roller.checked_values(), self._session.state.book.rulings, self._roller.faces()
            )
        except Refusal as refusal:
            self._problem.tell(str(refusal))
            self._result.fill(None)
            self._roller.point_at(refusal.field or "")
            return
        self._problem.hide()
        self._roller.chart.mark(roll.result)
        self._roller.dice.selectAll()
        self._result.fill(frame(self._outcome(roll), "card"))
        QTimer.singleShot(0, self, lambda: self._area.ensureWidgetVisible(self._result, 0, 16))

    def _outcome(self, roll: Roll) -> QLayout:
        check = self._check
        counted = isinstance(roll.result, int) and check.unit
        headline = (
            f"{capital(check.unit)}: {check.label(roll.result)}" if counted else check.label(roll.result)
        )
        dice = [drawn_dice(roll.dice)] if roll.dice else []
        why = Label(" ".join(roll.why), "muted", wrap=True)
        return column(Label(headline, "subtitle", wrap=True), *dice, why, margins=14)


class ChecksPage(QWidget):
    """The list of checks beside the chosen one's pane. Each pane keeps what was typed into it."""

    def __init__(self, session: Session, fills: Fills) -> None:
        super().__init__()
        self._session, self._fills = session, fills
        self._panes: dict[str, CheckPane] = {}
        self._list = QListWidget()
        self._list.setAccessibleName("Checks")
        self._list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._listed: tuple[Check, ...] = ()
        self._fill_list()
        follow(self, self._size_rows)
        side = frame(column(self._list, margins=(10, 8, 6, 8)), "panel")
        keep_scaled(side.setFixedWidth, 212)
        self._layout = row(side, spacing=0)
        self.setLayout(self._layout)
        self._list.currentItemChanged.connect(self.refresh)

    def refresh(self) -> None:
        if self._listed != self._session.state.checks:
            self._list_afresh()
        key = self._list.currentItem().data(_KEY)
        if key not in self._panes:
            self._panes[key] = CheckPane(self._session, self._session.state.check(key), self._fills)
            self._layout.addWidget(self._panes[key], 1)
        for other, pane in self._panes.items():
            pane.setVisible(other == key)
        self._panes[key].refresh()

    def _list_afresh(self) -> None:
        """Follows a change to the rulebook's tables. The chosen check stays chosen, if it is still there."""
        chosen = self._list.currentItem().data(_KEY)
        for pane in self._panes.values():
            pane.hide()
            pane.deleteLater()
        self._panes.clear()
        with QSignalBlocker(self._list):
            self._list.clear()
            self._fill_list(chosen)
        self._size_rows()

    def _size_rows(self) -> None:
        for item in map(self._list.item, range(self._list.count())):
            item.setSizeHint(QSize(0, scaled(27 if item.data(_KEY) else 30)))

    def _fill_list(self, chosen: str = "") -> None:
        self._listed = self._session.state.checks
        for group, checks in groupby(self._listed, lambda check: check.group):
            if group:
                heading = QListWidgetItem(self._list)
                heading.setFlags(Qt.ItemFlag.NoItemFlags)
                title = Label(group, "section")
                title.setFont(font(12, bold=True, capitals=True))
                title.setAlignment(Qt.AlignmentFlag.AlignBottom)
                title.setIndent(3)
                self._list.setItemWidget(heading, title)
            for check in checks:
                item = QListWidgetItem(check.title, self._list)
                item.setData(_KEY, check.key)
                if self._list.currentRow() < 0 or check.key == chosen:
                    self._list.setCurrentItem(item)
