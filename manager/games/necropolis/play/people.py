"""The line-up: injuries, ammunition, healing, stakes and Calling Out."""

from collections import Counter
from collections.abc import Iterator

from manager.basics.english import counted, dotted, plural
from manager.fields.field import Values
from manager.fields.simple import Flag
from manager.games.necropolis.checks import attacks, turns
from manager.games.necropolis.fills import weapons_of
from manager.games.necropolis.injury import EFFECTS
from manager.games.necropolis.play.attacks import attack, fire, wounding
from manager.games.necropolis.play.models import OKAY, Protagonist, car_of, protagonists
from manager.games.necropolis.play.stalkers import Hunts
from manager.games.necropolis.play.tokens import STAKE_ACTIONS, Arrival, Cluster
from manager.games.necropolis.rulings import BANDS
from manager.games.necropolis.weapons import lacks_dice
from manager.journal.entries import new_id
from manager.play.board import Board, Token
from manager.play.tracker import Action, Done, Gauge, Given, Group, Piece, Reminder, counter

NO_NOTES = ("", "", "")
"""For an injury track on a card, whose tags already say what its band does."""

_LONGEST_MAGAZINE = 30
"""More rounds than this are counted in words, where a track would fill the card."""


def group(board: Board, hunts: Hunts) -> Group:
    return Group("The line-up", tuple(_piece(board, each, hunts) for each in protagonists(board)))


def due(board: Board) -> Iterator[Reminder]:
    for each in protagonists(board):
        if each.alive and not _cannot_heal(each):
            yield Reminder(f"{each.name} rolls to heal as the turn ends.", each.id, "heal", as_usual=True)


def _piece(board: Board, who: Protagonist, hunts: Hunts) -> Piece:
    survivor = who.survivor
    return Piece(
        who.id,
        who.name,
        note=dotted(f'Run {survivor.run.value}"', survivor.skill_list(), _weapon_list(who)),
        tags=tuple(_tags(board, who)),
        out=not who.alive,
        gauges=(_injury(who), *(_supplies(who) if who.alive else ())),
        actions=tuple(_actions(board, who, hunts)) if who.alive else (),
    )


def _weapon_list(who: Protagonist) -> str:
    names = Counter(weapon["name"] for weapon in who.survivor.values["weapons"])
    return ", ".join(counted(name, count) for name, count in names.items())


def _tags(board: Board, who: Protagonist) -> Iterator[str]:
    if who.band != OKAY:
        effect = dict(zip(BANDS, EFFECTS, strict=True)).get(who.band, "")
        yield f"{who.band}: {effect.lower()}" if effect else who.band
    if who.condition.unaware:
        yield "Unaware: cannot move"
    if car := car_of(board, who.id):
        yield f"Drives {car.name}" if car.occupants[0] == who.id else f"In {car.name}"
    if who.condition.stakes:
        yield plural(who.condition.stakes, "stake")
    for name, weapon in _guns(who).items():
        if (weapon["shots"] or 0) > _LONGEST_MAGAZINE:
            yield f"{name}: {who.rounds(name, weapon)} left"


def _guns(who: Protagonist) -> dict[str, Values]:
    return {name: w for name, w in weapons_of(who.survivor).items() if w["gun"] or w["shots"]}


def _injury(who: Protagonist) -> Gauge:
    slots = who.survivor.slots

    def move(slot: int) -> Done:
        return Done(f"{who.name} has {plural(slot, 'wound')}: {slots.band(slot)}", (who.with_wounds(slot),))

    return Gauge("injury", slots.track(who.wounds, NO_NOTES), move)


def _supplies(who: Protagonist) -> Iterator[Gauge]:
    """The gauges for their ammunition, and for a stake that they are making."""
    for name, weapon in _guns(who).items():
        if 0 < (weapon["shots"] or 0) <= _LONGEST_MAGAZINE:
            yield _magazine(who, name, weapon)
    if who.condition.carving:
        carved = min(who.condition.carving, STAKE_ACTIONS - 1)
        yield counter("stake", "Stake", carved, STAKE_ACTIONS, lambda n: _carved(who, n))


def _magazine(who: Protagonist, name: str, weapon: Values) -> Gauge:
    def move(rounds: int) -> Done:
        loaded = who.condition.but(spent=who.condition.spent | {name: weapon["shots"] - rounds})
        return Done(f"{who.name}’s {name} has {plural(rounds, 'round')}", (loaded,))

    return counter(f"rounds/{name}", name, who.rounds(name, weapon) or 0, weapon["shots"], move)


def _carved(who: Protagonist, actions: int) -> Done:
    if actions >= STAKE_ACTIONS:
        return Done(
            f"{who.name} finished a stake", (who.condition.but(carving=0, stakes=who.condition.stakes + 1),)
        )
    said = f"{who.name} has spent {actions} of {STAKE_ACTIONS} actions on a stake"
    return Done(said, (who.condition.but(carving=actions),))


def _actions(board: Board, who: Protagonist, hunts: Hunts) -> Iterator[Action]:
    yield _attacked(board, who)
    if who.wounds:
        yield _heal(who)
    for name, weapon in _guns(who).items():
        yield from _gun_actions(who, name, weapon)
    yield _call_out(board, who)
    yield Action(
        "carve",
        "Work on a stake",
        lambda given: _carved(who, who.condition.carving + 1),
        cost="1 action",
        barred=who.helpless,
        text="A stake takes four actions, in a fitting place.",
        minor=not who.condition.carving,
    )
    look = Action(
        "look",
        "Look for a Stalker",
        lambda given: Done(
            f"{who.name} looked: {'a Stalker in sight is revealed' if given.word == 'found' else 'nothing'}"
        ),
        cost="1 action",
        barred=who.helpless,
        check=turns.LOOK,
        minor=True,
    )
    yield hunts.look(look, who.name)
    unaware = not who.condition.unaware
    turned = Done(f"{who.name} is {'unaware' if unaware else 'Aware'}", (who.condition.but(unaware=unaware),))
    yield Action("awareness", "Make unaware" if unaware else "Make Aware", lambda given: turned, minor=True)


def _attacked(board: Board, who: Protagonist) -> Action:
    def hit(given: Given) -> Done:
        wounds = who.wounds + given.number
        return Done(
            wounding(given, who.band, who.survivor.slots.band(wounds), board.book.rulings),
            (who.with_wounds(wounds),),
        )

    usual = {"dodge": who.survivor.has("dodge"), "car": "no"}
    if car := car_of(board, who.id):
        usual["car"] = "moving" if car.speed else "standing"
    known = {} if who.survivor.has("jink") else {"jink": False}
    return attack(board, (who.id, who.name), attacks.HUMAN, hit, known=known, usual=usual, by_foes=True)


def _cannot_heal(who: Protagonist) -> str:
    if not who.wounds:
        return f"{who.name} has no wounds."
    if who.condition.hurt_in == who.turn:
        return f"{who.name} was injured in this turn, and first rolls to heal at the end of the next."
    if who.condition.healed_in == who.turn:
        return f"{who.name} has already rolled to heal in this turn."
    return ""


def _heal(who: Protagonist) -> Action:
    def do(given: Given) -> Done:
        healed = min(given.number, who.wounds)
        said = f"{who.name} healed {plural(healed, 'slot')}" if healed else f"{who.name} did not heal"
        return Done(said, (who.with_wounds(who.wounds - healed).but(healed_in=who.turn),))

    return Action(
        "heal",
        "Heal",
        do,
        barred=_cannot_heal(who),
        fields=turns.HEAL.inputs[:1],
        check=turns.HEAL,
        inputs=lambda values: {**values, "first-aid": who.survivor.has("first-aid")},
    )


def _gun_actions(who: Protagonist, name: str, weapon: Values) -> Iterator[Action]:
    which = f" {name}" if len(_guns(who)) > 1 else ""
    rounds = who.rounds(name, weapon)
    fired = f"{who.name} fired the {name}" + (", whose dice are missing" if lacks_dice(weapon) else "")
    if rounds != 0:
        yield Action(
            f"fire/{name}",
            f"Fire{which}",
            lambda given: Done(fired, fire(who, name)),
            barred=who.helpless,
            text="Spends a round and marks the gunshot. To roll the dice too, attack from the target’s card.",
        )
    if rounds is not None and rounds < weapon["shots"]:
        loaded = who.condition.but(spent=who.condition.spent | {name: 0})
        yield Action(
            f"reload/{name}",
            f"Reload{which}",
            lambda given: Done(f"{who.name} reloaded the {name}", (loaded,)),
            cost="free" if who.survivor.has("quick-load") else "1 action",
            barred=who.helpless,
        )


def _call_out(board: Board, who: Protagonist) -> Action:
    """The button for a Call Out. Gravebook cannot measure, so its form asks who is in range."""
    dozing = [each for each in protagonists(board) if each.condition.unaware and each.id != who.id]
    roused: list[tuple[str, Token]] = [
        *((each.name, each.condition.but(unaware=False)) for each in dozing),
        *((c.name, c.but(aware=True)) for c in board.all(Cluster) if c.active and not c.aware),
    ]

    def do(given: Given) -> Done:
        heard = tuple(token for _, token in roused if given[token.id])
        if not given.number:
            return Done(f"{who.name} called out, and nothing came", heard)
        arrival = Arrival(id=new_id(), count=given.number, edge=turns.EDGES[given.faces[-1] - 1])
        return Done(f"{who.name} called out, and {arrival.count} will arrive", (*heard, arrival))

    return Action(
        "call-out",
        "Call out",
        do,
        barred=who.helpless,
        fields=tuple(Flag(token.id, name, section='Within 18"') for name, token in roused),
        check=turns.CALL_OUT,
        inputs=lambda values: {},
    )
