"""Collects the journal entries of a spreadsheet import, and traces each problem to the row that caused it.

Working the campaign out again after every row, as `together` does after every intent, is too slow for a long
table. So `attempt` checks a whole batch of rows against the same state, and `settle` then works it out once.
"""

from manager.basics.errors import Refusal
from manager.fields.field import Values
from manager.journal.entries import CharacterEdited, Entry
from manager.journal.steps import Change
from manager.replay.replay import advance, breaches
from manager.rules.state import Intent, State
from manager.spreadsheets.findings import Findings
from manager.spreadsheets.values.records import Record


class Draft:
    """The entries of an import so far, the state that they lead to, and the row that each came from."""

    def __init__(self, state: State, findings: Findings) -> None:
        self.state = state
        """The campaign as of the last `settle`."""
        self._before = state
        self.findings = findings
        self.entries: list[Entry] = []
        self._settled = 0
        self._answerable: dict[str, Record] = {}
        """The row to report for each subject (a character, a result, an event) of this batch."""

    def attempt(self, intent: Intent, record: Record, *, strict: bool = True) -> Change | None:
        """Adds an intent's entries. If it is refused, reports that against the row and returns None.

        An entry may still prove to break a rule, and be held, when `settle` works the campaign out. That too
        is reported against the row, unless `strict` is False. Pass False for what later entries complete,
        such as a newcomer whose games are still to be imported, and call `blame` once those are in.
        """
        try:
            change = intent(self.state)
        except Refusal as refusal:
            self.refuse(record, str(refusal), refusal.field)
            return None
        self.entries += change.entries
        if strict:
            self._answerable |= dict.fromkeys(change.strict, record)
        self.findings.warnings += change.warnings
        return change

    def backdate(self, who: str, values: Values) -> None:
        """Corrects what a character joined with."""
        self.entries.append(CharacterEdited(id=who, values=dict(values)))

    def blame(self, subject: str, record: Record) -> None:
        """Names the row to report if the next `settle` finds this subject held."""
        self._answerable[subject] = record

    def refuse(self, record: Record, text: str, key: str | None = None) -> None:
        self.findings.refuse(record.sheet, record.row, text, key)

    def row_of(self, record: Record) -> str:
        return self.findings.row(record.sheet, record.row)

    def settle(self) -> None:
        """Works the state out with the new entries. Whatever is then held becomes a problem of its row."""
        self.state = advance(self.state, self.entries[self._settled :])
        for held in breaches(frozenset(self._answerable), self._before, self.state):
            # The log's own number for a game need not be the campaign's.
            place = f"This would be game {self.state.game(held.game).number}. " if held.game else ""
            self.refuse(self._answerable[held.subject], place + held.reason)
        self._settled, self._answerable = len(self.entries), {}
