"""Where one of a holder's things came from."""

from manager.basics.english import capital, counted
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
        tables = [_trail(lot, thing, state) for lot in lots[-_MOST_LOTS:]]
        if earlier := sum(lot.count for lot in lots[:-_MOST_LOTS]):
            tables.insert(
                0, Table((Column(),), (), "These came earlier.", title=counted(thing.name, earlier))
            )
        self.body.addWidget(scrolling(column(lay_out(tables), None, margins=(0, 0, 8, 0))), 1)
        self.fit(560, min(130 + sum(40 + 28 * len(table.rows) for table in tables), 560))
        self.primary.setFocus()


def _trail(lot: Lot, thing: Thing, state: State) -> Table:
    steps = [(when_of(each.event), capital(state.describe(each.event))) for each in lot.trail]
    if lot.brought_by:
        steps.insert(0, ("At first", f"{state.holder_name(lot.brought_by)} had it as their own"))
    title = counted(thing.name, lot.count)
    if not state.games:
        return Table((Column(),), tuple((text,) for _, text in steps), title=title)
    return Table((Column(muted=True), Column(weight=4.5)), tuple(steps), title=title)
