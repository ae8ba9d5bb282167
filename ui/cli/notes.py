"""Commands about the Notebook."""

from typing import Annotated

import typer

from ui.cli.shared import (
    AsJson,
    DryRun,
    File,
    Pairs,
    carry_out,
    look_at,
    open_campaign,
    read_pairs,
    say,
    say_json,
)

commands = typer.Typer()


@commands.command()
def note(
    file: File,
    title: Annotated[str, typer.Argument(metavar="TITLE")],
    pairs: Pairs = None,
    dry_run: DryRun = False,
) -> None:
    """Add or edit a note. The keys are text, secret, kind and title."""
    from manager.changes.notebook import save_note

    carry_out(open_campaign(file), save_note(title, read_pairs(pairs)), dry_run=dry_run)


@commands.command()
def notes(
    file: File,
    title: Annotated[str | None, typer.Argument(metavar="[TITLE]", help="The note to read.")] = None,
    players: Annotated[bool, typer.Option("--players", help="Only what the players can read.")] = False,
    as_json: AsJson = False,
) -> None:
    """List the notes, or read one."""
    from manager.basics.english import dotted, listed
    from manager.basics.names import sort_key
    from manager.markup.parsing import plain_text
    from manager.notebook.links import LinkIndex
    from manager.notebook.notes import NOTES
    from manager.notebook.reports import note_report
    from manager.sharing.public import public_state

    campaign = look_at(file)
    state = public_state(campaign) if players else campaign.state
    links = LinkIndex(state)
    chosen = dict([state.item(NOTES.key, title)]) if title else state.book.items[NOTES.key]
    reports = {
        item: note_report(item, links) for item in sorted(chosen, key=lambda i: sort_key(chosen[i]["name"]))
    }
    if as_json:
        say_json(list(reports.values()))
        return
    if not reports:
        say("There are no notes.")
    for item, report in reports.items():
        say(dotted(report["title"], report["kind"], "GM only" if report["secret"] else ""))
        if title:
            say(f"\n{plain_text(chosen[item]['text'], links.following(item, 'text'))}".rstrip())
        if title and report["mentioned_in"]:
            say(f"\nMentioned in {listed(report['mentioned_in'])}.")
