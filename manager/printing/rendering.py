"""The one door to paper: which documents a campaign has, and each of them as a PDF."""

from __future__ import annotations

import hashlib
from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import TYPE_CHECKING

from manager.basics.errors import Refusal
from manager.basics.names import find
from manager.basics.progress import Progress
from manager.printing.job import Job, Options
from manager.printing.pdf.paper import Printed
from manager.rules.character import Character
from manager.rules.sheets import sheet_for
from manager.rules.state import State
from manager.sheet.blocks import On

if TYPE_CHECKING:
    from manager.campaign import Campaign


class Subjects(Enum):
    """What the user chooses among, for a document."""

    NOTHING = auto()
    CHARACTERS = auto()
    CREATURES = auto()
    PLAN = auto()


@dataclass(frozen=True)
class Document:
    key: str
    title: str
    text: str
    subjects: Subjects = Subjects.NOTHING
    switches: tuple[str, ...] = ("ink_saver",)
    """The options that make a difference to it."""
    shows: On = On.CARD
    """Which of a character's blocks it depends on."""
    offered: Callable[[State], bool] = lambda state: True


_ALL = ("portraits", "notes", "ink_saver", "fillable")
_FORM = ("ink_saver", "fillable")

DOCUMENTS = (
    Document("sheets", "Sheets", "A page for each, with room to write.", Subjects.CHARACTERS, _ALL, On.SHEET),
    Document("cards", "Cards", "63 × 88 mm, nine to a page.", Subjects.CHARACTERS, _ALL),
    Document("roster", "Roster", "A whole crew on a page.", Subjects.CHARACTERS, _FORM),
    Document("blank", "Blank sheet", "For a recruit made at the table.", switches=("portraits", *_FORM)),
    Document("blank-cards", "Blank cards", "For recruits made at the table.", switches=_FORM),
    Document("chronicle", "Chronicle", "The story so far, the living and the fallen.", switches=_ALL[1:3]),
    Document(
        "bestiary",
        "Bestiary",
        "A card for each creature.",
        Subjects.CREATURES,
        _FORM,
        offered=lambda state: state.system.bestiary is not None,
    ),
    Document("reference", "Quick reference", "The rules as this campaign plays them."),
    Document(
        "grid",
        "Stalking grid",
        "A saved plan, with its cut-out numbers.",
        Subjects.PLAN,
        ("players", "ink_saver"),
        offered=lambda state: "stalking" in state.system.views,
    ),
)


def documents_for(state: State) -> tuple[Document, ...]:
    return tuple(document for document in DOCUMENTS if document.offered(state))


def find_document(what: str, state: State) -> Document:
    document = find(what, ((name, d) for d in DOCUMENTS for name in (d.key, d.title)), "document")
    if not document.offered(state):
        raise Refusal(f"{state.system.name} has no {document.title.lower()} to print.")
    return document


def render(
    campaign: Campaign,
    what: str,
    options: Options | None = None,
    *,
    state: State | None = None,
    progress: Progress | None = None,
) -> Printed:
    """From `state`, which may be the past, or else from the campaign as it stands."""
    job = Job(campaign, state or campaign.state, options or Options(), progress)
    document = find_document(what, job.state)
    if job.options.only is not None and document.subjects in (Subjects.NOTHING, Subjects.PLAN):
        raise Refusal(f"The {document.title.lower()} cannot be narrowed to some names.")
    if "fillable" not in document.switches:
        job = replace(job, options=replace(job.options, fillable=False))
    printed = _print(document, job)
    return replace(printed, warnings=(*_held(job, document), *printed.warnings))


def plans_in(state: State) -> dict[str, str]:
    """The names of the stalking plans, by id."""
    plans = (state.book.items[c.key] for c in state.system.catalogues if c.view == "stalking")
    return {key: values["name"] for items in plans for key, values in items.items()}


def fingerprint(character: Character, state: State, document: Document) -> str:
    """It changes when what the document says of this character does."""
    sheet = sheet_for(character, state)
    shown = replace(sheet, blocks=sheet.shown(document.shows))
    return hashlib.sha256(repr(shown).encode()).hexdigest()[:16]


def _held(job: Job, document: Document) -> list[str]:
    """What the page leaves out because it is held."""
    if document.subjects is Subjects.CHARACTERS and job.options.only is not None:
        chosen = {character.id for character in job.characters()}
        return [held.sentence for held in job.state.held if held.character in chosen]
    told = document.subjects is Subjects.CHARACTERS or document.key == "chronicle"
    return [held.sentence for held in job.state.held if told]


def _print(document: Document, job: Job) -> Printed:
    """Each is imported here, so that listing the documents loads no ReportLab, and one loads no other."""
    match document.key:
        case "sheets":
            from manager.printing.documents.sheets import print_sheets as printer
        case "blank":
            from manager.printing.documents.sheets import print_blank_sheet as printer
        case "cards":
            from manager.printing.documents.cards import print_cards as printer
        case "blank-cards":
            from manager.printing.documents.cards import print_blank_cards as printer
        case "bestiary":
            from manager.printing.documents.cards import print_bestiary as printer
        case "roster":
            from manager.printing.documents.roster import print_roster as printer
        case "chronicle":
            from manager.printing.documents.chronicle import print_chronicle as printer
        case "reference":
            from manager.printing.documents.reference import print_reference as printer
        case _:
            from manager.printing.games.necropolis.kit import print_grid as printer
    return printer(job)
