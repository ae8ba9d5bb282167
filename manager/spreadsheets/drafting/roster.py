"""Rows into characters. A row is a character as they stand now, after any games that come in with it."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from typing import Any

from manager.basics.english import plural
from manager.basics.names import name_key, slug
from manager.basics.progress import Progress
from manager.changes.characters import add_character, edit_character
from manager.changes.holdings.crews import move_character
from manager.changes.intents import intent
from manager.fields.simple import Choice, Whole
from manager.journal.entries import CharacterEdited
from manager.journal.steps import Change
from manager.rules.career import Status
from manager.rules.character import Character
from manager.rules.common import CARRIES
from manager.rules.state import Intent, State
from manager.spreadsheets.drafting.draft import Draft
from manager.spreadsheets.drafting.names import identify
from manager.spreadsheets.kinds import NO_KIND, TableKind
from manager.spreadsheets.values.records import Record
from manager.spreadsheets.veterans import NEWCOMERS_ONLY, in_this_campaign, opening_of, with_favours

_ONE_BY_ONE = 64
_AFTER_PLAY = ("status", "guest")
"""Columns that would keep a newcomer out of their games, and so are set once those are in."""
_BROUGHT = ("kind", "traits")
"""The rulebook's columns that a newcomer takes into their games, which may bring all the rest."""


class RosterImport:
    """Brings a roster's rows into a draft: `recruit` before the import's games, and `update` after them."""

    def __init__(self, draft: Draft, records: Sequence[Record], kind: TableKind, progress: Progress) -> None:
        self._draft, self._kind, self._progress = draft, kind, progress
        names = {who: character.name for who, character in draft.state.characters.items()}
        self._rows = identify(draft, records, "name", names)
        self._standing: dict[str, tuple[Record, Mapping[str, Any]]] = {}
        """By a character's id, their row and the values that they should end up with."""
        self._playing_newcomers: set[str] = set()
        """The ids of the newcomers who also play in the import's games."""
        self.changed: set[str] = set()
        self.failed: set[str] = set()
        """The `name_key`s of newcomers whose rows have been refused."""

    @property
    def listed(self) -> Collection[str]:
        return self._standing.keys()

    def recruit(self, playing: Mapping[str, str | None]) -> None:
        """Adds the newcomers. `playing` is what `sides.first_crews` gives for the import's games."""
        for done, (record, who) in enumerate(self._rows):
            self._progress(done, len(self._rows))
            name = record.values["name"]
            if who is None:
                joined = record.sound and self._join(record, playing)
                if not joined:
                    self.failed.add(name_key(name))
            elif record.sound:
                values = in_this_campaign(record.standing(self._kind), self._draft.state.characters[who])
                self._standing[who] = record, values
        self._draft.settle()
        state = self._draft.state
        for who in (who for who in self._standing if who in self.changed):
            row = self._standing[who][0].given
            if opening := opening_of(state.characters[who].career.stored, row, self._kind.by_key, state):
                self._draft.backdate(who, opening)
        self._draft.settle()

    def update(self) -> None:
        """Sets each character to what their row says, now that the games are in."""
        draft = self._draft
        for who in self._playing_newcomers:
            _, row = self._standing[who]
            self._count_once(draft.state.characters[who], row)
        draft.settle()
        for done, (who, (record, row)) in enumerate(self._standing.items()):
            self._progress(done, len(self._standing))
            self._set_to_row(who, record, row)
        draft.settle()
        for who, (record, _) in self._standing.items():
            if who in self._playing_newcomers:
                self._spend_once(draft.state.characters[who], record)
        draft.settle()
        by_name = {name_key(each.name): each for each in draft.state.characters.values()}
        for record, _ in self._rows:
            if record.sound and (character := by_name.get(name_key(record.values["name"]))):
                self._check_choices(character, record)

    def _set_to_row(self, who: str, record: Record, row: Mapping[str, Any]) -> None:
        character = self._draft.state.characters[who]
        values = _editable(row, without=("name",))
        if record.partial:
            values = record.laid_over(values, character.columns())
        self._check_against_games(character, record)
        is_new = who in self._playing_newcomers
        if is_new and "crew" in values:
            # The log has said whom they played for. The row says only where they are now.
            self._draft.attempt(move_character(who, {"crew": values.pop("crew")}), record)
        edit = edit_character(who, values, exactly=True)
        change = self._draft.attempt(_from_the_start(edit) if is_new else edit, record)
        if change or is_new:
            self._draft.blame(who, record)
            self.changed.add(who)

    def _join(self, record: Record, playing: Mapping[str, str | None]) -> bool:
        """Adds one newcomer, and says whether they could join."""
        name = slug(record.values["name"])
        plays, first_crew = name in playing, playing.get(name)
        # A column that games record too, such as Hit Points, may not fit who they were before those games.
        recorded = (field.key for field in self._draft.state.result_fields)
        later = {*_AFTER_PLAY, *recorded, *self._kind.ruled.difference(_BROUGHT)} if plays else set()
        values = _editable(record.given, without=later)
        if first_crew is not None:
            values["crew"] = first_crew
        change = self._draft.attempt(add_character(values, paying=False), record, strict=not plays)
        if change is None:
            return False
        self.changed.add(change.subject)
        self._draft.attempt(with_favours(change.subject, record.given), record)
        has_a_rulebook = self._draft.state.book.rulebook is not None
        standing = record.standing_as_newcomer(self._kind) if has_a_rulebook else {}
        lists = {
            key: value for key, value in standing.items() if key in self._kind.ruled or key == CARRIES.key
        }
        if plays:
            crew_now = {"crew": record.values["crew"] or ""} if "crew" in record.values else {}
            self._standing[change.subject] = record, record.given | lists | crew_now
            self._playing_newcomers.add(change.subject)
        elif has_a_rulebook:
            # What the rulebook gives a recruit, or does to their figures, is in the row already.
            self._standing[change.subject] = record, record.given | lists
        # A game may fill a newcomer's empty figures in from those who joined before. Settling after each row
        # would be slow for a long roster, so past the first few it is done at each power of two.
        count = len(self.changed)
        if count <= _ONE_BY_ONE or count.bit_count() == 1:
            self._draft.settle()
        return True

    def _count_once(self, character: Character, row: Mapping[str, Any]) -> None:
        """Takes out of a newcomer's starting totals what their games bring, since the row includes both."""
        now = character.columns()
        others = {field.key for field in self._draft.state.result_fields} | self._kind.ruled
        totals = (f for f in self._kind.fields if isinstance(f, Whole) and f.default is not None)
        brought = {}
        for field in (field for field in totals if field.key in row and field.key not in others):
            # They joined with the row's total, so whatever they have beyond it came from the games.
            from_games = now[field.key] - row[field.key]
            if from_games > 0:
                brought[field.key] = max(field.minimum, row[field.key] - from_games)
        if brought:
            self._draft.backdate(character.id, brought)

    def _spend_once(self, character: Character, record: Record) -> None:
        """Where no column says what is due, a newcomer has spent a pick on each trait in their row."""
        statement = character.statement
        if statement is None or not statement.due:
            return
        if "due" in record.values:
            return
        from manager.changes.by_rulebook.accounts import edit_account
        from manager.rulebooks.parts import Pick

        due = dict(statement.due)
        for pick in statement.rulebook.all(Pick):
            if pick.earned and pick.key in due:
                due[pick.key] = max(0, statement.result_of(pick.earned) - statement.number(pick.key))
        self._draft.attempt(edit_account(character.id, {"due": due}), record)

    def _check_choices(self, character: Character, record: Record) -> None:
        """Warns where today's rules put another choice in place of the row's, as for a closed Location."""
        for field in (each for each in self._kind.fields if isinstance(each, Choice) and each.changing):
            said, has = record.values.get(field.key), character.columns().get(field.key)
            if said and has and said != has:
                words = f"{field.label} is {field.format(has)}, since the rules bar {field.format(said)}"
                self._draft.findings.warn(record.sheet, f"{character.name}’s {words}.")

    def _check_against_games(self, character: Character, record: Record) -> None:
        """Warns where a row contradicts the games. The row wins."""
        warnings, row = [], self._draft.row_of(record)
        death = character.career.death
        if death and record.values.get("status") == Status.ACTIVE:
            warnings.append(f"died in {death.game.name}, and {row} brings them back")
        lived = sum(1 for played in character.career.played if played.survived)
        said = record.values.get("games-survived")
        if said is not None and said < min(lived, character.games_survived):
            warnings.append(f"survived {plural(lived, 'game')}, and {row} sets that to {said}")
        for warning in warnings:
            advice = "Empty that cell to go by the games."
            self._draft.findings.warn(record.sheet, f"{character.name} {warning}. {advice}")


def _editable(row: Mapping[str, Any], without: Collection[str]) -> dict[str, Any]:
    """A row as values for adding or editing a character, which know nothing of a veteran's past."""
    values = {key: value for key, value in row.items() if key not in (*without, *NEWCOMERS_ONLY)}
    return values | {"kind": None} if values.get("kind") == NO_KIND.key else values


@intent
def _from_the_start(state: State, edit: Intent) -> Change:
    """The same edit, made to hold from before the newcomer's games."""
    change = edit(state)
    entries = (
        e.model_copy(update={"after": None}) if isinstance(e, CharacterEdited) else e for e in change.entries
    )
    return replace(change, entries=tuple(entries))
