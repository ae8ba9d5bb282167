"""The Reaper's step: stuns if so ruled, the Locations' effects, the moves, and then nobody is Stunned."""

from collections import Counter
from collections.abc import Iterator, Mapping
from datetime import date
from hashlib import sha256

from manager.basics.english import listed, plural
from manager.games.nomicnecron.conditions import why_not_move
from manager.games.nomicnecron.editions import DEN, TOWER
from manager.games.nomicnecron.events import Move, moved
from manager.games.nomicnecron.figures import DEN_CORPSES, DEN_SHAMBLERS, TOWER_MANA
from manager.games.nomicnecron.realm import Deed, Realm, Standing

NOT_CARRIED_OUT = "The Hourglass did not carry it out."


def turn(realm: Realm, deed: Deed, day: date, moves: Mapping[str, Move]) -> None:
    """Turns the Hourglass. The caller gives the moves, since nothing public may depend on the orders."""
    if realm.rulings["hourglass-stuns"] == "yes":
        deed.report += _stun_the_weaker(realm)
    for who in realm.active:
        if who.location.key in (TOWER, DEN):
            deed.report += _effects(realm, who, deed.event.values["seed"])
    for who in realm.everyone.values():
        if who.id in moves or who.id in realm.orders:
            _move(realm, deed, who, day, moves.get(who.id))
    for who in realm.everyone.values():
        if who.stunned:
            who.stunned = False
            deed.report.append(f"{who.name} is no longer Stunned.")
    realm.orders = {}


def ordered(order: Deed) -> Move:
    """The move that an order asks for."""
    return Move(way=order.event.values["way"], location=order.event.values["location"])


def _stun_the_weaker(realm: Realm) -> Iterator[str]:
    for place, present in realm.company().items():
        if place == TOWER:
            continue
        # Everybody is measured against the strongest, and the strongest against the second.
        strongest = sorted(present, key=lambda who: -who.attack)[:2]
        for who in present:
            rival = next((other for other in strongest if other.stronger_than(who)), None)
            if rival and not who.stunned:
                who.stunned = True
                yield f"{who.name} is Weaker than {rival.name}, and is Stunned."


def _effects(realm: Realm, who: Standing, seed: int) -> Iterator[str]:
    """Applies what the Tower or the Beast's Den does to somebody who is there, and reports it."""
    if who.stunned:
        yield f"{who.name} is Stunned, so {who.location.the} has no effect."
    elif who.location.key == TOWER:
        who.mana.add(realm.figures.tower_mana, realm.reason("from Hourglasses in the Tower", TOWER_MANA.key))
        yield f"{who.name} gained {realm.figures.tower_mana} Mana in the Tower."
    else:
        left = realm.figures.den_corpses
        realm.corpses[DEN].add(left, realm.reason("left by the Beast", DEN_CORPSES.key))
        gained = "a Corpse" if left == 1 else f"{left} Corpses"
        if taken := _feed_the_beast(realm, who, seed):
            lost = listed(f"a {kind}" if count == 1 else plural(count, kind) for kind, count in taken.items())
            yield f"{who.name} lost {lost} to the Beast, and the Den gained {gained}."
        else:
            who.location = realm.places[TOWER]
            yield f"{who.name} had no Shambler and was sent to the Tower, and the Den gained {gained}."


def _feed_the_beast(realm: Realm, who: Standing, seed: int) -> Counter[str]:
    """Takes their Shamblers one at a time, and counts them by name."""
    taken: Counter[str] = Counter()
    for earlier in range(realm.figures.den_shamblers):
        if prey := _prey(who, seed + earlier):
            who.shamblers[prey].add(-1, realm.reason("lost to the Beast", DEN_SHAMBLERS.key))
            taken[prey.title()] += 1
    return taken


def _prey(who: Standing, seed: int) -> str | None:
    """The kind of Shambler that the Beast takes, if they have any. Every Shambler is as likely.

    A hash, unlike `random`, gives the same in every version of Python.
    """
    draw = int.from_bytes(sha256(f"{seed}/{who.id}".encode(errors="replace")).digest()[:8])
    place = draw % (sum(who.counts) or 1)
    for kind, count in who.shamblers.items():
        if place < count.value:
            return kind
        place -= count.value
    return None


def _move(realm: Realm, deed: Deed, who: Standing, day: date, move: Move | None) -> None:
    """Carries out one Necromancer's move if it is legal, and notes what became of their order."""
    if move and not why_not_move(realm, who, move, day):
        who.location = realm.places[move.location]
        deed.moves[who.id] = move
        deed.report.append(f"{who.name} {moved(move.way, who.location)}.")
    elif order := realm.orders.get(who.id):
        reason = why_not_move(realm, who, ordered(order), day) or NOT_CARRIED_OUT
        order.report, order.lapse = [f"It lapsed. {reason}"], reason
        deed.lapsed.append(f"{who.name}’s order lapsed. {reason}")
        return
    elif move:
        deed.lapsed.append(f"{who.name}’s move lapsed. {why_not_move(realm, who, move, day)}")
    if order := realm.orders.get(who.id):
        order.report = ["The Hourglass carried it out."]
