"""Importing and exporting."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from manager.basics.english import plural
from manager.basics.errors import Refusal
from manager.basics.names import find
from ui.cli.shared import DryRun, File, Output, carry_out, look_at, open_campaign, say, say_warnings, warn

if TYPE_CHECKING:
    from manager.spreadsheets.importing import Answers
    from ui.cli.table_options import TableOptions

commands = typer.Typer()

_EXPORTS = ("roster", "games", "monsters", "crews", "items", "workbook", "journal", "players", "page")
_WHAT = (
    "roster, games, monsters, crews or items as .csv or .xlsx; "
    "workbook as .xlsx; journal as .json; players as .gravebook; page, for phones, as .html."
)
_AS = "Read every sheet as roster, games, monsters, crews or items, whatever its header suggests."
_TABLES = "CSV, TSV, Markdown, xlsx, xls or ods; several go in together. Or one journal, as .json."
_SHEET = "Read only this sheet. Repeat it for more."
_ENCODING = "For a text file that is not Unicode, such as windows-1250."
_YEAR = "The year of the first game, for dates that have none."
_HEADER = "The row that is the header."
_WAY_UP = "Whether each character or result has a column, or a row."
_NAMED = "Whether a sheet’s name gives its rows their crew, status or game."
_ROW = "What a row is: data, dead, continued, heading or skip. With several sheets, SHEET!ROW=WHAT."
_KEEP = "Keep a column as a tally, value, item or notes. Without COLUMN=, every unused one."


@commands.command("import")
def import_tables(
    file: File,
    tables: Annotated[
        list[Path], typer.Argument(metavar="TABLE", help=_TABLES, show_default=False, readable=False)
    ],
    day_first: Annotated[bool, typer.Option("--day-first", help="01/02/2026 is 1 February.")] = False,
    month_first: Annotated[bool, typer.Option("--month-first", help="01/02/2026 is 2 January.")] = False,
    recruit: Annotated[
        bool, typer.Option("--recruit", help="Add whoever is in the games and not on the roster.")
    ] = False,
    read_as: Annotated[str, typer.Option("--as", metavar="KIND", help=_AS, show_default=False)] = "",
    sheets: Annotated[list[str] | None, typer.Option("--sheet", metavar="NAME", help=_SHEET)] = None,
    encoding: Annotated[str, typer.Option(metavar="NAME", help=_ENCODING, show_default=False)] = "",
    year: Annotated[
        int | None, typer.Option("--year", metavar="YEAR", min=1000, max=9000, help=_YEAR)
    ] = None,
    header: Annotated[str, typer.Option(metavar="ROW", help=_HEADER, show_default=False)] = "",
    by_column: Annotated[bool | None, typer.Option("--by-column/--by-row", help=_WAY_UP)] = None,
    named: Annotated[bool | None, typer.Option("--sheet-names/--no-sheet-names", help=_NAMED)] = None,
    rows: Annotated[list[str] | None, typer.Option("--row", metavar="ROW=WHAT", help=_ROW)] = None,
    keep: Annotated[list[str] | None, typer.Option(metavar="COLUMN=WHAT", help=_KEEP)] = None,
    dry_run: DryRun = False,
) -> None:
    """Bring in a roster, a game log, monsters, crews or items. All goes in, or nothing."""
    if day_first and month_first:
        raise typer.BadParameter("Give --day-first or --month-first, not both.")
    if not any(path.suffix.lower() == ".json" for path in tables):
        from manager.spreadsheets.importing import Answers
        from ui.cli.table_options import TableOptions

        answers = Answers(day_first if day_first or month_first else None, recruit)
        options = TableOptions(
            read_as, sheets or (), encoding, year, header, by_column, named, rows or (), keep or ()
        )
        _import(file, tables, options, answers, dry_run)
    elif len(tables) > 1:
        raise typer.BadParameter("A journal is imported by itself.")
    else:
        from manager.sharing.merge.merging import import_journal

        campaign = open_campaign(file)
        carry_out(campaign, import_journal(campaign, tables[0]), dry_run=dry_run)


@commands.command("export")
def export_tables(
    file: File,
    what: Annotated[str, typer.Argument(metavar="WHAT", help=_WHAT, show_default=False)],
    output: Output,
    template: Annotated[bool, typer.Option("--template", help="Just the header, to fill in.")] = False,
    player: Annotated[
        str, typer.Option(metavar="NAME", help="Whom a players’ copy is for.", show_default=False)
    ] = "",
) -> None:
    """Write a table, the whole journal, a copy for the players, or the page for phones."""
    try:
        what = find(what, ((name, name) for name in _EXPORTS), "export")
    except Refusal as refusal:
        raise typer.BadParameter(str(refusal)) from None
    if template and what in ("journal", "players", "page"):
        raise typer.BadParameter("Only a table has a template.")
    if player and what != "players":
        raise typer.BadParameter("Only a copy for players takes --player.")
    if what == "journal":
        from manager.sharing.journal_json import export_journal

        export_journal(open_campaign(file), output)
        say(f"Wrote {output}. It holds everything, the GM’s secrets too.")
    elif what == "players":
        from manager.sharing.players import export_players
        from manager.store.header import FIRST_RELEASE

        export_players(open_campaign(file), output, player=player)
        say(f"Wrote {output}, without the GM’s secrets. It needs Gravebook {FIRST_RELEASE} or later.")
    elif what == "page":
        from manager.sharing.page.rendering import export_page

        export_page(look_at(file), output)
        say(f"Wrote {output}, without the GM’s secrets. It opens in any browser.")
    else:
        _export(file, what, output, template)


def _import(
    file: Path, paths: list[Path], options: "TableOptions", answers: "Answers", dry_run: bool
) -> None:
    from manager.journal.steps import Change
    from manager.rules.state import State
    from manager.spreadsheets.findings import Question
    from manager.spreadsheets.importing import additions, plan_import
    from manager.spreadsheets.readings import how_read
    from ui.cli.table_options import ANSWERS

    campaign = open_campaign(file)
    sheets = options.read(paths, campaign.state)
    report: list[str] = []
    remarks: list[str] = []

    def wanted(state: State) -> Change:
        tables = options.tables(sheets, state)
        plan = plan_import(state, tables, answers)
        readings = [f"{table.sheet.name}: {how_read(table, state)}" for table in tables]
        asked = set(plan.findings.questions) - ({Question.STRANGERS} if answers.recruit else set())
        advice = [answer for question, answer in ANSWERS.items() if question in asked]
        try:
            change = plan.change()
        except Refusal as refusal:
            warnings = (f"Warning: {warning}" for warning in plan.effect.change.warnings)
            raise Refusal("\n".join([str(refusal), *readings, *warnings, *advice])) from None
        report[:] = [
            *(f"  {told.sentence}" for told in additions(plan.effect)),
            *(readings if change else ()),
        ]
        remarks[:] = advice if change else [*readings, *advice]
        return change

    carry_out(campaign, wanted, dry_run=dry_run)
    for line in report:
        say(line)
    for line in remarks:
        warn(line)


def _export(file: Path, what: str, output: Path, template: bool) -> None:
    from manager.spreadsheets.exporting import export, export_all
    from manager.spreadsheets.writers import write_tables

    state = look_at(file).state
    whole = what == "workbook"
    tables = export_all(state, template=template) if whole else [export(state, what, template=template)]
    write_tables(output, tables)
    say(f"Wrote {output}: {plural(sum(len(table.rows) for table in tables), 'row')}.")
    say_warnings(warning for table in tables for warning in table.warnings)
