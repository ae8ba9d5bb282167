"""Going through a hunt again, a turn at a time, with nothing hidden."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QSlider

from manager.basics.english import plural
from manager.games.necropolis.stalking.hunt import Hunt
from ui.desktop.games.necropolis.board_page import BoardPage, evenly
from ui.desktop.games.necropolis.players import Showing
from ui.desktop.games.necropolis.scene import hunt_scene
from ui.desktop.widgets.controls import Label, button, column
from ui.desktop.widgets.forms.editor import ComboBox


class ReplayPane(BoardPage):
    """The board with a slider of turns. A hunt is given as its state after each turn."""

    moved = Signal()

    def __init__(self, *, shareable: bool = True) -> None:
        super().__init__()
        self._hunts: Sequence[Sequence[Hunt]] = ()
        self._showing: Showing | None = None
        self._which = ComboBox()
        self._which.setAccessibleName("Hunt")
        self._turn, self._notes = Label(role="subtitle"), Label(wrap=True)
        self._slider = QSlider(Qt.Orientation.Horizontal)
        self._slider.setPageStep(1)
        self._slider.setAccessibleName("Turn")
        self._back = button("Back", lambda: self._slider.setValue(self._slider.value() - 1))
        self._forward = button("Forward", lambda: self._slider.setValue(self._slider.value() + 1), "primary")
        self._share = QCheckBox("Show it to the players")
        controls = self._which, self._turn, self._slider, evenly((self._back, self._forward)), self._share
        self.set_side(column(*controls, self._notes, None, spacing=10))
        self._share.setVisible(shareable)
        self._which.activated.connect(self._from_the_start)
        self._slider.valueChanged.connect(self._draw)
        self._share.toggled.connect(self.moved)

    @property
    def shared(self) -> Showing | None:
        """What the GM has chosen to show in the players' window."""
        return self._showing if self._share.isChecked() else None

    def stop_sharing(self) -> None:
        self._share.setChecked(False)

    def show_hunts(self, hunts: Sequence[Sequence[Hunt]], photo: bytes | None) -> None:
        self.board.show_photo(photo)
        if hunts == self._hunts:
            return
        self._hunts = hunts
        self.stop_sharing()
        # An earlier hunt on the same plan may well have begun where this one did.
        over = hunts[-1][-1].over
        self._share.setEnabled(over)
        wait = "" if over else " The players can watch once the hunt has ended."
        self.hint.setText(
            f"A dotted line is that turn’s step, and a filled disc is a revealed Stalker.{wait}"
        )
        self._which.clear()
        self._which.addItems(
            [f"Hunt {n}, {plural(len(hunt) - 1, 'turn')}" for n, hunt in enumerate(hunts, 1)]
        )
        self._which.setCurrentIndex(len(hunts) - 1)
        self._which.setVisible(len(hunts) > 1)
        self._from_the_start()

    def _from_the_start(self) -> None:
        self._slider.setValue(0)
        self._slider.setMaximum(len(self._hunts[self._which.currentIndex()]) - 1)
        self._draw()

    def _draw(self) -> None:
        turn, last = self._slider.value(), self._slider.maximum()
        stages = self._hunts[self._which.currentIndex()]
        hunt = stages[turn]
        if turn:
            notes = [note.secret for note in hunt.notes[len(stages[turn - 1].notes) :]] or [
                "Nothing stirred."
            ]
        else:
            notes = [
                f"{s.letter}: {s.kind.label} on {hunt.plan.place_name(s.point)}." for s in hunt.plan.stalkers
            ]
        self._showing = Showing(
            f"Turn {hunt.turn} of {stages[-1].turn}" if turn else "The deployment", hunt_scene(hunt), notes
        )
        self.summary.setText(hunt.plan.summary)
        self.area.show_scene(self._showing.scene)
        self._turn.setText(self._showing.moment)
        self._notes.setText("\n".join(notes))
        self._back.setEnabled(turn > 0)
        self._forward.setEnabled(turn < last)
        self.moved.emit()
