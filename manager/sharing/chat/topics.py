"""What can be posted: a game's result, the standings, a character or a briefing."""

from collections.abc import Iterator
from dataclasses import replace
from enum import StrEnum

from manager.basics.dates import show_date
from manager.basics.english import capital, dotted
from manager.basics.errors import Refusal
from manager.basics.names import sort_key
from manager.markup.parsing import parse
from manager.markup.personal_notes import marked_up
from manager.notebook.links import LinkIndex
from manager.notebook.scenario_blocks import line_up_blocks, objective_blocks, subtitle
from manager.notebook.scenarios import planned, scenario_called
from manager.replay.telling import Telling
from manager.rules.career import Game, Status
from manager.rules.playing import PlayedInGames
from manager.rules.roll_call import the_living
from manager.rules.sheets.crew import RECORD, standings_blocks
from manager.rules.sheets.game import game_blocks, victors
from manager.rules.sheets.whole import sheet_for
from manager.rules.state import State
from manager.sharing.chat.post import Post, Writing, as_items
from manager.sheet.blocks import Block, Column, Items, Notes, On, Scale, Strip, Table, Track


class Topic(StrEnum):
    """A kind of post, as the user chooses it."""

    NEWS = "Since my last post"
    RESULT = "A game’s result"
    STANDINGS = "The standings"
    CHARACTER = "A character"
    BRIEFING = "A briefing"


_NOTHING_YET = {
    Topic.RESULT: "No game has been recorded yet.",
    Topic.CHARACTER: "Nobody has been recruited yet.",
    Topic.BRIEFING: "The players know of no scenario to come. Plan a game, and reveal it.",
}
_TITLES_OF_FACTS = {"Objectives": "Objectives", "Loot": "Found and lost", "Later": "Afterwards"}


def topics_of(state: State) -> tuple[Topic, ...]:
    if isinstance(state.system, PlayedInGames):
        return Topic.RESULT, Topic.STANDINGS, Topic.CHARACTER, Topic.BRIEFING
    return Topic.NEWS, Topic.STANDINGS, Topic.CHARACTER


def subjects_of(topic: Topic, state: State) -> dict[str, str]:
    """By id, the games, characters or scenarios that a topic can be about. The likeliest is first."""
    match topic:
        case Topic.RESULT:
            return {game.id: capital(game.name) for game in reversed(state.games)}
        case Topic.CHARACTER:
            in_order = sorted(state.characters.values(), key=lambda c: (not c.active, sort_key(c.name)))
            return {character.id: character.name for character in in_order}
        case Topic.BRIEFING:
            return {scenario.id: scenario.title for scenario in planned(state)}
    return {}


def post_about(topic: Topic, subject: str, state: State) -> Post:
    """`subject` is one of `subjects_of`. The news has no subject but an earlier post: see `news_post`."""
    if topic is Topic.STANDINGS:
        return _standings(state)
    if not subject:
        raise Refusal(_NOTHING_YET[topic])
    return {Topic.RESULT: _result, Topic.CHARACTER: _character, Topic.BRIEFING: _briefing}[topic](
        subject, state
    )


def _result(game_id: str, state: State) -> Post:
    game = state.game(game_id)
    sections: tuple[Block | Writing, ...] = (
        *(_side(table) for table in game_blocks(game, state) if isinstance(table, Table)),
        *_what_came_of(game, state),
        *_writing("Write-up", game.notes, game.id, "notes", state),
    )
    number, about = f"Game {game.number}", dotted(show_date(game.date), game.ending)
    kicker = dotted(state.name, number if game.title else "")
    return Post(kicker, game.title or number, about, sections, victors(game, state))


def _side(table: Table) -> Items:
    """One crew's results, under its bare name."""
    return Items(as_items(table), table.empty, title=table.title.removeprefix("Who played for "))


def _what_came_of(game: Game, state: State) -> Iterator[Notes]:
    """The objectives, the loot, and the picks and rolls that followed, as the chronicle tells them."""
    for label, words in Telling(state).facts(game):
        if label in _TITLES_OF_FACTS:
            yield Notes(words, title=_TITLES_OF_FACTS[label])


def _standings(state: State) -> Post:
    """The post of the standings, or of the state of play in a game with a world.

    With neither crews nor players it ranks the characters.
    """
    if not isinstance(state.system, PlayedInGames):
        return Post(state.name, "The state of play", "", state.world.blocks if state.world else ())
    played = f"After {state.games[-1].name}" if state.games else "Before the first game"
    tables = tuple(map(_with_short_record, standings_blocks(state)))
    return Post(state.name, "Standings", played, tables or (the_living(state),))


def _with_short_record(table: Table) -> Table:
    """Where a rulebook adds its scores, the record shrinks to "2–0–1" to leave them room on a phone."""
    rank, name, *figures = table.columns
    scores = figures[len(RECORD) :]
    if not scores:
        return table
    rows = tuple(
        (place, who, f"{won}–{drawn}–{lost}", *scored)
        for place, who, _, won, drawn, lost, *scored in table.rows
    )
    return replace(table, columns=(rank, name, Column("W–D–L", 3.2, right=True), *scores), rows=rows)


def _character(who: str, state: State) -> Post:
    """What their card says, without the reminders of the rules and the room to write."""
    character = state.character(who)
    sheet = sheet_for(character, state)
    is_dead = character.status is Status.DEAD
    # The dead have no marker to move.
    shown = (block for block in sheet.shown(On.CARD) if not (is_dead and isinstance(block, Track)))
    blocks = tuple(filter(None, map(_filled_in, shown)))
    kicker = dotted(state.name, state.system.as_of(len(state.games)))
    epitaph = character.values.get("epitaph") if is_dead else ""
    return Post(
        kicker, sheet.title, sheet.subtitle, blocks, f"“{epitaph}”" if epitaph else "", sheet.portrait
    )


def _filled_in(block: Block) -> Block | Writing | None:
    match block:
        case Strip() | Scale() | Items(items=()) | Table(rows=()) | Notes(text=""):
            return None
        case Items():
            return replace(block, blanks=())
        case Table():
            return replace(block, blank_rows=0)
        case Track():
            return replace(block, hint="")
        case Notes() if parts := marked_up(block):
            return Writing(block.title, parts)
        case Notes():
            return replace(block, lines=0)
    return block


def _briefing(item: str, state: State) -> Post:
    scenario = scenario_called(item, state)
    sections = (
        *_writing("", scenario.values["briefing"], item, "briefing", state),
        *objective_blocks(scenario),
        *_writing("Special rules", scenario.values["special-rules"], item, "special-rules", state),
        *line_up_blocks(scenario),
    )
    return Post(dotted(state.name, "Briefing"), scenario.title, subtitle(scenario), sections)


def _writing(title: str, text: str, item: str, key: str, state: State) -> tuple[Writing, ...]:
    parts = parse(text, LinkIndex(state).following(item, key)) if text else ()
    return (Writing(title, parts),) if parts else ()
