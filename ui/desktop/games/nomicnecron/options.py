"""A column of choices. One that is barred can still be chosen, so that its reason can be read."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QButtonGroup, QRadioButton, QWidget

from manager.basics.english import dotted
from manager.fields.field import Option
from ui.desktop.widgets.controls import Label, column, literal, row, tip
from ui.desktop.widgets.theme import colours


class Options(QWidget):
    """Radio buttons, each with a note at its right."""

    changed = Signal()

    def __init__(self, most: int) -> None:
        """Makes `most` rows now. Each offer reuses them, so that the focus stays where it is."""
        super().__init__()
        self._options: Sequence[Option] = ()
        self._rows = [(QRadioButton(), Label(role="small")) for _ in range(most)]
        self._group = QButtonGroup(self)
        for place, (radio, _) in enumerate(self._rows):
            self._group.addButton(radio, place)
        self._group.idClicked.connect(lambda place: self.changed.emit())
        self.setLayout(column(*(row(radio, None, note) for radio, note in self._rows), spacing=3))

    @property
    def chosen(self) -> Option:
        return self._options[self._group.checkedId()]

    def offer(self, options: Sequence[Option], key: str = "") -> None:
        """Shows these options and chooses `key`, or else the first that is allowed. It emits no signal."""
        self._options = options
        struck = f"QRadioButton {{ color: {colours().muted}; text-decoration: line-through }}"
        for option, (radio, note) in zip(options, self._rows, strict=False):
            radio.setText(literal(option.label))
            radio.setAccessibleName(option.label)
            radio.setAccessibleDescription(dotted(option.text, option.barred))
            radio.setToolTip(tip(option.barred))
            radio.setStyleSheet(struck if option.barred else "")
            note.setText(option.text)
        for place, widgets in enumerate(self._rows):
            for widget in widgets:
                widget.setVisible(place < len(options))
        best = min(options, key=lambda option: (option.key != key, bool(option.barred)))
        chosen = self._group.button(options.index(best))
        chosen.setChecked(True)
        # Tab stops at the chosen one alone, so that the arrows go on from there.
        for radio, _ in self._rows:
            radio.setFocusPolicy(Qt.FocusPolicy.StrongFocus if radio is chosen else Qt.FocusPolicy.ClickFocus)

    def focus(self) -> None:
        self._rows[self._group.checkedId()][0].setFocus()
