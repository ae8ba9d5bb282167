"""A game's page as blocks: who won, who played for whom, what was counted, and what it brought."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from manager.basics.english import capital, counted, dotted, listed
from manager.basics.names import sort_key
from manager.fields.compound import Counts
from manager.fields.field import Field, Values
from manager.fields.shares import Shares
from manager.fields.simple import Whole
from manager.journal.named import CREWS
from manager.rules.career import Game
from manager.rules.character import Character
from manager.rules.held import Held
from manager.rules.rulebook.due import brought_by
from manager.rules.standings import crews_in
from manager.rules.state import State
from manager.sheet.blocks import Block, Column, Table


def crew_then(who: str, game: Game, state: State) -> str:
    """The name of the crew that a character played a game for."""
    return state.book.name_in(CREWS, state.characters[who].career.side_in(game.number).crew)


def victors(game: Game, state: State) -> str:
    """Like "Won by Depot Dogs". A crew that had nobody in the game is marked as held."""
    played = set(crews_in(game, state)) if game.won or game.drew else set()

    def name(crew: str) -> str:
        held = "" if state.holdings.present(crew) in played else " (held)"
        return (state.book.name_in(CREWS, crew) or "a removed crew") + held

    sides = (("Won by", game.won), ("Drawn by", game.drew))
    return dotted(
        *(f"{words} {listed(sorted(map(name, crews), key=sort_key))}" for words, crews in sides if crews)
    )


def earnings(character: Character, state: State, game_id: str, released: Iterable[Held]) -> str:
    """Such as "earned a skill". `state` includes the game, and `released` is what it made legal again."""
    earned = state.sheet(character).earned().get(game_id, "")
    picks = [held.pick for held in released if held.pick and held.character == character.id]
    if not picks:
        return earned
    taking_effect = _taking_effect(character, picks)
    # Where the game earned only a pick, the held one has used it up. XP or a level is still worth telling.
    has_gains = bool(brought_by(game_id, character.statement))
    more_to_tell = character.to_choose > 0 or game_id in character.progress() or has_gains
    return f"{earned}; {taking_effect}" if earned and more_to_tell else taking_effect


def game_blocks(game: Game, state: State) -> tuple[Block, ...]:
    held = {each.character: f"Held. {each.reason}" for each in state.held if each.game == game.id}
    crews: dict[str, list[tuple[str, ...]]] = defaultdict(list)
    own, ruled = state.system.result_fields(state.book), state.columns_in_game(game.number)
    for who, result in game.results.items():
        if character := state.characters.get(who):
            outcome = "Died" if result.get("outcome") == "died" else "Survived"
            earned = held.get(who) or capital(earnings(character, state, game.id, ()))
            line = (
                character.name,
                "\n".join((outcome, *_details(result, own), *_tallies(result, ruled.result))),
                earned,
            )
            crews[crew_then(who, game, state)].append(line)
    for name, lines in crews.items() if state.statements else ():
        crew = state.book.id_for(CREWS, name)
        counts = _tallies(game.tallies.get(crew, {}), ruled.crew_result)
        brought = brought_by(game.id, state.statement(crew)) if name else ""
        if counts or brought:
            lines.append(("The crew", "\n".join(counts), brought))
    columns = Column(strong=True), Column(weight=1.3), Column(muted=True)
    crewless = "Who played with no crew" if any(crews) else "Who played"
    in_order = sorted(crews, key=lambda crew: (not crew, sort_key(crew))) or [""]
    return tuple(
        Table(columns, tuple(crews[crew]), "Nobody.", title=f"Who played for {crew}" if crew else crewless)
        for crew in in_order
    )


def _taking_effect(character: Character, picks: list[str]) -> str:
    labels = {option.key: option.label for offer in character.offers() for option in offer.options}
    names = listed(labels.get(pick, pick) for pick in picks)
    return f"held pick of {names} takes effect" if len(picks) == 1 else f"held picks of {names} take effect"


def _tallies(counts: Values, fields: Iterable[Field]) -> list[str]:
    """A line for each of a rulebook's tallies that is not 0. A tick box has only its name."""
    given = (field for field in fields if counts.get(field.key) and field.fits(counts[field.key]))
    return [
        field.label
        if isinstance(field, Whole) and field.maximum == 1
        else f"{field.label}: {counts[field.key]:,}"
        for field in given
    ]


def _details(result: Values, fields: Iterable[Field]) -> list[str]:
    """A line for each field that a result has filled in."""
    given = ((field, result.get(field.key)) for field in fields)
    return [
        f"{field.label}: {_in_words(field, value)}" for field, value in given if value and field.fits(value)
    ]


def _in_words(field: Field, value: Any) -> str:
    if isinstance(field, Counts):
        return ", ".join(counted(field.label_of(key), count) for key, count in value.items())
    return field.in_words(value) if isinstance(field, Shares) else field.format(value)
