"""When Darkness Falls, as Gravebook sees it.

What a launch does not need, such as the checks, the tracker and the sample, is imported when it is asked for.
"""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from typing import TYPE_CHECKING

from manager.fields.field import Field, Values
from manager.games.wdf import fields, revising
from manager.games.wdf.anti_heroes import as_monster, vet_results
from manager.games.wdf.character import Hero
from manager.games.wdf.classes import CLASSES
from manager.games.wdf.editions import EDITIONS
from manager.games.wdf.fills import fills
from manager.games.wdf.levels import vet_levels
from manager.games.wdf.monsters import MONSTERS
from manager.games.wdf.reference import earning_xp, reference
from manager.games.wdf.rulings import RULINGS
from manager.games.wdf.sheet import TALLIES, HeroSheet, blank
from manager.games.wdf.skills import SKILL_NOTES, dropped_skills, skill_options
from manager.games.wdf.trials import trial
from manager.games.wdf.worth import vet_formula
from manager.holdings.catalogues import CREWS, PLAYERS, armoury
from manager.holdings.events import EVENT_KINDS
from manager.journal.entries import ItemSaved
from manager.notebook.notes import GM_NOTES, NOTES
from manager.notebook.scenarios import SCENARIOS
from manager.play.board import TABLES_IN_PLAY, Token
from manager.play.system import PlayedAtTheTable
from manager.rules.career import Career
from manager.rules.catalogues import ReadOnlyCampaign
from manager.rules.character import Character
from manager.rules.events import STATUS, adjust_kind, grant_kind, pick_kind
from manager.rules.in_force.book import Book
from manager.rules.in_force.house_rules import WRITTEN_RULES, rule_change_kind
from manager.rules.in_force.rulings import Rulings
from manager.rules.picks import Revision
from manager.rules.playing import Tallies
from manager.rules.rulebook.storage import RULEBOOK, RULEBOOK_EVENTS
from manager.rules.state import Intent, State
from manager.sheet.blocks import Block

if TYPE_CHECKING:
    from manager.dice.checks import Check
    from manager.play.tracker import Tracker


class WhenDarknessFalls(PlayedAtTheTable):
    key = "wdf"
    name = "When Darkness Falls"
    credit = (
        "A modern-horror miniatures game. Gravebook follows its progression update, the sixth rules update."
    )
    score_title = "XP"
    roster_note_title = "Next level"
    pick_title = "Level up"
    editions = EDITIONS
    numbers = ("xp", "level", "attack", "intelligence", "armour", "defence")
    rulings = RULINGS
    catalogues = (
        WRITTEN_RULES,
        RULEBOOK,
        NOTES,
        GM_NOTES,
        SCENARIOS,
        replace(MONSTERS, from_character=as_monster),
        CLASSES,
        SKILL_NOTES,
        TABLES_IN_PLAY,
        CREWS,
        PLAYERS,
        armoury(),
    )
    event_kinds = (
        STATUS,
        pick_kind(fields.pick_options),
        adjust_kind(*fields.ADJUSTABLE, title="Award XP or adjust a figure"),
        grant_kind(skill_options),
        rule_change_kind(rulings, catalogues),
        *EVENT_KINDS,
        *RULEBOOK_EVENTS,
    )

    @property
    def checks(self) -> tuple[Check, ...]:
        from manager.games.wdf.checks import CHECKS

        return CHECKS

    @property
    def tracker(self) -> Tracker:
        from manager.games.wdf.play.tracker import TRACKER

        return TRACKER

    @property
    def tokens(self) -> tuple[type[Token], ...]:
        from manager.games.wdf.play.tokens import TOKENS

        return TOKENS

    def vet_rulings(self, rulings: Rulings) -> None:
        vet_levels(rulings)
        vet_formula(rulings)

    def trial(self, key: str, rulings: Rulings, campaign: ReadOnlyCampaign) -> str:
        return trial(key, rulings, campaign)

    def character_fields(self, book: Book) -> tuple[Field, ...]:
        return fields.character_fields(book)

    def tallies(self, book: Book) -> Tallies:
        return TALLIES

    def result_fields(self, book: Book) -> tuple[Field, ...]:
        return fields.result_fields(book)

    def vet_results(self, results: Mapping[str, Values], entered: Collection[str], state: State) -> None:
        vet_results(results, entered, state)

    def keepsakes(self, state: State) -> Iterator[ItemSaved]:
        return dropped_skills(state.book)

    def character(self, career: Career, book: Book) -> Hero:
        return Hero(career, book)

    def enlist(self, values: Values, campaign: ReadOnlyCampaign) -> Values:
        return revising.enlist(values, campaign)

    def revise(self, character: Character, changed: Values) -> Revision:
        assert isinstance(character, Hero)
        return revising.revise(character, changed)

    def recruit_like(self, character: Character) -> Values:
        assert isinstance(character, Hero)
        return revising.recruit_like(character)

    def sheet(self, character: Character) -> HeroSheet:
        assert isinstance(character, Hero)
        return HeroSheet(character)

    def fills(self, character: Character, check: str) -> Mapping[str, Values]:
        assert isinstance(character, Hero)
        return fills(character, check)

    def reference(self, book: Book) -> tuple[Block, ...]:
        return reference(book)

    def blank(self, book: Book) -> tuple[Block, ...]:
        return blank(book)

    def reminders(self, book: Book) -> tuple[Block, ...]:
        return (earning_xp(book),)

    def sample(self) -> Iterator[Intent]:
        from manager.games.wdf.sample import sample

        return sample()


SYSTEM = WhenDarknessFalls()
