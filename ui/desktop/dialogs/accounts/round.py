"""Going through what is due, one dialog after another, so that Enter alone gets through it all."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QDialog, QWidget

from manager.basics.english import capital
from manager.changes.by_rulebook.due import roll_all
from manager.replay.preview import Effect
from manager.replay.replay import all_events
from manager.rules.rulebook.due import Chance, due_for
from ui.desktop.dialogs.accounts.picks import TraitDialog
from ui.desktop.dialogs.accounts.rolls import RollDialog
from ui.desktop.dialogs.picks import Picker
from ui.desktop.session.session import Session
from ui.desktop.widgets.controls import button
from ui.desktop.widgets.dialogs import Dialog
from ui.desktop.widgets.lists import Line, LineList

_OF_THE_GAME = ""
"""In place of a key, for the picks of the game itself."""


def dialog_for(session: Session, parent: QWidget, chance: Chance) -> Dialog:
    if chance.key == _OF_THE_GAME:
        return Picker(session, chance.holder, parent)
    return RollDialog(session, parent, chance) if chance.is_roll else TraitDialog(session, parent, chance)


class Round:
    """The rolls come first, since they can kill somebody or earn them a pick. "Later" ends the round."""

    def __init__(self, session: Session, holders: Sequence[str], parent: QWidget) -> None:
        self._session, self._holders, self._parent = session, holders, parent
        self._skipped: set[tuple[str, str]] = set()

    def go_on(self) -> None:
        waiting = self._waiting()
        if not waiting:
            return
        dialog = dialog_for(self._session, self._parent, waiting[0])
        dialog.secondary.setText("Later")
        dialog.secondary.setAccessibleName("Later")
        if len(waiting) > 1:
            dialog.extras.addWidget(button("Skip", partial(self._skip, waiting[0], dialog)))
        if sum(each.times for each in waiting if each.is_roll) > 1:
            dialog.extras.addWidget(button("Roll all", partial(self._roll_all, dialog)))
        # Qt would keep only a weak reference to the method, and nothing else keeps the round.
        dialog.accepted.connect(partial(Round.go_on, self))
        dialog.open()

    def _waiting(self) -> list[Chance]:
        state = self._session.state
        due: list[Chance] = []
        for holder in self._holders:
            if (character := state.characters.get(holder)) and character.to_choose:
                due.append(Chance(holder, _OF_THE_GAME, "", is_roll=False, times=character.to_choose))
            due += due_for(holder, state)
        waiting = (each for each in due if (each.holder, each.key) not in self._skipped)
        return sorted(waiting, key=lambda each: not each.is_roll)

    def _skip(self, chance: Chance, dialog: Dialog) -> None:
        self._skipped.add((chance.holder, chance.key))
        dialog.finish()

    def _roll_all(self, dialog: Dialog) -> None:
        effect = self._session.attempt(roll_all(self._holders))
        if effect is None:
            return
        dialog.done(QDialog.DialogCode.Rejected)
        summary = _Summary(self._parent, effect)
        summary.accepted.connect(partial(Round.go_on, self))
        summary.open()


class _Summary(Dialog):
    """What came of the rolls that were all made at once."""

    def __init__(self, parent: QWidget, effect: Effect) -> None:
        super().__init__(parent, effect.change.label, cancel="")
        state = effect.after
        lines = []
        for roll in (each for each in all_events(state) if each.id not in effect.before.ledger.events):
            name = state.holder_name(roll.character or roll.values["crew"])
            lines.append(Line(roll.id, name, capital(state.describe(roll).removeprefix(f"{name} "))))
        rolls = LineList("Rolls", wrap=True, framed=True)
        rolls.setSelectionMode(LineList.SelectionMode.NoSelection)
        rolls.show_lines(lines)
        self.body.addWidget(rolls, 1)
        self.fit(600, 160 + 60 * len(lines))
        self.primary.setFocus()
