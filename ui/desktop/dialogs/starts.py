"""Choosing the game, or in a game of dated actions the time, from which a rule holds."""

from typing import Any

from PySide6.QtWidgets import QCheckBox

from manager.basics.dates import show_stamp
from manager.changes.in_force.dating import NEXT, When
from manager.fields.simple import Text
from manager.rules.in_force.rule_changes import Start
from manager.rules.playing import PlayedInActions
from manager.rules.state import State
from ui.desktop.widgets.controls import column, row
from ui.desktop.widgets.forms.dates import DateLine
from ui.desktop.widgets.forms.editor import ComboBox, Editor

_ALWAYS = "It was always so"

STARTS = Text("from", "Starts")
"""The field of a form that `start_editor` edits. Its key is the one that a refused start names."""


def start_editor(state: State, *, or_always: bool = False) -> Editor:
    """Its value is a `When`, and at first `NEXT`. With `or_always`, it also offers None."""
    return (
        _TimeEditor(or_always) if isinstance(state.system, PlayedInActions) else _GameEditor(state, or_always)
    )


def as_when(start: Start) -> When:
    """A start, as the editor shows it."""
    return show_stamp(start.at) if start.at else start.after + 1


class _GameEditor(Editor):
    """The next game, and then those that were played, the latest first."""

    def __init__(self, state: State, or_always: bool) -> None:
        super().__init__()
        self._next = len(state.games) + 1
        choices: dict[When, str] = {NEXT: f"Game {self._next}, the next"}
        for game in reversed(state.games):
            choices[game.number] = (
                f"Game {game.number}: {game.title}" if game.title else f"Game {game.number}"
            )
        if or_always:
            choices[None] = _ALWAYS
        self._whens = list(choices)
        self._box = ComboBox()
        self._box.addItems(list(choices.values()))
        self._box.currentIndexChanged.connect(self.changed)
        self.wrap(STARTS, self._box)

    def value(self) -> When:
        return self._whens[self._box.currentIndex()]

    def set_value(self, value: Any) -> None:
        self._box.setCurrentIndex(self._whens.index(value) if value in self._whens else 0)


class _TimeEditor(Editor):
    """A time, or now while it is left empty."""

    def __init__(self, or_always: bool) -> None:
        super().__init__()
        self._line = DateLine(timed=True)
        self._line.setPlaceholderText("Now, or a time in UTC")
        self._line.setAccessibleName(STARTS.label)
        self._line.textChanged.connect(self.changed)
        self.setFocusProxy(self._line)
        self._always = QCheckBox(_ALWAYS)
        self._always.toggled.connect(self._line.setDisabled)
        self._always.toggled.connect(self.changed)
        offered = [self._always] if or_always else []
        self.setLayout(column(row(self._line, *offered, None), self._line.reading, spacing=2))

    def value(self) -> When:
        return None if self._always.isChecked() else self._line.settled() or NEXT

    def set_value(self, value: Any) -> None:
        self._always.setChecked(value is None)
        self._line.setText("" if value in (None, NEXT) else str(value))
