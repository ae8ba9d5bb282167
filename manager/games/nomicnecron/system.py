"""The Nomicnecron, as Gravebook sees it."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import datetime

from manager.dice.checks import Check
from manager.fields.field import Field, Values
from manager.games.nomicnecron import actions, events, revising
from manager.games.nomicnecron.character import Necromancer
from manager.games.nomicnecron.checks import CHECKS
from manager.games.nomicnecron.editions import EDITIONS
from manager.games.nomicnecron.fields import CHARACTER_FIELDS, STANDING_KEYS, WITH_A_RULEBOOK
from manager.games.nomicnecron.figures import vet_figures
from manager.games.nomicnecron.locations import LOCATIONS, in_book
from manager.games.nomicnecron.moments import far_from, stamp
from manager.games.nomicnecron.reference import reanimate_scale, reference
from manager.games.nomicnecron.rulings import RULINGS
from manager.games.nomicnecron.sheet import NecromancerSheet, blank
from manager.games.nomicnecron.world import lost_orders, realm_of, world_of
from manager.holdings.catalogues import CREWS, PLAYERS, armoury
from manager.holdings.events import EVENT_KINDS
from manager.journal.steps import Change
from manager.notebook.notes import GM_NOTES, NOTES
from manager.rules.career import Career, Event
from manager.rules.character import Character
from manager.rules.in_force.book import Book
from manager.rules.in_force.house_rules import WRITTEN_RULES, rule_change_kind
from manager.rules.in_force.rulings import Rulings
from manager.rules.picks import Revision
from manager.rules.playing import PlayedInActions, Told
from manager.rules.rulebook.storage import RULEBOOK, RULEBOOK_EVENTS
from manager.rules.state import Intent, State
from manager.rules.system import World
from manager.sheet.blocks import Block, On


class Nomicnecron(PlayedInActions):
    key = "nomicnecron"
    name = "The Nomicnecron"
    credit = "Written by the players of BlogNomic, an online game, for one round: wiki.blognomic.com."
    noun = "Necromancer"
    score_title = "Mana"
    roster_note_title = "Location"
    editions = EDITIONS
    numbers = ("mana", "knowledge", "attack", "defense")
    rulings = RULINGS
    catalogues = (WRITTEN_RULES, RULEBOOK, NOTES, GM_NOTES, CREWS, PLAYERS, armoury(), LOCATIONS)
    event_kinds = (*events.KINDS, rule_change_kind(rulings, catalogues), *EVENT_KINDS, *RULEBOOK_EVENTS)

    @property
    def checks(self) -> tuple[Check, ...]:
        return CHECKS

    def character_fields(self, book: Book) -> tuple[Field, ...]:
        return in_book(WITH_A_RULEBOOK if book.rulebook else CHARACTER_FIELDS, book)

    def vet_rulings(self, rulings: Rulings) -> None:
        vet_figures(rulings)

    def character(self, career: Career, book: Book) -> Character:
        """A Necromancer as they would stand alone. Replay uses `world`, where they meet the others."""
        events = [moment for moment in career.timeline if isinstance(moment, Event)]
        return world_of([career], events, book).characters[career.id]

    def world(self, careers: Sequence[Career], events: Sequence[Event], book: Book) -> World:
        return world_of(careers, events, book)

    def public_log(self, state: State) -> dict[str, Told]:
        from manager.games.nomicnecron.news import public_log

        return dict(public_log(state))

    def revise(self, character: Character, changed: Values) -> Revision:
        return revising.revise(changed)

    def recruit_like(self, character: Character) -> Values:
        columns = super().recruit_like(character)
        return {key: value for key, value in columns.items() if key not in STANDING_KEYS}

    def act(
        self,
        state: State,
        action: str,
        inputs: Values,
        faces: Sequence[int] | None,
        at: datetime,
        rng: random.Random,
    ) -> Change:
        change = actions.act(state, action, inputs, faces, at, rng)
        doubt = self.doubt_about(state, at)
        if not (change and doubt):
            return change
        return replace(change, warnings=(*change.warnings, f"{doubt} If that is a slip, undo it."))

    def latest_action(self, state: State) -> datetime | None:
        return realm_of(state).latest

    def doubt_about(self, state: State, at: datetime) -> str:
        return far_from(datetime.fromisoformat(stamp(at)), self.latest_action(state))

    def lost_in_merge(self, before: State, after: State) -> Iterator[str]:
        return lost_orders(realm_of(before), realm_of(after))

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
