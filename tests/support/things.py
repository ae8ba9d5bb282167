"""What the tests of things do again and again: look at what is held, drag, and change tabs."""

from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QDrag, QDragEnterEvent, QDragMoveEvent, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractItemView, QApplication, QTabBar

from manager.rules.holders import by_name
from tests.support.driving import LEFT

_PLAIN = Qt.KeyboardModifier.NoModifier


def holds(user, who):
    return by_name(user.state.things(user.state.holder(who)))


def middle_of(user, name, text):
    """A list, and the middle of its row that starts with the text."""
    view = user.find(name, QAbstractItemView)
    place = next(n for n, row in enumerate(user.rows(name)) if (row or "").lower().startswith(text.lower()))
    return view, view.visualRect(view.model().index(place, 0)).center()


def drag(user, monkeypatch, thing, onto):
    """Pulls a thing out of its list with the mouse, and drops it on the roster. Says whether it was taken.

    Only the platform's own drag loop is stood in for.
    """
    roster, goal = middle_of(user, "Roster", onto)
    taken = []

    def carry(started, actions):
        given = actions, started.mimeData(), LEFT, _PLAIN
        move = QDragMoveEvent(QPointF(goal), *given)
        QApplication.sendEvent(roster.viewport(), QDragEnterEvent(QPointF(goal), *given))
        QApplication.sendEvent(roster.viewport(), move)
        taken.append(move.isAccepted())
        QApplication.sendEvent(roster.viewport(), QDropEvent(QPointF(goal), *given))

    monkeypatch.setattr(QDrag, "exec", carry)
    things, start = middle_of(user, "Things", thing)
    QTest.mousePress(things.viewport(), LEFT, pos=start)
    for step in (5, 40, 80):
        if not taken:
            QTest.mouseMove(things.viewport(), start - QPoint(step, 0))
    QTest.mouseRelease(things.viewport(), LEFT, pos=start)
    user.settle()
    return any(taken)


def open_tab(user, title):
    bar = next(bar for bar in user.view.findChildren(QTabBar) if bar.isVisible())
    place = [bar.tabText(n) for n in range(bar.count())].index(title)
    assert bar.isTabVisible(place)
    QTest.mouseClick(bar, LEFT, pos=bar.tabRect(place).center())
    user.settle()
