"""A campaign's reference, for the Rules view and for paper: its rules, the game's, and its rulebook."""

from collections.abc import Iterator

from manager.basics.english import capital, dotted
from manager.rules.in_force.house_rules import WRITTEN_RULES, own_items
from manager.rules.in_force.stories import story_of, written_rules
from manager.rules.rulebook.storage import RULEBOOK
from manager.rules.state import State
from manager.sheet.blocks import Block, Column, Item, Items, Table

_COLUMNS = Column("Rule", 3, strong=True), Column("Here", 5), Column("Published", 3, muted=True)


def reference_of(state: State) -> tuple[Block, ...]:
    """A campaign that keeps to the published rules has only the game's tables."""
    own: list[Block] = []
    written = tuple(
        Item(rule.values["name"], f"{capital(rule.span)}. {rule.values['text']}".strip())
        for rule in written_rules(state.book)
        if not rule.ended
    )
    if written:
        own.append(Items(written, title=WRITTEN_RULES.title))
    if rows := (*_rulings(state), *_items(state)):
        own.append(Table(_COLUMNS, rows, title="House rules"))
    return *own, *state.system.reference(state.book), *_from_the_rulebook(state)


def _from_the_rulebook(state: State) -> Iterator[Block]:
    if state.book.rulebook:
        from manager.rulebooks.reference import rulebook_reference

        yield from rulebook_reference(state.book.rulebook)


def _rulings(state: State) -> Iterator[tuple[str, str, str]]:
    for ruling in state.rulings:
        if state.book.rulings[ruling.key] != ruling.default:
            yield ruling.title, story_of(ruling, state.book), ruling.in_words(ruling.default)


def _items(state: State) -> Iterator[tuple[str, str, str]]:
    book = state.book
    for catalogue in state.system.catalogues:
        if not catalogue.dated or catalogue in (WRITTEN_RULES, RULEBOOK):
            continue
        for own in own_items(catalogue, book):
            start = book.item_since(catalogue.key, own.id)
            how = f"{own.how or 'added'} {start.words}" if start else own.how or "added"
            values = book.items[catalogue.key].get(own.id)
            yield own.title, dotted(how, catalogue.summary(values, book) if values else ""), ""
