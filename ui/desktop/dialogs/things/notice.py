"""The banner over a weapon that lacks its figures."""

from collections.abc import Callable

from PySide6.QtWidgets import QPushButton, QWidget

from manager.holdings.finding import why_unusable
from manager.rules.things import Thing
from ui.desktop.dialogs.things.actions import ask_for_figures
from ui.desktop.session.session import Session
from ui.desktop.widgets.controls import Label, button, frame, row


def figures_notice(
    session: Session, holder: str, weapon: Thing, entered: Callable[[], object] = lambda: None
) -> QWidget:
    """A banner that says why a weapon cannot be used, with the button that mends it."""
    enter: QPushButton = button(
        "Enter figures…",
        lambda: ask_for_figures(session, enter, holder, weapon, entered),
        "small",
        f"Enter the figures of {weapon.name}",
    )
    enter.setEnabled(session.editable)
    words = f"{why_unusable(weapon, session.state)} It needs your own figures before it can be used."
    layout = row(Label(words, wrap=True), enter, margins=(14, 8, 8, 8))
    layout.setStretch(0, 1)
    return frame(layout, "banner")
