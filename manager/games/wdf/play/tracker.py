"""The cards of a When Darkness Falls scenario."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from manager.basics.english import capital, counted, dotted, plural
from manager.fields.field import Values
from manager.fields.simple import Choice, Flag, Whole
from manager.games.wdf.character import Hero
from manager.games.wdf.editions import SCORES
from manager.games.wdf.monsters import DEEDS, MONSTERS
from manager.games.wdf.play import attacks, hits, possession, sharing, tallies
from manager.games.wdf.play.cast import Cast, Model
from manager.games.wdf.play.tokens import Harm, Monster
from manager.games.wdf.sheet import HeroSheet
from manager.games.wdf.worth import monster_xp
from manager.journal.entries import new_id
from manager.play.board import Board
from manager.play.tracker import Action, Done, Given, Group, Piece, Reminder, Scene, Tracker, removal
from manager.rules.bestiary import PICTURE, skill_line
from manager.sheet.blocks import Block, Items, Notes

_MOST_AT_ONCE = 20


class WdfTracker(Tracker):
    def scene(self, board: Board) -> Scene:
        cast = Cast(board)
        heroes = tuple(_hero(cast, model, model.hero) for model in cast.heroes if model.hero)
        in_order = sorted(cast.monsters, key=lambda model: model.gone)
        monsters = tuple(_monster(cast, model, model.monster) for model in in_order if model.monster)
        empty = (
            "Set out a monster to track its Hits, or to let it possess somebody."
            if cast.bestiary
            else "Add monsters in the Bestiary view, and they can be tallied here."
        )
        groups = Group("Characters", heroes), Group("Monsters", monsters, actions=_set_out(cast), empty=empty)
        return Scene(groups, (*_due(cast), *possession.due(cast)))

    def results(self, board: Board) -> Mapping[str, Values]:
        cast = Cast(board)
        return {model.id: cast.result(model) for model in cast.heroes}

    def loose_ends(self, board: Board) -> tuple[str, ...]:
        return tuple(possession.loose_ends(Cast(board)))

    def bring_on(self, board: Board, creature: str, count: int) -> Done:
        return _setting_out(Cast(board), creature, count, visitation=False)

    def next_turn(self, board: Board) -> Done:
        return possession.end_turn(Cast(board))


def _scores(model: Model) -> Notes:
    shown = {**model.scores, "hits": model.hits}
    return Notes(dotted(*(f"{label} {shown[key]}" for key, label in SCORES.items())))


def _brief(model: Model) -> str:
    """Short enough that a row shows every score. Its track has the Hits."""
    return dotted(*(f"{label[:3]} {model.scores[key]}" for key, label in SCORES.items() if key != "hits"))


def _possessed(cast: Cast, model: Model) -> tuple[Block, ...]:
    guest = cast.guest_of(model)
    return (Items(possession.whose_figures(cast, model, guest)),) if guest else ()


def _tags(cast: Cast, model: Model) -> tuple[str, ...]:
    tags = {"Possessed": cast.guest_of(model), "No Hits left": not model.hits}
    return tuple(tag for tag, applies in tags.items() if applies)


def _hero(cast: Cast, model: Model, hero: Hero) -> Piece:
    sheet = HeroSheet(hero)
    actions = (
        *attacks.attack_actions(cast, model),
        *possession.exorcisms(cast, model),
        *tallies.tally_actions(cast, model),
        *sharing.take_back_actions(cast, model),
    )
    return Piece(
        model.id,
        model.name,
        note=sheet.subtitle if cast.guest_of(model) else sheet.summary,
        tags=_tags(cast, model),
        out=not model.hits,
        gauges=hits.gauges(cast, model),
        brief=_brief(model),
        blocks=(_scores(model), *_possessed(cast, model), tallies.live_xp(cast, model, hero)),
        actions=(*actions, *hits.hit_actions(cast, model)),
    )


def _monster(cast: Cast, model: Model, token: Monster) -> Piece:
    entry = cast.entry_of(model)
    note = f"{monster_xp(entry, cast.board.book.rulings):,} XP"
    card = Piece(model.id, model.name, note=note, picture=entry[PICTURE.key])
    remove = removal(f"Took {model.name} off the table", token, Harm(id=token.id))
    remove = replace(remove, label="Take off the table")
    if model.gone:
        credit = tallies.fate_actions(cast, model, minor=True) if token.fate == "banished" else ()
        return replace(card, tags=(capital(token.fate),), out=True, actions=(*credit, remove))

    host = cast.host_of(model)
    actions = (
        *attacks.attack_actions(cast, model),
        *possession.visitation_actions(cast, model, token),
        *tallies.fate_actions(cast, model, minor=bool(host)),
        *sharing.share_actions(cast, model, token),
    )
    if host:
        blocks = _scores(host), Items(possession.whose_figures(cast, host, model))
        return replace(card, tags=("In a host",), blocks=blocks, actions=(*actions, remove))
    return replace(
        card,
        tags=(*_visitation_tags(token), *_tags(cast, model)),
        gauges=hits.gauges(cast, model),
        brief=_brief(model),
        blocks=(_scores(model), *skill_line(entry), *_possessed(cast, model)),
        actions=(*actions, *hits.hit_actions(cast, model), remove),
    )


def _visitation_tags(token: Monster) -> tuple[str, ...]:
    if token.last_turn:
        return ("Needs a host",)
    return ("Visitation",) if token.visitation else ()


def _setting_out(cast: Cast, entry: str, count: int, *, visitation: bool) -> Done:
    last = max((token.number for token in cast.board.all(Monster) if token.entry == entry), default=0)
    first = Monster(entry=entry, visitation=visitation)
    tokens = tuple(first.but(id=new_id(), number=last + 1 + n) for n in range(count))
    return Done(f"Set out {counted(cast.bestiary[entry]['name'], count)}", tokens)


def _set_out(cast: Cast) -> tuple[Action, ...]:
    def set_out(given: Given) -> Done:
        return _setting_out(cast, given["monster"], given["count"], visitation=given["visitation"])

    fields = (
        Choice("monster", "Monster", options=cast.board.book.options(MONSTERS.key), required=True),
        Whole("count", "How many", default=1, minimum=1, maximum=_MOST_AT_ONCE),
        Flag("visitation", "It is a Visitation", help="Its card offers possession."),
    )
    return (Action("set-out", "Set out a monster", set_out, fields=fields),) if cast.bestiary else ()


def _due(cast: Cast) -> Iterator[Reminder]:
    for model in cast.monsters if cast.heroes else ():
        in_the_open = not model.gone and not cast.host_of(model)
        if in_the_open and not model.hits:
            yield Reminder(f"{model.name} has no Hits left. Who killed it?", model.id, "killed")
    for model in cast.heroes:
        tally = cast.tally(model)
        lost = sum(
            n for deed in DEEDS for entry, n in tally.deeds(deed).items() if entry not in cast.bestiary
        )
        if lost:
            text = f"{model.name}’s tally has {plural(lost, 'monster')} no longer in the bestiary."
            yield Reminder(text, model.id, "correct")


TRACKER = WdfTracker()
