"""The kinds of thing that happen between games, and the ones that several games share."""

from collections.abc import Callable
from enum import Enum, auto

from manager.basics import limits
from manager.basics.english import gained_or_lost, plural
from manager.basics.immutable import immutable
from manager.fields.field import Field, Option, Values, label_of
from manager.fields.simple import Choice, Text, Whole
from manager.rules.career import Status
from manager.rules.catalogues import ReadOnlyCampaign
from manager.rules.in_force.book import Book

Options = Callable[[Book], tuple[Option, ...]]


class Merging(Enum):
    """What it means when two copies of a campaign have each added events on one matter."""

    SETS = auto()
    """Each says how something now stands, so the user chooses between them."""
    SPENDS = auto()
    """Each spends something that was earned, so both stand if enough was earned."""
    ADDS_UP = auto()
    """Each is a fact of its own, so both stay. If there is not enough for both, the later is held."""


@immutable
class EventKind:
    """One kind of thing that happens between games. Undo, preview, merge and sharing need only this."""

    key: str
    title: str
    fields: Callable[[Book], tuple[Field, ...]]
    describe: Callable[[Values, Book], str]
    """What follows the character's name: "took Hardened"."""
    by_gm: bool = False
    """Outside the rules: the pane offers it to the GM, and the sheet lists it."""
    secret: bool = False
    bookkeeping: bool = False
    """Written beside another event and never chosen, so the chronicle leaves it out."""
    merging: Merging = Merging.SETS
    identity: tuple[str, ...] = ()
    """The fields that tell one matter from another. Adjustments to two figures are on different matters."""
    tell: Callable[[Values, ReadOnlyCampaign], str] | None = None
    """Stands in for `describe`, for a kind that names characters among its values."""

    matter: Callable[[Values], str] | None = None
    """Stands in for `identity`, where whole fields do not tell one matter from another."""

    def matter_of(self, stored: Values) -> str:
        """What an event of this kind is about. Only events on the same matter can clash in a merge."""
        return self.matter(stored) if self.matter else " ".join(str(stored.get(k, "")) for k in self.identity)

    def told(self, values: Values, campaign: ReadOnlyCampaign) -> str:
        """An event of this kind in words, to follow the character's name."""
        return self.tell(values, campaign) if self.tell else self.describe(values, campaign.book)


STATUS_OPTIONS = (
    Option(Status.ACTIVE.value, "Active", aliases=("alive", "living")),
    Option(Status.RETIRED.value, "Retired"),
    Option(Status.DEAD.value, "Dead", aliases=("died", "fallen", "killed", "deceased")),
    Option(Status.IDLE.value, "Idle"),
)
_BECAME = {"active": "came back", "retired": "retired", "dead": "died", "idle": "went idle"}
_REASON = Text("note", "Reason", required=True, help="It shows on the character's sheet.")

STATUS = EventKind(
    "status",
    "Status",
    lambda book: (Choice("status", "Status", options=STATUS_OPTIONS, required=True),),
    lambda values, book: _BECAME[values["status"]],
)


def _named(key: str, options: tuple[Option, ...]) -> str:
    return label_of(key, options, "something since removed")


def pick_kind(choices: Options) -> EventKind:
    """The event of spending an earned pick on one of these choices."""
    return EventKind(
        "pick",
        "Pick",
        lambda book: (Choice("choice", "Pick", options=choices(book), required=True, changing=True),),
        lambda values, book: f"took {_named(values['choice'], choices(book))}",
        merging=Merging.SPENDS,
    )


def grant_kind(skills: Options) -> EventKind:
    """The event of the GM giving one of these skills, which uses up no pick."""
    return EventKind(
        "grant",
        "Grant a skill",
        lambda book: (Choice("choice", "Skill", options=skills(book), required=True, changing=True), _REASON),
        lambda values, book: f"was granted {_named(values['choice'], skills(book))}: {values['note']}",
        by_gm=True,
        identity=("choice",),
    )


def adjust_kind(*figures: Option, title: str = "Adjust a figure") -> EventKind:
    """The event of the GM adding to one of these figures, or taking from it."""
    fields = (
        Choice("figure", "Figure", options=figures, required=True, default=figures[0].key),
        Whole("amount", "By", minimum=-limits.POINTS, maximum=limits.POINTS, required=True),
        _REASON,
    )

    def describe(values: Values, book: Book) -> str:
        return f"{_adjustment(values['figure'], values['amount'], figures)}: {values['note']}"

    return EventKind("adjust", title, lambda book: fields, describe, by_gm=True, identity=("figure",))


def _adjustment(key: str, amount: int, figures: tuple[Option, ...]) -> str:
    if key == GAMES_SURVIVED.key:
        games = plural(abs(amount), "survived game")
        return f"was credited with {games}" if amount >= 0 else f"lost the credit for {games}"
    label = _named(key, figures)
    # Of the games' own figures, only plurals end in an s: Okay slots, Hit Points.
    return gained_or_lost(amount, label, label.removesuffix("s"))


GAMES_SURVIVED = Option("games-survived", "Games survived")
"""A figure that the GM can adjust in any campaign that is played in games."""
