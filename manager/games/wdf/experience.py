"""Where a character's XP came from, in order."""

from collections import Counter

from manager.basics import limits
from manager.basics.english import signed, when
from manager.basics.immutable import immutable
from manager.games.wdf.awards import Award, awards_for, by_the_rule
from manager.games.wdf.monsters import DEEDS, MONSTERS, SHARED_KILLS, met_in
from manager.rules.career import Career, Event, Game, Played
from manager.rules.held import Held
from manager.rules.in_force.book import Book
from manager.rules.in_force.rule_changes import Start
from manager.sheet.explained import Explained, Part, explain

SOURCES = {
    "joined": "brought on joining",
    "clues": "clues solved",
    "survival": "scenarios finished alive",
    "kills": "monsters killed",
    "captures": "monsters captured",
    SHARED_KILLS: "kills shared",
    "bonus": "bonuses",
    "gm": "from the GM",
}


@immutable(slots=True)
class Gain:
    """One line of the ledger: joining, a game, or the GM's award."""

    when: str
    awards: tuple[Award, ...]
    before: int
    after: int
    book: Book
    """The rules of its day."""
    game: Game | None = None


class Experience:
    """A character's XP, gain by gain, and the awards that are held."""

    def __init__(self, career: Career, book: Book, joining: Book) -> None:
        self.total = 0
        self.gains: list[Gain] = []
        self.held: list[Held] = []
        if career.values["xp"]:
            self._gain("On joining", (Award("joined", career.values["xp"], name="a veteran"),), joining)
        for moment in career.timeline:
            if isinstance(moment, Played):
                self._play(career, moment, book)
            elif moment.kind == "adjust" and moment.values["figure"] == "xp":
                self._adjust(career, moment, book.for_moment(moment))

    @property
    def explained(self) -> Explained:
        """The total, with a part for each kind of deed, and for each rule by which that was scored."""
        xp: Counter[tuple[str, Start | None]] = Counter()
        counts = xp.copy()
        for award in (award for gain in self.gains for award in gain.awards):
            xp[award.source, award.since] += award.xp
            counts[award.source, award.since] += award.count
        parts = []
        for source, since in sorted(xp, key=lambda kind: list(SOURCES).index(kind[0])):
            count = counts[source, since]
            words = f"{SOURCES[source]}: {count:,}" if count else SOURCES[source]
            parts.append(Part(xp[source, since], words + by_the_rule(since)))
        capped = Part(self.total - xp.total(), f"never above {limits.POINTS:,}")
        return explain(Part(0, "nothing earned yet"), *parts, capped)

    def _gain(self, label: str, awards: tuple[Award, ...], book: Book, game: Game | None = None) -> None:
        before = self.total
        self.total = min(limits.POINTS, before + sum(award.xp for award in awards))
        self.gains.append(Gain(label, awards, before, self.total, book, game))

    def _play(self, career: Career, played: Played, today: Book) -> None:
        game, book = played.game, today.for_moment(played)
        awards = tuple(awards_for(played.values, book, survived=played.survived))
        self._gain(f"Game {game.number}", awards, book, game)
        if unknown := met_in(played.values, *DEEDS, SHARED_KILLS) - book.items[MONSTERS.key].keys():
            what = f"{career.name}’s XP for a monster in game {game.number}"
            self.held.append(
                Held(what, _why_unknown(min(unknown), game, today), career.id, game.id, part="monster")
            )

    def _adjust(self, career: Career, event: Event, book: Book) -> None:
        amount = event.values["amount"]
        if 0 <= self.total + amount <= limits.POINTS:
            label = f"After {event.after}" if event.after else "At first"
            self._gain(label, (Award("gm", amount, name=event.values["note"]),), book)
            return
        reason = (
            f"{career.name} has {self.total:,} XP {when(event.after)}, "
            f"and XP stays between 0 and {limits.POINTS:,}."
        )
        what = f"{career.name}’s award of {signed(amount)} XP"
        self.held.append(Held(what, reason, career.id, event=event.id))


def _why_unknown(monster: str, game: Game, book: Book) -> str:
    if name := book.name_in(MONSTERS.key, monster) or book.original.name_in(MONSTERS.key, monster):
        return f"{name} came into the bestiary after game {game.number}. Move that change to an earlier game."
    return "That monster is no longer in the bestiary."
