"""The editor of a ladder of numbers."""

from itertools import pairwise
from typing import Any

from PySide6.QtWidgets import QLineEdit

from manager.basics.english import capital, plural, signed
from manager.basics.errors import Refusal
from manager.fields.compound import Rising
from ui.desktop.widgets.controls import Label, column, tip
from ui.desktop.widgets.forms.editor import Editor


class RisingEditor(Editor):
    """The numbers in one line, and under it either the gaps between them or why they make no ladder."""

    def __init__(self, field: Rising) -> None:
        super().__init__()
        self._field = field
        self._line = QLineEdit(placeholderText="Numbers with commas between them")
        self._line.setAccessibleName(field.label)
        self._line.setToolTip(tip(field.help))
        self._problem = Label(role="error", wrap=True)
        self._gaps = Label(role="small", wrap=True)
        self.setLayout(column(self._line, self._problem, self._gaps, spacing=4))
        self.setFocusProxy(self._line)
        self._line.textChanged.connect(self._check)
        self._line.textChanged.connect(self.changed)
        self._check()

    def value(self) -> str:
        return self._line.text()

    def set_value(self, value: Any) -> None:
        self._line.setText(", ".join(map(str, value or ())))

    def _check(self) -> None:
        numbers: list[int] = []
        problem = ""
        try:
            numbers = self._field.parse(self.value()) if self.value().strip() else []
        except Refusal as refusal:
            problem = capital(str(refusal).removeprefix(f"{self._field.label}: "))
        gaps = ", ".join(signed(later - earlier) for earlier, later in pairwise(numbers))
        self._problem.tell(problem)
        self._gaps.tell(f"{plural(len(numbers), 'number')}, rising by {gaps}" if gaps else "")
        self._line.setAccessibleDescription(problem)
