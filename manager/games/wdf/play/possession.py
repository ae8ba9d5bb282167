"""A Visitation's way into a host, and its ways out."""

from collections.abc import Iterator
from functools import partial

from manager.basics.english import dotted, listed, plural
from manager.basics.names import slug
from manager.fields.field import Option, Values
from manager.fields.simple import Choice
from manager.games.wdf.character import Hero
from manager.games.wdf.checks import DISTANCE, EXORCISE, POSSESS, WILLING
from manager.games.wdf.play.cast import Cast, Model
from manager.games.wdf.play.hits import set_hits
from manager.games.wdf.play.tokens import Monster
from manager.games.wdf.rulings import EXORCISM_HITS
from manager.play.tracker import Action, Done, Given, Reminder
from manager.rules.bestiary import skills_in_words
from manager.sheet.blocks import Item

_REMAINS = Choice(
    "outcome",
    "Its test",
    options=(Option("passed", "Passed: it remains"), Option("failed", "Failed: it is banished")),
    default="passed",
)


def whose_figures(cast: Cast, host: Model, guest: Model) -> tuple[Item, ...]:
    """The rule for a Visitation in a host, and the skills and powers that it brings."""
    entry = cast.entry_of(guest)
    rule = Item(
        f"{guest.name} is inside {host.name}",
        "The host’s scores apply. Only the Visitation’s own skills, powers and spells do, "
        "and it takes no test to remain in our world.",
    )
    own = dotted(skills_in_words(entry), entry["notes"])
    return rule, Item("Its own skills and powers", own or "None are entered in the Bestiary view.")


def loose_ends(cast: Cast) -> Iterator[str]:
    for hero in cast.heroes:
        if guest := cast.guest_of(hero):
            yield f"{hero.name} is still possessed by {guest.name}, which the result does not record."


def banished(token: Monster) -> Monster:
    return token.but(fate="banished", host="", last_turn=0)


def visitation_actions(cast: Cast, model: Model, token: Monster) -> Iterator[Action]:
    """The buttons to possess and to banish. Any monster has them: the bestiary does not mark Visitations."""
    others = (other for other in cast.models.values() if other is not model)
    hosts = tuple(Option(other.id, other.name) for other in others if _can_be_a_host(cast, other))
    inside = cast.host_of(model)

    def inputs(values: Values) -> Values:
        host = cast.models[values["host"]].scores["intelligence"]
        return {"visitation": model.scores["intelligence"], "host": host, "willing": values["willing"]}

    def possess(given: Given) -> Done:
        host = cast.models[given["host"]]
        if given.word == "possessed":
            entered = token.but(visitation=True, host=host.id, last_turn=0)
            return Done(f"{model.name} possessed {host.name}", (entered,))
        if given.word == "banished":
            return Done(f"{host.name} resisted, and {model.name} was banished", (banished(token),))
        return Done(f"{model.name} failed to possess {host.name}")

    if hosts:
        yield Action(
            "possess",
            "Possess",
            possess,
            barred=f"{model.name} is already inside {inside.name}." if inside else "",
            text="A hostile host rolls against it, and banishes it on a tie or better.",
            fields=(Choice("host", "Host", options=hosts, required=True), WILLING),
            check=POSSESS,
            inputs=inputs,
            minor=bool(inside) or not token.visitation,
        )
    if token.visitation and not inside:
        text = "Outside a host, it takes its usual test to remain in our world. That is in your rule book."
        yield Action(
            "remain", "Test to remain", partial(_tested, cast, model, token), text=text, fields=(_REMAINS,)
        )
    if token.visitation:
        gone = Done(f"{model.name} was banished", (banished(token),))
        yield Action("banish", "Banish it", lambda given: gone, minor=True)
    else:
        marked = Done(f"{model.name} is a Visitation", (token.but(visitation=True),))
        yield Action("visitation", "It is a Visitation", lambda given: marked, minor=True)


def _tested(cast: Cast, model: Model, token: Monster, given: Given) -> Done:
    if given[_REMAINS.key] == "failed":
        return Done(f"{model.name} failed its test to remain, and was banished", (banished(token),))
    return Done(f"{model.name} remains in our world", (token.but(stayed_in=cast.board.turn),))


def _must_test(cast: Cast, model: Model) -> bool:
    """Whether a Visitation must still test to remain in this turn. One that is seeking a host need not."""
    token = model.monster
    if token is None or not token.visitation or token.last_turn:
        return False
    return model.standing and not cast.host_of(model) and token.stayed_in != cast.board.turn


def exorcisms(cast: Cast, exorcist: Model) -> Iterator[Action]:
    for host in cast.models.values():
        guest = None if host is exorcist else cast.guest_of(host)
        if guest and guest.monster:
            yield _exorcism(cast, exorcist, host, guest, guest.monster)


def seeking(cast: Cast) -> Iterator[tuple[Model, Monster]]:
    """The Visitations whose hosts have fallen."""
    for model in cast.monsters:
        token = None if model.gone else model.monster
        if token and token.last_turn:
            yield model, token


def due(cast: Cast) -> Iterator[Reminder]:
    for model, token in seeking(cast):
        by = "this turn" if token.last_turn <= cast.board.turn else "by the end of next turn"
        can_try = any(action.key == "possess" for action in visitation_actions(cast, model, token))
        yield Reminder(
            f"{model.name} must possess a new host {by}, or be banished.",
            model.id,
            "possess" if can_try else "",
        )
    for model in cast.monsters:
        if _must_test(cast, model):
            yield Reminder(
                f"{model.name} has no host, and must test to remain in our world.", model.id, "remain"
            )


def end_turn(cast: Cast) -> Done:
    late = [(model, token) for model, token in seeking(cast) if token.last_turn <= cast.board.turn]
    if not late:
        return Done("")
    names = listed(model.name for model, _ in late)
    said = f"{names} found no host, and {'were' if len(late) > 1 else 'was'} banished"
    return Done(said, tuple(banished(token) for _, token in late))


def _can_be_a_host(cast: Cast, model: Model) -> bool:
    return model.standing and not cast.guest_of(model) and not cast.host_of(model)


def _exorcism(cast: Cast, exorcist: Model, host: Model, guest: Model, token: Monster) -> Action:
    hits = EXORCISM_HITS.value(cast.board.book.rulings)

    def exorcise(given: Given) -> Done:
        cost = set_hits(cast, host, max(0, host.hits - hits))
        if given.word == "failed":
            return Done(f"{exorcist.name}’s exorcism failed. {cost.said}", cost.put)
        harm = tuple(put for put in cost.put if put.id != token.id)
        said = f"{exorcist.name} banished {guest.name} from {host.name}, who lost {plural(hits, 'Hit')}"
        return Done(said, (*harm, banished(token)))

    barred = _cannot_exorcise(cast, exorcist)
    return Action(
        f"exorcise:{host.id}",
        f"Exorcise {host.name}",
        exorcise,
        barred=barred,
        text=f"The host loses {plural(hits, 'Hit')}, whether it works or not.",
        fields=(DISTANCE,),
        check=EXORCISE,
        inputs=lambda values: {"host": host.scores["intelligence"], "distance": values["distance"]},
        minor=bool(barred),
    )


def _cannot_exorcise(cast: Cast, model: Model) -> str:
    if not model.hits:
        return f"{model.name} has no Hits left."
    if cast.guest_of(model):
        return f"{model.name} is possessed, and cannot use their own skills or spells."
    if model.hero and _has_the_means(model.hero):
        return ""
    return f"{model.name} has neither Turn nor Remove Curse."


def _has_the_means(hero: Hero) -> bool:
    """Whether they have Turn or Remove Curse. The player may have written it among spells or equipment."""
    has_a_skill = hero.skills["turn"] > 0 or hero.skills["remove-curse"] > 0
    return has_a_skill or "remove-curse" in slug(f"{hero.values['spells']} {hero.values['equipment']}")
