"""Refusing a change that would leave the rules making no sense at some point of the campaign."""

from typing import TYPE_CHECKING

from manager.basics.errors import Refusal
from manager.journal.fold import fold
from manager.journal.steps import Change
from manager.replay.books import book_of
from manager.rules.in_force.book import Book
from manager.rules.in_force.rulings import Rulings
from manager.rules.state import State

if TYPE_CHECKING:
    from manager.rulebooks.problems import Problem


def vet_eras(change: Change, state: State) -> Book:
    """Gives the rules after a change, or refuses it for any fault that it brings into any era of them."""
    ledger = state.ledger.copy()
    fold(ledger, change.entries)
    after, _ = book_of(state.system, ledger, None)
    # A fault that the campaign already has must not block every later change. No clash at all is "".
    known_clashes = {"", *(clash_in(era.rulings, state) for era in state.book.eras)}
    known_problems = {problem for era in state.book.eras for problem in problems_in(era)}
    for era in after.eras:
        since = f" {era.changes[-1].start.words}" if era.changes else " as it began"
        clash = clash_in(era.rulings, state)
        if clash not in known_clashes:
            raise Refusal(f"With that change, the campaign{since} has rulings that do not fit. {clash}")
        if new_problems := [problem for problem in problems_in(era) if problem not in known_problems]:
            from manager.rulebooks.problems import BadRulebook

            raise BadRulebook(new_problems, f"With that change, the rulebook{since if after.changes else ''}")
    return after


def clash_in(rulings: Rulings, state: State) -> str:
    """Why these rulings do not fit one another, if they do not."""
    try:
        state.system.vet_rulings(rulings)
    except Refusal as refusal:
        return str(refusal)
    return ""


def problems_in(book: Book) -> tuple["Problem", ...]:
    return book.rulebook.problems if book.rulebook else ()
