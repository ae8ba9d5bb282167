"""How wide the columns of the results grid are."""

from PySide6.QtGui import QFontMetrics

from manager.fields.compound import Counts
from ui.desktop.dialogs.game.cells import OUTCOME_WIDTH
from ui.desktop.dialogs.game.model import OUTCOME, ResultsModel
from ui.desktop.widgets.theme import font

LEAST_NAME, LEAST_WORDS = 130, 150
"""Beside tallies, the names and each column of words keep this much. Past that, the grid scrolls."""
_NUMBER, _NARROWEST_TALLY, _WIDEST_TALLY, _AROUND_A_TITLE = 78, 52, 120, 18


def fixed_widths(results: ResultsModel) -> dict[int, int]:
    """By column, for the outcome and each number. A tally is only as wide as its title needs."""
    widths, titles = {OUTCOME: OUTCOME_WIDTH}, QFontMetrics(font(12, bold=True))
    for place, field in enumerate(results.fields, OUTCOME + 1):
        if field in results.tallies:
            title = max(map(titles.horizontalAdvance, results.title_of(field).splitlines()))
            widths[place] = min(max(title + _AROUND_A_TITLE, _NARROWEST_TALLY), _WIDEST_TALLY)
        elif not isinstance(field, Counts):
            widths[place] = _NUMBER
    return widths


def wanted_width(results: ResultsModel) -> int:
    """The width that the whole form asks for."""
    usual = 980 if results.has_counts else 780
    widths = fixed_widths(results)
    of_words = results.columnCount() - len(widths)
    return max(usual, 80 + sum(widths.values()) + 210 * of_words) if results.tallies else usual
