"""The declarations of the documents that every game has. A new one is added here.

Each is imported only as it is printed, so that listing them loads no ReportLab and one loads no other.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from manager.printing.document import GRID, PLAYERS, Document, Selector, Subjects, Switch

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


def _pack(job: Job) -> Printed:
    from manager.printing.documents.pack import print_pack

    return print_pack(job, _SCENARIO.chosen(job.options), as_cards=_AS_CARDS.is_on(job.options))


def _scenarios_in(state: State) -> dict[str, str]:
    """The scenarios' titles. The next game comes first, and those that have been played last."""
    from manager.notebook.scenarios import SCENARIOS, planned

    every = {key: values["name"] for key, values in state.book.items.get(SCENARIOS.key, {}).items()}
    return {each.id: each.title for each in planned(state)} | every


def _no_scenarios(state: State) -> str:
    return "" if _scenarios_in(state) else "There is no scenario to print. Plan a game first."


def _has_games(state: State) -> bool:
    from manager.rules.playing import PlayedInGames

    return isinstance(state.system, PlayedInGames)


def _nobody_to_rank(state: State) -> str:
    return "" if state.crews or state.players else "There are no crews or players to rank."


def _no_crews(state: State) -> str:
    return "" if state.crews else "There are no crews to print."


_SCENARIO = Selector("scenario", "Scenario", "the scenario, if it is not the next game", _scenarios_in)
_AS_CARDS = Switch("cards", "Cards instead of sheets", "cards instead of sheets")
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
    Document(
        "pack",
        "Game night pack",
        "A scenario’s briefing, line-up and result slip. The GM’s copy has its secrets too.",
        _pack,
        heeds=("portraits", "notes", "ink_saver"),
        selectors=(_SCENARIO,),
        switches=(PLAYERS, GRID, _AS_CARDS),
        for_players=PLAYERS.is_on,
        offered=_has_games,
        why_empty=_no_scenarios,
    ),
    Document("reference", "Quick reference", "The rules as this campaign plays them.", _reference),
)
