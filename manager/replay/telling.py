"""What each game brought, and what happened between games, in words."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from itertools import groupby

from manager.basics.dates import show_date
from manager.basics.english import capital, listed, sentences
from manager.holdings.events import tell_transfer
from manager.journal.entries import RULE_CHANGED
from manager.notebook.scenarios import SCENARIOS, scenario_called
from manager.replay.replay import all_events
from manager.rules.career import Event, Game, Played
from manager.rules.character import Character
from manager.rules.rulebook.storage import ACCOUNT_EDITED, TABLE_ROLLED, TRAIT_PICKED
from manager.rules.sheets.crew import crews_that
from manager.rules.sheets.statement import gains_by_game
from manager.rules.standings import Verdict
from manager.rules.state import State
from manager.rules.things import How, Leg
from manager.sheet.blocks import Column, Table

Fact = tuple[str, str]
"""A label, and its words."""
_Players = list[tuple[Character, Played]]


class Telling:
    """Tells of the games of one state. Whatever is held is in nobody's career, and so is not told."""

    def __init__(self, state: State) -> None:
        self._state = state

    def facts(self, game: Game) -> list[Fact]:
        state, players = self._state, self._players[game.id]
        facts = (
            ("Ending", game.ending),
            ("Won", crews_that(Verdict.WON, game, state)),
            ("Drew", crews_that(Verdict.DREW, game, state)),
            ("Survived", self._by_crew((each for each, played in players if played.survived), game)),
            ("Died", self._by_crew((each for each, played in players if not played.survived), game)),
            ("Objectives", "\n".join(self._objectives(game))),
            *self._injuries(players),
            ("Earned", sentences(f"{listed(names)} {what}" for what, names in self._earned[game.id].items())),
            ("Loot", self._loot(game)),
            ("Later", self.after(game.number)),
        )
        return [(label, words) for label, words in facts if words]

    def after(self, number: int) -> str:
        """What happened between the game with this number and the next."""
        return sentences(words for _, words in sorted(self._between[number]))

    @cached_property
    def _players(self) -> Mapping[str, _Players]:
        players: dict[str, _Players] = defaultdict(list)
        for character in self._state.characters.values():
            for played in character.career.played:
                players[played.game.id].append((character, played))
        return players

    def _by_crew(self, characters: Iterable[Character], game: Game) -> str:
        """A line for each crew, under the name that it has today."""
        crews = defaultdict(list)
        for character in characters:
            crews[character.career.side_in(game.number).crew].append(character.name)
        return "\n".join(
            ", ".join(names) + (f" ({self._state.holder_name(crew)})" if crew else "")
            for crew, names in crews.items()
        )

    def _objectives(self, game: Game) -> Iterator[str]:
        """The objectives that were met, and then the rest of the scenario's.

        With none ticked, none has failed.
        """
        state, met = self._state, game.objectives
        for text, crew in met.items():
            yield f"{text.removesuffix('.')}: met" + (f" by {state.holder_name(crew)}" if crew else "")
        if game.scenario in state.book.items.get(SCENARIOS.key, {}):
            unmet = (text for text in scenario_called(game.scenario, state).objectives if text not in met)
            yield from (f"{text.removesuffix('.')}: not met" if met else text for text in unmet)

    def _injuries(self, players: _Players) -> Iterator[Fact]:
        """The wounds or Hit Points that survivors ended with, where the game recorded any."""
        hurt = defaultdict(list)
        for character, played in players:
            key = self._health_keys[character.id]
            if played.survived and played.values.get(key):
                hurt[key].append(f"{character.name} {played.values[key]:,}")
        for field in self._state.result_fields:
            if field.key in hurt:
                yield field.label, ", ".join(hurt[field.key])

    @cached_property
    def _health_keys(self) -> Mapping[str, str]:
        characters = self._state.characters.items()
        return {who: health.key if (health := each.health()) else "" for who, each in characters}

    @cached_property
    def _earned(self) -> Mapping[str, Mapping[str, list[str]]]:
        """By game id and then by what was earned, the names of those who earned it."""
        state = self._state
        earned: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
        for character in state.characters.values():
            for game, what in state.sheet(character).earned().items():
                earned[game][what].append(character.name)
        for crew in state.crews:
            if statement := state.statement(crew.id):
                for game, what in gains_by_game(statement).items():
                    earned[game][f"got {what}"].append(crew.name)
        return earned

    def _loot(self, game: Game) -> str:
        """Each item is a transfer of its own, but all that one holder found or lost is told in one breath."""
        lots = self._lots[game.id].items()
        return sentences(tell_transfer(how, tuple(legs), self._state) for (how, _, _), legs in lots)

    @cached_property
    def _lots(self) -> Mapping[str, Mapping[tuple[How, str, str], list[Leg]]]:
        lots: dict[str, dict[tuple[How, str, str], list[Leg]]] = defaultdict(lambda: defaultdict(list))
        for transfer in self._state.holdings.transfers:
            for leg in transfer.legs if transfer.game else ():
                lots[transfer.game][transfer.how, leg.giver, leg.taker].append(leg)
        return lots

    @cached_property
    def _between(self) -> Mapping[int, list[tuple[int, str]]]:
        """By the number of the game that it followed, each happening with its place in the journal."""
        state = self._state
        between = defaultdict(list)
        transfers = (each.event for each in state.holdings.transfers if not each.game)
        for event in (*transfers, *state.holdings.crew_events):
            between[event.after].append((event.order, state.describe(event)))
        for event in filter(_is_news, told_events(state)):
            who = f"{state.holder_name(event.character)} " if event.character else ""
            between[event.after].append((event.order, who + state.describe(event)))
        for each in state.characters.values():
            if each.career.joined and not each.guest:
                crew = each.career.sides[0].crew
                joined = f"{each.name} joined {state.holder_name(crew) if crew else 'the campaign'}"
                between[each.career.joined].append((each.career.order, joined))
        return between


def told_events(state: State) -> list[Event]:
    """The events that are not held, and that somebody chose."""
    held = {each.event for each in state.held}
    counting = (event for event in all_events(state) if event.id not in held)
    return [event for event in counting if not state.system.event_kind(event.kind).bookkeeping]


def _is_news(event: Event) -> bool:
    """Transfers and what befalls a crew are told from the holdings. An edit of a number is no news."""
    if event.kind in (RULE_CHANGED, TRAIT_PICKED.key, TABLE_ROLLED.key):
        return True
    return event.character is not None and event.kind != ACCOUNT_EDITED.key


def months(state: State) -> Iterator[tuple[str, list[Event]]]:
    """Each month of a game that is played in dated actions, by name, with what happened in it."""
    for _, run in groupby(_by_date(told_events(state)), lambda pair: pair[0][: len("YYYY-MM")]):
        dated = list(run)
        yield show_date(dated[0][0]).partition(" ")[2] or "At first", [event for _, event in dated]


def deeds_table(title: str, events: Iterable[Event], state: State) -> Table:
    columns = Column("", 2, muted=True), Column("", 3, strong=True), Column("", 10)
    return Table(columns, tuple(_deed(event, state) for event in events), title=title)


def _deed(event: Event, state: State) -> tuple[str, str, str]:
    day, words = show_date(str(event.values.get("at", ""))), state.describe(event)
    return (
        (day, state.characters[event.character].name, words) if event.character else (day, "", capital(words))
    )


def _by_date(events: Iterable[Event]) -> list[tuple[str, Event]]:
    """Sorts events by date, for those corrected or merged. One with no date takes that of the one before."""
    dated, at = [], ""
    for event in events:
        at = str(event.values.get("at") or at)
        dated.append((at, event))
    return sorted(dated, key=lambda pair: pair[0])
