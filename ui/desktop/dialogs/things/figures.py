"""Asking, once, for the figures of a weapon that the rules leave out."""

from PySide6.QtWidgets import QWidget

from manager.changes.holdings.armoury import complete_weapon, item_called
from manager.holdings.finding import count_held, lacks_figures, why_unusable
from manager.replay.preview import Effect
from manager.rules.things import ARMOURY, Thing
from ui.desktop.session.session import Session
from ui.desktop.widgets.controls import Label
from ui.desktop.widgets.forms.dialog import FormDialog


class FiguresDialog(FormDialog):
    """The figures that one weapon lacks. `holder` is empty for one in the armoury."""

    def __init__(self, session: Session, parent: QWidget, holder: str, weapon: Thing) -> None:
        state = session.state
        assert state.weapons_field and weapon.weapon, "only a weapon has figures"
        keys = state.system.unpublished_figures(weapon.weapon)
        fields = [column for column in state.weapons_field.columns if column.key in keys]
        namesake = item_called(weapon.name, state) or {}
        known = {key: weapon.weapon[key] or namesake.get(key) for key in keys}
        super().__init__(parent, f"The figures of {weapon.name}", fields, known)
        self._session, self._holder, self._weapon = session, holder, weapon
        words = f"{why_unusable(weapon, state)} Enter what your group plays with. You are asked only once."
        self.body.insertWidget(0, Label(words, "muted", wrap=True))
        self.secondary.setText("Not now")
        self.secondary.setAccessibleName("Not now")

    def submit(self) -> bool:
        self._session.apply(complete_weapon(self._holder, self._weapon, self.form.values()))
        return True


def ask_about_weapons_taken(session: Session, effect: Effect) -> None:
    """After a change, asks for the figures of the first armoury weapon that somebody took without them."""
    before, after = effect.before, effect.after
    for who in after.characters:
        for thing in after.things(who):
            is_wanting = thing.item in after.book.items[ARMOURY] and lacks_figures(thing, after)
            if is_wanting and thing.count > count_held(who, thing.item, before):
                FiguresDialog(session, session.window, who, thing).open()
                return
