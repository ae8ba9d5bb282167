"""Strips across the top of every view: about the file, the past, what is held, drafts and the page."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from manager.basics.names import quoted
from manager.store.trouble import Trouble
from ui.desktop.app import commands
from ui.desktop.app.put_away import PutAway
from ui.desktop.session.navigation import RULES, THE_DRAFT
from ui.desktop.session.session import Session
from ui.desktop.session.watch import save_copy
from ui.desktop.transfer.sharing.actions import keep_page
from ui.desktop.widgets.controls import Label, Slot, button, column, frame, row
from ui.desktop.widgets.dialogs import reporting

_ANY_HEIGHT = 16777215
"""Qt's QWIDGETSIZE_MAX."""


class Notices(Slot):
    """The notices that apply just now. With none, it takes no room."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._news_read: set[str] = set()
        self._put_away = PutAway(session.campaign.id)
        self._drafts = session.drafts.all()
        """Those that were left when the campaign was last open."""
        session.changed.connect(self._refresh)
        session.page.changed.connect(self._refresh)
        session.drafted.connect(self._refresh)
        session.drafts_changed.connect(self._forget_drafts)
        self._refresh()

    def _refresh(self) -> None:
        self._put_away.keep_only(self._session.state.held)
        notices = [
            *self._about_whose_it_is(),
            *self._about_the_file(),
            *self._about_the_past(),
            *self._about_what_is_held(),
            *self._about_drafts(),
            *self._about_the_rulebook(),
            *self._about_the_page(),
        ]
        self.fill(column(*notices, spacing=0) if notices else None)
        self.setMaximumHeight(_ANY_HEIGHT if notices else 0)

    def _about_whose_it_is(self) -> list[QWidget]:
        journal = self._session.campaign.journal
        if not journal.is_players_copy:
            return []
        title = f"{journal.made_for}’s copy" if journal.made_for else "Players’ copy"
        return [_notice(title, "What you change here counts once the GM has merged this file.")]

    def _about_the_past(self) -> list[QWidget]:
        state = self._session.shown
        if state.until is None:
            return []
        moment = f"after {state.games[-1].name}" if state.games else "before the first game"
        text = f"This is the roster as it stood {moment}. The past is read-only."
        return [_notice("Looking back", text, ("Back to today", lambda: self._session.look_back(None)))]

    def _about_what_is_held(self) -> list[QWidget]:
        held = self._session.state.held
        if not self._session.editable or self._put_away.covers(held):
            return []
        more = f" And {len(held) - 1} more." if len(held) > 1 else ""
        ways = ("Settle…", partial(commands.settle, self._session)), ("Put away", self._put_held_away)
        return [_notice(f"{len(held):,} to settle", held[0].sentence + more, *ways)]

    def _about_drafts(self) -> list[QWidget]:
        if not self._drafts or not self._session.editable:
            return []
        draft = self._drafts[0]
        more = f" And {len(self._drafts) - 1} more." if len(self._drafts) > 1 else ""
        text = f"{quoted(draft.title)} was not saved when the campaign was last open.{more}"
        ways = (
            ("Go on writing", partial(commands.resume_draft, self._session, draft)),
            ("Discard", self._discard_draft),
        )
        return [_notice("A draft was kept", text, *ways)]

    def _about_the_rulebook(self) -> list[QWidget]:
        session = self._session
        if not (session.rulebook_draft_unseen and session.editable):
            return []
        text = "An edit to the rulebook was left unsaved, so it is not in force."
        return [_notice("A draft was kept", text, ("Show the edit", partial(session.go, RULES, THE_DRAFT)))]

    def _about_the_page(self) -> list[QWidget]:
        page = self._session.page
        choose = partial(keep_page, self._session)
        if page.trouble and not self._session.trouble:
            ways = ("Try again", page.write_now), ("Change…", choose)
            return [_notice("Page not updated", page.trouble, *ways)]
        if page.left_behind:
            text = "This campaign’s file has moved, so its page for phones is no longer kept up to date."
            return [_notice("Page not updated", text, ("Set it up again…", choose))]
        return []

    def _discard_draft(self) -> None:
        self._session.drafts.discard(self._drafts[0].kind, self._drafts[0].item)
        self._forget_drafts()

    def _forget_drafts(self) -> None:
        if self._drafts:
            self._drafts = [each for each in self._drafts if self._session.drafts.find(each.kind, each.item)]
            self._refresh()

    def _about_the_file(self) -> list[QWidget]:
        session = self._session
        copy = "Save a copy…", lambda: save_copy(session)
        if session.trouble and session.trouble.trouble is Trouble.REPLACED:
            return [_notice("Not saving", str(session.trouble), copy, ("Use that file", self._reload))]
        if session.trouble:
            return [_notice("Not saving", str(session.trouble), copy)]
        if newer := session.campaign.unread.about_newer:
            words = f"This campaign {newer} You can look and print. To change anything, update Gravebook."
            return [_notice("Read-only", words)]
        if session.campaign.read_only:
            return [_notice("Read-only", "You can look and print. To change anything, save a copy.", copy)]
        news = (
            ("Upgraded", session.campaign.upgrade_notice),
            ("Damaged", session.campaign.unread.about_damage),
        )
        return [
            _notice(title, words, ("Got it", partial(self._mark_read, words)))
            for title, words in news
            if words and words not in self._news_read
        ]

    def _mark_read(self, words: str) -> None:
        self._news_read.add(words)
        self._refresh()

    def _put_held_away(self) -> None:
        self._put_away.add(self._session.state.held)
        self._refresh()
        self._session.announce("The notice is put away. What is held can be settled from the Campaign menu.")

    def _reload(self) -> None:
        with reporting(self, "That file cannot be opened"):
            self._session.continue_in(self._session.campaign.path)


def _notice(title: str, text: str, *ways: tuple[str, Callable[[], object]]) -> QWidget:
    buttons = (button(*way) for way in ways)
    layout = row(Label(title, "strong"), Label(text, wrap=True), *buttons, spacing=14, margins=(20, 8, 16, 8))
    layout.setStretch(1, 1)
    return frame(layout, "notice")
