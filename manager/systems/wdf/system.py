"""When Darkness Falls, as Gravebook sees it."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from manager.core.blocks import Block, Notes, On
from manager.core.catalogues import Book
from manager.core.character import Character
from manager.core.compound import Counts
from manager.core.events import GAMES_SURVIVED, STATUS, adjust_kind, grant_kind, pick_kind
from manager.core.fields import Field, Option, Values, Whole
from manager.core.picks import Revision
from manager.core.records import Career
from manager.core.state import Intent, State
from manager.core.system import GameSystem
from manager.core.tracker_board import TABLES_IN_PLAY, Token
from manager.systems.wdf import roster, sheet
from manager.systems.wdf.classes import CLASSES
from manager.systems.wdf.hero import Hero
from manager.systems.wdf.monsters import MONSTERS
from manager.systems.wdf.reference import monster_formula, reference
from manager.systems.wdf.rulings import RULINGS
from manager.systems.wdf.skills import SKILL_NOTES, skill_options
from manager.systems.wdf.tables import EDITIONS, RISING, SCORES

if TYPE_CHECKING:
    from manager.core.checks import Check
    from manager.core.tracker import Tracker

_ADJUSTABLE = (Option("xp", "XP"), *(Option(key, SCORES[key]) for key in RISING), GAMES_SURVIVED)


def _picks(book: Book) -> tuple[Option, ...]:
    return *skill_options(book), *(Option(key, f"{label} +1") for key, label in SCORES.items())


class WhenDarknessFalls(GameSystem):
    key = "wdf"
    name = "When Darkness Falls"
    credit = (
        "A modern-horror miniatures game. Gravebook follows its progression update, the sixth rules update."
    )
    views = frozenset({"table", "bestiary"})
    score_title = "XP"
    outlook_title = "Next level"
    pick_title = "Level up"
    editions = EDITIONS
    rulings = RULINGS
    catalogues = (MONSTERS, CLASSES, SKILL_NOTES, TABLES_IN_PLAY)
    event_kinds = (
        STATUS,
        pick_kind(_picks),
        adjust_kind(*_ADJUSTABLE, title="Award XP or adjust a figure"),
        grant_kind(skill_options),
    )
    tallies = sheet.TALLIES

    @property
    def checks(self) -> tuple[Check, ...]:
        from manager.systems.wdf.checks import CHECKS

        return CHECKS

    @property
    def tracker(self) -> Tracker:
        from manager.systems.wdf.table.tracker import TRACKER

        return TRACKER

    @property
    def tokens(self) -> tuple[type[Token], ...]:
        from manager.systems.wdf.table.cast import TOKENS

        return TOKENS

    def character_fields(self, book: Book) -> tuple[Field, ...]:
        return roster.character_fields(book)

    def result_fields(self, book: Book) -> tuple[Field, ...]:
        options = book.options(MONSTERS.key)
        deeds = ("kills", ("kill", "killed")), ("captures", ("capture", "captured"))
        counts = (
            Counts(
                key, key.capitalize(), options=options, noun="monster", catalogue=MONSTERS.key, aliases=also
            )
            for key, also in deeds
        )
        return Whole("clues", "Clues", default=0, aliases=("clue", "clues solved")), *counts

    def character(self, career: Career, book: Book) -> Hero:
        return Hero(career, book)

    def enlist(self, values: Values, state: State) -> Values:
        return roster.enlist(values, state)

    def revise(self, character: Character, changed: Values, state: State) -> Revision:
        assert isinstance(character, Hero)
        return roster.revise(character, changed)

    def recruit_like(self, character: Character) -> Values:
        assert isinstance(character, Hero)
        return roster.recruit_like(character)

    def reference(self, book: Book) -> tuple[Block, ...]:
        return reference(book)

    def blank(self, book: Book) -> tuple[Block, ...]:
        return sheet.blank(book)

    def reminders(self, book: Book) -> tuple[Block, ...]:
        tables = EDITIONS.of(book.rulings)
        text = (
            f"A clue is {tables.clue_xp} XP, and finishing alive is {tables.survival_xp}. "
            f"A monster killed or captured is {monster_formula(book)}."
        )
        return (Notes(text, title="Earning XP", half=True, on=On.SHEET),)

    def sample(self) -> Iterator[Intent]:
        from manager.systems.wdf.sample import sample

        return sample()


SYSTEM = WhenDarknessFalls()
