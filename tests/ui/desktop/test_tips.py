import pytest
from PySide6.QtGui import QHelpEvent
from PySide6.QtWidgets import QAbstractScrollArea, QApplication, QToolTip


@pytest.mark.parametrize(
    ("view", "name", "words"),
    [("Overview", "Who played, survived and fell in each game", "Game"), ("Stalking", "Board", "oint")],
)
def test_a_drawing_says_what_is_under_the_pointer(user, sample, monkeypatch, view, name, words):
    told = []
    monkeypatch.setattr(QToolTip, "showText", lambda place, text, widget: told.append(text))
    user.open(sample(), view)
    drawing = user.find(name)
    surface = drawing.viewport() if isinstance(drawing, QAbstractScrollArea) else drawing
    for tenth in range(10):
        point = surface.rect().bottomRight() * (tenth / 10)
        QApplication.sendEvent(surface, QHelpEvent(QHelpEvent.Type.ToolTip, point, point))
    assert any(words in text for text in told), told
