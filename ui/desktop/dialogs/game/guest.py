"""Adding a guest to a game that is being recorded."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu, QWidget

from manager.basics.errors import Refusal
from manager.basics.names import sort_key
from manager.changes.guests import past_guests
from manager.fields.field import Field
from manager.fields.simple import Picture, Text
from manager.rules.state import State
from ui.desktop.dialogs.game.draft import Draft
from ui.desktop.dialogs.game.model import ResultsModel
from ui.desktop.widgets.controls import Label, button, literal
from ui.desktop.widgets.forms.dialog import FormDialog
from ui.desktop.widgets.forms.editor import Editor


class GuestDialog(FormDialog):
    """Asks what the game asks of any newcomer. It saves nothing: the guest is saved with the game."""

    joined = Signal(str)
    """The id of the guest."""

    def __init__(self, parent: QWidget, results: ResultsModel, crew: str) -> None:
        """`crew` is the name of the crew to start from."""
        state, line_up = results.draft.state, results.draft.line_up
        fields = [_with_suggestions(f, state) for f in state.character_fields if not isinstance(f, Picture)]
        editors: Mapping[str, Editor] = {}
        if ruled := state.rulebook_columns.roster:
            from ui.desktop.dialogs.accounts.forms import AccountFields

            account = AccountFields(state, fields, ruled, new=True)
            fields, editors = account.fields, account.editors
        super().__init__(parent, "Add a guest", fields, {"crew": crew}, "Add", editors)
        self._results, self._crew = results, crew
        self.body.insertWidget(
            0, Label("A guest plays this game, and then leaves the roster.", "muted", wrap=True)
        )
        earlier = [guest for guest in past_guests(line_up.then) if guest.id not in line_up]
        if earlier:
            menu = QMenu(self)
            for guest in sorted(earlier, key=lambda guest: sort_key(guest.name)):
                menu.addAction(literal(guest.name), partial(self._invite_back, guest.id))
            again = button("A past guest…")
            again.setMenu(menu)
            self.extras.addWidget(again)

    def submit(self) -> bool:
        self._join(lambda draft: draft.add_guest({"crew": self._crew, **self.form.edited()}))
        return True

    def _invite_back(self, who: str) -> None:
        try:
            self._join(lambda draft: draft.invite_back(who))
        except Refusal as refusal:
            self.refused(refusal)
        else:
            self.finish()

    def _join(self, invite: Callable[[Draft], str]) -> None:
        with self._results.changing() as draft:
            who = invite(draft)
        self.joined.emit(who)


def _with_suggestions(field: Field, state: State) -> Field:
    known = {"crew": state.crews, "player": state.players}.get(field.key)
    if isinstance(field, Text) and known:
        return replace(field, suggestions=tuple(sorted((each.name for each in known), key=sort_key)))
    return field
