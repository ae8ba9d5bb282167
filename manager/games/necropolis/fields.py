"""What the user says about a character, about their part in a game, and about what happens between games."""

from dataclasses import replace

from manager.basics.english import plural
from manager.fields.compound import Counts, Numbers
from manager.fields.field import Field, Option
from manager.fields.simple import Choice, Flag, Whole
from manager.games.necropolis.character import PICKS
from manager.games.necropolis.creatures import COLOURS, colour_options
from manager.games.necropolis.editions import EDITIONS
from manager.games.necropolis.rulings import SLOT_COUNTS, wounds_carry_over
from manager.games.necropolis.skills import skill_options
from manager.games.necropolis.weapons import weapons_field
from manager.games.necropolis.wounds import CARRIED
from manager.rules import common
from manager.rules.events import GAMES_SURVIVED, EventKind
from manager.rules.in_force.book import Book
from manager.rules.playing import Switch

_MOVEMENT = Choice(
    "movement",
    "Movement",
    default="yellow",
    options=COLOURS,
    aliases=("move", "colour", "color", "speed"),
    section="Body",
    help="Do not count the Sprint skill.",
)
_SLOTS = Numbers(
    "slots",
    "Own slots",
    parts=SLOT_COUNTS,
    section="Body",
    help="Leave these empty for the usual track. Do not count the Hardened skill.",
)
_WOUNDS = Whole("wounds", "Wounds", default=0, maximum=200, section="Body")
_CARRIED = Flag(CARRIED, "Wounds carried", in_forms=False)
WOUNDS_EVENT = EventKind(
    "wounds",
    "Wounds",
    lambda book: (_WOUNDS,),
    lambda values, book: f"had {plural(values['wounds'], 'wound')}",
)
ADJUSTABLE = (
    Option("okay", "Okay slots"),
    Option("impaired", "Impaired slots"),
    Option("devils-door", "Devil’s Door slots"),
    Option("run", "Run"),
    GAMES_SURVIVED,
    PICKS,
)
"""The figures that the GM can adjust."""


def character_fields(book: Book) -> tuple[Field, ...]:
    edition = EDITIONS.of(book.rulings)
    return (
        *common.IDENTITY,
        common.STATUS,
        replace(_MOVEMENT, options=colour_options(edition)),
        _SLOTS,
        _WOUNDS,
        common.GAMES_SURVIVED,
        Counts("skills", "Skills", options=skill_options(book), noun="skill", section="Experience"),
        weapons_field(edition),
        *common.WRITING,
    )


def result_fields(book: Book) -> tuple[Field, ...]:
    """Wounds can always be stored, but the game form asks for them only where they carry over."""
    return (replace(_WOUNDS, in_forms=wounds_carry_over(book.rulings)), _CARRIED)


def switches(book: Book) -> tuple[Switch, ...]:
    """Where wounds heal, one game can still carry them."""
    return () if wounds_carry_over(book.rulings) else (Switch(CARRIED, "Wounds carry over", _WOUNDS),)
