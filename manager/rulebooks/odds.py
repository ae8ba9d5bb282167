"""The exact chance of each row of a table."""

from collections import defaultdict
from fractions import Fraction
from math import floor

from manager.dice.formulas.chances import totals_of
from manager.dice.formulas.parsing import Formula
from manager.dice.formulas.terms import Exact
from manager.dice.formulas.working import Scope
from manager.rulebooks import parts


def row_chances(table: parts.Table, dice: Formula, scope: Scope) -> list[Fraction]:
    """A chance for each row, when these dice are rolled on the table. `scope` gives their names."""
    totals = totals_of(dice, scope)
    by_row: dict[tuple[int, int], Exact] = defaultdict(int)
    row = table.rows[0]
    for total in sorted(totals):
        # Most totals are in the same row as the one before, which saves a search.
        low, high = row.on
        if not low <= total <= high:
            row = table.row_for(floor(total))
        by_row[row.on] += totals[total]
    whole = sum(by_row.values())
    return [Fraction(by_row[row.on], whole) for row in table.rows]
