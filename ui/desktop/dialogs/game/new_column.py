"""Adding a column to the game form, which is a tally of the campaign's rulebook."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from manager.changes.in_force.rulebooks import add_column
from manager.fields.field import Option, Values
from manager.fields.simple import Choice, Text
from manager.rulebooks.parts import Of
from ui.desktop.session.session import Session
from ui.desktop.widgets.forms.dialog import ask

_NAME = Text("name", "Name", required=True, help="Rescues, say. Every game gets it, and the totals are kept.")
_SHAPE = Choice(
    "shape",
    "It holds",
    options=(Option("number", "A number"), Option("tick", "A tick box")),
    default="number",
)
_OF = Choice(
    "of",
    "For",
    options=(Option(Of.CHARACTER.value, "Each character"), Option(Of.CREW.value, "Each crew")),
    default=Of.CHARACTER.value,
)


def ask_for_a_column(session: Session, parent: QWidget, added: Callable[[], object]) -> None:
    """The column is saved at once, as a step of its own."""

    def save(values: Values) -> None:
        of = Of(values.get("of", _OF.default))
        session.apply(add_column(values["name"], of, tick_box=values["shape"] == "tick"))

    fields = (_NAME, _SHAPE, _OF) if session.state.crews else (_NAME, _SHAPE)
    ask(parent, "Add a column", fields, save, action="Add").accepted.connect(added)
