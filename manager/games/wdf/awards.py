"""The XP that one result earns, by the rules of its game."""

from collections.abc import Iterator

from manager.basics.english import counted, plural
from manager.basics.immutable import immutable
from manager.fields.field import Values
from manager.games.wdf.editions import SCORES
from manager.games.wdf.monsters import DEEDS, MONSTERS, SHARED_KILLS
from manager.games.wdf.rulings import CLUE_XP, MONSTER_XP, ROUNDING, SURVIVAL_XP
from manager.games.wdf.worth import OWN_XP, monster_xp, share_of
from manager.rules.in_force.book import Book
from manager.rules.in_force.rule_changes import Start


@immutable(slots=True)
class Award:
    """XP for one kind of deed. Its source is a key of `experience.SOURCES`."""

    source: str
    xp: int
    count: int = 0
    name: str = ""
    """The monster, or the reason."""
    since: Start | None = None
    """When the rule that scored it came in, unless it was always so."""
    working: str = ""

    @property
    def text(self) -> str:
        if self.source in DEEDS:
            return f"{DEEDS[self.source]} {counted(self.name, self.count)}"
        if self.source == SHARED_KILLS:
            return f"shared the kill of {counted(self.name, self.count)}"
        if self.source == "bonus":
            return f"bonus: {self.name}" if self.name else "a bonus"
        return plural(self.count, "clue") if self.source == "clues" else self.name


def by_the_rule(since: Start | None) -> str:
    """What an explanation adds to name a dated rule."""
    return f", by the rule {since.words}" if since else ""


def awards_for(result: Values, book: Book, *, survived: bool) -> Iterator[Award]:
    """Each award that a result earns. A monster that is not in this book's bestiary gives none."""
    bestiary, rulings = book.items[MONSTERS.key], book.rulings
    if clues := result["clues"]:
        yield Award("clues", clues * CLUE_XP.value(rulings), clues, since=book.since(CLUE_XP.key))
    for deed in DEEDS:
        for key, count in result[deed].items():
            if monster := bestiary.get(key):
                xp = count * monster_xp(monster, rulings)
                yield Award(deed, xp, count, monster["name"], _worth_since(key, book))
    for share in result.get(SHARED_KILLS, ()):
        if monster := bestiary.get(share["item"]):
            whole, count = monster_xp(monster, rulings), share["count"]
            xp = share_of(whole, share["among"], rulings)
            since = _worth_since(share["item"], book, ROUNDING.key)
            working = f"{whole:,} XP among {share['among']}"
            yield Award(SHARED_KILLS, count * xp, count, monster["name"], since, working)
    if result.get("bonus"):
        yield Award("bonus", result["bonus"], name=result["bonus-reason"])
    if survived:
        yield Award("survival", SURVIVAL_XP.value(rulings), 1, "survived", book.since(SURVIVAL_XP.key))


def _worth_since(monster: str, book: Book, *also: str) -> Start | None:
    """The latest change that bears on a monster's XP: to its figures, to the formula, or to `also`."""
    has_its_own = book.items[MONSTERS.key][monster][OWN_XP] is not None
    rulings = also if has_its_own else (MONSTER_XP.key, ROUNDING.key)
    figures = (OWN_XP,) if has_its_own else (OWN_XP, *SCORES)
    for change in reversed(book.changes):
        edit = change.edit_of(MONSTERS.key, monster)
        changes_its_figures = edit is not None and bool(edit.values.keys() & figures)
        if changes_its_figures or change.rulings.keys() & rulings:
            return change.start
    return None
