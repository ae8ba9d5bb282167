"""What can be done to one character. Dialogs are imported on first use, to keep the launch quick."""

from dataclasses import replace
from functools import partial

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QWidget

from manager.changes.characters import duplicate_character, edit_character, remove_character
from manager.changes.events import record_event
from manager.changes.intents import together
from manager.fields.field import Values, find_field
from manager.rules.career import Status
from manager.rules.common import GUEST
from manager.rules.events import EventKind
from manager.rules.playing import PlayedInGames
from manager.rules.rulebook.due import due_for
from ui.desktop.dialogs.accounts.actions import add_rulebook_actions, work_through
from ui.desktop.dialogs.chat import actions as chat
from ui.desktop.dialogs.crews import actions as crew_actions
from ui.desktop.dialogs.overruling import attempt_or_overrule
from ui.desktop.dialogs.things.menu import add_things_actions
from ui.desktop.dialogs.writing.actions import write_gm_note
from ui.desktop.session.navigation import ROSTER
from ui.desktop.session.session import Session
from ui.desktop.widgets.controls import literal


def recruit(session: Session, crew: str = "") -> None:
    from ui.desktop.dialogs.character import CharacterDialog

    dialog = CharacterDialog(session, crew=crew)
    dialog.saved.connect(lambda who: session.go(ROSTER, who))
    dialog.open()


def take_next_step(session: Session, who: str) -> None:
    """What Enter or a double click does: it offers what is due if anything is, or else the form."""
    if not session.editable:
        return
    if due_for(who, session.state):
        work_through(session, [who])
    elif session.state.characters[who].to_choose:
        choose(session, who)
    else:
        edit(session, who)


def edit(session: Session, who: str) -> None:
    from ui.desktop.dialogs.character import CharacterDialog

    CharacterDialog(session, who).open()


def choose(session: Session, who: str, parent: QWidget | None = None) -> None:
    from ui.desktop.dialogs.picks import Picker

    Picker(session, who, parent or session.window).open()


def write_epitaph(session: Session, who: str) -> None:
    from ui.desktop.widgets.forms.dialog import ask

    character = session.state.characters[who]
    field = replace(find_field("epitaph", session.state.character_fields), in_forms=True)

    def save(values: Values) -> None:
        session.apply(edit_character(who, values))

    ask(session.window, f"An epitaph for {character.name}", (field,), save, character.values)


def keep_guest(session: Session, who: str) -> None:
    label = f"Kept {session.state.characters[who].name} for good"
    session.attempt(together([edit_character(who, {GUEST.key: False})], label))


def character_menu(session: Session, who: str, parent: QWidget) -> QMenu:
    """All that can be done to a character, for the More button and for a right click."""
    character = session.shown.characters[who]
    menu = QMenu(parent)
    menu.addAction("Edit or rename…", partial(edit, session, who))
    menu.addAction("Duplicate", partial(_duplicate, session, who))
    menu.addAction("GM’s note…", partial(write_gm_note, session, who))
    menu.addAction("Move to another crew or player…", partial(crew_actions.move, session, who))
    crew_actions.add_rename_player(menu, session, character.values["player"])
    if character.guest and character.status is not Status.DEAD:
        menu.addAction("Keep for good", partial(keep_guest, session, who))
    elif isinstance(session.state.system, PlayedInGames) or character.status in (Status.DEAD, Status.RETIRED):
        text, status = ("Retire", "retired") if character.active else ("Bring back", "active")
        menu.addAction(text, partial(session.attempt, edit_character(who, {"status": status})))
    if character.status is Status.DEAD:
        menu.addAction("Write an epitaph…", partial(write_epitaph, session, who))
    menu.addSeparator()
    add_things_actions(menu, session, who)
    menu.addSeparator()
    add_rulebook_actions(menu, session, who)
    if character.offers():
        menu.addAction("Picks and grants…", partial(_list_events, session, who))
    for kind in session.state.system.event_kinds:
        if kind.by_gm:
            menu.addAction(f"{literal(kind.title)}…", partial(_rule_by_hand, session, who, kind))
    menu.addSeparator()
    menu.addAction("Remove", partial(session.attempt, remove_character(who)))
    for action in menu.actions():
        action.setEnabled(action.isEnabled() and session.editable)
    copy = QAction(chat.TITLE, menu)
    copy.triggered.connect(lambda: chat.copy_character(session, who))
    menu.insertAction(menu.actions()[2], copy)
    return menu


def _duplicate(session: Session, who: str) -> None:
    attempt_or_overrule(
        session, duplicate_character(who), lambda made: session.go(ROSTER, made.change.subject)
    )


def _list_events(session: Session, who: str) -> None:
    from ui.desktop.dialogs.events import EventsDialog

    EventsDialog(session, who).open()


def _rule_by_hand(session: Session, who: str, kind: EventKind) -> None:
    from ui.desktop.widgets.forms.dialog import ask

    def save(values: Values) -> None:
        session.apply(record_event(kind.key, who, values))

    title = f"{kind.title}: {session.state.characters[who].name}"
    ask(session.window, title, kind.fields(session.state.book), save)
