"""Rolling on a table, with Gravebook's dice or with real ones."""

from PySide6.QtCore import QItemSelectionModel, Qt
from PySide6.QtWidgets import QLineEdit, QWidget

from manager.basics.english import capital, dotted, plural, when
from manager.basics.errors import Refusal
from manager.changes.by_rulebook.accounts import roll_on
from manager.changes.by_rulebook.due import just_before
from manager.changes.events import change_event
from manager.dice.rolling import read_faces
from manager.rulebooks.parts import Row, Table
from manager.rulebooks.wording import in_labels, row_effects
from manager.rules.career import Event
from manager.rules.rulebook.due import Chance
from manager.rules.rulebook.real_dice import SoFar, read_so_far, rolled_to_the_end
from manager.rules.rulebook.statement import Rolled
from manager.rules.state import State
from ui.desktop.dialogs.preview import correct
from ui.desktop.session.session import Session
from ui.desktop.widgets.controls import Label, Slot, button, column, frame, row
from ui.desktop.widgets.dialogs import Dialog
from ui.desktop.widgets.dice import drawn_dice
from ui.desktop.widgets.lists import Line, LineList


class _TableDialog(Dialog):
    """A line for dice over the table, which follows them as they are typed. It saves nothing."""

    def __init__(self, parent: QWidget, state: State, holder: str, key: str) -> None:
        """It refuses a table that the rulebook of `state` does not have."""
        statement = state.statement(holder)
        table = statement.rulebook.part(key, Table) if statement else None
        if statement is None or table is None:
            raise Refusal("That table is not in the rulebook at that point.")
        super().__init__(parent, f"{table.label}: {state.holder_name(holder)}")
        self.statement, self.table = statement, table
        self.so_far: SoFar | None = None
        """None while what is typed does not fit."""
        self.note = Label(role="muted", wrap=True)
        self.dice = QLineEdit()
        self.dice.setAccessibleName("Your dice")
        self.dice.setPlaceholderText("Type what your dice show, with spaces between")
        self._outcome, self._caption = Slot(), Label(role="small", wrap=True)
        self.rows = LineList("The table", wrap=True, framed=True)
        self.rows.setSelectionMode(LineList.SelectionMode.NoSelection)
        self.rows.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.entry = row(Label("Your dice", "muted"), self.dice, spacing=12)
        self.body.addWidget(self.note)
        self.body.addLayout(self.entry)
        self.body.addWidget(self._outcome)
        self.body.addLayout(column(self._caption, self.rows, spacing=4), 1)
        self.dice.textChanged.connect(self.read)
        self.fit(580, min(380 + 52 * len(table.rows), 680))
        self.dice.setFocus()

    def faces(self) -> list[int]:
        return read_faces(self.dice.text())

    def read(self) -> None:
        try:
            self.so_far = read_so_far(self.statement, self.table, self.faces())
        except Refusal as refusal:
            self.so_far = None
            self._show(SoFar([], self.table, [], ""), str(refusal))
        else:
            self._show(self.so_far, f"Roll {self.so_far.wanted}." if self.so_far.wanted else "")
        self.problem.hide()

    def roll_the_rest(self) -> list[int]:
        return rolled_to_the_end(self.statement, self.table, self.faces())

    def show_faces(self, faces: list[int]) -> None:
        self.dice.setText(" ".join(map(str, faces)))

    def _show(self, so_far: SoFar, prompt: str) -> None:
        words = column(*(_told(each) for each in so_far.rolled), spacing=4)
        if prompt:
            words.addWidget(Label(prompt, wrap=True))
        if so_far.dice:
            words.insertWidget(0, drawn_dice(so_far.dice))
        self._outcome.fill(
            frame(column(words, margins=(14, 10, 14, 10)), "banner" if so_far.rolled else "card")
        )
        table = so_far.table
        last = so_far.rolled[-1] if so_far.rolled else None
        came_up = last.row if last and last.table is table else None
        self._caption.setText(dotted(table.label, in_labels(table.dice, self.statement.rulebook), table.text))
        self.rows.show_lines(self._line(each, came_up) for each in table.rows)
        if came_up:
            self.rows.choose(came_up.totals)
            self.rows.selectionModel().select(
                self.rows.currentIndex(), QItemSelectionModel.SelectionFlag.Select
            )
            self.rows.scrollTo(self.rows.currentIndex())

    def _line(self, each: Row, came_up: Row | None) -> Line:
        title = f"{each.totals}   {each.label}".strip()
        text = dotted(capital(row_effects(each, self.statement.rulebook)), each.text)
        is_passed = came_up is not None and each is not came_up
        return Line(each.totals, title, text, "came up" if each is came_up else "", dimmed=is_passed)


def _told(rolled: Rolled) -> QWidget:
    title = Label(f"{rolled.total} on {rolled.table.label}: {rolled.row.name}", "strong", wrap=True)
    effects = [Label(capital(rolled.further_effects), wrap=True)] if rolled.further_effects else []
    return frame(column(title, *effects, spacing=0))


class RollDialog(_TableDialog):
    """Enter keeps real dice that are complete. Otherwise it rolls, saves, and stays to show what came up."""

    def __init__(self, session: Session, parent: QWidget, chance: Chance) -> None:
        super().__init__(parent, session.state, chance.holder, chance.key)
        self._session, self._chance = session, chance
        self._is_saved = False
        self.note.tell(f"{plural(chance.times, 'roll')} due." if chance.times else "")
        self.read()

    def read(self) -> None:
        super().read()
        if self._is_saved:
            action = "Done"
        elif not self.dice.text().strip():
            action = "Roll for me"
        else:
            action = "Roll the rest" if self.so_far and self.so_far.wanted else "Keep it"
        self.primary.setText(action)
        self.primary.setAccessibleName(action)

    def submit(self) -> bool:
        if self._is_saved:
            return True
        typed, faces = self.faces(), self.roll_the_rest()
        self._session.apply(roll_on(self.table.key, self._chance.holder, faces))
        if typed == faces:
            return True
        self._is_saved = True
        self.show_faces(faces)
        self.dice.setReadOnly(True)
        self.note.tell("Rolled and saved.")
        self.secondary.hide()
        self.primary.setFocus()
        return False


class RollCorrection(_TableDialog):
    """Other dice for a past roll, read as the character or the crew then stood."""

    def __init__(self, session: Session, parent: QWidget, event: Event) -> None:
        holder = event.character or event.values["crew"]
        super().__init__(parent, just_before(event, session.state), holder, event.values["table"])
        self._session, self._event = session, event
        self.primary.setText("Preview…")
        self.note.setText(
            f"Rolled {when(event.after)}. Type the dice as they should have been, or roll again."
        )
        self.entry.addWidget(button("Roll again", self._roll_again))
        self.show_faces(event.values["faces"])
        self.dice.selectAll()
        self.read()

    def submit(self) -> bool:
        correct(self._session, self, change_event(self._event.id, {"faces": self.faces()}), self.finish)
        return False

    def _roll_again(self) -> None:
        self.dice.clear()
        if self.so_far:
            self.show_faces(self.roll_the_rest())
        self.dice.setFocus()
