"""Where a character's XP came from, in order."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from manager.basics import limits
from manager.basics.english import counted, plural, signed, when
from manager.fields.field import Values
from manager.games.wdf.monsters import DEEDS, MONSTERS
from manager.games.wdf.rulings import CLUE_XP, SURVIVAL_XP
from manager.games.wdf.worth import monster_xp
from manager.rules.book import Book
from manager.rules.career import Career, Event, Game, Played
from manager.rules.held import Held
from manager.sheet.explained import Explained, Part, explain

SOURCES = {
    "joined": "brought on joining",
    "clues": "clues solved",
    "survival": "scenarios finished alive",
    "kills": "monsters killed",
    "captures": "monsters captured",
    "gm": "from the GM",
}


@dataclass(frozen=True, slots=True)
class Award:
    """XP for one kind of deed. Its source is a key of `SOURCES`."""

    source: str
    xp: int
    count: int = 0
    name: str = ""
    """The monster, or the GM's reason."""

    @property
    def text(self) -> str:
        if self.source in DEEDS:
            return f"{DEEDS[self.source]} {counted(self.name, self.count)}"
        return plural(self.count, "clue") if self.source == "clues" else self.name


@dataclass(frozen=True, slots=True)
class Gain:
    """One line of the ledger: joining, a game, or the GM's award."""

    when: str
    awards: tuple[Award, ...]
    before: int
    after: int
    game: Game | None = None


def awards_for(result: Values, book: Book, *, survived: bool) -> Iterator[Award]:
    """The XP that one result earns. A monster that is not in the bestiary is worth nothing."""
    if result["clues"]:
        yield Award("clues", result["clues"] * CLUE_XP.value(book.rulings), result["clues"])
    for deed in DEEDS:
        for key, count in result[deed].items():
            if monster := book.items[MONSTERS.key].get(key):
                yield Award(deed, count * monster_xp(monster, book.rulings), count, monster["name"])
    if survived:
        yield Award("survival", SURVIVAL_XP.value(book.rulings), 1, "survived")


class Experience:
    """A character's XP, gain by gain, and the awards that are held."""

    def __init__(self, career: Career, book: Book) -> None:
        self.total = 0
        self.gains: list[Gain] = []
        self.held: list[Held] = []
        if career.values["xp"]:
            self._gain("On joining", (Award("joined", career.values["xp"], name="a veteran"),))
        for moment in career.timeline:
            if isinstance(moment, Played):
                self._play(career, moment, book)
            elif moment.kind == "adjust" and moment.values["figure"] == "xp":
                self._adjust(career, moment)

    @property
    def explained(self) -> Explained:
        """The total, with a part for each kind of deed."""
        xp: Counter[str] = Counter()
        counts: Counter[str] = Counter()
        for award in (award for gain in self.gains for award in gain.awards):
            xp[award.source] += award.xp
            counts[award.source] += award.count
        parts = [
            Part(xp[s], f"{words}: {counts[s]:,}" if counts[s] else words) for s, words in SOURCES.items()
        ]
        capped = Part(self.total - xp.total(), f"never above {limits.POINTS:,}")
        return explain(Part(0, "nothing earned yet"), *parts, capped)

    def _gain(self, label: str, awards: tuple[Award, ...], game: Game | None = None) -> None:
        before, self.total = self.total, min(limits.POINTS, self.total + sum(award.xp for award in awards))
        self.gains.append(Gain(label, awards, before, self.total, game))

    def _play(self, career: Career, played: Played, book: Book) -> None:
        game = played.game
        self._gain(
            f"Game {game.number}", tuple(awards_for(played.values, book, survived=played.survived)), game
        )
        if any(key not in book.items[MONSTERS.key] for deed in DEEDS for key in played.values[deed]):
            what = f"{career.name}’s XP for a monster in game {game.number}"
            self.held.append(
                Held(what, "That monster is no longer in the bestiary.", career.id, game.id, part="monster")
            )

    def _adjust(self, career: Career, event: Event) -> None:
        amount = event.values["amount"]
        if 0 <= self.total + amount <= limits.POINTS:
            label = f"After {event.after}" if event.after else "At first"
            self._gain(label, (Award("gm", amount, name=event.values["note"]),))
            return
        reason = (
            f"{career.name} has {self.total:,} XP {when(event.after)}, "
            f"and XP stays between 0 and {limits.POINTS:,}."
        )
        what = f"{career.name}’s award of {signed(amount)} XP"
        self.held.append(Held(what, reason, career.id, event=event.id))
