"""What the GM is asked during a hunt: a look, and whether a Stalker may vanish."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QRadioButton, QWidget

from manager.basics.english import capital, dotted, listed
from manager.basics.errors import Refusal
from manager.dice.rolling import read_faces
from manager.fields.simple import Whole
from manager.games.necropolis.stalking.hunt import Hunt, Hunter, Stance
from manager.games.necropolis.stalking.sight import sight_is_marked, suggested_look
from ui.desktop.games.necropolis.board_page import evenly
from ui.desktop.widgets.controls import Label, button, column, frame
from ui.desktop.widgets.forms.dialog import FormDialog
from ui.desktop.widgets.forms.editor import ComboBox


class LookPanel(QWidget):
    """The side panel while the GM ticks the points that a looker can see.

    Where terrain blocks sight, the first click says where the looker is, and the plan suggests the rest.
    """

    suggested = Signal()
    _hunt: Hunt

    def __init__(self, settle: Callable[[], object], cancel: Callable[[], object]) -> None:
        super().__init__()
        self.sight: frozenset[int] = frozenset()
        self._looker = ComboBox()
        self._looker.setAccessibleName("The looker is nearest")
        self._looker.setPlaceholderText("Click a point")
        self._looker.activated.connect(self._suggest)
        self._viewpoint = frame(column(Label("The looker is nearest", "muted"), self._looker))
        self._points = Label(wrap=True)
        self._which = ComboBox()
        self._which.setAccessibleName("A success finds")
        self._choice = Label("A success finds", "muted")
        self._die = QLineEdit(placeholderText="Empty, to roll it here")
        self._die.setAccessibleName("Your own d10")
        self._die.returnPressed.connect(settle)
        die = Label("Your own d10", "muted"), self._die
        buttons = evenly((button("Cancel", cancel), button("Look", settle, "primary")))
        sight = self._viewpoint, self._points, self._choice, self._which
        self.setLayout(column(Label("A look", "subtitle"), *die, *sight, buttons, None))

    @property
    def faces(self) -> list[int] | None:
        return read_faces(self._die.text()) or None

    @property
    def first(self) -> str:
        return self._which.currentData() or ""

    @property
    def hint(self) -> str:
        if self._awaits_looker:
            todo = "Click the point nearest to the looker, and the points in sight from it are ticked."
        elif self._looker.currentData():
            todo = "The terrain suggests these points. Click any point to overrule it."
        else:
            todo = "Tick each point that the looker can see."
        return f"{todo} A look costs one action, and 8+ finds one Stalker."

    @property
    def _awaits_looker(self) -> bool:
        return self._looker.currentIndex() < 0

    def begin(self, hunt: Hunt) -> None:
        self._hunt, marked = hunt, sight_is_marked(hunt.plan)
        self._die.clear()
        self._looker.clear()
        self._looker.addItem("I will tick them myself", 0)
        for point in hunt.plan.positions if marked else ():
            self._looker.addItem(capital(hunt.plan.place_name(point)), point)
        self._looker.setCurrentIndex(-1 if marked else 0)
        self._viewpoint.setVisible(marked)
        self._tick(frozenset())

    def press(self, point: int) -> None:
        """Takes a click on a point of the board."""
        if self._awaits_looker:
            self._looker.setCurrentIndex(self._looker.findData(point))
            self._suggest()
        else:
            self._tick(self.sight ^ {point})

    def _suggest(self) -> None:
        point = self._looker.currentData()
        self._tick(frozenset(suggested_look(self._hunt.plan, point) if point else ()))
        self.suggested.emit()

    def _tick(self, sight: frozenset[int]) -> None:
        self.sight, first = sight, self.first
        self._points.setText(f"In sight: {listed(map(str, sorted(sight))) or 'no point yet'}.")
        self._which.clear()
        for hunter in self._hunt.standing(Stance.HIDDEN):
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
