"""One change from another copy in full, to take or decline."""

from collections.abc import Callable
from itertools import groupby

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QButtonGroup, QFrame, QGridLayout, QLayout, QRadioButton

from manager.basics.english import capital, dotted
from manager.sharing.merge.conflicts import Version
from manager.sharing.merge.review.details import Row
from manager.sharing.merge.review.proposals import Proposal
from manager.sharing.merge.review.review import Review
from ui.desktop.transfer.sharing.conflict_card import thumbnail
from ui.desktop.widgets.controls import Label, Slot, button, column, row

_TOP = Qt.AlignmentFlag.AlignTop
_ROWS_AT_A_TIME = 60


class ProposalCard(QFrame):
    """Shows each value before and after. `chosen` gives the proposal's key, and whether it is declined."""

    chosen = Signal(str, bool)

    def __init__(self, proposal: Proposal, review: Review, picture: Callable[[str], bytes | None]) -> None:
        super().__init__()
        self._proposal, self._review, self._picture = proposal, review, picture
        self.setProperty("role", "card")
        self._group = QButtonGroup(self)
        self._take, self._decline = self._radio("Take", declines=False), self._radio("Decline", declines=True)
        self._remark, self._aside = Label(role="error", wrap=True), Label(role="small", wrap=True)
        head = row(Label(proposal.title, "strong", wrap=True), self._take, self._decline, spacing=14)
        head.setStretch(0, 1)
        layout = column(head, self._remark, self._aside, spacing=6, margins=(12, 10, 12, 10))
        details = review.details(proposal)
        self._rows = Slot()
        if details.rows:
            self._show_rows(_ROWS_AT_A_TIME)
            layout.addWidget(self._rows)
        passed_on = ["That copy has this from yet another copy."] if review.is_passed_on(proposal) else []
        if notes := [*details.notes, *passed_on]:
            layout.addWidget(Label("\n".join(notes), "small", wrap=True))
        self.setLayout(layout)
        for radio in (self._take, self._decline):
            radio.setVisible(review.can_decline)

    def show_choice(self, reason: str | None, player: str) -> None:
        """`reason` is None if it is taken, and empty if the user has declined it. `player` owns the copy."""
        (self._take if reason is None else self._decline).setChecked(True)
        self._take.setEnabled(not reason)
        remark = self._review.remark(self._proposal, player)
        self._aside.tell(reason or ("" if remark else self._review.whose(self._proposal)))
        self._remark.tell(remark)
        for radio in (self._take, self._decline):
            radio.setAccessibleDescription(dotted(remark, reason or ""))

    def _radio(self, text: str, *, declines: bool) -> QRadioButton:
        radio = QRadioButton(text)
        radio.setAccessibleName(f"{text}: {self._proposal.title}")
        radio.clicked.connect(lambda: self.chosen.emit(self._proposal.key, declines))
        self._group.addButton(radio)
        return radio

    def _show_rows(self, count: int) -> None:
        """One import can alter thousands of values, which would be slow to lay out at once."""
        rows = self._review.details(self._proposal).rows
        layout = column(self._table(rows[:count]))
        if len(rows) > count:
            words = f"Show more of the other {len(rows) - count:,}"
            layout.addLayout(
                row(button(words, lambda: self._show_rows(count + _ROWS_AT_A_TIME), "small"), None)
            )
        self._rows.fill(layout)

    def _table(self, rows: tuple[Row, ...]) -> QGridLayout:
        table = QGridLayout()
        table.setHorizontalSpacing(14)
        table.setVerticalSpacing(4)
        table.addWidget(Label("Before", "column"), 0, 1)
        table.addWidget(Label("After", "column"), 0, 2)
        for place in range(3):
            table.setColumnStretch(place, 1)
        place = 0
        for about, group in groupby(rows, lambda each: each.about):
            # The first name stands beside the headings, and later ones have the whole width.
            table.addWidget(Label(about, "column", wrap=True), place, 0, 1, 3 if place else 1)
            for each in group:
                place += 1
                what = Label(capital(each.label), "muted", wrap=True)
                what.setAlignment(_TOP)
                table.addWidget(what, place, 0)
                table.addLayout(self._cell(each.was, "muted"), place, 1)
                table.addLayout(self._cell(each.now, ""), place, 2)
            place += 1
        return table

    def _cell(self, version: Version, role: str) -> QLayout:
        shown = thumbnail(version, self._picture, self) or Label("\n".join(version.lines), role, wrap=True)
        shown.setAlignment(_TOP)
        return column(shown)
