"""Tables into one change: monsters, items and crews, then newcomers and games, then how all stand now."""

from collections.abc import Sequence

from manager.basics.collector import collector_paused
from manager.basics.english import listed, plural, some
from manager.basics.errors import Refusal
from manager.basics.immutable import immutable
from manager.basics.names import name_key, quoted
from manager.basics.progress import Progress, unwatched
from manager.journal.steps import Change
from manager.replay.preview import Effect
from manager.replay.wording import Told
from manager.rules.state import State
from manager.rules.things import ARMOURY
from manager.spreadsheets.cells.worksheets import filled
from manager.spreadsheets.drafting.catalogues import catalogue_told, import_catalogue
from manager.spreadsheets.drafting.crews import CrewsImport, crews_told
from manager.spreadsheets.drafting.draft import Draft
from manager.spreadsheets.drafting.games import GamesImport, games_told
from manager.spreadsheets.drafting.keeping import add_kept_parts
from manager.spreadsheets.drafting.log import gather
from manager.spreadsheets.drafting.names import warn_of_lookalikes
from manager.spreadsheets.drafting.roster import RosterImport
from manager.spreadsheets.drafting.sides import first_crews
from manager.spreadsheets.findings import Findings, Problem, Question
from manager.spreadsheets.kinds import CREWS, ITEMS, MONSTERS, ROSTER, kinds_of
from manager.spreadsheets.shapes.blocks import under_its_name
from manager.spreadsheets.shapes.table import Table
from manager.spreadsheets.values.tables import TablesReader

_NO_HEADER = (
    "No header says what this table is. A roster has a column called Name; games have Game, Character and "
    "Outcome; monsters have Monster; crews have Crew and Player or Stash; items have Item and Price."
)


@immutable
class Answers:
    """What only the user can say."""

    day_first: bool | None = None
    recruit: bool = False
    """Whether a name in the games that is not on the roster joins it."""


@immutable
class ImportPlan:
    """What an import would do, and what is wrong with it. Nothing has been written."""

    effect: Effect
    """With problems, it is only as much as could be read."""
    findings: Findings

    @property
    def problems(self) -> list[Problem]:
        return sorted(dict.fromkeys(self.findings.problems), key=lambda p: (p.sheet, p.row, p.column or 0))

    def change(self) -> Change:
        """The change to apply. Any problem refuses all of it."""
        if self.findings.problems:
            problems = self.problems
            head = f"Nothing was imported: {plural(len(problems), 'problem')} to mend."
            raise Refusal("\n  ".join([head, *map(str, problems)]))
        return self.effect.change


@collector_paused()
def plan_import(
    state: State, tables: Sequence[Table], answers: Answers, progress: Progress = unwatched
) -> ImportPlan:
    """Works out the whole import, and writes nothing. Each stage sees what those before it drafted."""
    findings = Findings(tables)
    draft = Draft(state, findings)
    _account_for_sheets(findings)

    columns = add_kept_parts(draft)
    reader = TablesReader(findings, answers.day_first, progress)

    kinds, system = kinds_of(draft.state), state.system
    others: dict[str, int] = {}
    for key, catalogue in ((MONSTERS, system.bestiary), (ITEMS, system.catalogue(ARMOURY))):
        records = reader.read(key, draft.state)
        if catalogue:
            others[catalogue.noun] = import_catalogue(draft, records, kinds[key], catalogue, progress)
    crews = CrewsImport(draft, reader.read(CREWS, draft.state), kinds[CREWS], progress)
    crews.found()
    _warn_of_sheets_as_crews(findings, draft.state)
    characters, results = reader.read_play(draft.state)
    log = gather(draft, results)
    roster = RosterImport(draft, characters, kinds_of(draft.state)[ROSTER], progress)
    roster.recruit(first_crews(log))
    games = GamesImport(draft, log, progress)
    games.cast(recruit=answers.recruit, failed=roster.failed)
    recorded = games.record(roster.listed)
    crews.stock()
    roster.update()
    crews.update()
    others["crew"] = len(crews.changed)
    others["new column"] = columns

    if len(draft.state.crews) > len(state.crews):
        warn_of_lookalikes(draft, (crew.name for crew in draft.state.crews))
    if findings.veterans:
        findings.warn(
            None,
            f"These games count on top of the history that {some(findings.veterans)} joined with. If the "
            "roster had counted them already, import it again, and it will set the figures right.",
        )
    counts = {system.noun: len(roster.changed | games.recruited), "game": recorded, **others}
    what = listed(plural(count, noun) for noun, count in counts.items() if count)
    label = f"Imported {what}" if what else "Nothing to change"
    change = Change(
        label, tuple(draft.entries), warnings=tuple(dict.fromkeys(findings.warnings)), sweeping=True
    )
    return ImportPlan(Effect(change, state, draft.state), findings)


def additions(effect: Effect) -> list[Told]:
    """The games, crews, monsters and items, for which `Effect.told` has no word."""
    before, after = effect.before, effect.after
    told = [*games_told(before, after), *crews_told(before, after)]
    for catalogue in filter(None, (after.system.bestiary, after.system.catalogue(ARMOURY))):
        told += catalogue_told(catalogue, before, after)
    return told


def _warn_of_sheets_as_crews(findings: Findings, state: State) -> None:
    """A sheet may as well be named after a player or a season, unless there is such a crew already."""
    known = {name_key(crew.name) for crew in state.crews}
    crews = (under_its_name(table).crew for table in findings.tables if table.kind and table.named)
    if new := [quoted(crew) for crew in dict.fromkeys(crews) if crew and name_key(crew) not in known]:
        findings.warn(None, f"A sheet’s name is taken to be its crew: {some(new)}.")
        findings.ask(Question.SHEET_NAMES)


def _account_for_sheets(findings: Findings) -> None:
    """Passes on the sheets' own warnings, and notes each sheet that is not read."""
    any_read = any(table.kind for table in findings.tables)
    for place, table in enumerate(findings.tables):
        for warning in table.sheet.warnings:
            findings.warn(place, warning)
            if table.sheet.legacy:
                findings.ask(Question.ENCODING, place)
        if table.kind:
            continue
        findings.ask(Question.KIND, place)
        if any_read:
            why = f", because {table.why_unused}" if table.why_unused else ""
            findings.warn(None, f"The sheet {quoted(table.sheet.name)} is not used{why}.")
        elif table.why_unused:
            findings.refuse(
                place, 0, f"This is not used, because {table.why_unused}. If that is wrong, say what it is."
            )
        else:
            first = some(quoted(str(cell)) for cell in filled(table.sheet.rows[0].cells))
            findings.refuse(place, 0, f"{_NO_HEADER} The first {table.row_word} has {first}.")
