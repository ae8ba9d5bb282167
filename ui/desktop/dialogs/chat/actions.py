"""What the menus and the pages call. They load at launch, so the dialog is imported when it is opened."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ui.desktop.widgets.dialogs import reporting

if TYPE_CHECKING:
    from PySide6.QtWidgets import QWidget

    from manager.sharing.chat.topics import Topic
    from ui.desktop.session.session import Session

TITLE = "Copy for chat…"


def copy_for_chat(session: Session) -> None:
    """Opens on the latest game, or on the news."""
    _open(session, session.window, None, "", session.shown.until)


def copy_result(session: Session, game: str, parent: QWidget | None = None) -> None:
    from manager.sharing.chat.topics import Topic

    _open(session, parent or session.window, Topic.RESULT, game, None)


def copy_standings(session: Session) -> None:
    from manager.sharing.chat.topics import Topic

    _open(session, session.window, Topic.STANDINGS, "", session.shown.until)


def copy_character(session: Session, who: str) -> None:
    from manager.sharing.chat.topics import Topic

    _open(session, session.window, Topic.CHARACTER, who, session.shown.until)


def copy_briefing(session: Session, scenario: str) -> None:
    from manager.sharing.chat.topics import Topic

    _open(session, session.window, Topic.BRIEFING, scenario, None)


def _open(session: Session, parent: QWidget, topic: Topic | None, subject: str, until: int | None) -> None:
    from manager.basics.errors import Refusal
    from manager.sharing.chat.topics import subjects_of
    from manager.sharing.public import public_state
    from ui.desktop.dialogs.chat.dialog import ChatDialog

    with reporting(parent, "There is nothing to copy yet"):
        state = session.run("Leaving out the secrets", lambda progress: public_state(session.campaign, until))
        if topic and subject and subject not in subjects_of(topic, state):
            raise Refusal("The players know nothing of this yet. Reveal it, and then copy it.")
        ChatDialog(session, parent, state, topic, subject).open()
