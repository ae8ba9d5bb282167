"""Moving, running, stances and cover."""

from manager.basics.english import plural
from manager.basics.errors import Refusal
from manager.fields.simple import Whole
from manager.games.fallout import formulas
from manager.games.fallout.editions import STANDING, Stance
from manager.games.fallout.play.combatant import Combatant
from manager.play.tracker import Action, Done, Given

_BUTTON_AND_DEED = {
    "standing": ("Stand", "stood up"),
    "crouching": ("Crouch", "crouched"),
    "prone": ("Go prone", "went prone"),
}


def actions(who: Combatant) -> tuple[Action, ...]:
    return (
        _travel(who, running=False),
        _travel(who, running=True),
        *(_change_stance(who, stance) for stance in who.edition.stances if stance is not who.stance),
        _get_up(who),
        _take_cover(who) if who.token.cover is None else _leave_cover(who),
    )


def knock_down(who: Combatant) -> Action:
    return Action(
        "knock-down",
        "Knock down",
        lambda given: Done(f"{who.name} was knocked down", (who.token.but(knocked_down=True),)),
        barred=f"{who.name} is already knocked down." if who.token.knocked_down else "",
        minor=True,
    )


def _travel(who: Combatant, *, running: bool) -> Action:
    # A run in several legs is priced as one, so that no half hex is lost to rounding.
    earlier = who.turn.hexes_run if running else 0
    paid = formulas.ap_to_cover(who.edition, earlier, who.stance, running=running)
    purse = who.ap + who.bonus_move
    reach = formulas.hexes_covered(who.edition, paid + purse, who.stance, running=running) - earlier
    barred = who.cannot_act() or (_cannot_run(who) if running else "")
    if not barred and reach < 1:
        barred = f"Too few AP: a hex costs {who.stance.ap_a_hex}, and {who.name} has {purse}."

    def go(given: Given) -> Done:
        hexes = plural(given["hexes"], "hex", "hexes")
        cost = formulas.ap_to_cover(who.edition, earlier + given["hexes"], who.stance, running=running) - paid
        if cost > purse and not barred:
            raise Refusal(
                f"Too few AP: {hexes} would cost {cost}, and {who.name} has {purse}.", field="hexes"
            )
        turn = who.pay_to_move(cost)
        if running:
            turn = turn.but(hexes_run=earlier + given["hexes"])
        left = "" if who.token.cover is None else "left cover and "
        said = f"{who.name} {left}{'ran' if running else 'moved'} {hexes} for {cost} AP"
        return Done(said, (turn, who.token.but(cover=None)))

    field = Whole(
        "hexes", "Hexes", default=1, minimum=1, maximum=999, help=f"Up to {reach}, with the AP left."
    )
    if running:
        price = f"{who.edition.run.ap} AP/{who.edition.run.hexes} hexes"
        text = "Whoever runs gives up shooting this turn."
        return Action("run", "Run", go, cost=price, barred=barred, text=text, fields=(field,))
    return Action("move", "Move", go, cost=f"{who.stance.ap_a_hex} AP/hex", barred=barred, fields=(field,))


def _cannot_run(who: Combatant) -> str:
    if who.stance.key != STANDING:
        return formulas.ONLY_STANDING_RUN
    return "A run cannot share a turn with a ranged attack." if who.turn.fired else ""


def _change_stance(who: Combatant, stance: Stance) -> Action:
    cost = formulas.stance_cost(who.edition, who.stance, stance)
    label, did = _BUTTON_AND_DEED[stance.key]
    return Action(
        stance.key,
        label,
        lambda given: Done(f"{who.name} {did}", (who.pay(cost), who.token.but(stance=stance.key))),
        cost=f"{cost} AP",
        barred=who.cannot_pay(cost),
    )


def _get_up(who: Combatant) -> Action:
    cost = who.edition.costs.get_up
    needless = "" if who.token.knocked_down else f"{who.name} is not knocked down."
    return Action(
        "get-up",
        "Get up",
        lambda given: Done(f"{who.name} got up", (who.pay(cost), who.token.but(knocked_down=False))),
        cost=f"{cost} AP",
        barred=needless or who.cannot_act(lying=True) or who.cannot_afford(cost),
        text=f"Back to {who.stance.key}.",
    )


def _take_cover(who: Combatant) -> Action:
    def take(given: Given) -> Done:
        said = f"{who.name} took cover, for +{given['bonus']} AC"
        return Done(said, (who.pay(who.edition.costs.cover), who.token.but(cover=given["bonus"])))

    return Action(
        "take-cover",
        "Take cover",
        take,
        cost=f"{who.edition.costs.cover} AP",
        barred=who.cannot_pay(who.edition.costs.cover),
        text="The object’s bonus adds to Armour Class. No attack can be made from cover.",
        fields=(Whole("bonus", "Cover bonus", maximum=999, required=True),),
    )


def _leave_cover(who: Combatant) -> Action:
    left = Done(f"{who.name} left cover", (who.pay(0), who.token.but(cover=None)))
    return Action("leave-cover", "Leave cover", lambda given: left, cost="free", barred=who.cannot_act())
