"""Necropolis, as Gravebook sees it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from manager.core import common
from manager.core.blocks import Block, On
from manager.core.catalogues import Book
from manager.core.character import Character
from manager.core.compound import Counts, Numbers
from manager.core.entries import MoveMade
from manager.core.events import GAMES_SURVIVED, STATUS, EventKind, adjust_kind, grant_kind, pick_kind
from manager.core.fields import Choice, Field, Option, Values, Whole
from manager.core.picks import Revision
from manager.core.records import Career
from manager.core.state import Intent, State
from manager.core.system import GameSystem
from manager.core.text import plural
from manager.core.tracker_board import HAPPENING_KEYS, TABLES_IN_PLAY, Token
from manager.systems.necropolis import sheet
from manager.systems.necropolis.creatures import COLOURS, CREATURES, colour_options
from manager.systems.necropolis.injury import lethal_scale
from manager.systems.necropolis.rulings import RULINGS, SLOT_COUNTS
from manager.systems.necropolis.skills import HOUSE_SKILLS, skill_options
from manager.systems.necropolis.stalking.catalogue import PLANS
from manager.systems.necropolis.stalking.hunt import knows_hunt_move
from manager.systems.necropolis.survivor import Survivor
from manager.systems.necropolis.tables import EDITIONS
from manager.systems.necropolis.weapons import weapons_field

if TYPE_CHECKING:
    from manager.core.checks import Check
    from manager.core.tracker import Tracker

_MOVEMENT = Choice(
    "movement",
    "Movement",
    default="yellow",
    options=COLOURS,
    aliases=("move", "colour", "color", "speed"),
    section="Body",
    help="The colour before Sprint.",
)
_SLOTS = Numbers(
    "slots", "Own slots", parts=SLOT_COUNTS, section="Body", help="Before Hardened. Empty is the campaign’s."
)
_WOUNDS = Whole("wounds", "Wounds", default=0, maximum=200, section="Body")
_WOUNDS_SET = EventKind(
    "wounds",
    "Wounds",
    lambda book: (_WOUNDS,),
    lambda values, book: f"had {plural(values['wounds'], 'wound')}",
)
_ADJUSTABLE = (
    Option("okay", "Okay slots"),
    Option("impaired", "Impaired slots"),
    Option("devils-door", "Devil’s Door slots"),
    Option("run", "Run"),
    GAMES_SURVIVED,
)


class Necropolis(GameSystem):
    key = "necropolis"
    name = "Necropolis"
    credit = "A horror skirmish wargame, published free at necropolishorrorskirmish.blogspot.com."
    views = frozenset({"stalking", "table", "bestiary"})
    outlook_title = "Next skill"
    editions = EDITIONS
    rulings = RULINGS
    catalogues = (HOUSE_SKILLS, CREATURES, PLANS, TABLES_IN_PLAY)
    event_kinds = (
        STATUS,
        _WOUNDS_SET,
        pick_kind(skill_options),
        grant_kind(skill_options),
        adjust_kind(*_ADJUSTABLE),
    )

    @property
    def checks(self) -> tuple[Check, ...]:
        from manager.systems.necropolis.checks.listed import CHECKS

        return CHECKS

    @property
    def tracker(self) -> Tracker:
        from manager.systems.necropolis.table.tracker import TRACKER

        return TRACKER

    @property
    def tokens(self) -> tuple[type[Token], ...]:
        from manager.systems.necropolis.table.tokens import TOKENS

        return TOKENS

    def knows_move(self, move: MoveMade) -> bool:
        at_the_table = not HAPPENING_KEYS.isdisjoint(move.values)
        return super().knows_move(move) if at_the_table else knows_hunt_move(move)

    def character_fields(self, book: Book) -> tuple[Field, ...]:
        skills = Counts("skills", "Skills", options=skill_options(book), noun="skill", section="Experience")
        tables = EDITIONS.of(book.rulings)
        body = replace(_MOVEMENT, options=colour_options(tables)), _SLOTS, _WOUNDS
        weapons = weapons_field(tables)
        return *common.IDENTITY, common.STATUS, *body, common.GAMES_SURVIVED, skills, weapons, *common.WRITING

    def result_fields(self, book: Book) -> tuple[Field, ...]:
        return (replace(_WOUNDS, in_forms=book.rulings["wounds-between-games"] == "carry"),)

    def result_warnings(self, result: Values, book: Book) -> tuple[str, ...]:
        if result.get("wounds") and book.rulings["wounds-between-games"] == "heal":
            return ("Wounds heal between games in this campaign. They are noted, and not carried over.",)
        return ()

    def character(self, career: Career, book: Book) -> Survivor:
        return Survivor(career, book)

    def revise(self, character: Character, changed: Values, state: State) -> Revision:
        assert isinstance(character, Survivor)
        revision = Revision({key: value for key, value in changed.items() if key not in ("skills", "wounds")})
        if "skills" in changed:
            revision.repick(character.picks, character.values["skills"], changed["skills"])
        if "wounds" in changed:
            revision.events.append(("wounds", {"wounds": changed["wounds"]}))
        return revision

    def recruit_like(self, character: Character) -> Values:
        return {**super().recruit_like(character), "wounds": 0}

    def reference(self, book: Book) -> tuple[Block, ...]:
        from manager.systems.necropolis.reference import reference

        return reference(book)

    def blank(self, book: Book) -> tuple[Block, ...]:
        return sheet.blank(book)

    def reminders(self, book: Book) -> tuple[Block, ...]:
        return (lethal_scale(book.rulings, "Lethal dice against you", On.SHEET),)

    def sample(self) -> Iterator[Intent]:
        from manager.systems.necropolis.sample import sample

        return sample()


SYSTEM = Necropolis()
