"""A trade: each of two holders gives the other something, in one transfer."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import Qt

from manager.basics import limits
from manager.changes.holdings.things import trade
from manager.fields.compound import Counts
from manager.fields.field import Values
from manager.fields.simple import Choice, Whole
from manager.holdings.finding import in_order
from manager.rules.state import Intent
from manager.rules.things import Thing
from ui.desktop.dialogs.things.fields import NOTE, holders_near
from ui.desktop.dialogs.things.transfer import TransferDialog
from ui.desktop.session.session import Session
from ui.desktop.widgets.controls import Label, Slot, column, frame, row, scrolling
from ui.desktop.widgets.forms.editor import Editor, WholeEditor
from ui.desktop.widgets.text_size import keep_scaled

_SIDE_HEIGHT = 150


class _Offer(Editor):
    """One side of a trade: a box for how many, beside each thing that it has."""

    def __init__(self, verb: str, things: list[Thing], empty: str) -> None:
        super().__init__()
        self._verb, self._slot = verb, Slot()
        self._counts: dict[str, WholeEditor] = {}
        area = scrolling(self._slot)
        keep_scaled(area.setFixedHeight, _SIDE_HEIGHT)
        self.setLayout(column(frame(column(area, margins=2), "card")))
        self.list_things(things, empty)

    def list_things(self, things: list[Thing], empty: str) -> None:
        self._counts = {}
        page = column(spacing=4, margins=8)
        for thing in things:
            field = Whole(thing.item, f"{self._verb} {thing.name}", maximum=thing.count)
            editor = self._counts[thing.item] = WholeEditor(field, narrow=True)
            editor.line.setPlaceholderText("0")
            editor.line.setAlignment(Qt.AlignmentFlag.AlignRight)
            editor.changed.connect(self.changed)
            line = row(editor, Label(thing.name, wrap=True), Label(f"has {thing.count:,}", "small"))
            line.setStretch(1, 1)
            page.addLayout(line)
        if not things:
            page.addWidget(Label(empty, "muted", wrap=True))
        page.addStretch(1)
        self._slot.fill(frame(page, "panel"))
        self.setFocusProxy(next(iter(self._counts.values()), self._slot))
        self.changed.emit()

    def value(self) -> dict[str, str]:
        return {item: editor.value() for item, editor in self._counts.items() if editor.value().strip()}

    def set_value(self, value: Any) -> None:
        for item, editor in self._counts.items():
            editor.set_value(value.get(item))


class TradeDialog(TransferDialog):
    def __init__(self, session: Session, holder: str, item: str = "") -> None:
        state = session.state
        gives = Counts("gives", "Gives", noun="item", most=limits.POINTS)
        other = Choice("with", "With", options=holders_near(holder, state), required=True)
        fields = other, gives, replace(gives, key="gets", label="Gets"), NOTE
        theirs = _Offer("Get", [], "Choose who to trade with.")
        chosen_first = sorted(in_order(holder, state), key=lambda thing: thing.item != item)
        editors = {"gives": _Offer("Give", chosen_first, ""), "gets": theirs}
        values = {"gives": {item: 1} if item else {}}
        super().__init__(session, f"{state.holder_name(holder)} trades", fields, values, "Trade", editors)
        self._holder, self._theirs = holder, theirs
        self.form.editors["with"].changed.connect(self._list_theirs)

    def intent(self, values: Values) -> Intent:
        return trade(self._holder, values["gives"], values["with"], values["gets"], note=values["note"])

    def _list_theirs(self) -> None:
        state, other = self.session.state, self.form.values()["with"]
        self._theirs.list_things(in_order(other, state), f"{state.holder_name(other)} has nothing to trade.")
