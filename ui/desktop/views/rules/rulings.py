"""The campaign's own rules on one page: written rules, the rulings by section, and the changes of rule."""

from collections import defaultdict
from collections.abc import Iterable

from PySide6.QtWidgets import QLayout, QPushButton

from manager.replay.differences import Area
from manager.rules.in_force.house_rules import WRITTEN_RULES
from manager.rules.in_force.rule_changes import RuleChange
from manager.rules.in_force.rulings import FigureRuling, Ruling
from ui.desktop.dialogs.rule_changes import changes_section
from ui.desktop.session.session import Session
from ui.desktop.views.rules.edition import EditionOffer
from ui.desktop.views.rules.ruling_rows import ChoiceRow, FigureRow
from ui.desktop.views.rules.written import written_section
from ui.desktop.views.view import View
from ui.desktop.widgets.controls import Slot, column, frame, line, scrolling, section
from ui.desktop.widgets.focus import focus_on

_OPEN_QUESTIONS = "Where the rules conflict or are silent"


class RulingsPanel(View):
    """A card for each section of the game's rulings, with a row for each ruling."""

    shows = Area.BOOK | Area.TIMELINE

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._edition = EditionOffer(session)
        self._written, self._changes = Slot(), Slot()
        self._rows: list[ChoiceRow | FigureRow] = []
        sections = [self._section(*each) for each in _by_section(session.state.system.rulings).items()]
        page = column(self._edition, self._written, *sections, self._changes, None, spacing=20, margins=22)
        self.setLayout(column(scrolling(page)))

    def refresh(self) -> None:
        state = self.session.shown
        self._edition.refresh()
        self._written.fill(
            written_section(self.session, self) if WRITTEN_RULES.key in state.book.items else None
        )
        rulings = {ruling.key: ruling for ruling in state.rulings}
        for each in self._rows:
            each.show_ruling(rulings[each.key])
        changes = (change for change in state.book.changes if not _only_writes_a_rule(change))
        self._changes.fill(column(*changes_section(self.session, self, changes)))

    def reveal(self, subject: str) -> None:
        """Gives the keyboard to a ruling's row. Any other subject is a written rule."""
        part = next((each for each in self._rows if each.key == subject), self._written)
        focus_on(next((each for each in part.findChildren(QPushButton) if each.isVisible()), part))

    def _section(self, title: str, rulings: Iterable[Ruling]) -> QLayout:
        card = column(spacing=0, margins=(14, 2, 14, 2))
        for ruling in rulings:
            if card.count():
                card.addWidget(line())
            kind = FigureRow if isinstance(ruling, FigureRuling) else ChoiceRow
            self._rows.append(kind(self.session, ruling))
            card.addWidget(self._rows[-1])
        return column(section(title), frame(card, "card"))


def _by_section(rulings: Iterable[Ruling]) -> dict[str, list[Ruling]]:
    """The rulings by section, in the game's own order. The open questions that have no section come last."""
    sections = defaultdict(list)
    for ruling in rulings:
        unsorted = "Figures" if isinstance(ruling, FigureRuling) else _OPEN_QUESTIONS
        sections[ruling.section or unsorted].append(ruling)
    return dict(sorted(sections.items(), key=lambda each: each[0] == _OPEN_QUESTIONS))


def _only_writes_a_rule(change: RuleChange) -> bool:
    """Whether the row of a written rule already says all that this change does."""
    told_there = (edit.catalogue == WRITTEN_RULES.key and not edit.values for edit in change.items)
    return not change.rulings and all(told_there)
