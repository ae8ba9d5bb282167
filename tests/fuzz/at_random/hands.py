"""The mouse and the keyboard. Input goes to the window, so Qt routes it as it does a person's."""

from itertools import takewhile

from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QDragEnterEvent, QDragMoveEvent, QDropEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QScrollArea
from shiboken6 import isValid

LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
PLAIN = Qt.KeyboardModifier.NoModifier


def _place(widget, point):
    return widget.window().windowHandle(), widget.mapTo(widget.window(), point)


def scroll_to(widget, point):
    area = widget.parentWidget()
    while area:
        if isinstance(area, QScrollArea) and area.widget() and area.widget().isAncestorOf(widget):
            area.ensureVisible(*widget.mapTo(area.widget(), point).toTuple())
        area = area.parentWidget()


def click(widget, point, button=LEFT, held=PLAIN, *, twice=False):
    window, place = _place(widget, point)
    (QTest.mouseDClick if twice else QTest.mouseClick)(window, button, held, place)


def drag(widget, start, end, held=PLAIN, midway=lambda: None):
    window, first = _place(widget, start)
    last = first + end - start
    QTest.mousePress(window, LEFT, held, first)
    QTest.mouseMove(window, (first + last) / 2)
    midway()
    if not isValid(window):
        # The key has closed the dialog. The button still comes up, over whatever was behind it.
        window = next(each for each in QApplication.topLevelWindows() if each.isVisible())
    QTest.mouseMove(window, last)
    QTest.mouseRelease(window, LEFT, held, last)


def turn_wheel(widget, point, notches, held=PLAIN):
    window, place = _place(widget, point)
    QTest.wheelEvent(window, QPointF(place), QPoint(0, 120 * notches), QPoint(), held)


def drop(widget, point, mime):
    """Qt has no drag and drop off the screen, so these are the events that the desktop would send."""
    window, place = _place(widget, point)
    actions = Qt.DropAction.CopyAction | Qt.DropAction.MoveAction
    for kind in (QDragEnterEvent, QDragMoveEvent, QDropEvent):
        QApplication.sendEvent(window, kind(QPointF(place), actions, mime, LEFT, PLAIN))


def press(front, keys):
    """Such as "Ctrl+Z"."""
    combination = QKeySequence(keys)[0]
    QTest.keyClick(front.windowHandle(), combination.key(), combination.keyboardModifiers())


def write(front, text):
    """Types a short text, and pastes a long one or one that no key gives. No text at all is Backspace."""
    if not text:
        press(front, "Backspace")
    elif text.isprintable() and len(text) < 12:
        window = front.windowHandle()
        for letter in takewhile(lambda _: isValid(window), text):
            key = Qt.Key(ord(letter.upper())) if letter.isascii() else Qt.Key.Key_unknown
            QTest.sendKeyEvent(QTest.KeyAction.Click, window, key, letter, PLAIN)
    else:
        QApplication.clipboard().setText(text)
        press(front, "Ctrl+V")
