"""One card for each ghoul, hound, bug, vampire and creature of the GM's own."""

from collections.abc import Iterator
from dataclasses import replace

from manager.basics.english import plural
from manager.games.necropolis import damage
from manager.games.necropolis.checks import attacks, turns
from manager.games.necropolis.creatures import GHOUL_EFFECTS, figures_of
from manager.games.necropolis.editions import EDITIONS
from manager.games.necropolis.injury import EFFECTS
from manager.games.necropolis.play.attacks import attack, wounding
from manager.games.necropolis.play.models import Foe
from manager.games.necropolis.play.people import NO_NOTES
from manager.games.necropolis.play.tokens import MOST_LOST_ACTIONS
from manager.games.necropolis.rulings import BANDS
from manager.play.board import Board
from manager.play.tracker import Action, Done, Gauge, Given, Piece, counter, removal
from manager.rules.bestiary import PICTURE, skill_line

_FEWEST_BOXES = 6


def piece(board: Board, foe: Foe) -> Piece:
    token = foe.token
    effects = dict(zip(BANDS, GHOUL_EFFECTS if foe.kind == "ghoul" else EFFECTS, strict=True))
    tags = [f"{foe.band}: {effects[foe.band].lower()}"] if effects.get(foe.band) else []
    if token.advance:
        tags.append(token.advance.title())
    if token.loosed:
        tags.append("Loosed")
    remove = removal(f"Removed {token.title}", token)
    return Piece(
        token.id,
        token.title,
        note=figures_of(foe.creature, board.book) or "Its figures are the GM’s to enter, in the Bestiary",
        picture=foe.creature[PICTURE.key],
        blocks=skill_line(foe.creature),
        tags=tuple(tags) if foe.alive else ("Dead",),
        out=not foe.alive,
        gauges=(_gauge(foe),),
        actions=(*(_actions(board, foe) if foe.alive else ()), _life(foe), remove),
    )


def advance(key: str, name: str, ghouls: list[Foe]) -> Action:
    """The button on which a lone ghoul, or the ghouls of a pack, roll to advance."""

    def do(given: Given) -> Done:
        return Done(f"{name} {given.word}", tuple(ghoul.token.but(advance=given.word) for ghoul in ghouls))

    has_rolled = any(ghoul.token.advance for ghoul in ghouls)
    barred = f"{name} has already rolled to advance in this turn." if has_rolled else ""
    return Action(key, "Advance", do, barred=barred, fields=turns.ADVANCE.inputs, check=turns.ADVANCE)


def _fatal(foe: Foe) -> int:
    """The kill wound that a hound or bug dies on."""
    return int(foe.creature["kill-wounds"] or 1)


def _gauge(foe: Foe) -> Gauge:
    token, name = foe.token, foe.token.title

    def marked(count: int) -> Done:
        after = token.but(markers=count, dead=count >= _fatal(foe))
        return Done(f"{name} has {plural(count, 'kill wound')}", (after,))

    def slowed(count: int) -> Done:
        return Done(f"{name} has {plural(count, 'lost action')}", (token.but(lost_actions=count),))

    def wounded(count: int) -> Done:
        after = token.but(wounds=count, dead=False)
        return Done(f"{name} has {plural(count, 'wound')}: {foe.slots.band(count)}", (after,))

    if foe.kind == "beast":
        marker = _fatal(foe) if token.dead else min(token.markers, _fatal(foe) - 1)
        return counter("markers", "Kill wounds", marker, _fatal(foe), marked)
    if foe.kind == "vampire":
        boxes = max(_FEWEST_BOXES, token.lost_actions)
        return counter(
            "lost-actions", "Lost actions", token.lost_actions, boxes, slowed, str(token.lost_actions)
        )
    return Gauge("injury", foe.slots.track(foe.wounds, NO_NOTES), wounded)


def _life(foe: Foe) -> Action:
    """The button that marks a foe as dead, or puts a dead one back in play."""
    token = foe.token
    if foe.alive:
        done = Done(f"{token.title} is dead", (token.but(dead=True),))
    else:
        alive = token.but(dead=False, markers=0, wounds=min(token.wounds, foe.slots.total - 1))
        done = Done(f"{token.title} is back in play", (alive,))
    return Action("life", "Mark as dead" if foe.alive else "Put back in play", lambda given: done, minor=True)


def _actions(board: Board, foe: Foe) -> Iterator[Action]:
    match foe.kind:
        case "vampire":
            return _vampire(board, foe)
        case "beast":
            return _beast(board, foe)
        case _:
            return _human_or_ghoul(board, foe)


def _human_or_ghoul(board: Board, foe: Foe) -> Iterator[Action]:
    token = foe.token

    def hit(given: Given) -> Done:
        wounds = min(foe.wounds + given.number, foe.slots.total)
        said = wounding(given, foe.band, foe.slots.band(wounds), board.book.rulings)
        return Done(said, (token.but(wounds=wounds),))

    known = {"jink": False, "dodge": False, "car": "no"}
    yield attack(board, (token.id, token.title), attacks.HUMAN, hit, known=known)
    if foe.kind == "ghoul" and not token.pack:
        yield advance("advance", token.title, [foe])


def _beast(board: Board, foe: Foe) -> Iterator[Action]:
    token, markers = foe.token, min(foe.token.markers, _fatal(foe) - 1)

    def hit(given: Given) -> Done:
        lowest = EDITIONS.of(board.book.rulings).kill_wound_from
        fresh = len([face for face in given.faces if face >= lowest])
        dead = given.word == "killed"
        wounded = plural(fresh, "kill wound") if fresh else "no kill wounds"
        return Done("killed" if dead else wounded, (token.but(markers=markers + fresh, dead=dead),))

    known = {"beast": "hound", "markers": markers, "kill-wounds": _fatal(foe)}
    yield attack(board, (token.id, token.title), attacks.BEAST, hit, known=known)
    if markers:
        cleared = Done(f"{token.title}’s combat is over, and its markers go", (token.but(markers=0),))
        yield Action("combat-over", "Combat over", lambda given: cleared)
    if token.creature == "hound":
        said = f"{token.title} {'is back with its handlers' if token.loosed else 'was loosed'}"
        turned = Done(said, (token.but(loosed=not token.loosed),))
        label = "Call back" if token.loosed else "Loose"
        yield Action("loose", label, lambda given: turned, text='It is loosed at an opponent within 12".')


def _vampire(board: Board, foe: Foe) -> Iterator[Action]:
    token, target = foe.token, (foe.token.id, foe.token.title)

    def shot(given: Given) -> Done:
        pushed = any(
            damage.lethal_on_vampire(face, board.book.rulings) == "pushed-back" for face in given.faces
        )
        after = token.but(lost_actions=min(token.lost_actions + given.number, MOST_LOST_ACTIONS))
        said = f"{plural(given.number, 'action')} lost"
        return Done(f"{said}, pushed back" if pushed else said, (after,))

    def staked(given: Given) -> Done:
        return Done(f"{damage.worded(given.word)} with a stake", (token.but(dead=given.word == "killed"),))

    yield attack(board, target, attacks.VAMPIRE, shot)
    stake = attack(board, target, attacks.STAKE, staked, known={"vampire": foe.creature["stake"] or "lord"})
    yield replace(stake, key="stake", label="Stake")
    if token.lost_actions:
        spent = Done(
            f"{token.title} spent an action on a marker", (token.but(lost_actions=token.lost_actions - 1),)
        )
        yield Action("recover", "Remove a marker", lambda given: spent, cost="1 action")
