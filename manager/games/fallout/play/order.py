"""The turn order. The rules have no initiative, so the GM sets it."""

from collections.abc import Iterator
from math import inf

from manager.basics import limits
from manager.basics.english import listed
from manager.fields.simple import Whole
from manager.games.fallout.play.combatant import Combatant
from manager.games.fallout.play.fight import Fight
from manager.play.board import NEXT_TURN
from manager.play.tracker import Action, Done, Given, Group
from manager.sheet.blocks import Notes

_KEY = "N"


def groups(fight: Fight) -> Iterator[Group]:
    """The heading that says whose turn it is, once there is an order."""
    if not fight.order.fighters or not fight.living:
        return
    later = fight.waiting[1:]
    then = f"Then {listed(who.name for who in later)}." if later else "Then the round ends."
    dropped = Done("Dropped the turn order", drop=(fight.order,))
    yield Group(
        f"{fight.waiting[0].name}’s turn" if fight.waiting else "Everybody has had a turn",
        actions=(
            _go_on(fight),
            _set(fight, "Change the order"),
            Action("drop-order", "Play without an order", lambda given: dropped, minor=True),
        ),
        blocks=(Notes(then),),
    )


def first_setting(fight: Fight) -> tuple[Action, ...]:
    return () if fight.order.fighters or not fight.living else (_set(fight, "Set the turn order"),)


def _set(fight: Fight, label: str) -> Action:
    def place(who: Combatant) -> str:
        return f"place-{who.id}"

    def arrange(given: Given) -> Done:
        ranked = sorted(fight.in_order, key=lambda who: given[place(who)] or inf)
        order = fight.order.but(fighters=tuple(who.id for who in ranked))
        return Done(f"The turn order is {listed(who.name for who in ranked)}", (order,))

    known = {who: number for number, who in enumerate(fight.order.fighters, 1)}
    fields = tuple(
        Whole(place(who), who.name, default=known.get(who.id), minimum=1, maximum=limits.COUNT)
        for who in fight.in_order
    )
    text = "Number them from 1, who goes first. Anybody with no number goes last, as do latecomers."
    return Action("set-order", label, arrange, text=text, fields=fields)


def _go_on(fight: Fight) -> Action:
    """Ends the turn of whoever has it. After the last of them, it is the move that begins a round."""
    if len(fight.waiting) > 1:
        now, following = fight.waiting[:2]
        key, done = "end-turn", Done(f"{following.name}’s turn began", (now.turn.but(ended=True),))
    else:
        said = f"Began round {fight.round + 1}, with {fight.in_order[0].name}’s turn"
        key, done = NEXT_TURN, Done(said, drop=tuple(who.turn for who in fight.everybody))
    return Action(key, f"End turn ({_KEY})", lambda given: done, shortcut=_KEY)
