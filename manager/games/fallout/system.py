"""The Fallout homebrew, as Gravebook sees it.

What a launch does not need, such as the checks, the tracker and the sample, is imported when it is asked for.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING

from manager.fields.field import Field, Values
from manager.games.fallout import fields, revising, sums
from manager.games.fallout.bestiary import ENEMIES
from manager.games.fallout.character import Wastelander
from manager.games.fallout.editions import EDITIONS
from manager.games.fallout.fills import fills
from manager.games.fallout.lists import WEAPONS
from manager.games.fallout.reference import action_costs, reference
from manager.games.fallout.rulings import FORMULAS, RULINGS, tables_of
from manager.games.fallout.sheet import TALLIES, WastelanderSheet, blank
from manager.holdings.catalogues import CREWS, PLAYERS, armoury
from manager.holdings.events import EVENT_KINDS
from manager.notebook.notes import GM_NOTES, NOTES
from manager.notebook.scenarios import SCENARIOS
from manager.play.board import TABLES_IN_PLAY, Token
from manager.play.system import PlayedAtTheTable
from manager.rules.career import Career
from manager.rules.catalogues import ReadOnlyCampaign
from manager.rules.character import Character
from manager.rules.events import STATUS, adjust_kind
from manager.rules.in_force.book import Book
from manager.rules.in_force.house_rules import WRITTEN_RULES, rule_change_kind
from manager.rules.in_force.rulings import Rulings
from manager.rules.picks import Revision
from manager.rules.playing import Tallies
from manager.rules.rulebook.storage import RULEBOOK, RULEBOOK_EVENTS
from manager.rules.state import Intent
from manager.sheet.blocks import Block

if TYPE_CHECKING:
    from manager.dice.checks import Check
    from manager.play.tracker import Tracker


class Fallout(PlayedAtTheTable):
    key = "fallout"
    name = "Fallout homebrew"
    credit = "A fan-made pen-and-paper ruleset, published at fallout-pnp-rules.obsidianportal.com."
    score_title = "Level"
    roster_note_title = "Hit Points"
    editions = EDITIONS
    numbers = ("level", "action_points", "hit_points", "current_hit_points", "armour_class", "detection")
    rulings = RULINGS
    weapon_needs = "AP cost"
    catalogues = (
        WRITTEN_RULES,
        RULEBOOK,
        NOTES,
        GM_NOTES,
        SCENARIOS,
        ENEMIES,
        TABLES_IN_PLAY,
        CREWS,
        PLAYERS,
        armoury(WEAPONS),
    )
    event_kinds = (
        STATUS,
        fields.HIT_POINTS_EVENT,
        adjust_kind(*fields.ADJUSTABLE),
        rule_change_kind(rulings, catalogues),
        *EVENT_KINDS,
        *RULEBOOK_EVENTS,
    )

    @property
    def checks(self) -> tuple[Check, ...]:
        from manager.games.fallout.checks import CHECKS

        return CHECKS

    @property
    def tracker(self) -> Tracker:
        from manager.games.fallout.play.tracker import TRACKER

        return TRACKER

    @property
    def tokens(self) -> tuple[type[Token], ...]:
        from manager.games.fallout.play.tokens import TOKENS

        return TOKENS

    def vet_rulings(self, rulings: Rulings) -> None:
        sums.vet(rulings)

    def trial(self, key: str, rulings: Rulings, campaign: ReadOnlyCampaign) -> str:
        return sums.trial(key, rulings, campaign.characters.values()) if key in FORMULAS else ""

    def character_fields(self, book: Book) -> tuple[Field, ...]:
        return fields.character_fields(tables_of(book.rulings))

    def tallies(self, book: Book) -> Tallies:
        return TALLIES

    def result_fields(self, book: Book) -> tuple[Field, ...]:
        return fields.RESULT

    def character(self, career: Career, book: Book) -> Wastelander:
        return Wastelander(career, book)

    def enlist(self, values: Values, campaign: ReadOnlyCampaign) -> Values:
        revising.check_skills(values)
        return values

    def revise(self, character: Character, changed: Values) -> Revision:
        assert isinstance(character, Wastelander)
        return revising.revise(character, changed)

    def recruit_like(self, character: Character) -> Values:
        kept = {key: character.values[key] for key in ("skills", "modifiers")}
        return {**super().recruit_like(character), **kept, "level": 1, "hit-points": None}

    def unpublished_figures(self, weapon: Values) -> tuple[str, ...]:
        return ("ap",) if weapon["ap"] is None else ()

    def sheet(self, character: Character) -> WastelanderSheet:
        assert isinstance(character, Wastelander)
        return WastelanderSheet(character)

    def fills(self, character: Character, check: str) -> Mapping[str, Values]:
        assert isinstance(character, Wastelander)
        return fills(character, check)

    def reference(self, book: Book) -> tuple[Block, ...]:
        return reference(book)

    def blank(self, book: Book) -> tuple[Block, ...]:
        return blank(tables_of(book.rulings))

    def reminders(self, book: Book) -> tuple[Block, ...]:
        return (action_costs(book),)

    def sample(self) -> Iterator[Intent]:
        from manager.games.fallout.sample import sample

        return sample()


SYSTEM = Fallout()
