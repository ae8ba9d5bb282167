"""The bestiary, and what each monster is worth."""

from dataclasses import replace
from functools import partial

from manager.basics import limits
from manager.basics.english import dotted, listed, plural
from manager.basics.names import name_key
from manager.fields.field import Values
from manager.fields.simple import Text, Whole
from manager.games.wdf.editions import SCORES
from manager.games.wdf.skills import skill_options
from manager.games.wdf.worth import OWN_XP, monster_xp, xp_working
from manager.rules.bestiary import PICTURE, SKILLS, skill_blocks
from manager.rules.catalogues import Catalogue, ReadOnlyCampaign
from manager.rules.common import NAME
from manager.rules.in_force.book import Book
from manager.sheet.blocks import Band, Block, Figure, Figures, Notes, On, Track

DEEDS = {"kills": "killed", "captures": "captured"}
SHARED_KILLS = "shared-kills"
SPELLINGS = {
    "attack": ("att", "atk"),
    "intelligence": ("int",),
    "hits": ("hp",),
    "armour": ("armor", "arm"),
    "defence": ("defense", "def"),
}
SCORE_FIELDS = tuple(Whole(key, SCORES[key], required=True, aliases=SPELLINGS[key]) for key in SCORES)

_MOST_BOXES = 30
_MOST_GAMES_NAMED = 10


def hit_boxes(hits: int, on: On) -> Track:
    """One box for each Hit, as far as a row can hold them."""
    hint = f"the first {_MOST_BOXES} of {hits:,}" if hits > _MOST_BOXES else ""
    return Track((Band("", max(1, min(hits, _MOST_BOXES))),), first=1, title="Hits", hint=hint, on=on)


def _describe(values: Values, book: Book) -> tuple[Block, ...]:
    return (
        Figures(tuple(Figure(label, str(values[key])) for key, label in SCORES.items())),
        Notes(xp_working(values, book.rulings), title="Killed or captured"),
        hit_boxes(values["hits"], On.PAPER),
        *skill_blocks(values, partial(_skill_text, book)),
        *((Notes(values["notes"], title="Notes"),) if values["notes"] else ()),
    )


def _skill_text(book: Book, name: str) -> str:
    """What the campaign says of the characters' skill of this name, if there is one."""
    return next((skill.text for skill in skill_options(book) if name_key(skill.label) == name_key(name)), "")


def _summary(values: Values, book: Book) -> str:
    xp = f"{monster_xp(values, book.rulings):,} XP"
    return dotted(xp, f"Attack {values['attack']}", plural(values["hits"], "Hit"))


def _worked_out(values: Values, book: Book) -> Values:
    scores = {key: values.get(key) for key in SCORES}
    return {} if None in scores.values() else {OWN_XP: monster_xp(scores, book.rulings)}


def _in_use(item: str, campaign: ReadOnlyCampaign) -> str:
    games = [
        f"game {game.number} ({game.title})" if game.title else f"game {game.number}"
        for game in campaign.games
        if any(_met(result, item) for who, result in game.results.items() if who in campaign.characters)
    ]
    if len(games) > _MOST_GAMES_NAMED:
        games[_MOST_GAMES_NAMED:] = [f"{len(games) - _MOST_GAMES_NAMED} more"]
    name = campaign.book.items[MONSTERS.key][item]["name"]
    return f"{name} cannot be removed: it was killed or captured in {listed(games)}." if games else ""


def met_in(result: Values, *deeds: str) -> set[str]:
    """The ids of the monsters that a stored result names under these keys, whatever shape it is in."""
    met: set[str] = set()
    for named in map(result.get, deeds):
        if isinstance(named, dict):
            met.update(named)
        elif isinstance(named, list):
            met.update(str(share.get("item")) for share in named if isinstance(share, dict))
    return met


def _met(result: Values, monster: str) -> bool:
    return monster in met_in(result, *DEEDS, SHARED_KILLS)


MONSTERS = Catalogue(
    "monsters",
    "monster",
    "Monsters",
    (
        replace(NAME, aliases=("monster", "creature", "monster name")),
        *SCORE_FIELDS,
        Whole(
            OWN_XP,
            "XP of its own",
            maximum=limits.POINTS,
            aliases=("own xp",),
            help="Leave it empty, and the formula works it out.",
        ),
        SKILLS,
        Text("notes", "Notes", multiline=True, aliases=("note", "powers")),
        PICTURE,
    ),
    view="bestiary",
    dated=True,
    previewed=False,
    text="Enter a monster’s five scores from your rule book, and its XP is worked out for you.",
    describe=_describe,
    summary=_summary,
    facts=lambda values, book: {"XP": f"{monster_xp(values, book.rulings):,}"},
    working=lambda values, book: xp_working(values, book.rulings),
    worked_out=_worked_out,
    in_use=_in_use,
)
