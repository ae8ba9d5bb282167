"""An import as it is put together, row by row.

`together` works the campaign out afresh after each intent, which takes the square of a long table's
rows. Here a batch of rows meets one state, and is worked out once.
"""

from manager.basics.errors import Refusal
from manager.fields.field import Values
from manager.journal.entries import CharacterEdited, Entry
from manager.journal.steps import Change
from manager.replay.replay import advance, breaches
from manager.rules.state import Intent, State
from manager.spreadsheets.findings import Findings
from manager.spreadsheets.records import Record


class Draft:
    """The entries of an import so far, the state that they lead to, and the row that answers for each."""

    def __init__(self, state: State, findings: Findings) -> None:
        self.state = state
        """As of the last `settle`."""
        self._before = state
        self.findings = findings
        self.entries: list[Entry] = []
        self._settled = 0
        self._answerable: dict[str, Record] = {}

    def attempt(self, intent: Intent, record: Record, *, strict: bool = True) -> Change | None:
        """Adds an intent's entries. A refusal becomes the row's problem.

        Without `strict`, the row does not answer for what turns out to be held until the caller says so with
        `blame`.
        """
        try:
            change = intent(self.state)
        except Refusal as refusal:
            self.refuse(record, str(refusal), refusal.field)
            return None
        self.entries += change.entries
        self._answerable |= dict.fromkeys(change.strict if strict else (), record)
        self.findings.warnings += change.warnings
        return change

    def backdate(self, who: str, values: Values) -> None:
        """Corrects what a character joined with."""
        self.entries.append(CharacterEdited(id=who, values=dict(values)))

    def blame(self, subject: str, record: Record) -> None:
        """Names the row to report if this subject turns out to be held."""
        self._answerable[subject] = record

    def refuse(self, record: Record, text: str, key: str | None = None) -> None:
        self.findings.refuse(record.sheet, record.row, text, key)

    def settle(self) -> None:
        """Works the state out with the new entries. Whatever is then held becomes a problem of its row."""
        self.state = advance(self.state, self.entries[self._settled :])
        for held in breaches(frozenset(self._answerable), self._before, self.state):
            # The log's own number for a game need not be the campaign's.
            place = f"This would be game {self.state.game(held.game).number}. " if held.game else ""
            self.refuse(self._answerable[held.subject], place + held.reason)
        self._settled, self._answerable = len(self.entries), {}
