"""The Nomicnecron, as Gravebook sees it."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import datetime

from manager.dice.checks import Check
from manager.fields.field import Field, Values
from manager.fields.simple import Flag
from manager.games.nomicnecron import actions, events
from manager.games.nomicnecron.character import Necromancer
from manager.games.nomicnecron.editions import EDITIONS, TOWER
from manager.games.nomicnecron.raising import CHECK
from manager.games.nomicnecron.reference import reanimate_scale, reference
from manager.games.nomicnecron.rulings import RULINGS
from manager.games.nomicnecron.sheet import NecromancerSheet, blank
from manager.games.nomicnecron.world import world_of
from manager.journal.steps import Change
from manager.rules import common
from manager.rules.book import Book
from manager.rules.career import Career, Event
from manager.rules.character import Character
from manager.rules.picks import Revision
from manager.rules.playing import PlayedInActions
from manager.rules.state import Intent, State
from manager.rules.system import World
from manager.sheet.blocks import Block, On

_STATUS = replace(common.STATUS, options=events.STATUSES)
_STANDING = tuple(
    replace(field, section="Standing")
    for field in (
        replace(events.MANA, help="Left empty, a newcomer gets the mean of the active Necromancers."),
        replace(events.COHORT, help="Left empty, a newcomer gets their mean number of Zombies."),
        replace(events.LOCATION, required=False, default=TOWER),
        replace(events.KNOWLEDGE, default=0),
        Flag("stunned", "Stunned"),
    )
)
_FIGURES = {field.key for field in _STANDING}


class Nomicnecron(PlayedInActions):
    key = "nomicnecron"
    name = "The Nomicnecron"
    credit = "Written by the players of BlogNomic, an online game, for one round: wiki.blognomic.com."
    views = frozenset({"map", "table"})
    noun = "Necromancer"
    score_title = "Mana"
    roster_note_title = "Location"
    editions = EDITIONS
    rulings = RULINGS
    event_kinds = events.KINDS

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

    def revise(self, character: Character, changed: Values) -> Revision:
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

    def sheet(self, character: Character) -> NecromancerSheet:
        assert isinstance(character, Necromancer)
        return NecromancerSheet(character)

    def reference(self, book: Book) -> tuple[Block, ...]:
        return reference(book)

    def blank(self, book: Book) -> tuple[Block, ...]:
        return blank()

    def reminders(self, book: Book) -> tuple[Block, ...]:
        return (reanimate_scale(book.rulings, On.SHEET, half=True),)

    def sample(self) -> Iterator[Intent]:
        from manager.games.nomicnecron.sample import sample

        return sample()


SYSTEM = Nomicnecron()
