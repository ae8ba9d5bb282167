"""The declarations of the documents that every game has. A new one is added here.

Each is imported only as it is printed, so that listing them loads no ReportLab and one loads no other.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from manager.printing.document import Document, Subjects

if TYPE_CHECKING:
    from manager.printing.job import Job
    from manager.printing.pdf.paper import Printed
    from manager.rules.state import State


def _sheets(job: Job) -> Printed:
    from manager.printing.documents.sheets import print_sheets

    return print_sheets(job)


def _cards(job: Job) -> Printed:
    from manager.printing.documents.cards import print_cards

    return print_cards(job)


def _roster(job: Job) -> Printed:
    from manager.printing.documents.roster import print_roster

    return print_roster(job)


def _standings(job: Job) -> Printed:
    from manager.printing.documents.crews import print_standings

    return print_standings(job)


def _crews(job: Job) -> Printed:
    from manager.printing.documents.crews import print_crews

    return print_crews(job)


def _blank_sheet(job: Job) -> Printed:
    from manager.printing.documents.sheets import print_blank_sheet

    return print_blank_sheet(job)


def _blank_cards(job: Job) -> Printed:
    from manager.printing.documents.cards import print_blank_cards

    return print_blank_cards(job)


def _chronicle(job: Job) -> Printed:
    from manager.printing.documents.chronicle import print_chronicle

    return print_chronicle(job)


def _bestiary(job: Job) -> Printed:
    from manager.printing.documents.cards import print_bestiary

    return print_bestiary(job)


def _reference(job: Job) -> Printed:
    from manager.printing.documents.reference import print_reference

    return print_reference(job)


def _has_games(state: State) -> bool:
    from manager.rules.playing import PlayedInGames

    return isinstance(state.system, PlayedInGames)


def _nobody_to_rank(state: State) -> str:
    return "" if state.crews or state.players else "There are no crews or players to rank."


def _no_crews(state: State) -> str:
    return "" if state.crews else "There are no crews to print."


_FORM = ("ink_saver", "fillable")

SHARED_DOCUMENTS = (
    Document(
        "sheets",
        "Sheets",
        "A page for each, with room to write.",
        _sheets,
        subjects=Subjects.CHARACTERS,
        heeds=("portraits", "notes", *_FORM),
        shows_whole_sheet=True,
        warns_of_held=True,
    ),
    Document(
        "cards",
        "Cards",
        "63 × 88 mm, nine to a page.",
        _cards,
        subjects=Subjects.CHARACTERS,
        heeds=("portraits", "notes", *_FORM),
        warns_of_held=True,
    ),
    Document(
        "roster",
        "Roster",
        "A whole crew on a page.",
        _roster,
        subjects=Subjects.CHARACTERS,
        heeds=_FORM,
        warns_of_held=True,
    ),
    Document(
        "standings",
        "Standings",
        "Crews and players in order, and who won each game.",
        _standings,
        warns_of_held=True,
        offered=_has_games,
        why_empty=_nobody_to_rank,
    ),
    Document(
        "crews",
        "Crew pages",
        "A page for each crew, with its stash and its story.",
        _crews,
        subjects=Subjects.CREWS,
        heeds=("portraits", "notes", *_FORM),
        warns_of_held=True,
        why_empty=_no_crews,
    ),
    Document(
        "blank", "Blank sheet", "For a recruit made at the table.", _blank_sheet, heeds=("portraits", *_FORM)
    ),
    Document("blank-cards", "Blank cards", "For recruits made at the table.", _blank_cards, heeds=_FORM),
    Document(
        "chronicle",
        "Chronicle",
        "The campaign as a book, with no secrets.",
        _chronicle,
        heeds=("portraits", "notes", "ink_saver"),
        warns_of_held=True,
        for_players=lambda options: True,
    ),
    Document(
        "bestiary",
        "Bestiary",
        "A card for each creature.",
        _bestiary,
        subjects=Subjects.CREATURES,
        heeds=_FORM,
        offered=lambda state: state.system.bestiary is not None,
    ),
    Document("reference", "Quick reference", "The rules as this campaign plays them.", _reference),
)
