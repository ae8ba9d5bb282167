"""From joinings and actions to the realm. An illegal action is held."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import date

from manager.basics import limits
from manager.basics.english import plural
from manager.fields.field import Values
from manager.games.nomicnecron import conditions, hourglass
from manager.games.nomicnecron.editions import SHAMBLERS, TOWER
from manager.games.nomicnecron.events import KINDS, Move, moves_of
from manager.games.nomicnecron.realm import Deed, Realm, RunningTotal, Standing
from manager.games.nomicnecron.reanimation import reanimate
from manager.games.nomicnecron.rulings import FIRST_ACTION
from manager.games.nomicnecron.sequence import in_sequence, moment_of
from manager.rules.book import Book
from manager.rules.career import Career, Event

MovesFor = Callable[[Realm, Event], Mapping[str, Move]]
"""The moves for an Hourglass to try, given the realm just before it."""

_KINDS = {kind.key: kind for kind in KINDS}
_DONE_BY_NOBODY = ("hourglass", "corpses", "day")
_GIVEN, _AID = "on joining", "newcomer’s aid: the mean of the active"


def replay_realm(
    careers: Sequence[Career],
    events: Sequence[Event],
    book: Book,
    moves_for: MovesFor = lambda realm, event: moves_of(event.values),
) -> Realm:
    known = {career.id for career in careers}
    events = [event for event in events if event.character is None or event.character in known]
    realm = Realm(book.rulings, _day_zero(events, book))
    joining: list[Career] = []
    for happening in in_sequence(careers, events):
        if isinstance(happening, Career):
            joining.append(happening)
            continue
        if joining:
            _welcome(realm, joining)
            joining = []
        deed = Deed(happening, moment_of(happening), _KINDS[happening.kind].describe(happening.values, book))
        deed.held = _why_not(realm, deed)
        realm.log.append(deed)
        if deed.at and happening.kind != "day":
            realm.latest = max(deed.at, realm.latest or deed.at)
        if not deed.held:
            _take(realm, deed, moves_for)
    _welcome(realm, joining)
    for deed in realm.log:
        if deed.new_day and not deed.held:
            deed.report += realm.reach(deed.new_day)
    return realm


def _day_zero(events: Sequence[Event], book: Book) -> date | None:
    ruled = book.rulings["battlefield-day-zero"]
    if ruled != FIRST_ACTION:
        return date.fromisoformat(ruled)
    starts = (moment_of(event) for event in events if not event.secret and event.kind != "order")
    return min((at.date() for at in starts if at), default=None)


class _Peers:
    """The active Necromancers' totals, for a newcomer's aid. They are kept, not summed for each newcomer."""

    def __init__(self, active: Iterable[Standing]) -> None:
        self.count = self.mana = self.zombies = 0
        for who in active:
            self.include(who)

    def include(self, who: Standing) -> None:
        self.count += 1
        self.mana += who.mana.value
        self.zombies += who.shamblers["zombie"].value

    def start(self, given: int | None, total: int, most: int) -> RunningTotal:
        """A newcomer's first figure: the one that was given, or else the mean of this total."""
        if given is not None or not self.count:
            return RunningTotal(given or 0, _GIVEN, most)
        return RunningTotal(total // self.count, _AID, most)


def _welcome(realm: Realm, careers: Iterable[Career]) -> None:
    """Adds those who join one after another, with no action between them."""
    peers = _Peers(realm.active)
    for career in careers:
        who = realm.everyone[career.id] = _newcomer(realm, career, peers)
        if who.active:
            peers.include(who)


def _newcomer(realm: Realm, career: Career, peers: _Peers) -> Standing:
    values, place = career.values, realm.places[career.values["location"]]
    counts = zip(SHAMBLERS, values["cohort"] or (0, None, 0), strict=True)
    return Standing(
        career.id,
        career.name,
        peers.start(values["mana"], peers.mana, limits.POINTS),
        RunningTotal(values["knowledge"], _GIVEN),
        {kind: peers.start(count, peers.zombies, limits.COUNT) for kind, count in counts},
        realm.places[TOWER] if realm.is_closed(place, realm.today) else place,
        values["stunned"],
        values["status"] == "active",
    )


def _why_not(realm: Realm, deed: Deed) -> str:
    """Why a deed is held, or nothing if it is legal."""
    event = deed.event
    who = realm.everyone.get(event.character or "")
    wrong_doer = who is not None if event.kind in _DONE_BY_NOBODY else who is None
    wrongly_secret = event.secret and event.kind != "order"
    if wrong_doer or wrongly_secret:
        return "It is not recorded as an action of its kind must be."
    day = deed.at.date() if deed.at else realm.today
    if event.kind == "figures":
        return conditions.why_not_adjust(realm, event.values, day)
    return _why_not_by(realm, who, deed, day) if who and day else ""


def _why_not_by(realm: Realm, who: Standing, deed: Deed, day: date) -> str:
    values = deed.event.values
    match deed.event.kind:
        case "order" | "move":
            return conditions.why_not_move(realm, who, hourglass.ordered(deed), day)
        case "reanimate":
            return (
                conditions.why_not_reanimate(realm, who, day)
                or (conditions.why_not_nudge(realm, who, day) if values["nudge"] else "")
                or (conditions.why_not_ghoul(realm, who, day) if values["ghoul"] else "")
            )
        case "study":
            return conditions.why_not_study(realm, who, day)
        case "restock":
            return conditions.why_not_restock(realm, who, realm.places[values["location"]], day)
    return ""


def _take(realm: Realm, deed: Deed, moves_for: MovesFor) -> None:
    """Applies a legal deed to the realm."""
    event, values = deed.event, deed.event.values
    if deed.at and event.kind not in ("order", "day"):
        realm.clock = deed.at
        deed.report += realm.reach(deed.at.date())
    if event.character:
        _take_by(realm, realm.everyone[event.character], deed)
    elif event.kind == "corpses":
        realm.corpses[values["location"]].set(values["corpses"], values["reason"])
    elif event.kind == "hourglass" and deed.at:
        hourglass.turn(realm, deed, deed.at.date(), moves_for(realm, event))


def _take_by(realm: Realm, who: Standing, deed: Deed) -> None:
    kind, values = deed.event.kind, deed.event.values
    if kind in ("order", "move") and (earlier := realm.orders.pop(who.id, None)):
        # After a merge, the order that is replayed second can be the older one.
        if kind == "order" and earlier.event.values["at"] > values["at"]:
            earlier, deed = deed, earlier
        earlier.report = ["A later order replaced it."]
    match kind:
        case "order":
            realm.orders[who.id] = deed
            deed.report = ["It waits for the Hourglass."]
        case "move":
            who.location = realm.places[values["location"]]
        case "reanimate" if deed.at:
            deed.text = reanimate(realm, who, deed.at.date(), values)
        case "study":
            who.mana.add(-realm.edition.study_mana, "spent on study")
            who.knowledge.add(realm.edition.study_knowledge, "studied in the Library")
        case "restock" if deed.at:
            place = realm.places[values["location"]]
            realm.corpses[place.key].add(place.restock, "restocked")
            realm.restocked[place.key] = deed.at.date()
            deed.text += f" with {plural(place.restock, 'Corpse')}"
        case "stun":
            who.stunned = True
        case "idle" | "return":
            who.active = kind == "return"
        case "status":
            who.active = values["status"] == "active"
        case "figures":
            _adjust(realm, who, values)


def _adjust(realm: Realm, who: Standing, values: Values) -> None:
    totals = {"mana": who.mana, "knowledge": who.knowledge} | {f"{k}s": t for k, t in who.shamblers.items()}
    for key, total in totals.items():
        if values[key] is not None:
            total.set(values[key], values["reason"])
    if values["location"]:
        who.location = realm.places[values["location"]]
    if values["stunned"]:
        who.stunned = values["stunned"] == "yes"
