"""Where one of a holder's things came from."""

from itertools import accumulate

from manager.basics.english import capital
from manager.holdings.origins import Lot, origins
from manager.holdings.story import when_of
from manager.rules.state import State
from manager.rules.things import Thing
from manager.sheet.blocks import Column, Table
from ui.desktop.session.session import Session
from ui.desktop.widgets.blocks.layout import lay_out
from ui.desktop.widgets.controls import column, scrolling
from ui.desktop.widgets.dialogs import Dialog

_MOST_LOTS = 50


class OriginsDialog(Dialog):
    """The trail of each lot, from its finding to its present holder. It can show the past."""

    def __init__(self, session: Session, holder: str, thing: Thing) -> None:
        super().__init__(session.window, f"Where {thing.name} came from", "Done", "")
        state = session.shown
        lots = origins(holder, thing.item, state)
        counted_off = list(zip(lots, accumulate(lot.count for lot in lots), strict=True))[-_MOST_LOTS:]
        tables = [_trail(lot, _heading(lot.count, last, thing), state) for lot, last in counted_off]
        if earlier := sum(lot.count for lot in lots[:-_MOST_LOTS]):
            tables.insert(
                0, Table((Column(),), (), "These came earlier.", title=_heading(earlier, earlier, thing))
            )
        self.body.addWidget(scrolling(column(lay_out(tables), None, margins=(0, 0, 8, 0))), 1)
        self.fit(560, min(130 + sum(40 + 28 * len(table.rows) for table in tables), 560))
        self.primary.setFocus()


def _heading(count: int, last: int, thing: Thing) -> str:
    """Which of them a lot is, counting from the oldest: "Numbers 2 to 4 of 5"."""
    if count == thing.count:
        return str(thing)
    which = f"Number {last:,}" if count == 1 else f"Numbers {last - count + 1:,} to {last:,}"
    return f"{which} of {thing.count:,}"


def _trail(lot: Lot, title: str, state: State) -> Table:
    steps = [(when_of(each.event), capital(state.describe(each.event))) for each in lot.trail]
    if lot.brought_by:
        steps.insert(0, ("At first", f"{state.holder_name(lot.brought_by)} had it as their own"))
    if lot.by_the_rulebook:
        steps.insert(0, ("At first", "Given by the rulebook"))
    if not state.games:
        return Table((Column(),), tuple((text,) for _, text in steps), title=title)
    return Table((Column(muted=True), Column(weight=4.5)), tuple(steps), title=title)
