"""Keeping a game at the table and its hunt in step: what is done in one is done in the other, in one step.

Nothing public is added for what the players cannot see, so their copy never tells that there is a hunt.
Where Gravebook plays the Stalkers, nothing that they cannot see is added at all.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache

from manager.basics.errors import Refusal
from manager.games.necropolis.play.pairing import Running, pairs, running_hunts
from manager.games.necropolis.play.stalker_models import all_dead, dying, emerging, models_of
from manager.games.necropolis.play.tokens import Hunted
from manager.games.necropolis.stalking.catalogue import PLANS, saved_plan
from manager.games.necropolis.stalking.hunt import Details, Did, Hunt, LogLine, Stance, advance, replay_hunts
from manager.games.necropolis.stalking.moves import checked_moves, hunt_move, opening, turn_ending
from manager.journal.entries import GameRecorded, ItemRemoved, ItemSaved, MoveMade
from manager.journal.steps import Change
from manager.notebook.scenarios import SCENARIOS
from manager.play.board import NEXT_TURN, TABLES_IN_PLAY, Board, in_play
from manager.play.moves import moves_for, secret_moves, turn_begun
from manager.play.tracker import Done, MovesOf, Tracker
from manager.rules.state import State


def in_step(change: Change, state: State, moves_of: MovesOf, tracker: Tracker) -> Change:
    """The change, with what it does to the hunt or to the table. See `Tracker.in_step`."""
    moves_of = cache(moves_of)
    moves = [entry for entry in change.entries if isinstance(entry, MoveMade)]
    if len(moves) == len(change.entries):
        return _moved(change, moves, state, moves_of, tracker)
    added: list[MoveMade] = []
    for entry in change.entries:
        if isinstance(entry, GameRecorded | ItemRemoved) and entry.id in in_play(state):
            added += _ended(entry.id, state, moves_of)
        elif isinstance(entry, ItemSaved) and entry.catalogue == TABLES_IN_PLAY.key:
            added += _begun(entry.id, entry.values.get("scenario", ""), state, moves_of)
    return replace(change, entries=(*change.entries, *added))


def _begun(table: str, scenario: str, state: State, moves_of: MovesOf) -> Iterator[MoveMade]:
    """Begins the hunt of a scenario. One that was left running alone on its plan ends first."""
    plan = state.book.items[SCENARIOS.key].get(scenario, {}).get("plan", "")
    if plan not in state.book.items[PLANS.key]:
        return
    saved = saved_plan(state, plan)
    has_a_nest_to_run = saved.plan.nest is not None and not saved.temperament
    if not saved.plan.stalkers and not has_a_nest_to_run:
        return
    for running in running_hunts(state, moves_of):
        if running.plan == plan:
            _refuse_if_in_a_game(running, state, moves_of)
            yield hunt_move(plan, Did.ENDED)
    begin = hunt_move(plan, Did.BEGAN, opening(saved, state))
    yield begin
    hunts = replay_hunts((*moves_of(plan), hunt_move(plan, Did.ENDED), begin))
    yield from _joining(Board(state, table, ()), Running(plan, len(hunts), hunts[-1][-1]))


def _refuse_if_in_a_game(running: Running, state: State, moves_of: MovesOf) -> None:
    for table, values in in_play(state).items():
        if Board(state, table, moves_of(table)).holds(Hunted(id=running.key)):
            plan = state.book.name_in(PLANS.key, running.plan)
            raise Refusal(
                f"The plan {plan} is being hunted in {values['name']}. End that game or its hunt first."
            )


def _ended(table: str, state: State, moves_of: MovesOf) -> Iterator[MoveMade]:
    if running := pairs(state, moves_of).get(table):
        yield from _joining(Board(state, table, moves_of(table)), running)
        yield hunt_move(running.plan, Did.ENDED)


def _joining(board: Board, running: Running) -> Iterator[MoveMade]:
    """Stores that a hunt is part of a game, unless that is stored. It takes the game's turn from here on."""
    plan = board.book.items[PLANS.key][running.plan]
    token = Hunted(id=running.key, plan=running.plan, number=running.number, photo=plan["photo"])
    if board.holds(token):
        # A merge can bring turns that were played in a copy without the hunt.
        yield from (hunt_move(running.plan, Did.TURN_ENDED) for _ in range(running.hunt.turn, board.turn))
        return
    for note in running.hunt.notes:
        if told := note.public if running.hunt.solo else note.secret:
            yield from secret_moves(board, Done(f"Earlier, in turn {note.turn} of the hunt: {_said(told)}"))
    yield from secret_moves(board, Done(f"The hunt in {plan['name']} is part of this game", (token,)))
    if running.hunt.turn != board.turn:
        yield hunt_move(running.plan, Did.JOINED, Details(turn=board.turn))


def _moved(
    change: Change, moves: Sequence[MoveMade], state: State, moves_of: MovesOf, tracker: Tracker
) -> Change:
    """A change that is all moves, with the other side's moves added. It stays as it is outside any pair."""
    scope, begins = moves[0].scope, moves[0].kind == Did.BEGAN

    def with_the_new_hunt(wanted: str) -> Sequence[MoveMade]:
        return (*moves_of(wanted), *moves) if wanted == scope else moves_of(wanted)

    for table, running in pairs(state, with_the_new_hunt if begins else moves_of).items():
        if scope not in (table, running.plan):
            continue
        board = Board(state, table, moves_of(table))
        joining = list(_joining(board, running))
        if begins:
            made = [*moves, *joining]
        elif moves[-1].kind == Did.TURN_ENDED:
            change = turn_begun(board, tracker)
            turn = [each for each in change.entries if isinstance(each, MoveMade)]
            made = [*joining, *moves, *turn, *_at_the_table(board.after(turn), running, moves)]
        elif any(move.scope == running.plan for move in moves):
            made = [*joining, *moves, *_at_the_table(board, running, moves)]
        else:
            made = [*joining, *moves, *_in_the_hunt(board, running, moves)]
        return _as_one_step(change, made, table, running.plan)
    return change


def _as_one_step(change: Change, made: Sequence[MoveMade], table: str, plan: str) -> Change:
    """The change with all the moves that were `made`, in order and under one name.

    A step belongs to the scope of its first move. One that is wholly secret is the hunt's, so that it never
    clashes with a player's moves in a merge. Any other is the table's, and is named for what the players see
    of it. One that came with several public moves, as "Roll all" does, keeps its name.
    """
    public = [move.values["said"] for move in made if not move.secret]
    own = [move for move in change.entries if isinstance(move, MoveMade) and not move.secret]
    label = public[0] if public and len(own) <= 1 else change.label
    home = table if public else plan
    home_first = sorted(made, key=lambda move: move.scope != home)
    return replace(change, label=label, entries=tuple(home_first))


def _at_the_table(board: Board, running: Running, moves: Sequence[MoveMade]) -> Iterator[MoveMade]:
    """What a move in the hunt does at the table: a line in the log, and models that come out or die."""
    hunt = running.hunt
    own = [move for move in moves if move.scope == board.id]
    # A card's Look has a secret line of its own, with the looker's name and the die.
    is_logged = any(move.secret for move in own)
    for move in (move for move in moves if move.scope == running.plan):
        details = Details.model_validate(move.values)
        before, hunt = hunt, advance(hunt, Did(move.kind), details)
        done = _to_its_models(board, running, hunt, details)
        for note in hunt.notes[len(before.notes) :]:
            if hunt.solo:
                done = _told_openly(note, done, own)
            elif not is_logged:
                yield from secret_moves(board, Done(_said(note.secret)))
        if done:
            made = moves_for(board, "stalker", done)
            board = board.after(made)
            yield from made


def _told_openly(note: LogLine, done: Done | None, own: Sequence[MoveMade]) -> Done | None:
    """A line of a solo hunt for the table's log: what the players saw, unless the table has said it."""
    said = _said(note.public)
    if done:
        return replace(done, said=said or done.said)
    is_news = bool(said) and all(move.values.get("said") != said for move in own)
    return Done(said) if is_news else None


def _to_its_models(board: Board, running: Running, after: Hunt, details: Details) -> Done | None:
    """What a Stalker's move does to its models. The words are public, so name no letter, point or die."""
    if not details.stalker:
        return None
    hunter, key = after.hunters[details.stalker], running.key_of(details.stalker)
    if hunter.stance is Stance.REVEALED and not models_of(board, key):
        return Done(f"{hunter.kind.label} came out of hiding", emerging(board, key, hunter.kind))
    if hunter.stance is Stance.KILLED and (dead := dying(board, key)):
        return Done(f"{hunter.kind.label} died", dead)
    return None


def _in_the_hunt(board: Board, running: Running, moves: Sequence[MoveMade]) -> Iterator[MoveMade]:
    """What a move at the table does in the hunt: a Stalker dies with its last model, and the turn ends."""
    after = board.after(moves)
    for letter, hunter in running.hunt.hunters.items():
        key, stalker = running.key_of(letter), Details(stalker=letter)
        is_dead = all_dead(after, key)
        if is_dead and hunter.stance is not Stance.KILLED:
            if hunter.stance is Stance.HIDDEN and not running.hunt.solo:
                yield hunt_move(running.plan, Did.REVEALED, stalker)
            yield hunt_move(running.plan, Did.KILLED, stalker)
        has_risen = all_dead(board, key) and not is_dead and bool(models_of(after, key))
        if has_risen and hunter.stance is Stance.KILLED:
            yield hunt_move(running.plan, Did.REVIVED, stalker)
    if moves[0].kind == NEXT_TURN:
        ending = checked_moves(running.plan, running.hunt, turn_ending(running.hunt, board.state))
        yield from ending
        yield from _at_the_table(after, running, ending)


def _said(note: str) -> str:
    """A hunt's note as a line of the table's log, which has no full stops."""
    return note.removesuffix(".")
