"""The editors of a part's keys. Each gives its value as a file would have it, and None for nothing."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from manager.basics.names import name_key
from manager.dice.formulas.field import FormulaField
from manager.dice.formulas.parsing import parse
from manager.dice.formulas.vocabulary import Vocabulary
from manager.fields.simple import Text
from manager.rulebooks.names import Vocabularies
from manager.rulebooks.parts import Of, label_from
from manager.rulebooks.reading import key_from
from manager.rulebooks.rulebook import Rulebook
from manager.rules.rulebook.statement import Statement
from manager.rules.rulebook.trying_formulas import tried_on
from ui.desktop.widgets.controls import button, column, frame, row
from ui.desktop.widgets.forms.editor import ComboBox, Editor, LineEditor, NotesEditor
from ui.desktop.widgets.forms.formula import FormulaEditor
from ui.desktop.widgets.text_size import keep_scaled

_WHOLE = re.compile(r"[-+]?\d{1,18}", re.ASCII)
_BETWEEN_ENTRIES = re.compile(r"[,;\t](?![^(]*\))|(?<=\d) +(?=-?\d)")


@dataclass
class Context:
    """What the editors of one form can name. It changes as the part is typed, and they then `follow` it."""

    rulebook: Rulebook
    of: Of
    whose: Callable[[Of], tuple[Statement | None, str]]
    """The character or the crew that formulas are tried on, and their name."""

    def vocabulary(self, section: str, key: str) -> Vocabulary:
        return Vocabularies(self.rulebook).for_key(section, key, self.of)


class Following(Editor):
    """An editor whose choices depend on the `Context`."""

    def follow(self) -> None:
        raise NotImplementedError


def as_number(text: str) -> int | str | None:
    """A number as a number, a formula as its text, and nothing as None."""
    text = text.strip().replace("−", "-")
    return int(text) if _WHOLE.fullmatch(text) else text or None


def flattened(amounts: Mapping[str, Any]) -> dict[str, Any]:
    """The amounts with `crew.KEY` as one key, however the file had it."""
    flat: dict[str, Any] = {}
    for key, amount in amounts.items():
        is_nested = isinstance(amount, Mapping)
        flat |= {f"{key}.{inner}": each for inner, each in amount.items()} if is_nested else {key: amount}
    return flat


class FormulaLine(Following):
    """A number or a formula, with what it comes to on the live sheet."""

    def __init__(
        self,
        label: str,
        context: Context,
        vocabulary: Callable[[], Vocabulary],
        *,
        is_condition: bool = False,
    ) -> None:
        super().__init__()
        self._context, self._vocabulary, self._is_condition = context, vocabulary, is_condition
        self._editor = FormulaEditor(
            FormulaField("", label, vocabulary=vocabulary()), self._trial, grows=True
        )
        self._editor.changed.connect(self.changed)
        self.setLayout(column(self._editor))
        self.setFocusProxy(self._editor)

    def value(self) -> int | str | None:
        return as_number(self._editor.value())

    def set_value(self, value: Any) -> None:
        self._editor.set_value("" if value is None else str(value))

    def follow(self) -> None:
        self._editor.use(self._vocabulary())

    def _trial(self, text: str) -> str:
        statement, name = self._context.whose(Of.CREW if self._vocabulary().member else Of.CHARACTER)
        return tried_on(parse(text), statement, name, is_condition=self._is_condition) if statement else ""


class Chooser(Following):
    """One of some keys, by its label. The option under None leaves the key out."""

    def __init__(self, label: str, options: Callable[[], Mapping[Any, str]]) -> None:
        super().__init__()
        self._options = options
        self._listed: dict[Any, str] = {}
        self.box = ComboBox()
        self.box.setPlaceholderText("Choose…")
        self.box.activated.connect(self.changed)
        self.wrap(Text("", label), self.box)
        self.set_value(None)

    def value(self) -> Any:
        return self.box.currentData()

    def set_value(self, value: Any) -> None:
        """A key that is not on offer stays in view, so that it is never changed unasked."""
        options = dict(self._options())
        if value is not None:
            options.setdefault(value, label_from(str(value)))
        if options != self._listed:
            self._listed = options
            self.box.clear()
            for key, label in options.items():
                self.box.addItem(label, key)
        self.box.setCurrentIndex(list(options).index(value) if value in options else -1)

    def follow(self) -> None:
        self.set_value(self.value())


class GroupChooser(Editor):
    """A trait's group: one that there is, or a new one that is typed."""

    def __init__(self, label: str, groups: Mapping[str, str]) -> None:
        super().__init__()
        self._groups = groups
        self._box = ComboBox()
        self._box.setEditable(True)
        self._box.addItems(list(groups.values()))
        self._box.editTextChanged.connect(self.changed)
        self.wrap(Text("", label), self._box)

    def value(self) -> str | None:
        typed = self._box.currentText().strip()
        known = (key for key, label in self._groups.items() if name_key(label) == name_key(typed))
        has_a_key = name_key(label_from(key_from(typed))) == name_key(typed)
        return next(known, key_from(typed) if has_a_key else typed) or None

    def set_value(self, value: Any) -> None:
        self._box.setEditText(self._groups.get(value, label_from(value or "")))


class WordsLine(LineEditor):
    """Words with commas between them."""

    def value(self) -> Any:
        return [word.strip() for word in super().value().split(",") if word.strip()]

    def set_value(self, value: Any) -> None:
        super().set_value(", ".join(value or ()))


class EntriesBox(NotesEditor):
    """A list's numbers. More than one line makes it two-way, and cells from a spreadsheet can be pasted."""

    def __init__(self, field: Text) -> None:
        super().__init__(field)
        keep_scaled(self._text.setFixedHeight, 170)

    def value(self) -> Any:
        lines = (_BETWEEN_ENTRIES.split(line) for line in super().value().splitlines() if line.strip())
        rows = [[as_number(entry) for entry in line if entry.strip()] for line in lines]
        return rows[0] if len(rows) == 1 else rows

    def set_value(self, value: Any) -> None:
        rows = value if value and isinstance(value[0], list) else [value or ()]
        super().set_value("\n".join(", ".join(map(str, each)) for each in rows))


class Choosers(Following):
    """Some keys in order, each on a line. With `amount`, each has a formula beside it."""

    def __init__(
        self,
        label: str,
        options: Callable[[], Mapping[str, str]],
        amount: Callable[[str], FormulaLine] | None = None,
    ) -> None:
        super().__init__()
        self._label, self._options, self._amount = label, options, amount
        self._lines: dict[QWidget, tuple[Chooser, FormulaLine | None]] = {}
        self._layout = column(spacing=4)
        self._more = button("+ Add", self._begin_line, "small", f"{label}: add a line")
        self.buttons = row(self._more, None)
        self.setLayout(column(self._layout, self.buttons, spacing=4))
        self.setFocusProxy(self._more)

    def value(self) -> Any:
        """An amount that is not typed yet is empty text, which is refused, so that no line is lost unseen."""
        lines = [(key.value(), amount) for key, amount in self._lines.values() if key.value()]
        if self._amount is None:
            return [key for key, _ in lines]
        amounts: dict[str, Any] = {}
        for key, amount in lines:
            typed = amount.value() if amount else None
            typed = "" if typed is None else typed
            amounts[key] = f"{amounts[key]} + ({typed})" if key in amounts else typed
        return amounts

    def set_value(self, value: Any) -> None:
        for line in list(self._lines):
            self._drop(line)
        amounts = flattened(value or {}) if self._amount else dict.fromkeys(value or ())
        for key, amount in amounts.items():
            self.add_line(key, amount)

    def follow(self) -> None:
        for editors in self._lines.values():
            for editor in filter(None, editors):
                editor.follow()
        self._more.setEnabled(bool(self._options()))
        self._more.setText("+ Add" if self._options() else "Nothing to choose from yet")

    def add_line(self, key: str | None, amount: object) -> Chooser:
        chooser = Chooser(f"{self._label}: what", self._options)
        formula = self._amount(f"{self._label}: amount") if self._amount else None
        chooser.set_value(key)
        line = frame(layout := row(spacing=4))
        layout.addWidget(chooser, 2, Qt.AlignmentFlag.AlignTop)
        chooser.changed.connect(self.changed)
        if formula:
            formula.set_value(amount)
            formula.changed.connect(self.changed)
            layout.addWidget(formula, 3)
        remove = button("×", partial(self._remove, line), "small", f"{self._label}: remove the line")
        layout.addWidget(remove, 0, Qt.AlignmentFlag.AlignTop)
        self._lines[line] = chooser, formula
        self._layout.addWidget(line)
        line.show()
        return chooser

    def _begin_line(self) -> None:
        self.add_line(None, 1).setFocus()

    def _remove(self, line: QWidget) -> None:
        self._more.setFocus()
        self._drop(line)
        self.changed.emit()

    def _drop(self, line: QWidget) -> None:
        del self._lines[line]
        line.hide()
        line.setParent(None)
        line.deleteLater()
