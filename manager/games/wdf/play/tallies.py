"""Clues, kills and captures, counted as they happen."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from manager.basics.english import capital, dotted
from manager.basics.errors import Refusal
from manager.fields.compound import Counts
from manager.fields.field import Option
from manager.fields.simple import Choice, Whole
from manager.games.wdf.awards import awards_for
from manager.games.wdf.character import Hero
from manager.games.wdf.monsters import DEEDS, MONSTERS
from manager.games.wdf.play.cast import Cast, Model
from manager.games.wdf.play.hits import lose_host
from manager.games.wdf.rulings import CLUE_XP, SURVIVAL_XP
from manager.games.wdf.worth import monster_xp
from manager.play.tracker import Action, Done, Given
from manager.sheet.blocks import Item, Items

_VERBS = {"kills": "Kill", "captures": "Capture"}
_MOST_SHORTCUTS = 4


def live_xp(cast: Cast, model: Model, hero: Hero) -> Items:
    """The XP that a character has earned so far in this scenario, and where it would leave them."""
    awards = list(awards_for(cast.result(model), cast.board.book, survived=False))
    so_far = sum(award.xp for award in awards)
    total = hero.xp + so_far + (SURVIVAL_XP.value(cast.board.book.rulings) if model.hits else 0)
    reached = [level for level in hero.climb.ahead if level.xp <= total]
    ending = f"{total:,} in all{' if they finish alive' if model.hits else ''}"
    reaching = f": level {reached[-1].number}" if reached else ""
    deeds = capital(", ".join(award.text for award in awards))
    return Items((Item(f"+{so_far:,} XP", dotted(deeds, ending + reaching)),))


def tally_actions(cast: Cast, model: Model) -> Iterator[Action]:
    tally = cast.tally(model)
    clue = Done(f"{model.name} solved a clue", (tally.but(clues=tally.clues + 1),))
    yield Action("clue", "Clue", lambda given: clue, cost=f"+{CLUE_XP.value(cast.board.book.rulings):,}")
    options = cast.board.book.options(MONSTERS.key)
    shortcuts = _shortcuts(cast)
    for deed, verb in _VERBS.items():
        for entry in shortcuts:
            monster = cast.bestiary[entry]
            yield Action(
                f"{verb.lower()}:{entry}",
                f"{verb} {monster['name']}",
                partial(_tally_one, cast, model, deed, entry),
                cost=f"+{monster_xp(monster, cast.board.book.rulings):,}",
                minor=deed == "captures",
            )
    for deed, verb in _VERBS.items() if options else ():
        field = Choice("monster", "Monster", options=options, required=True)
        covered = deed == "kills" and len(shortcuts) == len(options)
        do = partial(_tally_one, cast, model, deed, "")
        yield Action(verb.lower(), f"{verb} a monster", do, fields=(field,), minor=covered)
    yield _correction(cast, model)


def fate_actions(cast: Cast, victim: Model, *, minor: bool) -> Iterator[Action]:
    """The buttons on a monster's card that say who killed or captured it."""
    host = cast.host_of(victim)
    options = tuple(Option(model.id, model.name) for model in cast.heroes if model is not host)
    barred = _out_of_reach(victim, host) if host else ""
    field = Choice("by", "By", options=options, required=True)
    for deed, word in DEEDS.items() if options else ():
        do = partial(_fell_to, cast, victim, deed)
        yield Action(word, f"{capital(word)} by", do, barred=barred, fields=(field,), minor=minor)


def _out_of_reach(visitation: Model, host: Model) -> str:
    return f"{visitation.name} is inside {host.name}. Exorcise it, or bring its host to 0 Hits."


def _shortcuts(cast: Cast) -> list[str]:
    """The kinds of monster that this scenario has met, or all of a small bestiary."""
    if len(cast.bestiary) <= _MOST_SHORTCUTS:
        return list(cast.bestiary)
    placed = (model.monster.entry for model in cast.monsters if model.monster)
    tallied = (entry for model in cast.heroes for deed in DEEDS for entry in cast.result(model)[deed])
    return list(dict.fromkeys((*placed, *tallied)))[:_MOST_SHORTCUTS]


def _tally_one(cast: Cast, model: Model, deed: str, entry: str, given: Given) -> Done:
    """Counts a kill or a capture. Of that kind on the table, the one with the fewest Hits leaves it."""
    entry = entry or given["monster"]
    present = [each for each in cast.monsters if not each.gone]
    alike = [each for each in present if each.monster and each.monster.entry == entry]
    in_the_open = [each for each in alike if not cast.host_of(each)]
    victim = min(in_the_open, key=lambda each: each.hits, default=None)
    if victim is None and alike and (host := cast.host_of(alike[0])):
        raise Refusal(_out_of_reach(alike[0], host))
    return credit(cast, model, deed, entry, victim)


def _fell_to(cast: Cast, victim: Model, deed: str, given: Given) -> Done:
    entry = victim.monster.entry if victim.monster else ""
    return credit(cast, cast.models[given["by"]], deed, entry, victim)


def credit(cast: Cast, model: Model, deed: str, entry: str, victim: Model | None) -> Done:
    """Counts a kill or a capture for this character. Its victim, if it has a card, leaves the fight."""
    tally = cast.tally(model)
    counted = tally.but(**{deed: dict(Counter(tally.deeds(deed)) + Counter([entry]))})
    killers = (model.id,) if deed == "kills" else ()
    if victim is None or victim.monster is None:
        return Done(f"{model.name} {DEEDS[deed]} {cast.bestiary[entry]['name']}", (counted,), killers=killers)
    cast_out = lose_host(cast, victim) if deed == "kills" else Done("")
    fallen = victim.monster.but(fate=DEEDS[deed], host="", last_turn=0)
    return Done(
        f"{model.name} {DEEDS[deed]} {victim.name}{cast_out.said}",
        (counted, fallen, *cast_out.put),
        killers=killers,
    )


def _correction(cast: Cast, model: Model) -> Action:
    result, options = cast.result(model), cast.board.book.options(MONSTERS.key)
    counts = (
        Counts(deed, capital(deed), options=options, noun="monster", default=result[deed]) for deed in DEEDS
    )

    def correct(given: Given) -> Done:
        return Done(f"Corrected {model.name}’s tally", (cast.tally(model).but(**given.values),))

    fields = Whole("clues", "Clues", default=result["clues"]), *counts
    return Action("correct", "Correct the tally", correct, fields=fields, minor=True)
