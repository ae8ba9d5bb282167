"""Printing a campaign."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import Annotated

import typer

from manager.basics.english import listed, plural
from manager.files.writing import write_output
from manager.printing.document import Selector, Switch
from manager.printing.pdf.paper import local_paper
from manager.printing.registry import ALL_DOCUMENTS
from ui.cli.gathering import DeclaredOption, gathers
from ui.cli.shared import After, File, Output, PaperSize, look_at, say, say_warnings

commands = typer.Typer()

_WHAT = f"{listed((document.key for document in ALL_DOCUMENTS), 'or')}."
_ADDRESS = "Where the page for phones is published. Sheets get a QR code to it."


def _own_options() -> Iterator[DeclaredOption]:
    """An option for each selector and switch that a document declares."""
    users = defaultdict[Selector | Switch, list[str]](list)
    for document in ALL_DOCUMENTS:
        choices: list[Selector | Switch] = [*document.selectors, *document.switches]
        for choice in choices:
            users[choice].append(document.key)
    for choice, keys in users.items():
        metavar = "NAME" if isinstance(choice, Selector) else None
        yield DeclaredOption(choice.key, f"For {listed(keys)}: {choice.help}.", metavar)


@commands.command("print")
@gathers("own", list(_own_options()))
def print_document(
    file: File,
    what: Annotated[str, typer.Argument(metavar="WHAT", help=_WHAT, show_default=False)],
    output: Output,
    only: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="A character, crew or creature. Repeatable.")
    ] = None,
    after: After = None,
    paper: PaperSize = None,
    fillable: Annotated[bool, typer.Option("--fillable", help="Add form fields, for a tablet.")] = False,
    portraits: Annotated[bool, typer.Option(help="Print portraits.")] = True,
    notes: Annotated[bool, typer.Option(help="Print notes and write-ups.")] = True,
    ink_saver: Annotated[bool, typer.Option("--ink-saver", help="No colour, and no solid fills.")] = False,
    page_address: Annotated[str, typer.Option(metavar="URL", help=_ADDRESS, show_default=False)] = "",
    *,
    own: Mapping[str, str | bool],
) -> None:
    """Write sheets, cards or another document as a PDF."""
    from manager.printing.job import Options
    from manager.printing.rendering import render
    from manager.sharing.page.addresses import read_address

    campaign = look_at(file)
    options = Options(
        paper=paper or local_paper(),
        only=tuple(only) if only else None,
        portraits=portraits,
        notes=notes,
        ink_saver=ink_saver,
        fillable=fillable,
        own=own,
        page_address=read_address(page_address),
    )
    printed = render(campaign, what, options, state=campaign.state_after(after))
    write_output(output, printed.data)
    say(f"Wrote {output}: {plural(printed.pages, 'page')}, {options.paper.label}.")
    say_warnings(printed.warnings)
