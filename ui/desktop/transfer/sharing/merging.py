"""The preview of a merge or of a journal's import, with its conflicts to settle."""

from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QListWidget, QWidget

from manager.basics.english import plural
from manager.sharing.journal_json import read_journal
from manager.sharing.merge.conflicts import Keep, preferring
from manager.sharing.merge.merging import Merge, MergePlan, OtherCampaign, read_copy
from ui.desktop.dialogs.preview import preview_list, told_of
from ui.desktop.session.session import Session
from ui.desktop.transfer.sharing.conflict_card import ConflictCard
from ui.desktop.transfer.sharing.veterans import VeteransDialog
from ui.desktop.widgets.controls import Label, Slot, button, column, frame, row, scrolling, section
from ui.desktop.widgets.dialogs import Dialog, tell
from ui.desktop.widgets.plain_list import plain_list
from ui.desktop.widgets.text_size import scaled


def offer_merge(session: Session, path: Path, *, journal: bool) -> None:
    """Reads another copy, or a `journal` in JSON, and previews bringing in whatever is new there."""
    read = read_journal if journal else read_copy
    other = session.run(f"Reading {path.name}", lambda progress: read(path, progress))
    try:
        merge = session.run(
            "Comparing", lambda progress: Merge(session.campaign, other, progress, adopt=journal)
        )
    except OtherCampaign as refusal:
        text = f"{refusal} Its characters can join this one as veterans, as they stand now."
        offer = "Bring in veterans…", lambda: VeteransDialog(session, other).open()
        tell(session.window, "That is another campaign", text, offer)
        return
    if not merge.arrivals:
        tell(session.window, "Nothing new", f"Everything in {path.name} is already in this campaign.")
        return
    plan = session.run("Comparing", lambda _: merge.plan(preferring(None)))
    MergeDialog(session, merge, plan, journal=journal).open()


class MergeDialog(Dialog):
    """Shows the conflicts over what the merge would change. Each choice plans the merge again."""

    def __init__(self, session: Session, merge: Merge, plan: MergePlan, *, journal: bool) -> None:
        title, action = ("Import a journal", "Import") if journal else ("Merge a copy", "Merge")
        super().__init__(session.window, title, action)
        self._session, self._merge, self._plan = session, merge, plan
        self._chosen: dict[str, Keep] = {}
        self._cards: dict[str, ConflictCard] = {}
        self._summary = Label(role="muted", wrap=True)
        self._changes = Slot()
        self._card_column = column(spacing=18, margins=(0, 0, 8, 0))
        self._conflicts = scrolling(column(self._card_column, None))
        self.body.addWidget(self._summary)
        self.body.addWidget(self._conflicts, 1)
        self.body.addSpacing(2)
        self.body.addWidget(self._previews(), 0 if plan.conflicts else 1)
        if len(plan.conflicts) > 1:
            self.extras.addWidget(button("Keep all of ours", lambda: self._choose_all(Keep.OURS)))
            self.extras.addWidget(button("Take all of theirs", lambda: self._choose_all(Keep.THEIRS)))
        self._show_plan()
        self.fit(920, 720 if plan.conflicts else 480)
        next(iter(self._cards.values()), self.primary).setFocus()

    def holds_typing(self) -> bool:
        return bool(self._chosen)

    def submit(self) -> bool:
        if self._plan.unsettled:
            card = self._cards[self._plan.unsettled[0].key]
            self._conflicts.ensureWidgetVisible(card)
            card.setFocus()
        self._session.apply_slowly("Merging", lambda state, _: self._plan.intent(state))
        return True

    def _previews(self) -> QWidget:
        news = plain_list("New in that copy")
        news.setSelectionMode(QListWidget.SelectionMode.NoSelection)
        news.addItems(self._merge.news)
        halves = row(
            column(section("New in that copy"), news),
            column(section("What changes here"), self._changes),
            spacing=16,
        )
        halves.setStretch(0, 1)
        halves.setStretch(1, 1)
        previews = frame(halves)
        if self._plan.conflicts:
            previews.setFixedHeight(scaled(150))
        return previews

    def _choose(self, key: str, keep: Keep) -> None:
        self._chosen[key] = keep
        # The card that was clicked may be replaced, so it finishes its own event first.
        QTimer.singleShot(0, self, self._replan)

    def _choose_all(self, keep: Keep) -> None:
        self._chosen = {conflict.key: keep for conflict in self._plan.conflicts}
        self._replan()

    def _replan(self) -> None:
        chosen = dict(self._chosen)
        self._plan = self._session.run("Comparing", lambda _: self._merge.plan(lambda c: chosen.get(c.key)))
        self.problem.hide()
        self._show_plan()

    def _show_plan(self) -> None:
        plan = self._plan
        brings = f"{self._merge.other.file_name} has {plural(len(self._merge.arrivals), 'new step')}."
        asks = f"Choose what to keep in {plural(len(plan.unsettled), 'conflict')}."
        self._summary.setText(f"{brings} {asks if plan.unsettled else 'One undo takes it all back.'}")
        self._conflicts.setVisible(bool(plan.conflicts))
        self._show_cards()
        if plan.unsettled:
            self._changes.fill(column(Label("This shows once every conflict is settled.", "muted"), None))
            return
        told = told_of(plan.effect)
        changes = preview_list(told)
        changes.setMinimumHeight(0)
        self._changes.fill(changes if told else column(changes, None))

    def _show_cards(self) -> None:
        """Adds and removes cards. Those that still stand are left alone, which keeps the focus."""
        for key, card in list(self._cards.items()):
            if card.conflict not in self._plan.conflicts:
                self._card_column.removeWidget(self._cards.pop(key))
                card.hide()
                card.deleteLater()
        for place, conflict in enumerate(self._plan.conflicts):
            if conflict.key not in self._cards:
                card = self._cards[conflict.key] = ConflictCard(conflict, self._picture)
                card.chosen.connect(self._choose)
                self._card_column.insertWidget(place, card)
            self._cards[conflict.key].show_choice(self._chosen.get(conflict.key))

    def _picture(self, digest: str) -> bytes | None:
        return self._merge.other.picture(digest) or self._session.picture(digest)
