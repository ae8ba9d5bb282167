"""The columns for what was paid, which a table has only where the rulebook's formulas read `worth`."""

from manager.basics import limits
from manager.fields.compound import Counts
from manager.fields.field import Field, Values
from manager.fields.simple import Whole
from manager.rules.rulebook.opening import OPENING
from manager.rules.rulebook.statement import Statement
from manager.rules.state import State
from manager.rules.things import ARMOURY

PRICE = Whole("price-paid", "Price paid", maximum=limits.POINTS)
"""For a character, on recruiting them."""
PAID_FOR = Counts("paid-for-things", "Paid for things", noun="item", most=limits.RESULT)
"""By item, what was paid for all of it that a character or a stash holds."""
PRICE_KEYS = (PRICE.key, PAID_FOR.key)


def price_columns(state: State, *columns: Field) -> tuple[Field, ...]:
    """These columns, if the campaign has a use for them."""
    names = state.book.rulebook.names_used if state.book.rulebook else ()
    return columns if any(name.rpartition(".")[2] == "worth" for name in names) else ()


def prices_of(statement: Statement | None, state: State) -> Values:
    if statement is None:
        return {}
    opening = statement.opening()
    named = ((state.book.name_in(ARMOURY, item), paid) for item, paid in opening.paid_for.items())
    return {PRICE.key: opening.price or None, PAID_FOR.key: {name: paid for name, paid in named if name}}


def opening_with_prices(stored: Values, row: Values, state: State) -> Values:
    """The change to a newcomer's stored values that makes them worth what their row says. Nobody pays."""
    paid_for = {state.book.id_for(ARMOURY, name): paid for name, paid in row.get(PAID_FOR.key, {}).items()}
    prices = {key: paid for key, paid in (("price", row.get(PRICE.key)), ("paid_for", paid_for)) if paid}
    return {OPENING.key: {**(stored.get(OPENING.key) or {}), **prices}} if prices else {}
