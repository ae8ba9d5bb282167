"""What every form for a new transfer has in common."""

from collections.abc import Iterable, Mapping

from manager.fields.field import Field, Values
from manager.replay.preview import Effect
from manager.rules.state import Intent
from ui.desktop.dialogs.overruling import save_or_overrule
from ui.desktop.dialogs.things.figures import ask_about_weapons_taken
from ui.desktop.session.session import Session
from ui.desktop.widgets.forms.dialog import FormDialog
from ui.desktop.widgets.forms.editor import Editor


class TransferDialog(FormDialog):
    """Saves the `intent` that its form describes. A weapon that arrives without figures is asked about."""

    def __init__(
        self,
        session: Session,
        title: str,
        fields: Iterable[Field],
        values: Values,
        action: str,
        editors: Mapping[str, Editor] | None = None,
    ) -> None:
        super().__init__(session.window, title, fields, values, action, editors)
        self.session = session
        self._effect: Effect | None = None
        self.accepted.connect(self._follow_up)

    def intent(self, values: Values) -> Intent:
        """The change that these parsed values ask for."""
        raise NotImplementedError

    def submit(self) -> bool:
        save_or_overrule(self.session, self, self.intent(self.form.parsed()), self._close)
        return False

    def _close(self, effect: Effect) -> None:
        self._effect = effect
        self.finish()

    def _follow_up(self) -> None:
        if self._effect:
            ask_about_weapons_taken(self.session, self._effect)
