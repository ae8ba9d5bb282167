"""An attack from the attacker's card. It is the target's own action, filled in for this attacker."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from manager.basics.errors import Refusal
from manager.basics.immutable import immutable
from manager.dice.checks import Check, Outcome, Rulings
from manager.dice.rolling import Dice
from manager.fields.field import Field, Option, Values, parse_all
from manager.fields.simple import Choice, Flag
from manager.games.necropolis.checks import attacks, vehicles
from manager.games.necropolis.checks.pools import BASH, LETHAL
from manager.games.necropolis.fills import weapons_of
from manager.games.necropolis.play.attacks import A_ZOMBIE, ATTACK, NAMELESS
from manager.games.necropolis.play.models import DEVILS_DOOR, foes, protagonists
from manager.games.necropolis.play.tokens import Cluster
from manager.play.board import Board
from manager.play.tracker import Action, Done, Given, Group, Piece

_STAKE = "stake"
_A_STAKE = Option("/stake", "A stake")
_CHECKS = (attacks.ZOMBIE, attacks.STAKE, attacks.BEAST, vehicles.ATTACK_CAR)
_BY_HAND = (
    replace(LETHAL, required=False, section="Instead of the usual dice"),
    replace(BASH, default=None, section="Instead of the usual dice"),
)
_ABOUT_THE_TARGET = ("jink", "prone")


@immutable
class _Attacker:
    """A character with their weapons, or else an antagonist with the name of its way to attack."""

    id: str
    name: str
    weapons: tuple[str, ...] = ()
    way: str = ""
    """An antagonist's name among the `fills` of its targets' attacks. It is empty for a character."""


def with_attacks(board: Board, groups: Sequence[Group]) -> tuple[Group, ...]:
    """The groups, with Attack first on the card of each model that has a target."""
    attackers = {each.id: each for each in _attackers(board)}
    characters = {character.id for character in board.line_up}
    pieces = [piece for group in groups for piece in group.pieces if _action(piece, ATTACK)]
    antagonists_first = sorted(pieces, key=lambda piece: (piece.id in characters, piece.id not in attackers))

    def armed(piece: Piece) -> Piece:
        attacker = attackers.get(piece.id)
        if attacker is None:
            return piece
        reachable = antagonists_first
        if attacker.way:
            reachable = [each for each in pieces if _fill(attacker, _action(each, ATTACK), "") is not None]
        targets = [each for each in reachable if each is not piece]
        return replace(piece, actions=(_attack(attacker, targets), *piece.actions)) if targets else piece

    return tuple(replace(group, pieces=tuple(map(armed, group.pieces))) for group in groups)


def _attackers(board: Board) -> Iterator[_Attacker]:
    for who in protagonists(board):
        if not who.helpless:
            yield _Attacker(who.id, who.name, tuple(weapons_of(who.survivor)))
    for foe in foes(board):
        if foe.alive and foe.band != DEVILS_DOOR:
            yield _Attacker(foe.token.id, foe.token.title, way=foe.token.title)
    for cluster in board.all(Cluster):
        if cluster.active:
            yield _Attacker(cluster.id, f"A zombie of {cluster.name}", way=A_ZOMBIE)


def _action(piece: Piece, key: str) -> Action | None:
    return next((action for action in piece.actions if action.key == key), None)


def _fill(attacker: _Attacker, action: Action | None, weapon: str) -> Values | None:
    """How this attacker fills in a target's action, if they can attack it so."""
    fills: Mapping[str, Values] = (action and action.fills) or {}
    if attacker.way:
        return fills.get(attacker.way)
    own = (fill for fill in fills.values() if fill.get("by") == attacker.id)
    return next((fill for fill in own if fill.get("weapon", _A_STAKE.key) == weapon), None)


def _attack(attacker: _Attacker, targets: Sequence[Piece]) -> Action:
    by_id, fields = {piece.id: piece for piece in targets}, tuple(_fields(attacker, targets))

    def taken(values: Values) -> tuple[Action, Check, Values]:
        """The target's action, its check, and the values that it is done with."""
        target, weapon = by_id[values["target"]], values.get("weapon", "")
        action = _action(target, _STAKE if weapon == _A_STAKE.key else ATTACK)
        fill = _fill(attacker, action, weapon)
        if action is None or action.check is None or fill is None:
            name = _A_STAKE.label if weapon == _A_STAKE.key else weapon
            raise Refusal(f"{name} cannot hurt {target.name}.", field="weapon")
        asked = {field.key for field in action.fields}
        typed = {key: value for key, value in values.items() if key in asked and value is not None}
        typed.pop("weapon", None)
        return action, action.check, parse_all(action.fields, {**fill, **typed})

    def resolve(values: Values, rulings: Rulings, dice: Dice) -> Outcome:
        action, check, filled = taken(values)
        return check.resolve(parse_all(check.inputs, action.inputs(filled)), rulings, dice)

    def do(given: Given) -> Done:
        action, _, filled = taken(given.values)
        done = action.do(Given(filled, given.roll))
        if attacker.way:
            return replace(done, said=f"{attacker.name} attacked{done.said.removeprefix(NAMELESS)}")
        return done

    words = tuple(dict.fromkeys(word for check in _CHECKS for word in check.words))
    labels = {word: label for check in _CHECKS for word, label in check.labels.items()}
    text = (
        "The dice follow from the attacker and the target. A number is wounds, or a vampire’s lost actions."
    )
    return Action(
        "make-attack",
        "Attack",
        do,
        fields=fields,
        check=Check("make-attack", "Attack", text, fields, resolve, words, labels=labels),
        weapon=lambda values: (attacker.id, values.get("weapon") or ""),
    )


def _fields(attacker: _Attacker, targets: Sequence[Piece]) -> Iterator[Field]:
    yield _choice("target", "Target", (Option(piece.id, piece.name) for piece in targets))
    if attacker.weapons:
        stake = [_A_STAKE] if any(_action(piece, _STAKE) for piece in targets) else []
        yield _choice("weapon", "Weapon", (*(Option(name, name) for name in attacker.weapons), *stake))
    actions = filter(None, (_action(piece, ATTACK) for piece in targets))
    asked = {field.key: field for action in actions for field in action.fields if field.in_forms}
    yield from (Flag(key, asked[key].label) for key in _ABOUT_THE_TARGET if key in asked)
    yield from _BY_HAND


def _choice(key: str, label: str, offered: Iterable[Option]) -> Choice:
    options = tuple(offered)
    return Choice(key, label, options=options, default=options[0].key)
