"""What the user says about a character, about their part in a game, and about what happens between games."""

from dataclasses import replace

from manager.basics.english import plural
from manager.fields.compound import Counts, Numbers
from manager.fields.field import Field, Option
from manager.fields.simple import Choice, Whole
from manager.games.necropolis.creatures import COLOURS, colour_options
from manager.games.necropolis.editions import EDITIONS
from manager.games.necropolis.rulings import SLOT_COUNTS, wounds_carry_over
from manager.games.necropolis.skills import skill_options
from manager.games.necropolis.weapons import weapons_field
from manager.rules import common
from manager.rules.book import Book
from manager.rules.events import GAMES_SURVIVED, EventKind

_MOVEMENT = Choice(
    "movement",
    "Movement",
    default="yellow",
    options=COLOURS,
    aliases=("move", "colour", "color", "speed"),
    section="Body",
    help="The colour before Sprint.",
)
_SLOTS = Numbers(
    "slots", "Own slots", parts=SLOT_COUNTS, section="Body", help="Before Hardened. Empty is the campaign’s."
)
_WOUNDS = Whole("wounds", "Wounds", default=0, maximum=200, section="Body")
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
    return (replace(_WOUNDS, in_forms=wounds_carry_over(book.rulings)),)
