"""The Nomicnecron, as Gravebook sees it."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import datetime

from manager.core import common
from manager.core.blocks import Block, On
from manager.core.catalogues import Book
from manager.core.character import Character
from manager.core.checks import Check
from manager.core.fields import Field, Flag, Values
from manager.core.picks import Revision
from manager.core.records import Career, Event
from manager.core.state import Intent, State
from manager.core.steps import Change
from manager.core.system import GameSystem, World
from manager.systems.nomicnecron import actions, kinds, sheet
from manager.systems.nomicnecron.raising import CHECK
from manager.systems.nomicnecron.reference import reanimate_scale, reference
from manager.systems.nomicnecron.rulings import RULINGS
from manager.systems.nomicnecron.tables import EDITIONS, TOWER
from manager.systems.nomicnecron.world import world_of

_STATUS = replace(common.STATUS, options=kinds.STATUSES)
_STANDING = tuple(
    replace(field, section="Standing")
    for field in (
        replace(kinds.MANA, help="Left empty, a newcomer gets the mean of the active Necromancers."),
        replace(kinds.COHORT, help="Left empty, a newcomer gets their mean number of Zombies."),
        replace(kinds.LOCATION, required=False, default=TOWER),
        replace(kinds.KNOWLEDGE, default=0),
        Flag("stunned", "Stunned"),
    )
)
_FIGURES = {field.key for field in _STANDING}


class Nomicnecron(GameSystem):
    key = "nomicnecron"
    name = "The Nomicnecron"
    credit = "Written by the players of BlogNomic, an online game, for one round: wiki.blognomic.com."
    views = frozenset({"map", "table"})
    noun = "Necromancer"
    score_title = "Mana"
    outlook_title = "Location"
    plays_games = False
    editions = EDITIONS
    rulings = RULINGS
    event_kinds = kinds.KINDS

    @property
    def checks(self) -> tuple[Check, ...]:
        return (CHECK,)

    def character_fields(self, book: Book) -> tuple[Field, ...]:
        return *common.IDENTITY, _STATUS, *_STANDING, *common.WRITING

    def character(self, career: Career, book: Book) -> Character:
        """As if they were alone in the world."""
        events = [moment for moment in career.timeline if isinstance(moment, Event)]
        return world_of([career], events, book).characters[career.id]

    def world(self, careers: Sequence[Career], events: Sequence[Event], book: Book) -> World:
        return world_of(careers, events, book)

    def revise(self, character: Character, changed: Values, state: State) -> Revision:
        """A figure is set from now on. Changing the one they joined with would rewrite what followed."""
        revision = Revision({key: value for key, value in changed.items() if key not in _FIGURES})
        figures = {key: value for key, value in changed.items() if key in _FIGURES and value is not None}
        if "stunned" in figures:
            figures["stunned"] = "yes" if figures["stunned"] else "no"
        if figures:
            revision.events.append(("figures", {**actions.spelled_out(figures), "reason": "Set by hand"}))
        return revision

    def recruit_like(self, character: Character) -> Values:
        return {key: value for key, value in super().recruit_like(character).items() if key not in _FIGURES}

    def act(
        self,
        state: State,
        action: str,
        inputs: Values,
        faces: Sequence[int] | None,
        at: datetime,
        rng: random.Random,
    ) -> Change:
        return actions.act(state, action, inputs, faces, at, rng)

    def reference(self, book: Book) -> tuple[Block, ...]:
        return reference(book)

    def blank(self, book: Book) -> tuple[Block, ...]:
        return sheet.blank()

    def reminders(self, book: Book) -> tuple[Block, ...]:
        return (reanimate_scale(book.rulings, On.SHEET, half=True),)

    def sample(self) -> Iterator[Intent]:
        from manager.systems.nomicnecron.sample import sample

        return sample()


SYSTEM = Nomicnecron()
