"""What one character or one crew's stash holds."""

from functools import partial
from weakref import WeakKeyDictionary

from PySide6.QtCore import QPoint
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QLayout, QMenu, QWidget

from manager.basics import platforms
from manager.holdings.catalogues import money_in
from manager.holdings.finding import has_countable_text, in_order, lacks_figures
from manager.rules.career import Status
from manager.rules.things import ARMOURY, Thing
from ui.desktop.dialogs.things import actions
from ui.desktop.dialogs.things.menu import ADD, BUY, DEALS, GIVE, LOSE, Deal, add_transfers_action
from ui.desktop.dialogs.things.notice import figures_notice
from ui.desktop.session.navigation import armoury_view
from ui.desktop.session.session import Session
from ui.desktop.views.things.listing import ThingList
from ui.desktop.widgets.controls import Label, button, column, row, section, tip
from ui.desktop.widgets.flow import Flow
from ui.desktop.widgets.keys import OwnKeys

_last_chosen: WeakKeyDictionary[Session, str] = WeakKeyDictionary()
"""A panel is made anew after each change, and the same key must then act on the same item."""


class ThingsPanel(QWidget):
    """Lists a holder's things as `session.shown` has them. Its parent rebuilds it when they change."""

    def __init__(self, session: Session, holder_id: str) -> None:
        super().__init__()
        self._session, self._holder = session, holder_id
        state = session.shown
        self._character = state.characters.get(holder_id)
        things = in_order(holder_id, state)
        # Until a campaign has crews or transfers, the weapons on the sheet are all that there is to say.
        has_crews = any(character.career.crew for character in state.characters.values())
        has_more_than_weapons = any(thing.weapon is None for thing in things)
        is_in_use = has_crews or bool(state.holdings.transfers)
        is_listed = has_more_than_weapons or (bool(things) and is_in_use)
        hint = "Drag one onto the roster to give it" if is_listed and session.editable else ""
        layout = column(section("Things" if self._character else "Stash", hint))
        layout.addWidget(_Holding(session, holder_id, things) if is_listed else self._quiet_line(things))
        if session.editable and self._character:
            layout.addLayout(self._next_steps(things))
        self.setLayout(layout)

    def _quiet_line(self, things: list[Thing]) -> QWidget:
        session, deals = self._session, {"Add things…": ADD}
        if money_in(session.shown.book):
            deals["Buy…"] = BUY
        buttons = [
            button(text, partial(deal.start, session, self._holder, ""), "small")
            for text, deal in deals.items()
        ]
        for each in buttons:
            each.setEnabled(session.editable)
        line = QWidget()
        words = Label("Only their weapons." if things else "Nothing yet.", "muted")
        line.setLayout(row(words, None, *buttons))
        return line

    def _next_steps(self, things: list[Thing]) -> QLayout:
        """What a character's things call for: an heir, a weapon's figures, or text that could be counted."""
        session, character, steps = self._session, self._character, column()
        assert character
        if character.status is not Status.DEAD:
            for weapon in (thing for thing in things if lacks_figures(thing, session.state)):
                steps.addWidget(figures_notice(session, self._holder, weapon))
        elif not GIVE.obstacle(session, self._holder, things):
            words = Label("The dead keep their things until somebody takes them.", "small", wrap=True)
            take = button(
                "Take everything…", partial(actions.give_everything, session, self._holder), "small"
            )
            line = row(words, take)
            line.setStretch(0, 1)
            steps.addLayout(line)
        if has_countable_text(character):
            turn = button(
                actions.COUNT_EQUIPMENT, lambda: actions.count_equipment(session, character), "link"
            )
            steps.addLayout(row(turn, None))
        return steps


class _Holding(QWidget):
    """The list, with a button, a key and a menu entry for each thing that can be done to the chosen row."""

    def __init__(self, session: Session, holder: str, things: list[Thing]) -> None:
        super().__init__()
        self._session, self._holder = session, holder
        self._list = ThingList(session, holder, things)
        self._list.choose(_last_chosen.get(session, ""))
        self._actions = {deal: self._action(deal) for deal in DEALS}
        self._buttons = {deal: button(deal.verb, partial(self._start, deal), "small") for deal in DEALS}
        trail = button("Where from?", self._show_origins, "small")
        self.setLayout(column(self._list, Flow((*self._buttons.values(), trail))))
        self._list.currentRowChanged.connect(self._note_choice)
        self._list.activated.connect(self._show_origins)
        self._list.customContextMenuRequested.connect(self._show_menu)
        self._offer()

    def _action(self, deal: Deal) -> QAction:
        action = QAction(deal.verb, self._list, shortcutVisibleInContextMenu=True)
        keys = deal.key, *(platforms.current().delete_keys if deal is LOSE else ())
        action.setShortcut(QKeySequence(deal.key))  # Only for the menu to show: no widget has the action.
        action.triggered.connect(lambda: self._start(deal))
        OwnKeys(self._list, keys, action.trigger)
        return action

    def _start(self, deal: Deal) -> None:
        self._note_choice()
        deal.start(self._session, self._holder, self._list.chosen.item)

    def _note_choice(self) -> None:
        _last_chosen[self._session] = self._list.chosen.item
        self._offer()

    def _offer(self) -> None:
        for deal in DEALS:
            obstacle = deal.obstacle(self._session, self._holder, [self._list.chosen])
            self._actions[deal].setEnabled(not obstacle)
            self._buttons[deal].setEnabled(not obstacle)
            self._buttons[deal].setToolTip(tip(obstacle or f"In the list, press {deal.key}"))

    def _show_origins(self) -> None:
        actions.show_origins(self._session, self._holder, self._list.chosen)

    def _show_menu(self, point: QPoint) -> None:
        session, item = self._session, self._list.chosen.item
        menu = QMenu(self)
        menu.addActions([action for deal, action in self._actions.items() if deal.needs_a_thing])
        menu.addSeparator()
        menu.addAction("Where it came from", self._show_origins)
        if item in session.state.book.items[ARMOURY]:
            menu.addAction(
                "Show in the armoury", partial(session.go, armoury_view(session.state.system), item)
            )
        add_transfers_action(menu, session, self._holder)
        menu.addSeparator()
        menu.addActions([action for deal, action in self._actions.items() if not deal.needs_a_thing])
        menu.aboutToHide.connect(menu.deleteLater)
        menu.popup(self._list.viewport().mapToGlobal(point))
