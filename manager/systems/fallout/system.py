"""The Fallout homebrew, as Gravebook sees it."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from manager.core.blocks import Blank, Block
from manager.core.catalogues import Book
from manager.core.character import Character
from manager.core.events import GAMES_SURVIVED, STATUS, EventKind, adjust_kind
from manager.core.fields import Field, Option, Values
from manager.core.picks import Revision
from manager.core.records import Career
from manager.core.state import Intent, State
from manager.core.system import GameSystem
from manager.core.text import plural
from manager.core.tracker_board import TABLES_IN_PLAY, Token
from manager.systems.fallout import fields, revising, sheet
from manager.systems.fallout.lists import FIGURES
from manager.systems.fallout.reference import action_costs, reference
from manager.systems.fallout.rulings import RULINGS
from manager.systems.fallout.tables import EDITIONS
from manager.systems.fallout.wastelander import Wastelander

if TYPE_CHECKING:
    from manager.core.checks import Check
    from manager.core.tracker import Tracker


def _describe_count(values: Values, book: Book) -> str:
    count = values["hit-points"]
    return "was unhurt" if count is None else f"had {plural(count, 'Hit Point')}"


class Fallout(GameSystem):
    key = "fallout"
    name = "Fallout homebrew"
    credit = "A fan-made pen-and-paper ruleset, published at fallout-pnp-rules.obsidianportal.com."
    views = frozenset({"table"})
    score_title = "Level"
    outlook_title = "Hit Points"
    editions = EDITIONS
    rulings = RULINGS
    catalogues = (TABLES_IN_PLAY,)
    event_kinds = (
        STATUS,
        EventKind("hit-points", "Hit Points", lambda book: (fields.HIT_POINTS,), _describe_count),
        adjust_kind(*FIGURES, Option("level", "Level"), GAMES_SURVIVED),
    )
    tallies = ((Blank("Hit Points left"), Blank("Levels gained"), Blank("New perk", weight=2)),)

    @property
    def checks(self) -> tuple[Check, ...]:
        from manager.systems.fallout.checks import CHECKS

        return tuple(CHECKS.values())

    @property
    def tracker(self) -> Tracker:
        from manager.systems.fallout.fight.tracker import FightTracker

        return FightTracker()

    @property
    def tokens(self) -> tuple[type[Token], ...]:
        from manager.systems.fallout.fight.tokens import TOKENS

        return TOKENS

    def character_fields(self, book: Book) -> tuple[Field, ...]:
        return fields.character_fields(EDITIONS.of(book.rulings))

    def result_fields(self, book: Book) -> tuple[Field, ...]:
        return fields.RESULT

    def character(self, career: Career, book: Book) -> Wastelander:
        return Wastelander(career, book)

    def enlist(self, values: Values, state: State) -> Values:
        revising.check_skills(values)
        return values

    def revise(self, character: Character, changed: Values, state: State) -> Revision:
        assert isinstance(character, Wastelander)
        return revising.revise(character, changed)

    def recruit_like(self, character: Character) -> Values:
        kept = {key: character.values[key] for key in ("skills", "modifiers")}
        return {**super().recruit_like(character), **kept, "level": 1, "hit-points": None}

    def reference(self, book: Book) -> tuple[Block, ...]:
        return reference(book)

    def blank(self, book: Book) -> tuple[Block, ...]:
        return sheet.blank(EDITIONS.of(book.rulings))

    def reminders(self, book: Book) -> tuple[Block, ...]:
        return (action_costs(book),)

    def sample(self) -> Iterator[Intent]:
        from manager.systems.fallout.sample import sample

        return sample()


SYSTEM = Fallout()
