"""The quick start for league points."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from manager.changes.in_force.quick_starts import league_points
from manager.fields.simple import Text, Whole
from ui.desktop.session.session import Session
from ui.desktop.views.rules.rulebook.saving import offer_edits
from ui.desktop.widgets.controls import Label
from ui.desktop.widgets.forms.dialog import FormDialog

_points = partial(Whole, minimum=-100, maximum=1000, required=True)
_FIELDS = (
    _points("win", "For a win", default=3),
    _points("draw", "For a draw", default=1),
    _points("loss", "For a loss", default=0),
    Text("label", "Called", default="League points", required=True),
)


class LeagueDialog(FormDialog):
    """Three numbers become a crew's figure, which the standings rank by."""

    def __init__(self, session: Session, parent: QWidget, reveal: Callable[[str], None]) -> None:
        super().__init__(parent, "League points", _FIELDS, action="Preview…")
        self._session, self._reveal = session, reveal
        words = "Crews and players are ranked by these points. The games that have been played count too."
        self.body.insertWidget(0, Label(words, "muted", wrap=True))

    def submit(self) -> bool:
        edits = league_points(**self.form.parsed(), state=self._session.state)
        self.accepted.connect(partial(self._reveal, next(iter(edits))))
        offer_edits(self._session, self, edits, self.finish)
        return False
