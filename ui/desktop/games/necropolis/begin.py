"""Beginning a hunt, and choosing who plays its Stalkers."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from manager.fields.field import Values
from manager.fields.simple import Flag
from manager.games.necropolis.stalking.catalogue import PLAYED_BY, SavedPlan, campaign_kinds, hand_to
from manager.games.necropolis.stalking.moves import Moves
from manager.games.necropolis.stalking.solo import Setup
from manager.games.necropolis.stalking.temperaments import Temperament
from manager.games.necropolis.stalking.typed import NEAREST, read_points, write_points
from ui.desktop.games.necropolis.pair_counts import PairCounts
from ui.desktop.session.session import Session
from ui.desktop.widgets.controls import Label, button, column, row
from ui.desktop.widgets.dialogs import reporting
from ui.desktop.widgets.forms.dialog import ask
from ui.desktop.widgets.forms.editor import ComboBox

_BY_THE_GM = "Run the hunt from here in place of a cardboard screen. Every move is saved, and can be undone."
_START = replace(NEAREST, label="You start nearest")
_OVERRULE = Flag("overrule", "Let them start nearer", help="Only if too few points are four steps from you.")


class BeginPage(QWidget):
    """The Run tab while no hunt is running. The plan keeps the choice, so a scenario goes by it too."""

    begun = Signal()
    _saved: SavedPlan

    def __init__(self, session: Session, replay: Callable[[], object]) -> None:
        super().__init__()
        self._session = session
        self._player = ComboBox()
        self._player.setAccessibleName(PLAYED_BY.label)
        self._player.setSizeAdjustPolicy(ComboBox.SizeAdjustPolicy.AdjustToContents)
        self._player.addItem(PLAYED_BY.unset, "")
        for option in PLAYED_BY.options:
            self._player.addItem(option.label, option.key)
        title, self._about = Label("No hunt is running", "subtitle"), Label(role="muted", wrap=True)
        for each in (title, self._about):
            each.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._to_replay = button("Replay the last hunt", replay)
        choice = row(None, Label(PLAYED_BY.label), self._player, None)
        buttons = row(None, button("Begin the hunt", self._begin, "primary"), self._to_replay, None)
        self.setLayout(column(None, title, choice, self._about, buttons, None, spacing=12, margins=32))
        self._player.activated.connect(self._hand_over)

    def show_plan(self, saved: SavedPlan, *, was_hunted: bool) -> None:
        self._saved, temperament = saved, saved.temperament
        self._player.setCurrentIndex(self._player.findData(temperament.value if temperament else ""))
        unseen = "Gravebook deploys them unseen, here or when you play a scenario with this plan."
        self._about.setText(f"{temperament.habit}\n{unseen}" if temperament else _BY_THE_GM)
        self._to_replay.setVisible(was_hunted)

    def _hand_over(self) -> None:
        key = self._player.currentData()
        self._session.attempt(hand_to(self._saved.id, Temperament(key) if key else None))

    def _begin(self) -> None:
        if self._saved.temperament:
            self._ask_for_setup()
            return
        with reporting(self, "The hunt cannot begin"):
            self._play(None)

    def _ask_for_setup(self) -> None:
        plan = self._saved.plan
        pairs = PairCounts(plan, campaign_kinds(self._session.state))

        def begin(values: Values) -> None:
            start = read_points(values[_START.key], plan, _START)
            self._play(Setup(start, pairs.stalkers(values), values[_OVERRULE.key]))

        fields = _START, *pairs.FIELDS, _OVERRULE
        values = {_START.key: write_points(plan.opponents), **pairs.as_planned}
        dialog = ask(self, "Gravebook plays the Stalkers", fields, begin, values, "Begin")
        if pairs.others:
            also = ", ".join(kind.label for kind in pairs.others)
            dialog.body.addWidget(Label(f"From the plan, it also deploys: {also}.", "muted", wrap=True))

    def _play(self, setup: Setup | None) -> None:
        self._session.play(self._saved.id, Moves(self._saved.id).begin(setup))
        self.begun.emit()
