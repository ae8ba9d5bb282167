"""The order of play: games with their numbers."""

from manager.fields.field import sound
from manager.journal.entries import GameRecorded
from manager.journal.ledger import Ledger
from manager.rules import common
from manager.rules.career import Game


def game_numbers(ledger: Ledger) -> dict[str, int]:
    """Each game's number, by id.

    A deleted game has the number of the one before it, so that what followed it falls back.
    """
    numbers = {}
    number = 0
    for game in ledger.sequence:
        if game in ledger.games:
            number += 1
        numbers[game] = number
    return numbers


def games_in(ledger: Ledger, known: tuple[Game, ...], changed: set[str]) -> tuple[Game, ...]:
    """`known` are the first games as they were worked out before. Those that have not changed are reused."""
    ids = (key for key in ledger.sequence if key in ledger.games)
    return tuple(
        known[index] if index < len(known) and key not in changed else _game(ledger.games[key], index + 1)
        for index, key in enumerate(ids)
    )


def _game(entry: GameRecorded, number: int) -> Game:
    values, _ = sound(common.STORED_GAME, entry.values)
    about = {field.key: values[field.key] for field in common.STORED_GAME}
    return Game(entry.id, number, results=entry.results, source=entry.source, **about)
