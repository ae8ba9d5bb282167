"""The choice of the rulebook that a game of one's own starts from."""

from pathlib import Path

from PySide6.QtWidgets import QWidget

from manager.rulebooks.shipped import shipped
from ui.desktop.dialogs.rulebook_files import RULEBOOK_FILES
from ui.desktop.widgets.controls import Label, button, column, row
from ui.desktop.widgets.dialogs import choose_file
from ui.desktop.widgets.forms.editor import ComboBox
from ui.desktop.widgets.text_size import keep_scaled

_LONGEST_TEXT = 220


class StartingRulebook(QWidget):
    """One that comes with Gravebook, or a file."""

    def __init__(self) -> None:
        super().__init__()
        self._box, self._text = ComboBox(), Label(role="small", wrap=True)
        self._box.setAccessibleName("Start from")
        self._choices: list[tuple[Path, str]] = []
        self._box.currentIndexChanged.connect(lambda place: self._text.setText(self._choices[place][1]))
        for each in shipped():
            self._offer(each.name, each.path, _shortened(each.text))
        name = Label("Start from", "muted")
        name.setBuddy(self._box)
        keep_scaled(name.setFixedWidth, 86)
        keep_scaled(self._text.setMinimumHeight, 56)
        choice = row(name, self._box, button("A file…", self._choose_file), spacing=12)
        choice.setStretch(1, 1)
        self.setLayout(column(choice, self._text))

    @property
    def path(self) -> Path:
        return self._choices[self._box.currentIndex()][0]

    def take_file(self, path: Path) -> None:
        self._offer(
            path.name,
            path,
            "The campaign takes a copy of its rules, and plays whichever game the file is for.",
        )
        self._box.setCurrentIndex(self._box.count() - 1)

    def _choose_file(self) -> None:
        if path := choose_file(self, "Start from a rulebook", RULEBOOK_FILES):
            self.take_file(path)

    def _offer(self, name: str, path: Path, text: str) -> None:
        self._choices.append((path, text))
        self._box.addItem(name)


def _shortened(text: str) -> str:
    """As many whole sentences as fit."""
    return text if len(text) <= _LONGEST_TEXT else f"{text[:_LONGEST_TEXT].rpartition('. ')[0]}."
