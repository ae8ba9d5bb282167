"""The injury track: a marker moves one slot for each wound, through three bands, and off it is death."""

from manager.basics.english import counted
from manager.basics.immutable import immutable
from manager.games.necropolis.damage import span
from manager.games.necropolis.editions import EDITIONS, LethalFace
from manager.games.necropolis.rulings import BANDS, HARDENED_LIMIT, HARDENED_SLOTS
from manager.rules.in_force.rulings import Rulings
from manager.sheet.blocks import Band, Item, On, Scale, Track

DEAD = "Dead"
EFFECTS = ("", "Walk only, −1 die", 'Crawl 2", nothing else')
_SOLID = 3
"""The darkest `Band.shade`. The three bands before death take the lighter ones, 0 to 2."""
_LETHAL_DIE_SIDES = 10


@immutable(slots=True)
class Slots:
    """The length of each band of an injury track."""

    okay: int
    impaired: int
    devils_door: int

    @classmethod
    def ruled(cls, ruling: str) -> "Slots":
        """Reads the value of the ruling on slots, such as "3/3/3"."""
        return cls(*(max(1, int(count)) for count in ruling.split("/")))

    @property
    def counts(self) -> tuple[int, int, int]:
        return self.okay, self.impaired, self.devils_door

    @property
    def total(self) -> int:
        return sum(self.counts)

    def band(self, wounds: int) -> str:
        for name, count in zip(BANDS, self.counts, strict=True):
            if wounds < count:
                return name
            wounds -= count
        return DEAD

    def slowed(self, wounds: int) -> bool:
        """Whether this many wounds make somebody Impaired, or worse."""
        return wounds >= self.okay

    def track(self, wounds: int | None, notes: tuple[str, ...] = EFFECTS) -> Track:
        described = zip(BANDS, self.counts, notes, strict=True)
        bands = [Band(name, count, note, shade) for shade, (name, count, note) in enumerate(described)]
        hint = "move the marker one slot for each wound"
        return Track((*bands, Band(DEAD, 1, shade=_SOLID)), wounds, title="Injury", hint=hint)


def hardened_tracks(rulings: Rulings) -> str:
    """Like "Dead at 9 wounds, or at 15 with Hardened ×2"."""
    usual, limit = Slots.ruled(rulings["slots"]).total, HARDENED_LIMIT.value(rulings)
    longest = usual + limit * HARDENED_SLOTS.value(rulings)
    hardened = f", or at {longest} with {counted('Hardened', limit)}" if limit else ""
    return f"Dead at {usual} wounds{hardened}"


def lethal_on_human(face: int, rulings: Rulings) -> LethalFace:
    return next(row for row in reversed(EDITIONS.of(rulings).lethal_on_humans) if face >= row.face)


def lethal_scale(rulings: Rulings, title: str, on: On = On.ALL) -> Scale:
    rows = EDITIONS.of(rulings).lethal_on_humans
    # A row runs up to the face before the next row's, and the last row to the top of the die.
    lasts = [row.face - 1 for row in rows[1:]] + [_LETHAL_DIE_SIDES]
    faces = tuple(Item(span(row.face, last), row.text) for row, last in zip(rows, lasts, strict=True))
    reminders = (
        Item("Recovery", "d6 each turn: 1, 2 or 3 heals that many."),
        Item("Call Out", 'Free, 18". On 5+ (d6), d3 enemies arrive.'),
    )
    return Scale(faces, reminders, title=title, hint=f"d{_LETHAL_DIE_SIDES}", half=True, on=on)
