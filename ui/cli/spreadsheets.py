"""Importing and exporting."""

from pathlib import Path
from typing import Annotated

import typer

from manager.basics.english import plural
from manager.basics.errors import Refusal
from manager.basics.names import find
from ui.cli.shared import DryRun, File, Output, carry_out, look_at, open_campaign, say, say_warnings

commands = typer.Typer()

_EXPORTS = ("roster", "games", "monsters", "crews", "items", "workbook", "journal", "players", "page")
_WHAT = (
    "roster, games, monsters, crews or items as .csv or .xlsx; "
    "workbook as .xlsx; journal as .json; players as .gravebook; page, for phones, as .html."
)
_AS = "Read every sheet as roster, games, monsters, crews or items, whatever its header suggests."
_TABLES = "CSV, TSV, xlsx, xls or ods; several go in together. Or one journal, as .json."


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
    dry_run: DryRun = False,
) -> None:
    """Bring in a roster, a game log, monsters, crews or items. All goes in, or nothing."""
    if day_first and month_first:
        raise typer.BadParameter("Give --day-first or --month-first, not both.")
    if not any(path.suffix.lower() == ".json" for path in tables):
        order_given = day_first or month_first
        _import(file, tables, day_first if order_given else None, recruit, read_as, dry_run)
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
) -> None:
    """Write a table, the whole journal, a copy for the players, or the page for phones."""
    try:
        what = find(what, ((name, name) for name in _EXPORTS), "export")
    except Refusal as refusal:
        raise typer.BadParameter(str(refusal)) from None
    if template and what in ("journal", "players", "page"):
        raise typer.BadParameter("Only a table has a template.")
    if what == "journal":
        from manager.sharing.journal_json import export_journal

        export_journal(open_campaign(file), output)
        say(f"Wrote {output}. It holds everything, the GM’s secrets too.")
    elif what == "players":
        from manager.sharing.players import export_players
        from manager.store.header import FIRST_RELEASE

        export_players(open_campaign(file), output)
        say(f"Wrote {output}, without the GM’s secrets. It needs Gravebook {FIRST_RELEASE} or later.")
    elif what == "page":
        from manager.sharing.page.rendering import export_page

        export_page(look_at(file), output)
        say(f"Wrote {output}, without the GM’s secrets. It opens in any browser.")
    else:
        _export(file, what, output, template)


def _import(
    file: Path, paths: list[Path], day_first: bool | None, recruit: bool, read_as: str, dry_run: bool
) -> None:
    from manager.journal.steps import Change
    from manager.rules.state import State
    from manager.spreadsheets.cells.sources import read_file
    from manager.spreadsheets.importing import Answers, additions, plan_import
    from manager.spreadsheets.kinds import kinds_of
    from manager.spreadsheets.layout import lay_out

    campaign = open_campaign(file)
    sheets = [sheet for path in paths for sheet in read_file(path, campaign.state)]
    added: list[str] = []

    def wanted(state: State) -> Change:
        kind = find(read_as, kinds_of(state).items(), "kind of table") if read_as else None
        tables = [lay_out(sheet, state, kind) for sheet in sheets]
        plan = plan_import(state, tables, Answers(day_first, recruit))
        try:
            change = plan.change()
        except Refusal as refusal:
            lines = [str(refusal), *(f"Warning: {warning}" for warning in plan.effect.change.warnings)]
            if plan.findings.undated:
                lines.append("Give --day-first or --month-first.")
            if plan.findings.strangers and not recruit:
                lines.append("--recruit adds whoever is not on the roster.")
            raise Refusal("\n".join(lines)) from None
        added.extend(told.sentence for told in additions(plan.effect))
        return change

    carry_out(campaign, wanted, dry_run=dry_run)
    for sentence in added:
        say(f"  {sentence}")


def _export(file: Path, what: str, output: Path, template: bool) -> None:
    from manager.spreadsheets.exporting import export, export_all
    from manager.spreadsheets.writers import write_tables

    state = look_at(file).state
    whole = what == "workbook"
    tables = export_all(state, template=template) if whole else [export(state, what, template=template)]
    write_tables(output, tables)
    say(f"Wrote {output}: {plural(sum(len(table.rows) for table in tables), 'row')}.")
    say_warnings(warning for table in tables for warning in table.warnings)
