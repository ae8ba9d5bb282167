"""Drives the window with real clicks and keys, finding controls by the names that users see or hear."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QComboBox,
    QDialog,
    QFileDialog,
    QFrame,
    QLabel,
    QMenu,
    QWidget,
)

from ui.desktop import preferences
from ui.desktop.app.launch import application
from ui.desktop.app.window import MainWindow
from ui.desktop.widgets.controls import Passage
from ui.desktop.widgets.prose.viewer import ProseView

LEFT = Qt.MouseButton.LeftButton


def _plain(text):
    return text.replace("&&", "\0").replace("&", "").replace("\0", "&").rstrip("…")


class User:
    def __init__(self, qtbot, monkeypatch, folder):
        self.qtbot = qtbot
        self._monkeypatch = monkeypatch
        application("light")
        preferences.remember("folder", str(folder))
        self.window = MainWindow()
        self.window.resize(1000, 770)
        self.window.show_welcome()
        self.window.show()
        self.settle()

    def leave(self):
        for widget in QApplication.topLevelWidgets():
            widget.hide()
        self.window.close()
        self.window.deleteLater()
        self.settle()

    def open(self, campaign, view=None):
        self.window.open_campaign(getattr(campaign, "path", campaign))
        self.settle()
        return self.go(view) if view else self.view

    @property
    def session(self):
        return self.window.workspace.session

    @property
    def state(self):
        return self.session.state

    @property
    def view(self):
        return self.window.workspace.view if self.window.workspace else None

    @property
    def dialog(self):
        """The frontmost dialog, or None."""
        modal = QApplication.activeModalWidget()
        shown = [dialog for dialog in self.window.findChildren(QDialog) if dialog.isVisible()]
        return modal or (shown[-1] if shown else None)

    @property
    def front(self):
        return self.dialog or self.window

    def settle(self):
        for _ in range(2):
            QApplication.processEvents()
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def find(self, name, kind=QWidget, within=None, nth=0):
        def names(widget):
            text = widget.text() if isinstance(widget, QAbstractButton) else ""
            return widget.accessibleName().rstrip("…"), _plain(text)

        widgets = [w for w in (within or self.front).findChildren(kind) if w.isVisible()]
        found = [w for w in widgets if name.rstrip("…") in names(w)]
        assert found, f"no {name!r} among {sorted({n for w in widgets for n in names(w) if n})}"
        return found[nth]

    def click(self, name, within=None, nth=0):
        target = self.find(name, QAbstractButton, within, nth)
        assert target.isEnabled(), f"{name!r} is disabled"
        point = target.rect().center()
        if target.isCheckable() and not target.inherits("QPushButton"):
            point.setX(8)
        QTest.mouseClick(target, LEFT, pos=point)
        self.settle()

    def type(self, name, text, within=None, nth=0):
        target = self.find(name, within=within, nth=nth)
        target.setFocus()
        QTest.keyClick(target, Qt.Key.Key_A, Qt.KeyboardModifier.ControlModifier)
        QTest.keyClick(target, Qt.Key.Key_Backspace)
        for letter in str(text):
            QTest.sendKeyEvent(
                QTest.KeyAction.Click, target, Qt.Key.Key_unknown, letter, Qt.KeyboardModifier.NoModifier
            )
        self.settle()

    def press(self, *keys):
        """Keys for whatever has the focus: Qt keys, or text."""
        for key in keys:
            front = QApplication.activePopupWidget() or self.front
            target = front.focusWidget() or front
            (QTest.keyClicks if isinstance(key, str) else QTest.keyClick)(target, key)
            self.settle()

    def activate(self, window):
        window.activateWindow()
        self.qtbot.waitUntil(lambda: QApplication.activeWindow() is window)

    def shortcut(self, keys, window=None):
        """Such as "Ctrl+W", in the frontmost window."""
        window = window or self.front
        self.activate(window)
        QTest.keySequence(window.focusWidget() or window, QKeySequence(keys))
        self.settle()

    @property
    def focus(self):
        """The name of the control that has the keyboard."""
        return self.front.focusWidget().accessibleName()

    def choose(self, name, text, within=None, nth=0):
        """An item of a drop-down, by how its text starts."""
        box = self.find(name, QComboBox, within, nth)
        place = box.findText(text, Qt.MatchFlag.MatchStartsWith)
        assert place >= 0, f"no {text!r} among {[box.itemText(i) for i in range(box.count())]}"
        box.showPopup()
        box.view().setCurrentIndex(box.model().index(place, 0))
        QTest.keyClick(box.view(), Qt.Key.Key_Return)
        self.settle()

    def rows(self, name):
        model = self.find(name, QAbstractItemView).model()
        return [model.index(row, 0).data() for row in range(model.rowCount())]

    def select(self, name, text):
        """Clicks the row of a list that starts with the text."""
        view = self.find(name, QAbstractItemView)
        rows = self.rows(name)
        places = [place for place, row in enumerate(rows) if row == text] or [
            place for place, row in enumerate(rows) if (row or "").startswith(text)
        ]
        assert places, f"no {text!r} among {rows}"
        index = view.model().index(places[0], 0)
        view.scrollTo(index)
        QTest.mouseClick(view.viewport(), LEFT, pos=view.visualRect(index).center())
        self.settle()

    def go(self, view):
        self.select("Views", view)
        self.qtbot.waitUntil(lambda: self.view.ready, timeout=60_000)
        return self.view

    def menu(self, *path, of=None):
        self.menu_item(*path, of=of).trigger()
        self.settle()

    def menu_item(self, *path, of=None):
        """An item of the menu bar, or of the menu that the button named by `of` opens."""
        menu = self.find(of, QAbstractButton).menu() if of else self.window.menuBar()
        for name in path:
            if isinstance(menu, QMenu):
                menu.aboutToShow.emit()
            action = next((a for a in menu.actions() if _plain(a.text()).startswith(name)), None)
            assert action, f"no {name!r} among {[a.text() for a in menu.actions()]}"
            assert action.isEnabled(), f"{name!r} is disabled"
            menu = action.menu()
        return action

    def open_cards(self):
        """Opens every card at the table, and those that come later."""
        self.menu("Open every card", of="More for this game")

    def will_choose(self, path):
        """Answers the platform's next file dialogs."""
        for method in ("getOpenFileName", "getSaveFileName"):
            self._monkeypatch.setattr(QFileDialog, method, lambda *args, **kwargs: (str(path), ""))
        self._monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *args, **kwargs: str(path))

    def reads(self, within=None):
        shown = [w for w in (within or self.front).findChildren(QFrame) if w.isVisible()]
        texts = (
            w.text() if isinstance(w, QLabel) else w.toPlainText()
            for w in shown
            if isinstance(w, QLabel | Passage | ProseView)
        )
        return "\n".join(texts).replace("\u200b", "")
