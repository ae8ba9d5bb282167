"""Somebody who uses whatever is in front of them, and is drawn to what they have not tried."""

from collections import Counter
from functools import partial

from PySide6.QtCore import QMimeData, QPoint, Qt, QUrl
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractScrollArea,
    QAbstractSlider,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QDialog,
    QLineEdit,
    QMenu,
    QPlainTextEdit,
    QScrollArea,
    QScrollBar,
    QTabBar,
    QTextEdit,
    QWidget,
)

from tests.fuzz.at_random import hands
from tests.fuzz.at_random.stand_ins import files_in
from tests.fuzz.at_random.texts import some_text
from ui.desktop.widgets.room import Overflow

_KEYS = (
    *("Tab", "Tab", "Shift+Tab", "Return", "Return", "Space", "Space", "Esc", "Del", "Del", "Backspace"),
    *("Up", "Down", "Down", "Left", "Right", "Home", "End", "PgUp", "PgDown", "Shift+Down", "Shift+Right"),
    *("Alt+Up", "Alt+Down", "Ctrl+Up", "Ctrl+Down", "F2", "Ins", "Menu", "+", "-", "1", "2", "D", "N", "S"),
    *("Ctrl+Z", "Ctrl+Z", "Ctrl+Z", "Ctrl+Shift+Z", "Ctrl+A", "Ctrl+C", "Ctrl+V", "Ctrl+X", "Ctrl+B"),
    *("Ctrl+D", "Ctrl+E", "Ctrl+F", "Ctrl+K", "Ctrl+R", "Ctrl+S", "Ctrl+Return", "Ctrl+Tab"),
)
_HELD = (*[hands.PLAIN] * 8, Qt.KeyboardModifier.ShiftModifier, Qt.KeyboardModifier.ControlModifier)
_SIZES = ((800, 540), (1024, 700), (1400, 900))
_EDITORS = QLineEdit | QPlainTextEdit | QTextEdit
_CONTROLS = QAbstractButton | QAbstractScrollArea | QAbstractSlider | QAbstractSpinBox | QComboBox | QTabBar
_PATIENCE = 10
_DULL = ("Cancel", "Close", "Views", "QHeaderView", "Record a game")


def _answers_the_mouse(widget):
    """Whether it is one of Qt's controls, or one of Gravebook's that does its own listening."""
    if isinstance(widget, QScrollBar | Overflow) or type(widget) is QScrollArea:
        return False
    ours = (kind for kind in type(widget).__mro__ if kind.__module__.startswith("ui."))
    return isinstance(widget, _CONTROLS | QLineEdit) or any("mousePressEvent" in vars(kind) for kind in ours)


def _name(widget):
    text = widget.text() if isinstance(widget, QAbstractButton) else ""
    return (text or widget.accessibleName() or type(widget).__name__)[:40]


class RandomUser:
    def __init__(self, user, folder, rng, note):
        """`note` is told of each action before it is taken."""
        self._user, self._folder, self._rng, self._note = user, folder, rng, note
        self._tried = Counter()
        self._away_for = 0
        """How many actions ago the main window was last in front. Finding something new halves it."""

    @property
    def front(self):
        return QApplication.activePopupWidget() or self._user.front

    def act(self):
        front = self.front
        if isinstance(front, QMenu):
            self._choose_from(front)
            return
        if not QApplication.activePopupWidget() and QApplication.activeWindow() is not front:
            front.activateWindow()
            self._user.settle()
        in_dialog = isinstance(front, QDialog)
        self._away_for = 0 if front is self._user.window else self._away_for + 1
        weights = {
            self._use_a_control: 70,
            self._press_a_key: 16,
            self._type_blind: 2,
            self._drop_a_file: 0.5,
            self._submit: 14 if in_dialog else 0,
            self._give_up: 8 * max(0, self._away_for - _PATIENCE) if in_dialog else 0,
            self._open_a_menu: 3 if front is self._user.window else 0,
            self._resize: 0.5 if front is self._user.window else 0,
        }
        self._rng.choices(list(weights), list(weights.values()))[0](front)

    def _fresh(self, names, weights):
        """The place of one of these names. Each use makes a name less likely."""
        place_of_use = type(self.front).__name__
        keys = [(place_of_use, name) for name in names]
        alike = Counter(keys)
        chances = [w / (1 + self._tried[key]) / alike[key] for key, w in zip(keys, weights, strict=True)]
        (place,) = self._rng.choices(range(len(keys)), chances)
        if not self._tried[keys[place]]:
            self._away_for //= 2
        self._tried[keys[place]] += 1
        return place

    def _choose_from(self, menu):
        items = [item for item in menu.actions() if item.isVisible() and item.isEnabled()]
        items = [item for item in items if not item.isSeparator() and item.text() != "&Quit"]
        if not items or self._rng.random() < 0.05:
            self._note("leave the menu")
            hands.press(menu, "Esc")
            return
        item = items[self._fresh([item.text() for item in items], [1] * len(items))]
        self._note(f"choose {item.text()!r}")
        if item.text():
            menu.setActiveAction(item)
            # An item with a menu of its own has opened it by now.
            if self.front is menu:
                hands.press(menu, "Return")
        else:
            hands.click(menu, self._point(menu, menu.actionGeometry(item)))

    def _open_a_menu(self, window):
        bar = window.menuBar()
        (title,) = self._rng.choices(bar.actions(), [len(title.text()) for title in bar.actions()])
        self._note(f"open {title.text()!r}")
        hands.click(bar, bar.actionGeometry(title).center())

    def _use_a_control(self, front):
        widgets = [w for w in front.findChildren(QWidget) if w.isVisible() and w.isEnabled()]
        controls = [w for w in widgets if _answers_the_mouse(w) and w.window() is front]
        if not controls:
            self._press_a_key(front)
            return
        names = [_name(control) for control in controls]
        control = controls[self._fresh(names, map(self._appeal, controls))]
        if isinstance(control, _EDITORS) and not control.isReadOnly():
            self._fill_in(control)
        elif isinstance(control, QAbstractButton | QComboBox | QTabBar):
            self._click(control)
        else:
            ways = (*[self._click] * 5, self._click_otherwise, self._click_otherwise, self._drag, self._drag)
            self._rng.choice((*ways, self._turn_wheel))(control)

    def _appeal(self, control):
        """A list or a board has many places to try. A heading has few, and a way out ends the exploring."""
        if _name(control) in _DULL:
            return 0.15
        is_surface = isinstance(control, QAbstractScrollArea) and not isinstance(control, _EDITORS)
        return 4 if is_surface else 1

    def _point(self, widget, within=None):
        area = within or widget.rect()
        across, down = self._rng.random(), self._rng.random()
        return area.topLeft() + QPoint(int(across * area.width()), int(down * area.height()))

    def _aim(self, control):
        """A widget, and a point in it that is scrolled into sight. In a list it is mostly on a row."""
        target = control.viewport() if isinstance(control, QAbstractScrollArea) else control
        points = [self._point(target) for _ in range(12)]
        if isinstance(control, QAbstractButton):
            points = [QPoint(min(8, control.width() // 2), control.height() // 2)]
        elif isinstance(control, QTabBar):
            points = [control.tabRect(self._rng.randrange(control.count() or 1)).center()]
        elif isinstance(control, QAbstractItemView) and self._rng.random() < 0.9:
            points = [point for point in points if control.indexAt(point).isValid()] or points
        hands.scroll_to(target, points[0])
        return target, points[0]

    def _click(self, control):
        target, point = self._aim(control)
        self._note(f"click {_name(control)!r} at {point.toTuple()}")
        hands.click(target, point)

    def _click_otherwise(self, control):
        target, point = self._aim(control)
        button, held = self._rng.choice((hands.LEFT, hands.LEFT, hands.RIGHT)), self._rng.choice(_HELD)
        twice = button == hands.LEFT and held == hands.PLAIN
        self._note(f"click {_name(control)!r} at {point.toTuple()}: {button.name}, {held.name}, {twice=}")
        hands.click(target, point, button, held, twice=twice)

    def _drag(self, control):
        (target, start), (_, end) = self._aim(control), self._aim(control)
        end *= self._rng.choice((1, 1, 1, 1, 3, -1))
        key = self._rng.choice(("", "", "", "", "Esc", "Del", "Ctrl+Z"))
        self._note(f"drag {_name(control)!r} from {start.toTuple()} to {end.toTuple()} {key}")
        if (
            isinstance(control, QAbstractItemView)
            and control.dragEnabled()
            and control.indexAt(start).isValid()
        ):
            hands.click(target, start)
            if mime := control.model().mimeData([control.indexAt(start)]):
                hands.drop(target, end, mime)
        else:
            midway = partial(hands.press, self.front, key) if key else lambda: None
            hands.drag(target, start, end, self._rng.choice(_HELD), midway)

    def _turn_wheel(self, control):
        target, point = self._aim(control)
        notches, held = self._rng.choice((-20, -3, 1, 20)), self._rng.choice(_HELD[-3:])
        self._note(f"turn the wheel over {_name(control)!r} by {notches}, {held.name}")
        hands.turn_wheel(target, point, notches, held)

    def _text(self, *, numeric=False):
        session = self._user.window.session
        names = [character.name for character in session.state.characters.values()] if session else []
        return some_text(self._rng, names, numeric=numeric)

    def _fill_in(self, editor):
        numeric = isinstance(editor, QLineEdit) and (editor.text() or editor.placeholderText()).isdigit()
        text, ending = self._text(numeric=numeric), self._rng.choice(("", "", "", "Tab", "Return"))
        self._note(f"type {text[:40]!a} in {_name(editor)!r} {ending}")
        editor.setFocus()
        if self._rng.random() < 0.8:
            hands.press(self.front, "Ctrl+A")
        hands.write(self.front, text)
        if ending:
            hands.press(self.front, ending)

    def _type_blind(self, front):
        text = self._text()
        self._note(f"type {text[:40]!a}")
        hands.write(front, text)

    def _press_a_key(self, front):
        keys = self._rng.choice(_KEYS)
        self._note(f"press {keys}")
        hands.press(front, keys)

    def _submit(self, dialog):
        self._note("press Ctrl+Return")
        hands.press(dialog, "Ctrl+Return")

    def _give_up(self, dialog):
        self._note("press Esc, and again if it warns")
        hands.press(dialog, "Esc")
        if self.front is dialog:
            hands.press(dialog, "Esc")

    def _drop_a_file(self, front):
        path, mime = self._rng.choice(files_in(self._folder)), QMimeData()
        mime.setUrls([QUrl.fromLocalFile(path)])
        self._note(f"drop {path.name!a}")
        hands.drop(front, self._point(front), mime)

    def _resize(self, window):
        size = self._rng.choice(_SIZES)
        self._note(f"resize to {size}")
        window.resize(*size)
