"""An attack is made from its target's card. Choosing the attacker fills in the dice and spends the round."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from manager.basics.english import plural
from manager.basics.errors import Refusal
from manager.dice.checks import Check
from manager.fields.field import Values, parse_all
from manager.fields.simple import Text
from manager.games.necropolis.creatures import CREATURES
from manager.games.necropolis.fills import fills, weapons_of
from manager.games.necropolis.injury import lethal_on_human
from manager.games.necropolis.play.models import DEVILS_DOOR, IMPAIRED, Protagonist, foes, protagonists
from manager.games.necropolis.play.tokens import Antagonist, Cluster, Condition, Gunshot
from manager.play.board import Board, Token
from manager.play.tracker import Action, Done, Given
from manager.rules.in_force.rulings import Rulings

ATTACK = "attack"
A_ZOMBIE = "A zombie"
NAMELESS = "Attack on"
"""How the log begins for an attack that no character made."""

_BY = Text("by", "Attacker", in_forms=False), Text("weapon", "Weapon", in_forms=False)


def attack(
    board: Board,
    target: tuple[str, str],
    check: Check,
    hit: Callable[[Given], Done],
    *,
    known: Values | None = None,
    usual: Values | None = None,
    by_foes: bool = False,
) -> Action:
    """The button that attacks a target, given as its id and name. `hit` says what the roll does to it.

    The check's `known` inputs are not asked for, and its `usual` ones start filled in. With `by_foes`,
    antagonists are offered as attackers too.
    """
    target_id, target_name = target
    known, usual = known or {}, usual or {}
    asked = tuple(
        replace(field, default=usual[field.key]) if field.key in usual else field
        for field in check.inputs
        if field.key not in known
    )
    keys = {field.key for field in (*asked, *_BY)}
    ways = (_foes_attacks(board) if by_foes else {}) | _protagonists_attacks(board, check, target_id)

    def do(given: Given) -> Done:
        done = hit(given)
        attacker = next((each for each in protagonists(board) if each.id == given["by"]), None)
        if attacker is None:
            return replace(done, said=f"{NAMELESS} {target_name}: {done.said}")
        _refuse_no_dice(attacker, given, board)
        used = fire(attacker, given["weapon"])
        said = f"{attacker.name} attacked {target_name}: {done.said}"
        killers = (attacker.id,) if _kills(board, target_id, done, given) else ()
        return Done(said, (*done.put, *used), done.drop, killers=killers)

    return Action(
        ATTACK,
        "Take an attack",
        do,
        fields=(*asked, *_BY),
        fills={name: {k: v for k, v in way.items() if k in keys} for name, way in ways.items()},
        check=check,
        inputs=lambda values: {field.key: values[field.key] for field in asked} | dict(known),
        weapon=lambda values: (values.get("by", ""), values.get("weapon", "")),
    )


def _kills(board: Board, target: str, done: Done, given: Given) -> bool:
    """Whether an attack killed its target. A zombie that is only knocked out does not count."""
    struck = next((token for token in done.put if token.id == target), None)
    if isinstance(struck, Antagonist):
        return any(not replace(foe, token=struck).alive for foe in foes(board) if foe.token.id == target)
    if isinstance(struck, Condition):
        return any(
            not replace(who, condition=struck).alive for who in protagonists(board) if who.id == target
        )
    return given.word == "killed"


def _refuse_no_dice(attacker: Protagonist, given: Given, board: Board) -> None:
    """A weapon whose dice nobody has entered would otherwise spend its round on a certain miss."""
    weapon = weapons_of(attacker.survivor).get(given["weapon"])
    set_by_hand = given.values.get("lethal") or given.values.get("bash")
    if weapon and board.state.system.unpublished_figures(weapon) and not set_by_hand:
        problem = f"The rules give no dice for {weapon['name']}. Enter its figures, or set the dice by hand."
        raise Refusal(problem, field="lethal")


def fire(attacker: Protagonist, name: str) -> tuple[Token, ...]:
    """What using a weapon changes: a round, and for a gun the latest gunshot."""
    weapon = weapons_of(attacker.survivor).get(name)
    if weapon is None:
        return ()
    rounds, condition = attacker.rounds(name, weapon), attacker.condition
    if rounds == 0:
        raise Refusal(f"{attacker.name}’s {name} is empty. Reload it, or set the dice by hand.")
    if rounds:
        condition = condition.but(spent=condition.spent | {name: weapon["shots"] - rounds + 1})
    return (condition, Gunshot(turn=attacker.turn, by=attacker.name)) if weapon["gun"] else (condition,)


def struck(board: Board, target: str, action: Action, faces: Sequence[int], by: tuple[str, ...]) -> Done:
    """Does an attack with Lethal dice that have already been rolled, and that nothing reduces.

    `action` is the attack on the piece with the id `target`. A kill is credited to the characters in `by`.
    """
    plain = {"lethal": len(faces), "dodge": False, "car": "no"}
    values = parse_all(action.fields, {f.key: plain[f.key] for f in action.fields if f.key in plain})
    roll = action.check.roll(action.inputs(values), board.book.rulings, faces) if action.check else None
    given = Given(values, roll)
    done = action.do(given)
    return replace(done, killers=by if _kills(board, target, done, given) else ())


def wounding(given: Given, was: str, now: str, rulings: Rulings) -> str:
    """An attack on an injury track, in words. `was` and `now` are bands."""
    dice = given.roll.dice if given.roll else ()
    pushed = any(die.label == "Lethal" and lethal_on_human(die.face, rulings).pushes for die in dice)
    said = [plural(given.number, "wound") if given.number else "no wounds"]
    if pushed:
        said.append('pushed back 2"')
    if now != was:
        said.append(f"now {now}")
    return ", ".join(said)


def _protagonists_attacks(board: Board, check: Check, target: str) -> dict[str, Values]:
    """The ways that the line-up can attack this target, each with the check's inputs."""
    ways: dict[str, Values] = {}
    # A car takes the same inputs from a weapon as a beast does: its Lethal dice alone.
    like = "attack-beast" if check.key == "attack-car" else check.key
    for each in protagonists(board):
        weapons = weapons_of(each.survivor)
        offered = {} if each.helpless or each.id == target else fills(each.survivor, like, each.wounds)
        for name, values in offered.items():
            if name in weapons:
                left = _rounds_left(each.rounds(name, weapons[name]))
                ranged = {"dodge": False} if weapons[name]["gun"] or weapons[name]["range"] else {}
                ways[f"{each.name}: {name}{left}"] = {**values, **ranged, "by": each.id, "weapon": name}
            elif check.key == "stake":
                ways[each.name] = {**values, "by": each.id}
    return ways


def _rounds_left(rounds: int | None) -> str:
    if rounds is None:
        return ""
    return f" ({rounds} left)" if rounds else " (empty)"


def _foes_attacks(board: Board) -> dict[str, Values]:
    """The ways that the antagonists can attack, each with the check's inputs."""
    ways: dict[str, Values] = {}
    if any(cluster.active for cluster in board.all(Cluster)):
        ways[A_ZOMBIE] = {"lethal": board.book.items[CREATURES.key].get("zombie", {}).get("lethal")}
    for foe in foes(board):
        if foe.alive and foe.band != DEVILS_DOOR:
            dice, hurt = foe.creature["lethal"], foe.band == IMPAIRED
            frenzied = hurt and foe.kind == "ghoul"
            if frenzied and dice:
                dice += 1
            ways[foe.token.title] = {"lethal": dice, "impaired": hurt and not frenzied}
    return ways
