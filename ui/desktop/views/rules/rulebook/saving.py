"""Previewing and saving edits to the rulebook, and saying what is wrong with them."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial

from PySide6.QtWidgets import QWidget

from manager.basics.english import listed
from manager.basics.errors import Refusal
from manager.changes.in_force.rulebooks import (
    could_start_later,
    remove_part,
    reorder_parts,
    save_parts,
    written_in,
)
from manager.rulebooks.documents import ABOUT, Written, section_of
from manager.rulebooks.problems import BadRulebook, Problem
from manager.rules.state import State
from ui.desktop.dialogs.preview import show_preview
from ui.desktop.dialogs.when import ask_when
from ui.desktop.session.session import Session
from ui.desktop.views.rules.rulebook.wording import name_of, place_of
from ui.desktop.widgets.dialogs import reporting


def is_empty(state: State) -> bool:
    """Whether there is nobody and nothing yet that a rule could change."""
    return not (state.characters or state.crews or state.games)


def save_or_offer_edits(
    session: Session, parent: QWidget, edits: Written, done: Callable[[], object]
) -> None:
    """While a game is first being written, a preview of each part would have nothing to say."""
    if is_empty(session.state) and not session.preview(save_parts(edits)).change.warnings:
        session.apply(save_parts(edits))
        done()
    else:
        offer_edits(session, parent, edits, done)


def offer_edits(session: Session, parent: QWidget, edits: Written, done: Callable[[], object]) -> None:
    """Previews the edits, and asks when they start only if that matters. It raises as `ask_when` does."""
    if not could_start_later(edits, session.state):
        # A correction can fail where a later start does not, as when it names a part from mid-season.
        with suppress(Refusal):
            effect = session.preview(save_parts(edits))
            if effect.change and not effect.change.warnings:
                show_preview(session, parent, save_parts(edits), effect, done)
                return
    ask_when(session, parent, partial(save_parts, edits), done)


def offer_removal(session: Session, parent: QWidget, part: str, done: Callable[[], object]) -> None:
    written = written_in(session.state.book)
    with reporting(parent, "That cannot be removed"):
        try:
            ask_when(session, parent, partial(remove_part, part), done)
        except BadRulebook as bad:
            users = dict.fromkeys(name_of(each.part or ABOUT, written) for each in bad.problems)
            name = name_of(part, written)
            raise Refusal(f"{name} is still used by {listed(users)}. Take it out there first.") from None


def move(session: Session, parent: QWidget, part: str, step: int) -> None:
    """Moves a part among those of its kind. It is previewed if it changes a number, as awards can."""
    order = siblings(part, written_in(session.state.book))
    order.insert(order.index(part) + step, order.pop(order.index(part)))
    with reporting(parent, "That cannot be moved"):
        effect = session.preview(reorder_parts(order))
        if effect.differences:
            show_preview(session, parent, reorder_parts(order), effect, lambda: None)
        else:
            session.apply(reorder_parts(order))


def siblings(part: str, written: Written) -> list[str]:
    return [each for each in written if section_of(each) == section_of(part)]


def problems_of(refusal: Refusal, part: str) -> list[Problem]:
    """Any refusal of an edit to this part, as problems."""
    if isinstance(refusal, BadRulebook):
        return [each._replace(part=each.part or ABOUT) for each in refusal.problems]
    return [Problem(part, refusal.field or "", str(refusal))]


def in_words(problems: Iterable[Problem], written: Written) -> str:
    return "\n".join(f"{place_of(each, written)}: {each.message}" for each in problems)
