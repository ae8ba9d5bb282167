"""The preview of a merge or of a journal's import, with its conflicts to settle."""

from collections.abc import Collection, Mapping
from functools import partial
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QComboBox, QLayout, QWidget

from manager.basics.english import plural
from manager.replay.wording import Told
from manager.sharing.journal_json import read_journal
from manager.sharing.merge.conflicts import Keep
from manager.sharing.merge.merging import Merge, MergePlan, OtherCampaign, read_copy
from manager.sharing.merge.review.review import Review
from manager.spreadsheets.importing import additions
from ui.desktop.dialogs.preview import preview_list
from ui.desktop.session.session import Session
from ui.desktop.transfer.sharing.conflict_card import ConflictCard
from ui.desktop.transfer.sharing.proposal_card import ProposalCard
from ui.desktop.transfer.sharing.veterans import VeteransDialog
from ui.desktop.widgets.controls import Label, Slot, button, column, frame, row, scrolling, section
from ui.desktop.widgets.dialogs import Dialog, reporting, tell
from ui.desktop.widgets.text_size import scaled

_CARDS_AT_A_TIME = 30
_WORKED_OUT_AT_A_TIME = 7 * _CARDS_AT_A_TIME
"""More than are shown, so that the summary can count all that touch others in any but a huge merge."""


def offer_merge(session: Session, path: Path, *, journal: bool) -> None:
    """Reads another copy, or a `journal` in JSON, and previews bringing in whatever is new there."""
    read = read_journal if journal else partial(read_copy, beside=session.campaign)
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
    _work_out_more(session, merge.review)
    plan = session.run("Comparing", lambda _: _planned(merge, {}, ()))
    MergeDialog(session, merge, plan, journal=journal).open()


def _work_out_more(session: Session, review: Review) -> None:
    up_to = review.worked_out + _WORKED_OUT_AT_A_TIME
    session.run("Going through the changes", lambda progress: review.work_out(progress, up_to))


def _planned(merge: Merge, chosen: Mapping[str, Keep], declined: Collection[str]) -> MergePlan:
    plan = merge.plan(lambda conflict: chosen.get(conflict.key), declined)
    # Comparing the two states is slow too, so it is done off the GUI thread. The effect remembers the result.
    _ = plan.effect.differences
    return plan


class MergeDialog(Dialog):
    """Shows the conflicts and each change, beside what the merge comes to. Each choice plans it again."""

    def __init__(self, session: Session, merge: Merge, plan: MergePlan, *, journal: bool) -> None:
        title, action = ("Import a journal", "Import") if journal else ("Merge a copy", "Merge")
        super().__init__(session.window, title, action)
        self._session, self._merge, self._review, self._plan = session, merge, merge.review, plan
        self._chosen: dict[str, Keep] = {}
        self._declined: set[str] = set()
        self._conflict_cards: dict[str, ConflictCard] = {}
        self._proposal_cards: dict[str, ProposalCard] = {}
        self._summary = Label(role="muted", wrap=True)
        self._player = QComboBox()
        self._player_is_chosen = False
        self._outcome = Slot()
        self._conflict_column, self._proposal_column = column(spacing=18), column(spacing=10)
        self._conflicts_shown = _CARDS_AT_A_TIME
        self._more_conflicts = button("Show more to settle", self._show_more_conflicts)
        conflicts = section("To settle"), self._conflict_column, row(self._more_conflicts, None)
        self._conflicts = frame(column(*conflicts, margins=(0, 0, 0, 10)))
        self._more_proposals = button("Show more changes", self._show_more_proposals)
        proposals = section("Changes in that copy"), self._proposal_column, row(self._more_proposals, None)
        self._questions = scrolling(column(self._conflicts, *proposals, None, margins=(0, 0, 8, 0)))
        self.body.addLayout(self._top())
        self.body.addLayout(self._halves(), 1)
        if len(plan.conflicts) > 1:
            self.extras.addWidget(button("Keep all of ours", lambda: self._choose_all(Keep.OURS)))
            self.extras.addWidget(button("Take all of theirs", lambda: self._choose_all(Keep.THEIRS)))
        self._show_more_proposals()
        self.fit(1000, 700)
        next(iter(self._conflict_cards.values()), self.primary).setFocus()

    def holds_typing(self) -> bool:
        return bool(self._chosen or self._declined)

    def submit(self) -> bool:
        if self._plan.unsettled:
            while self._plan.unsettled[0].key not in self._conflict_cards:
                self._show_more_conflicts()
            card = self._conflict_cards[self._plan.unsettled[0].key]
            self._questions.ensureWidgetVisible(card)
            card.setFocus()
        self._session.apply_slowly("Merging", lambda state, _: self._plan.intent(state))
        return True

    def _top(self) -> QLayout:
        """The summary, and whose copy it is, where there are players to tell apart."""
        top = row(self._summary)
        top.setStretch(0, 1)
        self._player.setAccessibleName("Whose copy")
        self._player.addItem("Nobody in particular", "")
        for player in self._review.players:
            self._player.addItem(player, player)
        self._player.setCurrentIndex(max(0, self._player.findData(self._review.likely_player)))
        self._player.setMaximumWidth(scaled(220))
        self._player.currentIndexChanged.connect(self._choose_player)
        if self._review.players and self._review.can_decline:
            top.addSpacing(12)
            top.addWidget(Label("Whose copy", "strong"))
            top.addWidget(self._player)
        return top

    def _halves(self) -> QLayout:
        outcome: QWidget = frame(column(section("What changes here"), self._outcome))
        if not (self._review.proposals or self._plan.conflicts):
            return row(outcome)
        outcome.setMinimumWidth(scaled(250))
        halves = row(spacing=12)
        halves.addWidget(self._questions, 2)
        halves.addWidget(outcome, 1)
        return halves

    def _choose_player(self) -> None:
        self._player_is_chosen = True
        self._show_plan()

    def _choose(self, key: str, keep: Keep) -> None:
        self._chosen[key] = keep
        self._replan_soon()

    def _decline(self, key: str, declined: bool) -> None:
        self._declined = self._declined | {key} if declined else self._declined - {key}
        self._replan_soon()

    def _choose_all(self, keep: Keep) -> None:
        self._chosen |= {conflict.key: keep for conflict in self._plan.conflicts}
        self._replan()

    def _replan_soon(self) -> None:
        """The card that was clicked may be replaced, so it finishes its own event first."""
        QTimer.singleShot(0, self, self._replan)

    def _replan(self) -> None:
        chosen, declined = dict(self._chosen), set(self._declined)
        self._plan = self._session.run("Comparing", lambda _: _planned(self._merge, chosen, declined))
        self.problem.hide()
        self._show_plan()

    def _show_plan(self) -> None:
        self._summary.setText(self._in_short())
        self._show_conflicts()
        for key, card in self._proposal_cards.items():
            card.show_choice(self._plan.declined.get(key), self._player.currentData())
        if self._plan.unsettled:
            self._outcome.fill(
                column(Label("This shows once every conflict is settled.", "muted", wrap=True), None)
            )
            return
        effect = self._plan.effect
        # The warnings go first, since nothing else in the dialog tells of them.
        told = [*map(Told, effect.change.warnings), *additions(effect), *effect.told]
        changes = preview_list(told)
        changes.setMinimumHeight(0)
        self._outcome.fill(changes if told else column(changes, None))

    def _in_short(self) -> str:
        plan, proposals, player = self._plan, self._review.proposals, self._player.currentData()
        new = plural(len(proposals), "change") if proposals else plural(len(self._merge.arrivals), "new step")
        sentences = [f"{self._merge.other.file_name} has {new}."]
        if player and not (self._review.made_for or self._player_is_chosen):
            sentences.append(f"It seems to be {player}’s.")
        if others := sum(bool(self._review.remark(proposal, player)) for proposal in proposals):
            verb = "touches" if others == 1 else "touch"
            sentences.append(f"{others:,} of them {verb} another player’s characters.")
        if player and (unchecked := len(proposals) - self._review.worked_out):
            sentences.append(f"Show more changes to check the last {unchecked:,} for meddling.")
        if plan.declined:
            sentences.append(f"{len(plan.declined):,} will be declined, and not offered again.")
        if plan.unsettled:
            sentences.append(f"Choose what to keep in {plural(len(plan.unsettled), 'conflict')}.")
        else:
            sentences.append("One undo takes it all back.")
        return " ".join(sentences)

    def _show_more_proposals(self) -> None:
        """A season's changes would be slow to lay out, so they come some at a time."""
        review, shown = self._review, len(self._proposal_cards)
        if shown == review.worked_out < len(review.proposals):
            with reporting(self, "No more can be shown"):
                _work_out_more(self._session, review)
        for proposal in review.proposals[shown : min(shown + _CARDS_AT_A_TIME, review.worked_out)]:
            card = self._proposal_cards[proposal.key] = ProposalCard(proposal, review, self._picture)
            card.chosen.connect(self._decline)
            self._proposal_column.addWidget(card)
        self._more_proposals.setVisible(len(self._proposal_cards) < len(review.proposals))
        self._show_plan()

    def _show_more_conflicts(self) -> None:
        self._conflicts_shown += _CARDS_AT_A_TIME
        self._show_conflicts()

    def _show_conflicts(self) -> None:
        """Adds and removes cards. Those that still stand are left alone, which keeps the focus."""
        asked = [*self._plan.conflicts, *self._plan.optional]
        conflicts = {conflict.key: conflict for conflict in asked[: self._conflicts_shown]}
        self._more_conflicts.setVisible(len(asked) > self._conflicts_shown)
        self._conflicts.setVisible(bool(conflicts))
        for key, card in list(self._conflict_cards.items()):
            if card.conflict != conflicts.get(key):
                self._conflict_column.removeWidget(self._conflict_cards.pop(key))
                card.hide()
                card.deleteLater()
        for place, (key, conflict) in enumerate(conflicts.items()):
            if key not in self._conflict_cards:
                card = self._conflict_cards[key] = ConflictCard(conflict, self._picture)
                card.chosen.connect(self._choose)
                self._conflict_column.insertWidget(place, card)
            self._conflict_cards[key].show_choice(self._chosen.get(key))

    def _picture(self, digest: str) -> bytes | None:
        return self._merge.other.picture(digest) or self._session.picture(digest)
