"""The form for one part, or for one row of a table: an editor for each key, with its problems under it."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QGridLayout, QWidget

from manager.fields.field import Values
from manager.fields.simple import Flag, Text
from manager.rulebooks import keys as readers
from manager.rulebooks import parts
from manager.rulebooks.checking import targets
from manager.rulebooks.names import OF_A_CREW, belongs_to
from manager.rulebooks.parts import Of, Show, label_from
from manager.rulebooks.problems import Problem
from ui.desktop.views.rules.rulebook import editors as e
from ui.desktop.views.rules.rulebook.editors import Context
from ui.desktop.views.rules.rulebook.wording import ROWS, Question, questions_of, reader_of
from ui.desktop.widgets.controls import Label, button, column, frame, literal, row
from ui.desktop.widgets.focus import focus_on
from ui.desktop.widgets.forms.editor import Editor, FlagEditor, LineEditor, NotesEditor
from ui.desktop.widgets.forms.formula import FormulaEditor
from ui.desktop.widgets.text_size import scaled

_CONDITIONS = ("needs", "must")
_USUAL = {"of": Of.CHARACTER.value, "show": Show.TILE.value}
"""The values that mean the same as leaving the key out."""
_LABELS_WIDTH = 108


class PartForm(QWidget):
    """Asks every question of one section. `own` are editors that stand in for the usual ones."""

    changed = Signal()

    def __init__(
        self,
        section: str,
        context: Context,
        own: Mapping[str, Editor] | None = None,
        omit: Iterable[str] = (),
    ) -> None:
        super().__init__()
        self.questions = {key: each for key, each in questions_of(section).items() if key not in omit}
        self.editors = {
            key: (own or {}).get(key) or _editor(section, key, question.label, context)
            for key, question in self.questions.items()
        }
        self._problems = {key: Label(role="error", wrap=True) for key in self.questions}
        self._is_filling = False
        self._rare = frame(self._grid(rare=True))
        self._unfold = button("More options", self._show_rare, "link")
        self.setLayout(column(self._grid(rare=False), row(self._unfold, None), self._rare))
        for editor in self.editors.values():
            editor.changed.connect(self._note_change)
        self.set_values({})
        self.show_problems(())

    def values(self) -> dict[str, Any]:
        """Every key, with None for one that is left out."""
        typed = {key: editor.value() for key, editor in self.editors.items()}
        return {key: None if _is_nothing(value) else value for key, value in typed.items()}

    def set_values(self, keys: Values) -> None:
        self._is_filling = True
        for key, editor in self.editors.items():
            is_usual = key in _USUAL and str(keys.get(key)).lower() == _USUAL[key]
            editor.set_value(None if is_usual else keys.get(key))
        self._is_filling = False
        rare = [value for key, value in self.values().items() if self.questions[key].rare]
        is_used = any(value is not None for value in rare)
        self._rare.setVisible(is_used)
        self._unfold.setVisible(bool(rare) and not is_used)

    def follow(self) -> None:
        for editor in self.editors.values():
            if isinstance(editor, e.Following):
                editor.follow()

    def show_problems(self, problems: Iterable[Problem]) -> None:
        """A formula that already marks its mistake is not told of it twice."""
        problems = list(problems)
        for key, label in self._problems.items():
            is_marked = any(each.shows_a_mistake for each in self.editors[key].findChildren(FormulaEditor))
            own = [each.message for each in problems if each.key == key]
            label.tell("" if is_marked and key != ROWS else "\n".join(own))
            if own and self.questions[key].rare:
                self._rare.show()
                self._unfold.hide()

    def point_at(self, key: str) -> None:
        if key in self.editors:
            focus_on(self.editors[key])

    def _note_change(self) -> None:
        if not self._is_filling:
            self.changed.emit()

    def _show_rare(self) -> None:
        self._rare.show()
        self.point_at(next(key for key, question in self.questions.items() if question.rare))
        self._unfold.hide()

    def _grid(self, *, rare: bool) -> QGridLayout:
        grid = QGridLayout()
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(8)
        grid.setColumnMinimumWidth(0, scaled(_LABELS_WIDTH))
        grid.setColumnStretch(1, 1)
        asked = ((key, question) for key, question in self.questions.items() if question.rare == rare)
        for line, (key, question) in enumerate(asked):
            self._place(key, question, grid, line)
        return grid

    def _place(self, key: str, question: Question, grid: QGridLayout, line: int) -> None:
        editor = self.editors[key]
        if key == ROWS:
            grid.addLayout(column(self._problems[key], editor), line, 0, 1, 2)
            return
        cell = column(editor, self._problems[key], spacing=2)
        if question.help:
            cell.addWidget(Label(question.help, "small", wrap=True))
        name = Label(literal(question.label), "muted")
        name.setBuddy(editor)
        name.setContentsMargins(0, 2 if isinstance(editor, FlagEditor) else 7, 0, 0)
        grid.addWidget(name, line, 0, Qt.AlignmentFlag.AlignTop)
        grid.addLayout(cell, line, 1)


def _is_nothing(value: object) -> bool:
    return value is False or value in (None, [], {}) or (isinstance(value, str) and not value.strip())


def _editor(section: str, key: str, label: str, context: Context) -> Editor:
    """The editor that suits the way in which the key is read."""
    place = (parts.Table.SECTION, ROWS) if section == ROWS else (section, key)
    formula = partial(e.FormulaLine, context=context, vocabulary=partial(context.vocabulary, *place))
    if key in _OPTIONS:
        return e.Chooser(label, partial(_OPTIONS[key], section, context))
    if key == "by":
        return e.Choosers(label, partial(_rankings, context))
    if key == "group":
        return e.GroupChooser(label, _groups(context))
    match reader_of(section, key):
        case readers.formula:
            return formula(label, is_condition=key in _CONDITIONS)
        case readers.amounts:
            return e.Choosers(label, lambda: targets(context.rulebook, *place, context.of), formula)
        case readers.flag:
            return FlagEditor(Flag(key, label))
        case readers.paragraphs:
            return NotesEditor(Text(key, label))
        case readers.words:
            return e.WordsLine(Text(key, label))
        case readers.entries:
            return e.EntriesBox(Text(key, label))
    return LineEditor(Text(key, label))


def _labels(among: Iterable[parts.RulebookPart]) -> dict[str | None, str]:
    return {part.key: part.label for part in among}


def _ways_to_show(section: str, context: Context) -> dict[str | None, str]:
    if section == parts.Trait.SECTION:
        return {None: "A line on the sheet", Show.HIDDEN.value: "Hidden"}
    return {None: "A number", Show.TRACK.value: "A track of boxes", Show.HIDDEN.value: "Hidden"}


def _scores(section: str, context: Context) -> dict[str | None, str]:
    numbers = (part for part in context.rulebook.parts if isinstance(part, parts.Shown))
    return {None: "The usual"} | _labels(part for part in numbers if part.of is Of.CHARACTER)


def _rankings(context: Context) -> dict[str, str]:
    own = {key: part.label for key, part in context.rulebook.by_key.items() if belongs_to(part, Of.CREW)}
    return own | {key: label_from(key) for key in OF_A_CREW}


def _groups(context: Context) -> dict[str, str]:
    rulebook = context.rulebook
    headings = {trait.group: label_from(trait.group) for trait in rulebook.all(parts.Trait) if trait.group}
    return headings | {pick.key: pick.label for pick in rulebook.all(parts.Pick)}


_OPTIONS: dict[str, Callable[[str, Context], Mapping[str | None, str]]] = {
    "of": lambda section, context: {None: "Each character", Of.CREW.value: "Each crew"},
    "show": _ways_to_show,
    "score": _scores,
    "status": lambda section, context: {None: "Carries on", "dead": "Dies", "retired": "Retires"},
    "kind": lambda section, context: {None: "No other kind"} | _labels(context.rulebook.all(parts.Kind)),
    "roll": lambda section, context: {None: "No other table"} | _labels(context.rulebook.all(parts.Table)),
}
"""By key, its options, for the keys that are one choice."""
