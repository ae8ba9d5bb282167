"""The bestiary: the nine published creatures, and the GM's own."""

from collections.abc import Callable

from manager.basics import limits
from manager.basics.english import dotted, ordinal
from manager.basics.errors import Refusal
from manager.fields.field import Option, Values
from manager.fields.simple import Choice, Flag, Text, Whole
from manager.games.necropolis import damage
from manager.games.necropolis.editions import EDITIONS, NecropolisEdition
from manager.games.necropolis.injury import EFFECTS, Slots, lethal_on_human
from manager.games.necropolis.rulings import MOST_SLOTS
from manager.rules.bestiary import PICTURE, SKILLS, skill_blocks
from manager.rules.catalogues import Catalogue, ReadOnlyCampaign
from manager.rules.common import NAME
from manager.rules.in_force.book import Book
from manager.rules.in_force.rulings import Rulings
from manager.sheet.blocks import Band, Block, Figure, Figures, Notes, On, Scale, Track


def colour_options(edition: NecropolisEdition) -> tuple[Option, ...]:
    return tuple(
        Option(c.key, c.name, f'{c.inches}"', (f'{c.inches}"', f"{c.inches}in")) for c in edition.colours
    )


COLOURS = colour_options(EDITIONS.first)
"""For the forms that no campaign shapes. Like `RANKS`, its keys are the same in every edition."""
RANKS = tuple(
    Option(c.stake, c.name, aliases=(c.stake,)) for c in reversed(EDITIONS.first.creatures) if c.stake
)
GHOUL_EFFECTS = ("", "+1 die", "Cannot attack")
MOST_KILL_WOUNDS = 12

_KINDS = (
    Option("human", "Human", "an injury track"),
    Option("zombie", "Zombie", "falls, and may rise"),
    Option("ghoul", "Ghoul", "a track that heals"),
    Option("beast", "Hound or bug", "kill wounds"),
    Option("vampire", "Vampire", "dies only by a stake"),
)
_LOST_ACTION_BOXES = 6
_ADVANCE = (
    "Advances into sight on d10 8+: +2 if they outnumber, +2 against the Impaired or +5 at Devil’s Door."
)


def movement(creature: Values, book: Book) -> str:
    if not creature["move"]:
        return ""
    colour = EDITIONS.of(book.rulings).colour(creature["move"])
    if creature["walks"]:
        return f'walks {colour.name}, {colour.inches / 2:g}"'
    return f'{colour.name}, {colour.inches}"'


def figures_of(creature: Values, book: Book) -> str:
    return dotted(
        movement(creature, book), "" if creature["lethal"] is None else f"{creature['lethal']} Lethal"
    )


def rule_of(creature: Values, book: Book) -> str:
    """The rules that every creature of its kind follows, in a sentence or two."""
    match creature["kind"]:
        case "zombie":
            often = "once" if book.rulings["zombies-rise"] == "once" else "every turn"
            return (
                f'Sees {book.rulings["zombie-sight"]}", 90° to the front. Standing up takes an action. '
                f"KO’d or killed, it rises on 5+ (d6, {often}), and cannot charge that turn."
            )
        case "ghoul":
            return f"Heals one slot a turn. {_ADVANCE}"
        case "vampire":
            return "Dies only by a wooden stake. Each lost action is a marker, and costs an action to remove."
        case "beast" if creature["kill-wounds"]:
            return (
                f"Dies on its {ordinal(creature['kill-wounds'])} kill wound. Markers go when the combat ends."
            )
    return ""


def _summary(creature: Values, book: Book) -> str:
    return dotted(figures_of(creature, book) or "Figures for the GM to enter", _habit(creature))


def _habit(creature: Values) -> str:
    if creature["stalker"]:
        return "Stalker pair" if creature["pair"] else "Stalker"
    return "pair" if creature["pair"] else ""


def _describe(creature: Values, book: Book) -> tuple[Block, ...]:
    words = " ".join(filter(None, (rule_of(creature, book), creature["notes"])))
    notes = [Notes(words)] if words else []
    return *_figures(creature, book), *_damage(creature, book), *skill_blocks(creature), *notes


def _figures(creature: Values, book: Book) -> tuple[Figures, ...]:
    """Its movement and dice. An unknown figure is room to write on paper, and "for the GM" on screen."""
    inches = EDITIONS.of(book.rulings).colour(creature["move"]).inches if creature["move"] else 0
    colour = str(creature["move"] or "").title()
    run = Figure("Run", f'{inches}"' if inches else "", colour)
    walk = Figure("Walk", f'{inches / 2:g}"' if inches else "")
    lethal = Figure("Lethal dice", "" if creature["lethal"] is None else str(creature["lethal"]))
    known = (Figure("Walk", walk.value, colour), lethal) if creature["walks"] else (run, walk, lethal)
    on_screen = tuple(f if f.value else Figure(f.label, "–", "for the GM") for f in known)
    return Figures(on_screen, on=On.PANE), Figures(known, on=On.PAPER)


def _damage(creature: Values, book: Book) -> tuple[Block, ...]:
    rulings = book.rulings
    match creature["kind"]:
        case "zombie":
            return (
                _scale("Bash", lambda face: damage.bash_on_zombie(face, rulings)),
                _scale("Lethal", lambda face: damage.lethal_on_zombie(face, rulings)),
            )
        case "vampire":
            rank = creature["stake"] or "lord"
            return (
                _scale("Stake", lambda face: damage.stake_on_vampire(face, rank, rulings)),
                _scale("Lethal", lambda face: damage.lethal_on_vampire(face, rulings)),
                Track((Band("Lost actions", _LOST_ACTION_BOXES),), first=1),
            )
        case "beast":
            markers = Band("Kill wounds", (creature["kill-wounds"] or 1) - 1), Band("Dead", 1, shade=3)
            tracks = [Track(markers, first=1)] * (2 if creature["pair"] else 1)
            return _scale("Lethal", lambda face: damage.lethal_on_beast(face, rulings)), *tracks
    effects = GHOUL_EFFECTS if creature["kind"] == "ghoul" else EFFECTS
    track = Slots.ruled(book.rulings["slots"]).track(None, effects)
    return _scale("Lethal", lambda face: lethal_on_human(face, rulings).text), Track(track.bands)


def _scale(dice: str, read: Callable[[int], str]) -> Scale:
    return Scale(damage.by_face(read), title=f"{dice} against it", hint="d10")


def _vet(creature: Values, campaign: ReadOnlyCampaign) -> None:
    if creature["kind"] == "beast" and not creature["kill-wounds"]:
        raise Refusal("Say how many kill wounds it takes to kill it.", field="kill-wounds")
    if creature["kind"] == "vampire" and not creature["stake"]:
        raise Refusal("Say which vampire it is like when it is staked.", field="stake")


def _published(rulings: Rulings) -> dict[str, Values]:
    return {
        creature.key: {key.replace("_", "-"): value for key, value in creature if key != "key"}
        for creature in EDITIONS.of(rulings).creatures
    }


CREATURES = Catalogue(
    "creatures",
    "creature",
    "Bestiary",
    (
        NAME,
        Choice("kind", "Is hurt like a", options=_KINDS, default="human"),
        Choice("move", "Movement", options=COLOURS, aliases=("colour", "color", "speed")),
        Whole("lethal", "Lethal dice", maximum=limits.POOL, aliases=("dice",)),
        Flag("walks", "Only walks"),
        Flag("stalker", "Stalker"),
        Flag("pair", "Comes in pairs"),
        Whole(
            "kill-wounds",
            "Kill wounds",
            minimum=1,
            maximum=MOST_KILL_WOUNDS,
            limit=MOST_SLOTS,
            help="For a hound or bug.",
        ),
        Choice("stake", "Is staked like a", options=RANKS, help="For a vampire."),
        SKILLS,
        Text("notes", "Notes", multiline=True),
        PICTURE,
    ),
    view="bestiary",
    dated=True,
    previewed=False,
    text="The published creatures and your own. A figure that was never published is yours to enter.",
    published=_published,
    shapes_characters=False,
    describe=_describe,
    summary=_summary,
    vet=_vet,
)
