"""A form with its odds, and a line for real dice. The Checks tab and the table's actions share it."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from itertools import groupby
from random import Random
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from manager.basics.errors import Refusal
from manager.dice.checks import Check, Roll
from manager.dice.rolling import read_faces
from manager.fields.field import Field, Values, parse_all
from manager.rules.in_force.rulings import Rulings
from ui.desktop.views.table.odds import OddsChart
from ui.desktop.widgets.controls import Label, Slot, column, row, section
from ui.desktop.widgets.forms.editor import ComboBox
from ui.desktop.widgets.forms.form import Form

_UNFILLED = "Choose under “Fill in from”, or fill in the form, to see the odds."
_BY_HAND = "Nobody: set by hand"


class _Loaded(Random):
    """Dice that all show their highest face, or all their lowest."""

    high = False

    def randint(self, a: int, b: int) -> int:
        return b if self.high else a


def _longest_roll(check: Check, inputs: Values, rulings: Rulings) -> Roll:
    """The roll with the most dice. The highest faces or the lowest call for every die that a check has."""
    loaded, throws = _Loaded(), []
    for high in (False, True):
        loaded.high = high
        throws.append(check.roll(inputs, rulings, rng=loaded))
    return max(throws, key=lambda roll: len(roll.dice))


def _in_words(roll: Roll) -> str:
    pools = groupby(roll.dice, lambda die: (die.sides, die.label))
    return ", then ".join(f"{len(list(dice))}d{sides} {label}" for (sides, label), dice in pools)


class Roller(QWidget):
    """A check's inputs, with odds that follow them. A fill is a named set of inputs, such as a weapon's."""

    changed = Signal()

    def __init__(
        self,
        fields: Iterable[Field],
        check: Check | None,
        rulings: Callable[[], Rulings],
        inputs: Callable[[Values], Values] = lambda values: values,
    ) -> None:
        super().__init__()
        self._fields, self._check, self._rulings, self._inputs = tuple(fields), check, rulings, inputs
        self._fills: Mapping[str, Values] = {}
        self._filled: Values = {}
        self.typed = False
        self._who = ComboBox()
        self._who.setAccessibleName("Fill in from")
        self._who_label = Label("Fill in from", "muted")
        self.notice = Slot()
        """Takes a word about the chosen fill. It is hidden until its owner shows it."""
        self.notice.hide()
        self.form = Form(self._fields)
        unit = check.unit if check else ""
        self._odds_heading, self._result_heading = section("Odds", unit), section("Result", unit)
        """The second stands in while there are no dice to roll."""
        self.chart = OddsChart()
        self.dice = QLineEdit()
        self.dice.setAccessibleName("Real dice")
        self._dice_label = Label("Real dice", "muted")
        self.beside_dice = row(self._dice_label, self.dice)
        """Takes a button."""
        self._lay_out()
        self._who.activated.connect(self._fill)
        self.form.changed.connect(self._edited)
        self.dice.textChanged.connect(self.changed)
        self.offer({})

    @property
    def verb(self) -> str:
        """What the button that settles it should say, or nothing when there are no dice."""
        if self.dice.isHidden():
            return ""
        return "Read the dice" if self.dice.text().strip() else "Roll"

    @property
    def fill_name(self) -> str:
        return self._who.currentText()

    def checked_values(self) -> dict[str, Any]:
        """`values`, unless the fill lacks an input and nobody has typed it. Its default would be a guess."""
        values = self.values()
        for field in self._fields:
            is_lacking = field.key in self._filled and self._filled[field.key] is None
            if is_lacking and field.default is not None:
                replace(field, required=True).parse(values[field.key])
        return values

    def values(self) -> dict[str, Any]:
        """The inputs as typed, with those that only a fill can set."""
        return {**self._filled, **self.form.values()}

    def faces(self) -> list[int] | None:
        return read_faces(self.dice.text()) if self.dice.text().strip() and self.verb else None

    def offer(self, fills: Mapping[str, Values]) -> None:
        """Lists these fills. It also takes in any change to the rulings, and to the fill that was chosen."""
        chosen, self._fills = self._who.currentText(), fills
        self._who.clear()
        self._who.addItems([_BY_HAND, *fills])
        self._who.setCurrentIndex(max(0, self._who.findText(chosen)))
        for widget in (self._who, self._who_label):
            widget.setVisible(bool(fills))
        if fills.get(chosen, {}) != self._filled:
            self._fill()
        self._show_odds()

    def refill(self, fills: Mapping[str, Values]) -> None:
        """Like `offer`, for the same fills after a change that may have reworded their names."""
        place = self._who.currentIndex()
        self.offer(fills)
        self._who.setCurrentIndex(place if place < self._who.count() else 0)
        self._fill()

    def point_at(self, key: str | None = None) -> None:
        """Gives the focus to the input that a refusal named, or else to the first."""
        only_dice = not self._fills and not self.form.editors
        if key in self.form.editors:
            self.form.point_at(key)
        elif key == "dice" or only_dice:
            self.dice.setFocus()
        elif key is None:
            first = self._who if self._fills else next(iter(self.form.editors.values()))
            first.setFocus()

    def _lay_out(self) -> None:
        chooser = row(self._who_label, self._who)
        chooser.setStretch(1, 1)
        layout = column(chooser, self.notice, self.form, spacing=10)
        self.setLayout(layout)
        self.form.setVisible(bool(self.form.editors))
        if self._check:
            layout.addWidget(self._odds_heading)
            layout.addWidget(self._result_heading)
            self._result_heading.hide()
            layout.addWidget(self.chart)
        layout.addLayout(self.beside_dice)
        for widget in (self.dice, self._dice_label):
            widget.setVisible(self._check is not None)

    def _edited(self) -> None:
        self.typed = True
        self._show_odds()

    def _fill(self) -> None:
        """Enters the chosen fill. An attacker replaces the last one whole, and a target leaves it alone."""
        fresh = self._fills.get(self._who.currentText(), {})
        stale = self._filled if not fresh or fresh.keys() & self._filled.keys() else {}
        defaults = {field.key: field.default for field in self._fields if field.key in stale}
        self._filled = fresh
        self.form.blockSignals(True)
        self.form.set_values(defaults | dict(fresh))
        self.form.blockSignals(False)
        self._show_odds()

    def _show_odds(self) -> None:
        if check := self._check:
            try:
                inputs = self._inputs(parse_all(self._fields, self.checked_values()))
                trial = _longest_roll(check, inputs, self._rulings())
                self.dice.setPlaceholderText(f"{_in_words(trial)}, or leave empty")
                for widget in (self.dice, self._dice_label):
                    widget.setVisible(bool(trial.dice))
                self._odds_heading.setVisible(bool(trial.dice))
                self._result_heading.setVisible(not trial.dice)
                odds = check.odds(inputs, self._rulings())
            except Refusal as refusal:
                self.chart.show_odds(check, {}, str(refusal))
            else:
                certain = "Whatever the dice show." if trial.dice else " ".join(trial.why)
                is_a_verdict = all(isinstance(result, str) for result in odds)
                awaits_dice = not trial.dice and not self.typed and not self._filled
                if awaits_dice and (is_a_verdict or self._fills):
                    # With nothing to roll yet, the one result would be a large and misleading "Miss".
                    self.chart.show_odds(check, {}, _UNFILLED if self._fills else certain)
                else:
                    self.chart.show_odds(check, odds, certain)
        self.changed.emit()
