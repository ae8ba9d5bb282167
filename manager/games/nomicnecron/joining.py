"""How a newcomer starts: with what was entered for them, or else with the mean of the active."""

from collections.abc import Iterable

from manager.basics import limits
from manager.basics.english import listed, plural
from manager.games.nomicnecron.editions import SHAMBLERS, TOWER
from manager.games.nomicnecron.realm import Realm, Remark, RunningTotal, Standing
from manager.rules.career import Career, Status

_GIVEN, _AID = "on joining", "newcomer’s aid: the mean of the active"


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


def welcome(realm: Realm, careers: Iterable[Career]) -> None:
    """Adds those who join one after another, with no action between them."""
    peers = _Peers(realm.active)
    for career in careers:
        who = realm.everyone[career.id] = _newcomer(realm, career, peers)
        if aid := _aid(career, who):
            text = f"joined with a newcomer’s aid of {aid}, the mean of the active"
            realm.notes.append(Remark(who.id, len(realm.log), text))
        if who.active:
            peers.include(who)


def _newcomer(realm: Realm, career: Career, peers: _Peers) -> Standing:
    values, place = career.values, realm.place(career.values["location"])
    counts = zip(SHAMBLERS, values["cohort"] or (0, None, 0), strict=True)
    return Standing(
        career.id,
        career.name,
        peers.start(values["mana"], peers.mana, limits.POINTS),
        RunningTotal(values["knowledge"], _GIVEN),
        {kind: peers.start(count, peers.zombies, limits.COUNT) for kind, count in counts},
        realm.places[TOWER] if realm.is_closed(place, realm.today) else place,
        values["stunned"],
        Status(values["status"]),
    )


def _aid(career: Career, who: Standing) -> str:
    """What they were given as aid, in words. It is empty if they got none."""
    mana = who.mana.value if career.values["mana"] is None else 0
    zombies = who.shamblers["zombie"].value if career.values["cohort"] is None else 0
    given = (f"{mana:,} Mana" if mana else "", plural(zombies, "Zombie") if zombies else "")
    return listed(filter(None, given))
