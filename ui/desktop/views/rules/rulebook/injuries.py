"""The quick start for a table of lasting injuries."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import partial

from PySide6.QtWidgets import QGridLayout, QLineEdit, QWidget

from manager.basics.errors import Refusal
from manager.changes.in_force.quick_starts import LASTS, PASSES, Injury, injury_table
from manager.fields.simple import Text
from manager.rulebooks.checking import targets
from manager.rulebooks.parts import Of, Trait
from ui.desktop.session.session import Session
from ui.desktop.views.rules.rulebook.editors import Chooser, as_number
from ui.desktop.views.rules.rulebook.saving import in_words, offer_edits, problems_of
from ui.desktop.views.rules.rulebook.trial import names_with
from ui.desktop.widgets.controls import Label, Slot, button, column, row, scrolling
from ui.desktop.widgets.dialogs import Dialog
from ui.desktop.widgets.forms.form import Form
from ui.desktop.widgets.text_size import keep_scaled

_FIELDS = (
    Text("label", "Table", default="Lasting injury", required=True),
    Text("tick_box", "Tick box", default="Injured", required=True),
    Text("dice", "Dice", default="d6", required=True),
)
_FATES = {LASTS: "It lasts", PASSES: "It passes", "dead": "They die", "retired": "They retire"}
_COLUMNS = {"Roll": 0, "Injury": 6, "Fate": 3, "Changes": 4, "By": 0, "Misses": 0, "Rule, in words": 6}
"""Each heading, with its share of the spare width."""
_PLAIN_DICE = re.compile(r"(\d?)d(\d{1,2})")
_MOST_LAID_OUT = 20
_EXAMPLE = (
    Injury("1", "Dead (example)", "dead"),
    Injury("2", "Shaking hands (example)", text="Goes last in the first turn."),
    Injury("3", "Laid up (example)", PASSES, miss=1),
    Injury("4-6", "Full recovery (example)", PASSES),
)


class _Line:
    """The editors of one row."""

    def __init__(self, injury: Injury, changeable: Mapping[str, str]) -> None:
        self._on, self._name = _box("Roll", injury.on, 62), _box("Injury", injury.name)
        self._name.setPlaceholderText("No lasting harm")
        self._fate = Chooser("Fate", lambda: _FATES)
        self._fate.set_value(injury.fate)
        self._changes = Chooser("Changes", lambda: {"": "No number", **changeable})
        self._changes.set_value(injury.changes)
        self._by, self._miss = _box("By", injury.by, 52), _box("Misses", injury.miss, 52)
        self._text = _box("Rule, in words", injury.text)
        self.widgets = self._on, self._name, self._fate, self._changes, self._by, self._miss, self._text
        self._changes.changed.connect(lambda: self._by.setText(self._by.text() or "-1"))

    @property
    def injury(self) -> Injury:
        by, miss = as_number(self._by.text()), as_number(self._miss.text())
        on, name = self._on.text().strip(), self._name.text().strip()
        return Injury(on, name, self._fate.value(), self._changes.value(), by, miss, self._text.text())


class InjuriesDialog(Dialog):
    """The table is typed as it would be printed. The tick box and the traits are made from it."""

    def __init__(self, session: Session, parent: QWidget, reveal: Callable[[str], None]) -> None:
        super().__init__(parent, "Lasting injuries", "Preview…")
        self._session, self._reveal = session, reveal
        self._changeable = targets(names_with({}, session.state), Trait.SECTION, "changes", Of.CHARACTER)
        self._forms = [Form([field], pairs=False) for field in _FIELDS]
        self._lines: list[_Line] = []
        self._slot = Slot()
        words = (
            "Whoever is ticked in the game form rolls on this table. An injury that lasts goes on their "
            "sheet. A roll can be a range, such as 4-6. Empty a row to leave it out."
        )
        self.body.addWidget(Label(words, "muted", wrap=True))
        self.body.addLayout(row(*self._forms, spacing=18))
        self.body.addWidget(scrolling(column(self._slot, None, margins=(0, 0, 8, 0))), 1)
        self.extras.addWidget(button("+ Row", self._add_row))
        self._example = button("Fill in an example", self._show_example, "link")
        self.extras.addWidget(self._example)
        self._forms[-1].changed.connect(self._fit_the_dice)
        self._fit_the_dice()
        self.fit(1060, 600)
        self._lines[0].widgets[1].setFocus()

    def holds_typing(self) -> bool:
        return any(each != Injury(each.on) for each in self._injuries)

    def submit(self) -> bool:
        answers = {key: value for form in self._forms for key, value in form.parsed().items()}
        injuries = [each for each in self._injuries if each != Injury("")]
        for injury in injuries:
            _check(injury)
        edits = injury_table(**answers, injuries=injuries, state=self._session.state)
        table = next(iter(edits))
        try:
            offer_edits(self._session, self, edits, partial(self._end, table))
        except Refusal as refusal:
            raise Refusal(in_words(problems_of(refusal, table), edits)) from None
        return False

    @property
    def _injuries(self) -> list[Injury]:
        return [line.injury for line in self._lines]

    def _end(self, table: str) -> None:
        self.finish()
        self._reveal(table)

    def _fit_the_dice(self) -> None:
        """Until a row is typed in, there is one for each total."""
        dice = _PLAIN_DICE.fullmatch(self._forms[-1].values()["dice"].strip().lower())
        if dice and not self.holds_typing():
            count, sides = int(dice[1] or 1), int(dice[2])
            totals = range(count, count * sides + 1)
            blank = [Injury("")] * len(_EXAMPLE)
            self._lay_out(
                [Injury(str(each)) for each in totals] if 1 < len(totals) <= _MOST_LAID_OUT else blank
            )

    def _show_example(self) -> None:
        if self.holds_typing():
            self.problem.tell(
                "The example would take the place of what you have typed. Empty the rows first."
            )
        else:
            self._forms[-1].set_values({"dice": "d6"})
            self._lay_out(_EXAMPLE)

    def _add_row(self) -> None:
        self._lay_out([*self._injuries, Injury("")])
        self._lines[-1].widgets[0].setFocus()

    def _lay_out(self, injuries: Sequence[Injury]) -> None:
        self._lines = [_Line(injury, self._changeable) for injury in injuries]
        grid = QGridLayout()
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(5)
        for place, (heading, share) in enumerate(_COLUMNS.items()):
            grid.addWidget(Label(heading, "column"), 0, place)
            grid.setColumnStretch(place, share)
        for number, line in enumerate(self._lines, 1):
            for place, widget in enumerate(line.widgets):
                grid.addWidget(widget, number, place)
        self._slot.fill(grid)


def _box(name: str, typed: object, width: int = 0) -> QLineEdit:
    box = QLineEdit("" if typed is None else str(typed))
    box.setAccessibleName(name)
    box.setCursorPosition(0)
    if width:
        keep_scaled(box.setFixedWidth, width)
    return box


def _check(injury: Injury) -> None:
    """Refuses a row in which something that was typed would come to nothing."""
    if not injury.on:
        raise Refusal(f"{injury.name or 'A row'} needs its roll, such as 3 or 4-6.")
    if bool(injury.changes) != (injury.by is not None):
        raise Refusal(f"On a roll of {injury.on}, give both what changes and by how much.")
    is_a_trait = injury.name and injury.fate == LASTS
    if injury.changes and not is_a_trait:
        raise Refusal(
            f"On a roll of {injury.on}, only an injury that has a name and lasts can change a number."
        )
