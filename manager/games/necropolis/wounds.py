"""The latest count of a character's wounds, from their games and the edits between them."""

from collections.abc import Sequence

from manager.basics.immutable import immutable
from manager.games.necropolis.rulings import wounds_carry_over
from manager.rules.career import Career, Event, Played
from manager.rules.in_force.book import Book

CARRIED = "wounds-carried"
"""The key in a result that makes its wounds carry over, whatever the campaign's ruling."""


@immutable
class WoundCount:
    """A count of wounds, and the game or event that gave it. With neither, they joined with it."""

    count: int
    book: Book
    """The rules when it was made."""
    game: str | None = None
    event: str | None = None


def latest_wounds(career: Career, book: Book) -> WoundCount:
    """Wounds after the latest game or edit.

    A game from before they joined does not replace the wounds that they joined with.
    """
    latest = WoundCount(career.values["wounds"], book.between_games(career.joined, career.order))
    for moment in _from_the_last_game(career):
        if isinstance(moment, Played):
            before_joining = moment.game.number <= career.joined
            wounded_outside_games = latest.count > 0 and latest.game is None
            if before_joining and wounded_outside_games:
                continue
            then = book.for_moment(moment)
            carried = moment.values[CARRIED] or wounds_carry_over(then.rulings)
            count = moment.values["wounds"] if carried and moment.survived else 0
            latest = WoundCount(count, then, game=moment.game.id)
        elif moment.kind == "wounds":
            latest = WoundCount(moment.values["wounds"], book.for_moment(moment), event=moment.id)
    return latest


def _from_the_last_game(career: Career) -> Sequence[Played | Event]:
    """Their timeline from the last game since they joined, which replaces every count before it."""
    timeline = career.timeline
    for place in reversed(range(len(timeline))):
        moment = timeline[place]
        if isinstance(moment, Played) and moment.game.number > career.joined:
            return timeline[place:]
    return timeline
