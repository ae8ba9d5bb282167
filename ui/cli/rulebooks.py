"""Commands about the campaign's rulebook, and rolling on its tables."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated, Any

import typer

from manager.basics.english import listed
from manager.basics.errors import Refusal
from manager.basics.names import quoted, slug
from ui.cli.shared import DryRun, Faces, File, From, Who, carry_out, look_at, open_campaign, say

commands = typer.Typer()

BOOK_HELP = "A rulebook’s file, or the name of one that comes with Gravebook, such as starter."


@commands.command()
def rulebook(
    file: File,
    book: Annotated[str | None, typer.Argument(metavar="BOOK.toml", help=BOOK_HELP)] = None,
    *,
    add: Annotated[bool, typer.Option("--add", help="Add its parts to the campaign’s own.")] = False,
    when: From = None,
    dry_run: DryRun = False,
    output: Annotated[
        Path | None,
        typer.Option("-o", "--output", metavar="OUT.toml", help="Write the rulebook here.", readable=False),
    ] = None,
) -> None:
    """Replace the campaign's rulebook, add to it, or write it out. With only FILE, print it."""
    from manager.changes.in_force.rulebooks import document_of, set_rulebook
    from manager.files.writing import write_output
    from manager.rulebooks.files import as_toml

    if book is None and (add or when is not None):
        raise typer.BadParameter("--add and --from need a BOOK.toml.")
    if book is None:
        campaign = look_at(file)
        state = campaign.state
        if state.book.rulebook is None:
            raise Refusal(f"{state.name} has no rulebook. To give it one, name a BOOK.toml.")
    else:
        campaign = open_campaign(file)
        loading = set_rulebook(read_book(book), when, adding=add)
        state = campaign.preview(loading).after if output else campaign.state

    # The file is written first, so that a refusal to write it leaves the campaign as it was.
    if output and not dry_run:
        write_output(output, as_toml(document_of(state)).encode())
    if book is not None:
        carry_out(campaign, loading, dry_run=dry_run)
    if output:
        say(f"Dry run: {output} was not written." if dry_run else f"Wrote {output}.")
    elif book is None:
        say(as_toml(document_of(state)).rstrip("\n"))


@commands.command("roll-on")
def roll_on(
    file: File,
    table: Annotated[str, typer.Argument(metavar="TABLE")],
    who: Who,
    dice: Faces = None,
) -> None:
    """Roll on one of the rulebook's tables, or give the faces of real dice."""
    from manager.changes.by_rulebook import accounts
    from manager.dice.rolling import read_faces

    faces = None if dice is None else read_faces(dice)
    carry_out(open_campaign(file), accounts.roll_on(table, who, faces))


def read_book(book: str) -> dict[str, Any]:
    """The document in the file of this name. If there is none, a bare name is that of a shipped rulebook."""
    from manager.files.writing import is_file
    from manager.rulebooks.files import SHIPPED, SUFFIX, read_document

    path = Path(book)
    is_a_bare_name = path.name == book and not path.suffix
    if is_file(path) or not is_a_bare_name:
        return read_document(path)
    shipped = {slug(each.stem): each for each in sorted(SHIPPED.rglob(f"*{SUFFIX}"))}
    if slug(book) not in shipped:
        raise Refusal(
            f"There is no file called {quoted(book)}. Gravebook’s own rulebooks are {listed(shipped)}."
        )
    return read_document(shipped[slug(book)])
