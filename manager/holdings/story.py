"""The story of a character or a crew: games, events, things, and changes of crew, as one list."""

from collections.abc import Iterable, Iterator
from dataclasses import field, replace
from itertools import pairwise

from manager.basics.dates import show_date
from manager.basics.english import capital, dotted
from manager.basics.immutable import immutable
from manager.journal.named import CREWS, PLAYERS
from manager.rules.career import Event, Played, Side
from manager.rules.character import Character
from manager.rules.common import FATE, GUEST
from manager.rules.held import PRICE
from manager.rules.playing import PlayedInGames
from manager.rules.rulebook.due import brought_by
from manager.rules.rulebook.opening import OPENING
from manager.rules.rulebook.storage import FROM_THE_RULEBOOK, RULEBOOK_EVENT_KEYS
from manager.rules.standings import Crew, Verdict
from manager.rules.state import State
from manager.rules.things import ARMOURY

_THE_GAME_ITSELF, _A_CHANGE_OF_SIDE = -2, -1
"""Where these come among the events after a game, whose own places count from 0."""
_WENT = {Verdict.PLAYED: "Played", Verdict.LOST: "Lost", Verdict.DREW: "Drew", Verdict.WON: "Won"}


@immutable
class Chapter:
    """One line of a story."""

    when: str
    text: str
    place: tuple[int, int] = field(default=(0, 0), compare=False, repr=False)
    """The number of the game that it is in or follows, and its order there."""


def story(character: Character, state: State) -> list[Chapter]:
    """The latest first."""
    transfers = (each.event for each in state.holdings.transfers if each.involves(character.id))
    chapters = [*_career(character, state), *(_chapter(event, state) for event in transfers)]
    if fate := character.values.get(FATE.key):
        chapters.append(Chapter("Earlier", fate, (-1, 0)))
    for was, now in pairwise(character.career.sides):
        chapters += [_between(now.after, text) for text in _moves(was, now, state)]
    return _latest_first(chapters, state)


def crew_story(crew: Crew, state: State) -> list[Chapter]:
    """The latest first. It takes in the story of any crew that has joined this one."""
    present, statement = state.holdings.present, state.statement(crew.id)
    chapters = [
        Chapter(
            f"Game {number}",
            dotted(
                f"{_WENT[verdict]} {state.game(number).title}".strip(),
                brought_by(state.games[number - 1].id, statement),
            ),
            (number, _THE_GAME_ITSELF),
        )
        for number, verdict in crew.verdicts.items()
    ]
    chapters += _by_the_rulebook(crew, state)
    for character in state.characters.values():
        chapters += _membership(character, crew, state)
    for transfer in state.holdings.transfers:
        if any(crew.id in (present(leg.giver), present(leg.taker)) for leg in transfer.legs):
            chapters.append(_chapter(transfer.event, state))
    for event in state.holdings.crew_events:
        if present(event.values["crew"]) == crew.id:
            chapters.append(_chapter(event, state))
    return _latest_first(chapters, state)


def account_events(holder: str, events: Iterable[Event], state: State) -> list[Event]:
    """A character's or a crew's own rolls, picks, edits and overrulings, from among these events."""
    ruled = (event for event in events if event.kind in RULEBOOK_EVENT_KEYS)
    return [
        each for each in ruled if holder == (each.character or state.holdings.present(each.values["crew"]))
    ]


def _by_the_rulebook(crew: Crew, state: State) -> Iterator[Chapter]:
    """What a crew started with, its rolls and picks, and those of members that touched it."""
    statement = state.statement(crew.id)
    if statement is None:
        return
    from manager.rules.sheets.statement import gains_in_words

    start = [
        gain for gain in statement.gains if gain.amount > 0 and not (gain.cause.game or gain.cause.event)
    ]
    if words := gains_in_words(start, statement.rulebook, signs=False):
        yield _between(start[0].cause.after, f"Began with {words}")
    held = {each.event for each in state.held}
    for event in account_events(crew.id, state.holdings.crews_ruled, state):
        if event.id not in held:
            yield _chapter(event, state)
    reached = {gain.cause.event for gain in statement.gains}
    rolls = state.statements.rolls if state.statements else {}
    for member in state.characters.values():
        for event in member.career.events(*RULEBOOK_EVENT_KEYS):
            words = brought_by(event.id, statement) if event.id in reached else ""
            is_their_end = any(rolled.row.status for rolled in rolls.get(event.id, ()))
            was_a_member = state.holdings.present(member.career.side_in(event.after).crew) == crew.id
            if words or (is_their_end and was_a_member):
                text = dotted(
                    f"{member.name} {state.describe(event)}", f"{words} for the crew" if words else ""
                )
                yield Chapter(when_of(event), text, (event.after, event.order))


def _price_paid(recruit: Character, state: State) -> str:
    """Like ", for 60 Scrap", or nothing."""
    opening = recruit.career.stored.get(OPENING.key) or {}
    is_unpaid = any(each.character == recruit.id and each.part == PRICE for each in state.held)
    if not (state.statements and opening.get("paid_in")) or is_unpaid:
        return ""
    return f", for {opening.get('price', 0):,} {state.book.name_in(ARMOURY, opening['paid_in'])}"


def when_of(event: Event) -> str:
    """A word or two for the margin: "Game 3", "After 3", or a date."""
    if event.values.get("game"):
        return f"Game {event.after}"
    return show_date(str(event.values.get("at", ""))) or _after(event.after)


def _after(game: int) -> str:
    return f"After {game}" if game else "At first"


def _latest_first(chapters: list[Chapter], state: State) -> list[Chapter]:
    if not isinstance(state.system, PlayedInGames):
        # With no games to follow, what has no date of its own could have happened at any time.
        chapters = [replace(each, when="") if each.when == _after(0) else each for each in chapters]
    return sorted(chapters, key=lambda chapter: chapter.place)[::-1]


def _chapter(event: Event, state: State) -> Chapter:
    return Chapter(when_of(event), capital(state.describe(event)), (event.after, event.order))


def _between(after: int, text: str) -> Chapter:
    return Chapter(_after(after), text, (after, _A_CHANGE_OF_SIDE))


def _career(character: Character, state: State) -> Iterator[Chapter]:
    earned = state.sheet(character).earned()
    left_out = {FROM_THE_RULEBOOK, *(held.event for held in state.held)}
    for moment in character.career.timeline:
        if isinstance(moment, Played):
            game = moment.game
            reward = f" and {earned[game.id]}" if game.id in earned else ""
            yield Chapter(f"Game {game.number}", _outcome(moment) + reward, (game.number, _THE_GAME_ITSELF))
        elif moment.id not in left_out and not moment.secret:
            yield _chapter(moment, state)


def _outcome(played: Played) -> str:
    title = played.game.title
    if played.survived:
        return f"Survived {title}".strip()
    return f"Died in {title}" if title else "Died"


def _moves(was: Side, now: Side, state: State) -> Iterator[str]:
    old_crew, new_crew = (state.book.name_in(CREWS, side.crew) for side in (was, now))
    if was.crew != now.crew:
        if old_crew and new_crew:
            yield f"Moved from {old_crew} to {new_crew}"
        else:
            yield f"Joined {new_crew}" if new_crew else f"Left {old_crew}"
    old_player, new_player = (state.book.name_in(PLAYERS, side.player) for side in (was, now))
    if was.player != now.player:
        if old_player and new_player:
            yield f"Passed from {old_player} to {new_player}"
        else:
            yield f"Taken up by {new_player}" if new_player else f"No longer played by {old_player}"


def _membership(character: Character, crew: Crew, state: State) -> Iterator[Chapter]:
    career, present = character.career, state.holdings.present
    if state.ledger.recruits[character.id].values.get(GUEST.key):
        yield from _visits(character, crew, state)
    elif present(career.sides[0].crew) == crew.id:
        yield _between(career.joined, f"{character.name} joined{_price_paid(character, state)}")
    for was, now in pairwise(career.sides):
        old, new = present(was.crew), present(now.crew)
        if new == crew.id != old:
            came = f"came from {state.book.name_in(CREWS, was.crew)}" if old else "joined"
            yield _between(now.after, f"{character.name} {came}")
        elif old == crew.id != new:
            left = f"left for {state.book.name_in(CREWS, now.crew)}" if new else "left"
            yield _between(now.after, f"{character.name} {left}")
    if (death := career.death) and present(career.side_in(death.game.number).crew) == crew.id:
        number = death.game.number
        yield Chapter(f"Game {number}", f"{character.name} died", (number, _A_CHANGE_OF_SIDE))


def _visits(guest: Character, crew: Crew, state: State) -> Iterator[Chapter]:
    """The games that somebody played as the crew's guest. They join it only if they are kept for good."""
    career, kept_after = guest.career, len(state.games)
    if not guest.guest:
        numbers = {game.id: game.number for game in state.games}
        keepings = (edit for edit in state.ledger.edits.get(guest.id, ()) if GUEST.key in edit.values)
        kept_after = next((numbers.get(edit.after or "", kept_after) for edit in keepings), kept_after)

    def is_with_the_crew(game: int) -> bool:
        return state.holdings.present(career.side_in(game).crew) == crew.id

    for number in (moment.game.number for moment in career.timeline if isinstance(moment, Played)):
        if number <= kept_after and is_with_the_crew(number):
            yield Chapter(f"Game {number}", f"{guest.name} played as a guest", (number, _THE_GAME_ITSELF))
    if not guest.guest and is_with_the_crew(kept_after):
        yield _between(kept_after, f"{guest.name} joined")
