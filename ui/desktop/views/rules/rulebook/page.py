"""One part being edited: its form, its buttons, and the trial of what is typed."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QPushButton

from manager.basics.english import capital, dotted, listed
from manager.basics.errors import Cancelled, Refusal
from manager.changes.in_force.rulebooks import written_in
from manager.rulebooks import parts
from manager.rulebooks.documents import CREW, STANDINGS, key_of
from manager.rulebooks.keys import NEEDED
from manager.rulebooks.parts import IN_A_ROW, SECTIONS, Of
from manager.rulebooks.problems import Problem
from ui.desktop.session.session import Session
from ui.desktop.views.rules.rulebook.drafts import Draft
from ui.desktop.views.rules.rulebook.editors import Context
from ui.desktop.views.rules.rulebook.form import PartForm
from ui.desktop.views.rules.rulebook.live_sheet import LiveSheet
from ui.desktop.views.rules.rulebook.new_trait import NewTraitDialog
from ui.desktop.views.rules.rulebook.rows import RowsEditor
from ui.desktop.views.rules.rulebook.saving import in_words, is_empty, problems_of, save_or_offer_edits
from ui.desktop.views.rules.rulebook.trial import Trial, attempt, names_with
from ui.desktop.views.rules.rulebook.wording import ROWS, SORTS, name_of
from ui.desktop.widgets.background import Background
from ui.desktop.widgets.controls import ENTER, Label, button, column, line, row, scrolling, section

_TYPING_PAUSE_MS = 250
_MOST_ELSEWHERE = 3
_NOT_FOR_A_BASE_GAME = ("noun", "score")


class PartPage(QFrame):
    """Edits `draft` in place.

    Once that is saved or discarded, `ended` is given the id of the part to show next. It is not a signal,
    since saving can replace the page.
    """

    typed = Signal()

    def __init__(
        self,
        session: Session,
        draft: Draft,
        sheet: LiveSheet,
        more: QPushButton | None,
        ended: Callable[[str], None],
    ) -> None:
        super().__init__()
        self._ended = ended
        self._session, self.draft, self._sheet = session, draft, sheet
        state = session.shown
        saved = written_in(state.book).get(draft.part, {})
        if draft.section in SECTIONS and not draft.is_new:
            saved = {"label": name_of(draft.part, {draft.part: saved}), **saved}
        self._has_tried_to_save = False
        self._context = Context(names_with({}, state), Of.CHARACTER, sheet.whose)
        own = (
            {ROWS: RowsEditor(self._context, self._make_trait)}
            if draft.section == parts.Table.SECTION
            else {}
        )
        omit = () if state.system.is_all_rulebook else _NOT_FOR_A_BASE_GAME
        self.form = PartForm(draft.section, self._context, own, omit)
        self.form.set_values(saved)
        self._saved = self.form.values()
        if draft.keys:
            self.form.set_values(saved | draft.keys)
        self._title, self._key = Label(role="subtitle", wrap=True), Label(role="small", wrap=True)
        self._traits, self._elsewhere = Label(wrap=True), Label(role="error", wrap=True)
        self._save = button("Save…", self.save, "primary")
        self._discard = button("Discard", partial(self._ended, draft.part))
        self._new_trait = button("New trait…", partial(self._make_trait, "", lambda key: None), "small")
        self._lay_out(more)
        self._trial = Background(self, self._show_trial)
        self._has_had_the_sheet = False
        self._pause = QTimer(self, singleShot=True, interval=_TYPING_PAUSE_MS)
        self._pause.timeout.connect(self.try_out)
        self.form.changed.connect(self._note_typing)
        sheet.drawn.connect(self.form.follow)
        self.try_out()

    @property
    def ready(self) -> bool:
        return not self._trial.busy

    def save(self) -> None:
        self._has_tried_to_save = True
        self._follow()
        if problems := self._missing() or self._offer():
            self._show(problems)
            self.form.point_at(problems[0].key)

    def try_out(self) -> None:
        """Shows what is typed on the live sheet, or else what is wrong with it."""
        state = self._session.shown
        self._follow()
        if self.draft and not self._missing():
            self._trial.start(partial(attempt, self.draft.edits(state), state))
        else:
            self._trial.cancel()
            self._show_trial(Trial(state, self._missing()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER and self._save.isEnabled() and not self._is_in_the_rows():
            self.save()
        else:
            super().keyPressEvent(event)

    def _offer(self) -> list[Problem]:
        """Previews the edits, or with nobody for them to change, saves them. It gives what stops that."""
        edits = self.draft.edits(self._session.state)
        part = next(iter(edits))
        try:
            save_or_offer_edits(self._session, self, edits, partial(self._ended, part))
        except Refusal as refusal:
            return problems_of(refusal, part)
        except Cancelled:
            pass
        return []

    def _show_trial(self, trial: Trial) -> None:
        # A mistake that is half typed leaves the sheet as it last was.
        if not trial.problems or not self._has_had_the_sheet:
            self._has_had_the_sheet = True
            self._sheet.show_state(trial.state, self.draft.id_in(self._session.shown), self._context.of)
        self._show(trial.problems)

    def _is_in_the_rows(self) -> bool:
        rows, focused = self.form.editors.get(ROWS), self.focusWidget()
        return bool(rows and focused and rows.isAncestorOf(focused))

    def _lay_out(self, more: QPushButton | None) -> None:
        about = Label(SORTS[self.draft.section].text, "muted", wrap=True)
        body = column(column(self._title, about, self._key, spacing=2), self.form, spacing=14, margins=18)
        if self.draft.section == parts.Pick.SECTION:
            body.addLayout(column(section("Traits to choose from"), self._traits, row(self._new_trait, None)))
        body.addStretch(1)
        buttons = row(*filter(None, [more]), None, self._discard, self._save)
        foot = column(self._elsewhere, buttons, margins=(18, 10, 18, 10))
        self.setLayout(column(scrolling(body), line(), foot, spacing=0))
        for each in filter(None, (self.form, more, self._new_trait)):
            each.setEnabled(self._session.editable)

    def _note_typing(self) -> None:
        self.draft.keys = {
            key: value for key, value in self.form.values().items() if value != self._saved[key]
        }
        self._show_heading()
        self._pause.start()
        self.typed.emit()

    def _follow(self) -> None:
        """Brings what the editors offer up to date with the draft."""
        state, draft = self._session.shown, self.draft
        is_a_crews = draft.section in (CREW, STANDINGS) or self.form.values().get("of") == Of.CREW
        self._context.of = Of.CREW if is_a_crews else Of.CHARACTER
        traits = {part: keys | {"of": self._context.of} for part, keys in draft.traits.items()}
        self._context.rulebook = names_with(traits | draft.edits(state), state)
        self.form.follow()
        saved = (
            each.label for each in self._context.rulebook.all(parts.Trait) if each.group == key_of(draft.part)
        )
        new = (f"{keys['label']} (new)" for keys in draft.traits.values())
        self._traits.setText(listed([*saved, *new]) or "None yet.")
        self._show_heading()

    def _show_heading(self) -> None:
        draft, kind = self.draft, SECTIONS.get(self.draft.section)
        unnamed = f"New {kind.NOUN}" if kind else SORTS[draft.section].heading
        label = self.form.values().get("label")
        self._title.setText(label or unnamed)
        can_be_named = kind and label and draft.section not in IN_A_ROW
        key = f"in formulas it is {key_of(draft.id_in(self._session.shown))}" if can_be_named else ""
        self._key.tell(dotted(capital(kind.NOUN), key) if kind and label else "")
        self._save.setText("Save" if is_empty(self._session.state) else "Save…")
        self._save.setAccessibleName(self._save.text())
        for each in (self._save, self._discard):
            each.setEnabled(bool(draft) and self._session.editable)

    def _missing(self) -> list[Problem]:
        values, part = self.form.values(), self.draft.id_in(self._session.shown)
        needed = ("label", *NEEDED.get(self.draft.section, ())) if self.draft.section in SECTIONS else ()
        return [Problem(part, key, "This is needed.") for key in needed if values.get(key) is None]

    def _show(self, problems: list[Problem]) -> None:
        """What has not been filled in yet is no fault until the user saves."""
        part = self.draft.id_in(self._session.shown)
        if not self._has_tried_to_save and self._missing():
            problems = []
        own = [each for each in problems if each.part == part and each.key in self.form.editors]
        others = [each for each in problems if each not in own]
        self.form.show_problems(own)
        state = self._session.shown
        written = self.draft.edits(state) | written_in(state.book)
        self._elsewhere.tell(in_words(others[:_MOST_ELSEWHERE], written))

    def _make_trait(self, name: str, then: Callable[[str], None]) -> None:
        def made(key: str) -> None:
            self._follow()
            then(key)
            self._note_typing()

        self._follow()
        NewTraitDialog(self, self._session.state, self.draft, self._context, name, made).open()
