"""The Grim Reaper's desk: the map beside the log of actions, who is Stronger, and what to publish."""

from collections.abc import Callable, Iterable
from datetime import datetime

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QCheckBox, QSplitter, QTabWidget, QWidget

from manager.games.nomicnecron.moments import show_moment
from manager.games.nomicnecron.offers import suggestion
from manager.games.nomicnecron.public import public_blocks
from manager.games.nomicnecron.world import deed_of, realm_of
from manager.replay.differences import Area
from manager.sheet.blocks import Table
from ui.desktop.dialogs.chat import actions as chat
from ui.desktop.dialogs.events import events_of_things, events_page
from ui.desktop.games.nomicnecron.acting import ActionDialog
from ui.desktop.games.nomicnecron.aftermath import follow_up
from ui.desktop.games.nomicnecron.blog import as_markdown, as_wiki
from ui.desktop.games.nomicnecron.chart import LEAST_WIDTH, Chart
from ui.desktop.games.nomicnecron.log import Log
from ui.desktop.games.nomicnecron.navigation import NEW_ACTION
from ui.desktop.games.nomicnecron.strength import Strength
from ui.desktop.session.navigation import PRINT, ROSTER
from ui.desktop.session.session import Session
from ui.desktop.views.view import View
from ui.desktop.widgets.blocks.layout import lay_out
from ui.desktop.widgets.controls import Label, Slot, button, column, frame, row, scrolling
from ui.desktop.widgets.dialogs import tell
from ui.desktop.widgets.room import Overflow
from ui.desktop.widgets.text_size import keep_scaled

_SCROLL_BAR = 12
_LEGEND = "Click a name to act for them. Struck through is Stunned; dashed is a private order."


class MapView(View):
    """Tabs for the map with its log, who is Stronger, the public state, and any transfers."""

    shows = Area.ROSTER | Area.TIMELINE | Area.BOOK

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._who = self._when = self._action = ""
        """Who took the last action here, when, and its id. The next is often theirs, or on that day."""
        self._at: datetime | None = None
        """The time of the latest action, just after that one."""
        self._chart, self._log, self._strength, self._public = Chart(), Log(session), Strength(), Slot()
        self._chart.picked.connect(self._act_at)
        self._as_of, self._legend = Label(role="strong", wrap=True), Label(role="small", wrap=True)
        self._private = QCheckBox("Private orders")
        self._private.setAccessibleName("Show private orders")
        self._private.setChecked(True)
        self._private.toggled.connect(self.refresh)
        self._tabs = QTabWidget()
        self._tabs.setAccessibleName("Parts of the map view")
        self._tabs.tabBar().setAccessibleName("Map, strength or public state")
        self._tabs.addTab(self._map_tab(), "Map and actions")
        self._tabs.addTab(self._strength, "Who is Stronger")
        self._public_page = self._public_tab()
        self._tabs.addTab(self._public_page, "Public state")
        self._things = Slot()
        self._things_page = scrolling(column(self._things, margins=18))
        self._tabs.addTab(self._things_page, "Things and crews")
        self._tabs.currentChanged.connect(self.refresh)
        self.setLayout(column(self._tabs, margins=(0, 6, 0, 0)))

    def refresh(self) -> None:
        realm, private = realm_of(self.session.state), self._private.isChecked()
        transfers = events_of_things(self.session.state)
        self._tabs.setTabVisible(self._tabs.indexOf(self._things_page), bool(transfers))
        if self._tabs.currentWidget() is self._things_page:
            self._things.fill(events_page(self.session, self, transfers, ""))
        elif self._tabs.currentWidget() is self._strength:
            self._strength.show_realm(realm)
        elif self._tabs.currentWidget() is self._public_page:
            self._public.fill(lay_out(public_blocks(realm), spacing=22))
        else:
            self._chart.show_realm(realm, private=private)
            self._log.refresh(private=private)
            latest = realm.latest if private else realm.clock
            self._as_of.setText(
                f"As of {show_moment(latest.replace(second=0))}" if latest else "Before the first action"
            )
            self._legend.setText(
                _LEGEND if realm.everyone else "Nobody has joined yet. Recruit in the Roster."
            )

    def reveal(self, subject: str) -> None:
        self._tabs.setCurrentIndex(0)
        if subject == NEW_ACTION:
            self._act()
        elif deed := deed_of(self.session.state, subject):
            self._private.setChecked(self._private.isChecked() or deed.event.secret)
            self._log.reveal(subject)
        elif any(change.id == subject for change in self.session.state.book.changes):
            self._log.reveal(subject)

    def _map_tab(self) -> QWidget:
        turn = button("Hourglass…", lambda: self._act(action="hourglass"))
        head = row(self._as_of, self._private, turn, spacing=12)
        head.setStretch(0, 1)
        land = Overflow(column(self._chart))
        keep_scaled(land.setMinimumWidth, LEAST_WIDTH + _SCROLL_BAR)
        left = column(head, land, self._legend, margins=(14, 10, 14, 8))
        left.setStretch(1, 1)
        splitter = QSplitter(Qt.Orientation.Horizontal, childrenCollapsible=False, handleWidth=1)
        splitter.addWidget(frame(left))
        splitter.addWidget(self._log)
        splitter.setSizes([720, 360])
        return splitter

    def _public_tab(self) -> QWidget:
        head = row(
            Label("No private order is in it.", "muted", wrap=True),
            button(chat.TITLE, lambda: chat.copy_for_chat(self.session)),
            button("Copy as Markdown", lambda: self._copy(as_markdown, "Markdown")),
            button("Copy as a wiki table", lambda: self._copy(as_wiki, "wiki tables")),
            button("Print…", lambda: self.session.go(PRINT, "roster")),
            margins=(18, 10, 18, 4),
        )
        head.setStretch(0, 1)
        return frame(column(head, scrolling(column(self._public, None, margins=(18, 0, 18, 18)))))

    def _copy(self, write: Callable[[Iterable[Table]], str], name: str) -> None:
        QApplication.clipboard().setText(write(public_blocks(realm_of(self.session.state))))
        self.session.announce(f"Copied the public state, as {name}.")

    def _act_at(self, location: str, who: str) -> None:
        if who:
            self._act(who)
        else:
            self._act(action=suggestion(realm_of(self.session.state), self._who, location), location=location)

    def _act(self, who: str = "", action: str = "", location: str = "") -> None:
        if not self.session.state.characters:
            recruit = "Go to the Roster", lambda: self.session.go(ROSTER)
            tell(self, "Nobody can act yet", "Recruit a Necromancer first.", recruit)
            return
        last, latest = deed_of(self.session.state, self._action), realm_of(self.session.state).latest
        # A time that was undone, corrected or reported late is no guide to the next.
        still_leads = last is not None and last.at == latest and last.at == self._at
        when = self._when if still_leads else ""
        dialog = ActionDialog(self.session, self, who or self._who, action, location, when)
        dialog.accepted.connect(lambda: self._acted(dialog))
        dialog.open()

    def _acted(self, dialog: ActionDialog) -> None:
        self._who, self._when, self._action = dialog.who, dialog.when, dialog.taken.event
        self._at = realm_of(self.session.state).latest
        self._log.reveal(self._action)
        follow_up(self.session, self, dialog.taken)
