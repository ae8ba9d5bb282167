"""A table's problems: in its dice, in what its rows name, and in the totals that they cover."""

from collections.abc import Iterable, Iterator
from itertools import pairwise

from manager.basics import limits
from manager.basics.english import listed
from manager.basics.names import quoted, suggestion
from manager.dice.formulas.parsing import Formula
from manager.dice.formulas.terms import TENS_AND_UNITS, Number, Pool, all_terms
from manager.rulebooks import parts
from manager.rulebooks.parts import Of
from manager.rulebooks.rulebook import Rulebook


def problems_in_table(table: parts.Table, rulebook: Rulebook) -> Iterator[tuple[str, str]]:
    """Each as a key of the table and a message."""
    too_many = f"A roll is limited to {limits.POOL} dice."
    if _dice_in([table.dice]) > limits.POOL:
        yield "dice", too_many
    for row in (row for row in table.rows if _dice_in(row.formulas()) > limits.POOL):
        yield "rows", f"Row {row.totals}: {too_many}"
    yield from (("rows", message) for message in _in_rows(table, rulebook))
    yield from (("rows", message) for message in _gaps_and_overlaps(table))


def _dice_in(formulas: Iterable[Formula]) -> int:
    """A pool whose size is worked out counts as one die here, and is bounded when it is rolled."""
    with_dice = (formula for formula in formulas if formula.rolls_dice)
    pools = (term for each in with_dice for term in all_terms(each.term) if isinstance(term, Pool))
    return sum(int(pool.count.amount) if isinstance(pool.count, Number) else 1 for pool in pools)


def _in_rows(table: parts.Table, rulebook: Rulebook) -> Iterator[str]:
    for row in table.rows:
        for key, kind in ((row.kind, parts.Kind), (row.roll, parts.Table)):
            if key and rulebook.part(key, kind) is None:
                known = [(each.key, each) for each in rulebook.all(kind)]
                advice = suggestion(key, known)
                yield f"Row {row.totals}: there is no {kind.NOUN} called {quoted(key)}.{advice}"
        following = rulebook.part(row.roll, parts.Table)
        personal = [key for key in ("kind", "status", "miss") if getattr(row, key)]
        if table.of is Of.CREW and personal:
            yield f"Row {row.totals}: {listed(personal)} can be only in a character’s table."
        if table.of is Of.CREW and following and following.of is Of.CHARACTER:
            yield f"Row {row.totals}: a crew cannot roll on {following.key}, which is a character’s table."


def _gaps_and_overlaps(table: parts.Table) -> Iterator[str]:
    reads_digits = any(isinstance(t, Pool) and t.sides == TENS_AND_UNITS for t in all_terms(table.dice.term))
    for earlier, later in pairwise(sorted(table.rows, key=lambda row: row.on)):
        first_missing = earlier.on[1] + 1
        while reads_digits and first_missing % 10 not in range(1, 7):
            first_missing += 1
        if later.on[0] <= earlier.on[1]:
            yield f"The rows {earlier.totals} and {later.totals} overlap. Shorten one of them."
        elif first_missing < later.on[0]:
            missing = parts.Row(on=(first_missing, later.on[0] - 1)).totals
            yield f"There is a gap: no row has {missing}. Add a row, or widen {earlier.totals}."
