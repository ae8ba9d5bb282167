"""A game of one's own, as Gravebook sees it. It takes its name and its words from the campaign's rulebook."""

from __future__ import annotations

from collections.abc import Iterator
from copy import copy
from typing import Self

from manager.basics.english import dotted
from manager.fields.field import Field
from manager.games import OWN_GAME
from manager.games.rulebook.character import RulebookCharacter
from manager.games.rulebook.sheet import RulebookSheet, reminders
from manager.games.rulebook.tokens import TOKENS
from manager.games.rulebook.tracker import TRACKER
from manager.holdings.catalogues import CREWS, PLAYERS, armoury
from manager.holdings.events import EVENT_KINDS
from manager.notebook.notes import GM_NOTES, NOTES
from manager.notebook.scenarios import SCENARIOS
from manager.play.board import TABLES_IN_PLAY, Token
from manager.play.system import PlayedAtTheTable
from manager.play.tracker import Tracker
from manager.rulebooks.parts import Of
from manager.rules import common
from manager.rules.career import Career
from manager.rules.character import Character
from manager.rules.events import GAMES_SURVIVED, STATUS, adjust_kind
from manager.rules.in_force.book import Book
from manager.rules.in_force.editions import Edition, Editions
from manager.rules.in_force.house_rules import WRITTEN_RULES, rule_change_kind
from manager.rules.rulebook.storage import RULEBOOK, RULEBOOK_EVENTS
from manager.rules.sheets.showing.progress import climbs
from manager.rules.state import Intent
from manager.sheet.blocks import Block


class OwnGame(PlayedAtTheTable):
    key = OWN_GAME
    name = "A game of your own"
    credit = ""
    is_all_rulebook = True
    editions = Editions(OWN_GAME, Edition)
    catalogues = (
        WRITTEN_RULES,
        RULEBOOK,
        NOTES,
        GM_NOTES,
        SCENARIOS,
        TABLES_IN_PLAY,
        CREWS,
        PLAYERS,
        armoury(),
    )
    event_kinds = (
        STATUS,
        adjust_kind(GAMES_SURVIVED, title="Adjust games survived"),
        rule_change_kind((), catalogues),
        *EVENT_KINDS,
        *RULEBOOK_EVENTS,
    )

    def under(self, book: Book) -> Self:
        rulebook, named = book.rulebook, copy(self)
        assert rulebook, "a game of one's own always has a rulebook, even an empty one"
        named.name = rulebook.name or OwnGame.name
        named.credit = dotted(rulebook.credit, rulebook.licence)
        named.noun = rulebook.noun or OwnGame.noun
        named.score_title = rulebook.label(rulebook.score) or OwnGame.score_title
        for climb in climbs(rulebook, Of.CHARACTER)[:1]:
            named.roster_note_title = f"Next {climb.reward.label.lower()}"
        return named

    @property
    def tracker(self) -> Tracker:
        return TRACKER

    @property
    def tokens(self) -> tuple[type[Token], ...]:
        return TOKENS

    def reminders(self, book: Book) -> tuple[Block, ...]:
        return reminders(book.rulebook) if book.rulebook else ()

    def character_fields(self, book: Book) -> tuple[Field, ...]:
        return *common.IDENTITY, common.STATUS, common.GAMES_SURVIVED, *common.WRITING

    def character(self, career: Career, book: Book) -> RulebookCharacter:
        return RulebookCharacter(career, book)

    def sheet(self, character: Character) -> RulebookSheet:
        assert isinstance(character, RulebookCharacter)
        return RulebookSheet(character)

    def reference(self, book: Book) -> tuple[Block, ...]:
        return ()

    def blank(self, book: Book) -> tuple[Block, ...]:
        return ()

    def sample(self) -> Iterator[Intent]:
        from manager.games.rulebook.sample import sample

        return sample()


SYSTEM = OwnGame()
