"""The armoury: every weapon and item, with who holds it."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QLayout, QPushButton, QWidget

from manager.basics.english import dotted
from manager.basics.names import sort_key
from manager.changes.holdings.armoury import changes_to_stock, reset_weapon
from manager.holdings.finding import holders_of, lacks_figures
from manager.replay.differences import Area
from manager.rules.things import ARMOURY, Thing
from manager.rules.weapons import as_row
from manager.sheet.blocks import Column, Table
from ui.desktop.dialogs.events import TransfersDialog
from ui.desktop.dialogs.preview import offer_correction
from ui.desktop.dialogs.things import equipment
from ui.desktop.dialogs.things.fields import holder_label, why_away
from ui.desktop.dialogs.things.merging import MergeItemDialog
from ui.desktop.dialogs.things.notice import figures_notice
from ui.desktop.session.session import Session
from ui.desktop.views.catalogue import CataloguePanel
from ui.desktop.widgets.blocks.layout import lay_out
from ui.desktop.widgets.controls import Label, button
from ui.desktop.widgets.lists import Line


class ArmouryPanel(CataloguePanel):
    """The catalogue of items. It is a tab of the Bestiary view, or a view of its own in a game with none."""

    shows = CataloguePanel.shows | Area.THINGS

    def __init__(self, session: Session) -> None:
        super().__init__(session, session.state.system.catalogue(ARMOURY))
        self._transfers = button("Transfers…", lambda: TransfersDialog(session).open(), "small")
        self._count = button("Count equipment…", self._count_equipment, "small", equipment.TITLE)
        self.foot.insertWidget(0, self._transfers)
        self.foot.insertWidget(1, self._count)

    def refresh(self) -> None:
        super().refresh()
        state = self.session.state
        self._transfers.setVisible(bool(state.holdings.transfers or state.holdings.held))
        self._count.setVisible(bool(equipment.with_countable_text(state)))

    def lines(self) -> Iterable[Line]:
        published = self._published()
        lines = (replace(line, note="stock" if line.key in published else "") for line in super().lines())
        return sorted(lines, key=lambda line: sort_key(line.title))

    def buttons(self, item: str) -> list[QPushButton]:
        buttons = super().buttons(item)
        if changes_to_stock(item, self.session.state):
            reset = partial(offer_correction, self.session, self, reset_weapon(item))
            buttons.append(button("Reset…", reset, name="Reset to what was published"))
        if item not in self._published() and len(self.session.state.book.items[ARMOURY]) > 1:
            buttons.append(button("Merge into another item…", partial(self._merge, item)))
        return buttons

    def description(self, item: str) -> list[QWidget | QLayout]:
        state = self.session.state
        values, parts = state.book.items[ARMOURY][item], super().description(item)
        if state.weapons_field and values["weapon"]:
            weapon = Thing(item, values["name"], 1, as_row(values, state.weapons_field))
            if lacks_figures(weapon, state):
                parts.insert(0, figures_notice(self.session, "", weapon))
        if item in self._published():
            standing = "with changes of your own" if changes_to_stock(item, state) else "as published"
            parts.insert(0, Label(f"A stock weapon of {state.system.name}, {standing}.", "muted", wrap=True))
        return [*parts, lay_out([self._holders(item)])]

    def _merge(self, item: str) -> None:
        dialog = MergeItemDialog(self.session, item)
        dialog.accepted.connect(lambda: self.reveal(dialog.into))
        dialog.open()

    def _published(self) -> set[str]:
        return set(self.catalogue.published(self.session.state.book.rulings))

    def _holders(self, item: str) -> Table:
        state, rows = self.session.state, []
        for holder, thing in holders_of(item, state):
            character = state.characters.get(holder)
            about = dotted(
                character.values["crew"] if character else "",
                why_away(character) if character else "",
                "" if thing.item == item else "with figures of its own",
            )
            rows.append((holder_label(holder, state), about, f"{thing.count:,}"))
        columns = Column(weight=3, strong=True), Column(weight=3, muted=True), Column(right=True)
        return Table(columns, tuple(rows), "Nobody.", title="Held by")

    def _count_equipment(self) -> None:
        equipment.EquipmentDialog(self.session, equipment.with_countable_text(self.session.state)).open()
