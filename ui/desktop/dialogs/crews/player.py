"""A player's record and characters."""

from functools import partial

from manager.rules.sheets.crew import members_in_order, members_table, record, scores
from manager.rules.standings import Contender
from manager.sheet.blocks import Figures
from ui.desktop.dialogs.crews.actions import rename_player
from ui.desktop.session.navigation import ROSTER
from ui.desktop.session.session import Session
from ui.desktop.widgets.blocks.choosable import ChoosableTable
from ui.desktop.widgets.blocks.figures import figure_tiles
from ui.desktop.widgets.controls import button, column, section
from ui.desktop.widgets.dialogs import Dialog
from ui.desktop.widgets.text_size import scaled


class PlayerDialog(Dialog):
    """What a player's row in the standings opens."""

    def __init__(self, session: Session, player: Contender) -> None:
        super().__init__(session.window, player.name, "Close", "")
        self._session, self._characters = session, members_in_order(player)
        self.setMinimumWidth(scaled(600))
        self.body.addLayout(figure_tiles(record(player, session.shown)))
        if ranked_by := scores(player, session.shown):
            self.body.addLayout(figure_tiles(Figures(tuple(ranked_by))))
        if self._characters:
            table = ChoosableTable(members_table(player, session.shown), "Characters")
            table.chosen.connect(self._show_character)
            self.body.addLayout(column(section("Characters"), table, None, spacing=0))
        rename = button("Rename…", partial(self._rename, player.id))
        rename.setEnabled(session.editable)
        self.extras.addWidget(rename)
        self.primary.setFocus()

    def _show_character(self, place: int) -> None:
        self.accept()
        self._session.go(ROSTER, self._characters[place].id)

    def _rename(self, player_id: str) -> None:
        self.accept()
        rename_player(self._session, player_id)
