"""Necropolis, as Gravebook sees it.

What a launch does not need, such as the checks, the tracker and the sample, is imported when it is asked for.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING

from manager.fields.field import Field, Values
from manager.games.necropolis import fields, revising
from manager.games.necropolis.character import Survivor
from manager.games.necropolis.creatures import CREATURES
from manager.games.necropolis.editions import EDITIONS
from manager.games.necropolis.fills import fills
from manager.games.necropolis.injury import hardened_tracks, lethal_scale
from manager.games.necropolis.rulings import RULINGS, SCHEDULE_KEYS, schedule_of, vet, wounds_carry_over
from manager.games.necropolis.sheet import SurvivorSheet, blank, wounds_tally
from manager.games.necropolis.skills import HOUSE_SKILLS, skill_options
from manager.games.necropolis.stalking.catalogue import PLANS, plan_for_table
from manager.games.necropolis.weapons import lacks_dice, stock_weapons, weapons_field
from manager.games.necropolis.wounds import CARRIED
from manager.holdings.catalogues import CREWS, PLAYERS, armoury
from manager.holdings.events import EVENT_KINDS
from manager.journal.entries import MoveMade
from manager.notebook.notes import GM_NOTES, NOTES
from manager.notebook.scenarios import SCENARIOS
from manager.play.board import HAPPENING_KEYS, TABLES_IN_PLAY, Token
from manager.play.system import PlayedAtTheTable
from manager.rules.career import Career, Event
from manager.rules.catalogues import ReadOnlyCampaign
from manager.rules.character import Character
from manager.rules.events import STATUS, adjust_kind, grant_kind, pick_kind
from manager.rules.in_force.book import Book
from manager.rules.in_force.house_rules import WRITTEN_RULES, rule_change_kind
from manager.rules.in_force.rulings import Rulings
from manager.rules.picks import Revision
from manager.rules.playing import Plans, Switch, Tallies
from manager.rules.rulebook.storage import RULEBOOK, RULEBOOK_EVENTS
from manager.rules.state import Intent
from manager.sheet.blocks import Block, On

if TYPE_CHECKING:
    from manager.dice.checks import Check
    from manager.play.tracker import Tracker


class Necropolis(PlayedAtTheTable):
    key = "necropolis"
    name = "Necropolis"
    credit = "A horror skirmish wargame, published free at necropolishorrorskirmish.blogspot.com."
    roster_note_title = "Next skill"
    editions = EDITIONS
    numbers = ("wounds",)
    keeps_favours = True
    rulings = RULINGS
    weapon_needs = "dice"
    plans = Plans(PLANS, plan_for_table, "stalking")
    catalogues = (
        WRITTEN_RULES,
        RULEBOOK,
        NOTES,
        GM_NOTES,
        SCENARIOS,
        HOUSE_SKILLS,
        CREATURES,
        PLANS,
        TABLES_IN_PLAY,
        CREWS,
        PLAYERS,
        armoury(weapons_field(EDITIONS.first), stock_weapons),
    )
    event_kinds = (
        STATUS,
        fields.WOUNDS_EVENT,
        pick_kind(skill_options),
        grant_kind(skill_options),
        adjust_kind(*fields.ADJUSTABLE),
        rule_change_kind(rulings, catalogues),
        *EVENT_KINDS,
        *RULEBOOK_EVENTS,
    )

    @property
    def checks(self) -> tuple[Check, ...]:
        from manager.games.necropolis.checks import CHECKS

        return CHECKS

    @property
    def tracker(self) -> Tracker:
        from manager.games.necropolis.play.tracker import TRACKER

        return TRACKER

    @property
    def tokens(self) -> tuple[type[Token], ...]:
        from manager.games.necropolis.play.tokens import TOKENS

        return TOKENS

    def knows_move(self, move: MoveMade) -> bool:
        """Necropolis has two kinds of move: those at the table, and those of a hunt."""
        is_at_the_table = not HAPPENING_KEYS.isdisjoint(move.values)
        if is_at_the_table:
            return super().knows_move(move)
        from manager.games.necropolis.stalking.hunt import knows_hunt_move

        return knows_hunt_move(move)

    def vet_rulings(self, rulings: Rulings) -> None:
        vet(rulings)

    def trial(self, key: str, rulings: Rulings, campaign: ReadOnlyCampaign) -> str:
        if key in SCHEDULE_KEYS:
            schedule = schedule_of(rulings)
            return f"Skills at {schedule.in_words(more=3)}{'' if schedule.every else ', and no more'}"
        return hardened_tracks(rulings) if key in ("slots", "hardened-limit", "hardened-slots") else ""

    def character_fields(self, book: Book) -> tuple[Field, ...]:
        return fields.character_fields(book)

    def tallies(self, book: Book) -> Tallies:
        return wounds_tally(book)

    def result_fields(self, book: Book) -> tuple[Field, ...]:
        return fields.result_fields(book)

    def switches(self, book: Book) -> tuple[Switch, ...]:
        return fields.switches(book)

    def result_warnings(self, result: Values, book: Book) -> tuple[str, ...]:
        carried = result.get(CARRIED) or wounds_carry_over(book.rulings)
        if result.get("wounds") and not carried:
            return ("Wounds heal between games in this campaign. They are noted, and not carried over.",)
        return ()

    def character(self, career: Career, book: Book) -> Survivor:
        return Survivor(career, book)

    def revise(self, character: Character, changed: Values) -> Revision:
        assert isinstance(character, Survivor)
        return revising.revise(character, changed)

    def recruit_like(self, character: Character) -> Values:
        return {**super().recruit_like(character), "wounds": 0}

    def favours_kept(self, character: Character) -> Sequence[Event]:
        assert isinstance(character, Survivor)
        return revising.favours(character)

    def unpublished_figures(self, weapon: Values) -> tuple[str, ...]:
        return ("lethal", "bash", "range", "shots") if lacks_dice(weapon) else ()

    def sheet(self, character: Character) -> SurvivorSheet:
        assert isinstance(character, Survivor)
        return SurvivorSheet(character)

    def fills(self, character: Character, check: str) -> Mapping[str, Values]:
        assert isinstance(character, Survivor)
        return fills(character, check, character.wounds)

    def reference(self, book: Book) -> tuple[Block, ...]:
        from manager.games.necropolis.reference import reference

        return reference(book)

    def blank(self, book: Book) -> tuple[Block, ...]:
        return blank(book)

    def reminders(self, book: Book) -> tuple[Block, ...]:
        return (lethal_scale(book.rulings, "Lethal dice against you", On.SHEET),)

    def sample(self) -> Iterator[Intent]:
        from manager.games.necropolis.sample import sample

        return sample()


SYSTEM = Necropolis()
