"""Rows into crews. A row is a crew as it stands now, after any games that come in with it."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from manager.basics.errors import Refusal
from manager.basics.progress import Progress
from manager.changes.holdings.crews import save_crew
from manager.changes.holdings.things import set_stash
from manager.fields.field import Values
from manager.holdings.stashes import stashes_by_name
from manager.journal.entries import ItemSaved
from manager.journal.named import CREWS
from manager.journal.steps import Change
from manager.replay.wording import Told
from manager.rules.state import State
from manager.spreadsheets.drafting.draft import Draft
from manager.spreadsheets.drafting.names import identify
from manager.spreadsheets.kinds import TableKind, crew_column_key
from manager.spreadsheets.values.records import Record
from manager.spreadsheets.veterans import opening_of


class CrewsImport:
    """Brings a table of crews into a draft: `found` before the import's games, and the rest after them."""

    def __init__(self, draft: Draft, records: Sequence[Record], kind: TableKind, progress: Progress) -> None:
        self._draft, self._kind, self._progress = draft, kind, progress
        self._rows = identify(draft, records, "crew", {crew.id: crew.name for crew in draft.state.crews})
        self._standing: dict[str, tuple[Record, Values]] = {}
        """By a crew's id, its row and the values that it should end up with."""
        self.changed: set[str] = set()

    def found(self) -> None:
        """Founds or edits a crew for each row."""
        for done, (record, known) in enumerate(self._rows):
            self._progress(done, len(self._rows))
            if not record.sound:
                continue
            if known:
                self._edit(known, record)
            else:
                self._add(record)
        self._draft.settle()

    def stock(self) -> None:
        """Sets each stash, now that the games have paid into it.

        The crews' values are set too where they can be yet, since a member's bounds may depend on them.
        """
        draft = self._draft
        stashes = stashes_by_name(draft.state) if self._standing else {}
        for crew, (record, row) in self._standing.items():
            if record.partial:
                statement = draft.state.statement(crew)
                present = {"stash": stashes.get(crew), **(statement.columns() if statement else {})}
                row = record.laid_over(row, present)
                self._standing[crew] = record, row
            differs = "stash" in row and (row["stash"] or {}) != stashes.get(crew)
            if differs and draft.attempt(set_stash(crew, row["stash"] or {}), record):
                self.changed.add(crew)
        draft.settle()
        for crew, (_, row) in self._standing.items():
            values = {key: value for key, value in self._ruled(row).items() if key != "due"}
            with suppress(Refusal):
                if values and (change := save_crew(crew, values)(draft.state)):
                    draft.entries += change.entries
                    self.changed.add(crew)
        draft.settle()

    def update(self) -> None:
        """Sets the rulebook's columns to what each row says, now that the members are as theirs say."""
        for crew, (record, row) in self._standing.items():
            if (values := self._ruled(row)) and self._draft.attempt(save_crew(crew, values), record):
                self.changed.add(crew)
        self._draft.settle()

    def _edit(self, crew: str, record: Record) -> None:
        row = record.standing(self._kind)
        values = record.laid_over(row, self._draft.state.book.items[CREWS][crew])
        if self._save(crew, values, record) is not None:
            self._standing[crew] = record, row

    def _add(self, record: Record) -> None:
        values = record.given
        change = self._save(values["crew"], values, record)
        if change is None:
            return
        self._standing[change.subject] = record, record.standing_as_newcomer(self._kind)
        if change and (opening := opening_of({}, values, self._kind.by_key, self._draft.state)):
            self._draft.entries.append(ItemSaved(catalogue=CREWS, id=change.subject, values=dict(opening)))

    def _save(self, crew: str, values: Values, record: Record) -> Change | None:
        """Saves a crew's player and notes. The change is None if refused, and empty if nothing differs."""
        own = {key: value for key, value in values.items() if key in ("player", "notes")}
        change = self._draft.attempt(save_crew(crew, own), record)
        if change:
            self.changed.add(change.subject)
        return change

    def _ruled(self, row: Values) -> Values:
        """The columns of a row that the rulebook adds, under the rulebook's own keys."""
        keys = {crew_column_key(column.key): column.key for column in self._draft.state.rulebook_columns.crew}
        return {keys[key]: value for key, value in row.items() if key in keys}


def crews_told(before: State, after: State) -> Iterator[Told]:
    """Sentences for the preview about what it would otherwise miss: a new crew, player or notes."""
    earlier = {crew.id: crew for crew in before.crews}
    for crew in after.crews:
        was = earlier.get(crew.id)
        if was is None:
            yield Told.about(crew.name, "a new crew.")
        elif was.player != crew.player:
            yield Told.about(crew.name, f"played by {crew.player or 'nobody in particular'}.")
        elif was.notes != crew.notes:
            yield Told.about(crew.name, "new notes.")
