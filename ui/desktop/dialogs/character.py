"""Recruiting a character, or editing one."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from manager.basics.english import one
from manager.changes.characters import add_character, edit_character
from manager.changes.intents import with_pictures
from manager.fields.field import Field
from manager.replay.preview import Effect
from manager.rules.character import Suggestion
from ui.desktop.dialogs.crews.names import name_editors
from ui.desktop.dialogs.overruling import save_or_overrule
from ui.desktop.dialogs.preview import show_preview
from ui.desktop.session.session import Session
from ui.desktop.widgets.controls import Label, button, frame, row
from ui.desktop.widgets.forms.dialog import FormDialog
from ui.desktop.widgets.forms.editor import Editor
from ui.desktop.widgets.portraits.editor import PortraitEditor

if TYPE_CHECKING:
    from ui.desktop.dialogs.accounts.forms import RecruitFields

_SHARED = {"crew", "player", "kind"}
"""The fields that characters often have in common. They are suggested, and kept for the next recruit."""


class CharacterDialog(FormDialog):
    """The form for one character. An edit that would leave something held is previewed first."""

    saved = Signal(str)
    """The id of the character."""

    def __init__(
        self, session: Session, who: str | None = None, parent: QWidget | None = None, *, crew: str = ""
    ) -> None:
        """`crew` is the name of the crew that a recruit starts in."""
        state = session.state
        character = state.characters[who] if who else None
        portrait = PortraitEditor(session.picture)
        names = name_editors(session)
        fields: Sequence[Field] = state.character_fields
        editors: dict[str, Editor] = {"portrait": portrait, **names}
        self._recruit: RecruitFields | None = None
        if ruled := state.rulebook_columns.roster:
            from ui.desktop.dialogs.accounts import forms

            self._recruit = None if character else forms.RecruitFields(session, crew)
            account = self._recruit or forms.AccountFields(state, fields, ruled, new=False)
            fields, editors = account.fields, editors | account.editors
        super().__init__(
            parent or session.window,
            f"Edit {character.name}" if character else f"Recruit {one(state.system.noun)}",
            fields,
            character.columns() if character else None,
            "Save" if character else "Recruit",
            editors,
        )
        self._session, self._who, self._portrait = session, who, portrait
        self._adding_another = False
        self._names = names.values()
        if character is None:
            self.form.set_values({"crew": crew})
            if self._recruit:
                self._recruit.follow(self.form)
            self.extras.addWidget(button("Recruit, and add another", self._accept_and_repeat))
        else:
            self._advice = Label(wrap=True)
            layout = row(
                self._advice, button("Change the figures", self._take_suggestion), margins=(14, 6, 6, 6)
            )
            layout.setStretch(0, 1)
            self._banner = frame(layout, "banner")
            self.body.insertWidget(0, self._banner)
            self._banner.hide()
            self.form.changed.connect(self._suggest)

    def submit(self) -> bool:
        values = self.form.edited()
        paying = self._recruit is None or self._recruit.paying
        wanted = edit_character(self._who, values) if self._who else add_character(values, paying=paying)
        intent = with_pictures(wanted, self._portrait.pictures)
        if self._who and (effect := self._session.preview(intent)).newly_held:
            show_preview(self._session, self, intent, effect, self.finish)
            return False
        save_or_overrule(self._session, self, intent, partial(self._go_on, again=self._adding_another))
        return False

    def _go_on(self, effect: Effect, *, again: bool) -> None:
        self.saved.emit(effect.change.subject)
        if not again:
            self.finish()
            return
        self.form.set_values({f.key: f.default for f in self.form.fields if f.key not in _SHARED})
        for editor in self._names:
            editor.suggest()
        # Setting the crew again has the price line tell of the stash as it now is.
        self.form.editors["crew"].changed.emit()
        self.form.point_at("name")

    def holds_typing(self) -> bool:
        edited = self.form.edited().keys()
        return bool(edited if self._who else edited - _SHARED)

    def _suggestion(self) -> Suggestion | None:
        character = self._session.state.characters.get(self._who or "")
        return character.suggestion(self.form.edited()) if character else None

    def _suggest(self) -> None:
        suggestion = self._suggestion()
        self._advice.setText(suggestion.text if suggestion else "")
        self._banner.setVisible(suggestion is not None)

    def _take_suggestion(self) -> None:
        if suggestion := self._suggestion():
            for key, value in suggestion.values.items():
                self.form.editors[key].set_value(value)
            self.form.point_at(next(iter(suggestion.values)))
            self._suggest()

    def _accept_and_repeat(self) -> None:
        self._adding_another = True
        self.accept()
        self._adding_another = False
