"""What the GM is asked during a hunt: a look, and whether a Stalker may vanish."""

from collections.abc import Callable

from PySide6.QtWidgets import QLineEdit, QRadioButton, QWidget

from manager.basics.english import dotted, listed
from manager.basics.errors import Refusal
from manager.dice.rolling import read_faces
from manager.fields.simple import Whole
from manager.games.necropolis.stalking.hunt import Hunt, Hunter, Stance
from ui.desktop.games.necropolis.board_page import evenly
from ui.desktop.widgets.controls import Label, button, column
from ui.desktop.widgets.forms.dialog import FormDialog
from ui.desktop.widgets.forms.editor import ComboBox


class LookPanel(QWidget):
    """The side panel while the GM ticks the points that a looker can see."""

    def __init__(self, settle: Callable[[], object], cancel: Callable[[], object]) -> None:
        super().__init__()
        self.sight: frozenset[int] = frozenset()
        self._points = Label(wrap=True)
        self._which = ComboBox()
        self._which.setAccessibleName("A success finds")
        self._choice = Label("A success finds", "muted")
        self._die = QLineEdit(placeholderText="Empty, to roll it here")
        self._die.setAccessibleName("Your own d10")
        self._die.returnPressed.connect(settle)
        die = Label("Your own d10", "muted"), self._die
        buttons = evenly((button("Cancel", cancel), button("Look", settle, "primary")))
        self.setLayout(
            column(Label("A look", "subtitle"), *die, self._points, self._choice, self._which, buttons, None)
        )

    @property
    def faces(self) -> list[int] | None:
        return read_faces(self._die.text()) or None

    @property
    def first(self) -> str:
        return self._which.currentData() or ""

    def begin(self, hunt: Hunt) -> None:
        self._die.clear()
        self.tick(hunt, frozenset())

    def tick(self, hunt: Hunt, sight: frozenset[int]) -> None:
        self.sight, first = sight, self.first
        self._points.setText(f"In sight: {listed(map(str, sorted(sight))) or 'no point yet'}.")
        self._which.clear()
        for hunter in hunt.standing(Stance.HIDDEN):
            if hunter.point in sight:
                self._which.addItem(dotted(hunter.letter, hunter.kind.label), hunter.letter)
        self._which.setCurrentIndex(max(0, self._which.findData(first)))
        for widget in (self._choice, self._which):
            widget.setVisible(self._which.count() > 1)


class VanishDialog(FormDialog):
    """Asks where a revealed Stalker has got to, and whether anybody can see it there."""

    def __init__(
        self, parent: QWidget, hunt: Hunt, hunter: Hunter, point: int, vanish: Callable[[int, bool], object]
    ) -> None:
        field = Whole(
            "point", "It has reached point", minimum=1, maximum=len(hunt.plan.grid().points), required=True
        )
        super().__init__(parent, f"Stalker {hunter.letter} vanishes", (field,), {"point": point}, "Vanish")
        self._vanish = vanish
        self._unseen, self._seen = QRadioButton("No, it is out of sight"), QRadioButton("Yes, it can be seen")
        question = Label("Has any opponent a line of sight to it?", "strong")
        note = Label("Those who are knocked out or at Devil’s Door do not count.", "small", wrap=True)
        self.body.addLayout(column(question, note, self._unseen, self._seen, spacing=4))

    def submit(self) -> bool:
        if not (self._seen.isChecked() or self._unseen.isChecked()):
            raise Refusal("Say whether an opponent can see it.")
        self._vanish(self.form.parsed()["point"], self._seen.isChecked())
        return True
