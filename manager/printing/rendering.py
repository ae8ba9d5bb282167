"""Printing a campaign as one of its documents."""

from __future__ import annotations

import hashlib
from dataclasses import replace
from typing import TYPE_CHECKING

from manager.basics.errors import Refusal
from manager.basics.progress import Progress
from manager.printing.document import Document, Subjects
from manager.printing.job import Job, Options
from manager.printing.pdf.paper import Printed
from manager.printing.registry import documents_of_the_game, find_document
from manager.rules.character import Character
from manager.rules.sheets.whole import sheet_for
from manager.rules.state import State
from manager.sharing.public import public_state
from manager.sheet.blocks import On

if TYPE_CHECKING:
    from manager.campaign import Campaign


def render(
    campaign: Campaign,
    what: str,
    options: Options | None = None,
    *,
    state: State | None = None,
    progress: Progress | None = None,
) -> Printed:
    """Prints the document called `what`, from `state`, which may be the past, or else from the present."""
    state, options = state or campaign.state, options or Options()
    document = find_document(what, state)
    if options.only is not None and document.subjects is Subjects.NOTHING:
        raise Refusal(f"The {document.title.lower()} cannot be narrowed to some names.")
    if "fillable" not in document.heeds:
        options = replace(options, fillable=False)
    if document.for_players(options):
        state = public_state(campaign, state.until)
    pack_parts = tuple(each.in_pack for each in documents_of_the_game(state) if each.in_pack)
    job = Job(campaign, state, options, progress, pack_parts)
    printed = document.prints(job)
    held = _held_warnings(job, document) if document.warns_of_held else []
    return replace(printed, warnings=(*held, *printed.warnings))


def fingerprint(character: Character, state: State, document: Document) -> str:
    """A short digest of what a document says of a character, to tell who has changed since a printing."""
    sheet = sheet_for(character, state)
    shown = replace(sheet, blocks=sheet.shown(On.SHEET if document.shows_whole_sheet else On.CARD))
    return hashlib.sha256(repr(shown).encode()).hexdigest()[:16]


def _held_warnings(job: Job, document: Document) -> list[str]:
    """A sentence for each thing that the pages leave out because it is held."""
    if job.options.only is None or document.subjects is not Subjects.CHARACTERS:
        return [held.sentence for held in job.state.held]
    chosen = {character.id for character in job.characters()}
    return [held.sentence for held in job.state.held if held.character in chosen]
