"""One ruling in the Rules view: a compact row for a figure, and a row of buttons for a choice."""

from functools import partial

from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QPushButton, QSizePolicy, QWidget

from manager.basics.english import capital
from manager.changes.in_force.book import set_rulings
from manager.fields.compound import Numbers
from manager.rules.in_force.book import Book
from manager.rules.in_force.rulings import PUBLISHED, Ruling
from manager.rules.in_force.stories import only_change, story_of
from ui.desktop.dialogs.when import offer_when
from ui.desktop.session.session import Session
from ui.desktop.views.rules.value_form import ValueDialog
from ui.desktop.widgets.controls import Label, button, column, frame, literal, row, tip
from ui.desktop.widgets.icons import icon

_LONGEST_STORY = 60


class _Row(QWidget):
    """What both kinds of row can do to their ruling."""

    def __init__(self, session: Session, ruling: Ruling) -> None:
        super().__init__()
        self._session, self._ruling = session, ruling
        self.key = ruling.key
        self._story = Label(role="small", wrap=True)
        self._default = Label(role="small", wrap=True)

    def show_ruling(self, ruling: Ruling) -> None:
        """`ruling` has the default of the campaign's edition, which can change."""
        self._ruling = ruling
        book = self._session.shown.book
        self._story.tell(_story_if_any(ruling, book))
        for each in self.findChildren(QPushButton):
            each.setEnabled(self._session.editable)
        self._show_value(book.rulings[ruling.key])

    def _show_value(self, value: str) -> None:
        raise NotImplementedError

    def _choose(self, value: str) -> None:
        # A click ticks its button, but nothing is chosen until the preview is applied.
        self.show_ruling(self._ruling)
        offer_when(self._session, self, partial(set_rulings, {self.key: value}))

    def _ask(self) -> None:
        self.show_ruling(self._ruling)
        assert self._ruling.other, "only a ruling with a field has this button"
        ValueDialog(self._session, self, self._ruling, self._ruling.other).open()


def _story_if_any(ruling: Ruling, book: Book) -> str:
    """A long one is cut to its start where the row has both values already, or else takes a line for each."""
    story = story_of(ruling, book)
    if story == ruling.in_words(book.rulings[ruling.key]):
        return ""
    if len(story) <= _LONGEST_STORY:
        return story
    start = only_change(ruling, book)
    return capital(start.words) if start else story.replace(" · ", "\n")


def _with_parts(ruling: Ruling) -> str:
    """A ruling's title. For a row of numbers such as 1/2/4, it also says what each of them is."""
    if not isinstance(ruling.other, Numbers):
        return ruling.title
    return f"{ruling.title} ({' / '.join(part.label for part in ruling.other.parts)})"


class FigureRow(_Row):
    """A figure's name and value. One that the campaign has changed also shows the published value."""

    def __init__(self, session: Session, ruling: Ruling) -> None:
        super().__init__(session, ruling)
        title = Label(_with_parts(ruling), wrap=True)
        title.setToolTip(tip(ruling.reason))
        self._value = Label(role="strong", wrap=True)
        self._back = button(
            "Back to published",
            partial(self._choose, PUBLISHED),
            "link",
            f"{ruling.title}: back to published",
        )
        values = row(column(self._value, self._story, self._default, spacing=0), self._back)
        values.setStretch(0, 1)
        layout = row(spacing=12, margins=(0, 5, 0, 5))
        # The shares are fixed, so that the values of all the rows stand in one column.
        for part, share in ((title, 1), (frame(values), 2)):
            policy = part.sizePolicy()
            policy.setHorizontalPolicy(QSizePolicy.Policy.Ignored)
            part.setSizePolicy(policy)
            layout.addWidget(part, share)
        layout.addWidget(button("Change…", self._ask, "small", f"Change {ruling.title}"))
        self.setLayout(layout)

    def _show_value(self, value: str) -> None:
        ruling = self._ruling
        is_own = value != ruling.default
        self._value.setText(ruling.in_words(value))
        self._default.tell(f"Published: {ruling.in_words(ruling.default)}" if is_own else "")
        self._back.setVisible(is_own)


class ChoiceRow(_Row):
    """A question with a button for each option. The one under the key None is for a value of one's own."""

    def __init__(self, session: Session, ruling: Ruling) -> None:
        super().__init__(session, ruling)
        self._buttons: dict[str | None, QPushButton] = {
            option.key: button(
                option.label, partial(self._choose, option.key), name=f"{ruling.title}: {option.label}"
            )
            for option in ruling.options
        }
        if ruling.other:
            self._buttons[None] = button("", self._ask, name=f"{ruling.title}: your own")
        for each in self._buttons.values():
            each.setCheckable(True)
        words = column(
            Label(ruling.title, "strong", wrap=True), Label(ruling.reason, "small", wrap=True), spacing=2
        )
        choices = row(*self._buttons.values(), None)
        self.setLayout(column(words, choices, self._story, self._default, margins=(0, 10, 0, 12)))

    def _show_value(self, value: str) -> None:
        default = self._ruling.default
        self._default.tell(f"Default: {self._ruling.show(default)}" if value != default else "")
        chosen = value if value in self._buttons else None
        own_text = "your own…" if chosen else f"{value}…"
        for key, each in self._buttons.items():
            text = self._ruling.show(key) if key else own_text
            each.setText(literal(capital(text)))
            each.setIcon(icon("chosen") if key == chosen else QIcon())
            each.setChecked(key == chosen)
