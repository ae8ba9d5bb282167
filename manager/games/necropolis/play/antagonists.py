"""Bringing on packs and creatures, and what each turn does to them."""

from collections.abc import Iterator

from manager.basics.english import counted, plural
from manager.fields.simple import Choice, Flag, Whole
from manager.games.necropolis.creatures import CREATURES
from manager.games.necropolis.play.foes import advance, piece
from manager.games.necropolis.play.models import MOST_AT_ONCE, Foe, foes, new_models
from manager.games.necropolis.play.stalkers import Hunts
from manager.games.necropolis.play.tokens import Antagonist, next_number
from manager.play.board import Board
from manager.play.tracker import Action, Done, Given, Group, Reminder


def groups(board: Board, hunts: Hunts) -> Iterator[Group]:
    everyone = foes(board)
    yield Group(
        "Antagonists",
        tuple(hunts.marked(piece(board, foe), foe) for foe in everyone if not foe.token.pack),
        actions=(_add(board), _add_pack(board), *hunts.actions()),
        empty="Ghouls, vampires, revealed Stalkers and anything else from the Bestiary.",
    )
    for number in sorted({foe.token.pack for foe in everyone} - {0}):
        pack, name = [foe for foe in everyone if foe.token.pack == number], f"Ghoul pack {number}"
        ghouls = [foe for foe in pack if foe.kind == "ghoul" and foe.alive]
        actions = (advance(f"advance/{number}", name, ghouls),) if ghouls else ()
        yield Group(name, tuple(piece(board, foe) for foe in pack), actions=actions)


def due(board: Board) -> Iterator[Reminder]:
    for foe in foes(board):
        if foe.alive and foe.token.lost_actions:
            markers = plural(foe.token.lost_actions, "lost action")
            action = "recover" if foe.kind == "vampire" else ""
            yield Reminder(f"{foe.token.title} has {markers} to work off.", foe.token.id, action)
        if _regenerates(foe):
            yield Reminder(f"{foe.token.title} will heal one slot by itself.")


def next_turn(board: Board) -> Done:
    everyone = foes(board)
    healing = [foe for foe in everyone if _regenerates(foe)]
    said = f"{plural(len(healing), 'ghoul')} healed a slot" if healing else ""
    return Done(said, tuple(map(_rested, everyone)))


def _rested(foe: Foe) -> Antagonist:
    """A foe's token as the next turn finds it."""
    return foe.token.but(advance="", wounds=foe.wounds - 1 if _regenerates(foe) else foe.wounds)


def _regenerates(foe: Foe) -> bool:
    return foe.kind == "ghoul" and foe.alive and foe.wounds > 0


def _add(board: Board) -> Action:
    what = Choice("creature", "Creature", options=board.book.options(CREATURES.key), required=True)
    count = Whole(
        "count", "How many", minimum=1, maximum=MOST_AT_ONCE, help="Empty is one, or a pair of bugs."
    )

    def do(given: Given) -> Done:
        creature = board.book.items[CREATURES.key][given["creature"]]
        models = given["count"] or (2 if creature["pair"] else 1)
        return Done(
            f"Added {counted(creature['name'], models)}", new_models(board, given["creature"], models)
        )

    return Action("add-creature", "Add a creature", do, fields=(what, count))


def _add_pack(board: Board) -> Action:
    def do(given: Given) -> Done:
        pack = next_number(token.pack for token in board.all(Antagonist))
        leaders = ("ghoul-king", 1) if given["king"] else ("ghoul", 2)
        models = *new_models(board, *leaders, pack=pack), *new_models(board, "hound", 2, pack=pack)
        return Done(f"Added ghoul pack {pack}", models)

    text = "Two ghouls and two hounds. A Ghoul King can stand in for the two ghouls."
    return Action(
        "add-pack", "Add a ghoul pack", do, fields=(Flag("king", "Led by a Ghoul King"),), text=text
    )
