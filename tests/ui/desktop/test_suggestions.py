"""The lists of suggestions under a box."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QCheckBox, QWidget

from manager.dice.formulas.field import FormulaField
from manager.dice.formulas.vocabulary import Vocabulary
from ui.desktop.widgets.controls import column
from ui.desktop.widgets.forms.formula import FormulaEditor


def test_the_click_that_closes_a_list_reaches_what_was_clicked_once(qtbot):
    window, box = QWidget(), QCheckBox("Hidden")
    editor = FormulaEditor(FormulaField("xp", "XP", vocabulary=Vocabulary({"attack": ""})))
    window.setLayout(column(box, editor))
    qtbot.addWidget(window)
    window.show()
    editor.setFocus()
    QTest.keyClicks(editor.box, "1 + a")
    QApplication.processEvents()
    popup = QApplication.activePopupWidget()
    place = box.mapTo(window, box.rect().center())
    place.setX(box.x() + 8)
    QTest.mouseClick(popup, Qt.MouseButton.LeftButton, pos=popup.mapFromGlobal(window.mapToGlobal(place)))
    QApplication.processEvents()
    assert box.isChecked()
    assert window.focusWidget() is box
    assert not popup.isVisible()
    assert editor.value() == "1 + a"
