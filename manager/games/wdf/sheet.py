"""The blocks of a When Darkness Falls character sheet."""

from collections.abc import Mapping

from manager.basics.english import capital, counted, dotted, listed, plural, signed, times
from manager.games.wdf.character import Hero
from manager.games.wdf.editions import SCORES
from manager.games.wdf.levels import level_at, levels_in, reward
from manager.games.wdf.monsters import hit_boxes
from manager.rules.book import Book
from manager.rules.character_sheet import CharacterSheet
from manager.sheet.blocks import (
    Bar,
    Blank,
    Block,
    Column,
    Figure,
    Figures,
    Item,
    Items,
    Mark,
    Notes,
    On,
    Table,
)

TALLIES = (
    (Blank("Clues", boxes=10, weight=3), Blank("XP earned", weight=2)),
    (Blank("Killed", weight=3), Blank("Captured", weight=2)),
)
_LEDGER_LINES = 20
_BLANK_HITS = 12


class HeroSheet(CharacterSheet[Hero]):
    def blocks(self) -> tuple[Block, ...]:
        hero = self.character
        spells = hero.values["spells"]
        return (
            *_scores(hero),
            hit_boxes(hero.scores["hits"], On.ALL),
            _bar(hero),
            _skills(hero),
            _sources(hero),
            *((Notes(spells, lines=2, title=hero.hero_class.spells),) if spells else ()),
            *_room_for_spells(hero),
            _ledger(hero),
        )

    def facts(self) -> Mapping[str, str]:
        hero = self.character
        return {
            "XP": f"{hero.xp:,}",
            "level": str(hero.level.number),
            **{label: str(hero.scores[key]) for key, label in SCORES.items()},
            "skills": hero.skill_list(),
            "picks to spend": str(hero.picks.open),
            "scores to choose": str(hero.choices.open),
        }

    @property
    def summary(self) -> str:
        return dotted(self.subtitle, self.character.skill_list())

    @property
    def subtitle(self) -> str:
        hero = self.character
        return f"{hero.hero_class.name}, level {hero.level.number}"

    @property
    def roster_note(self) -> str:
        hero = self.character
        return f"in {hero.next_level.xp - hero.xp:,} XP" if hero.next_level else "none left"

    @property
    def prompt(self) -> str:
        hero = self.character
        open_ = [plural(offer.open, offer.title.lower()) for offer in hero.offers() if offer.spendable]
        return f"Level {hero.level.number}: {listed(open_)} to choose."

    def earned(self) -> Mapping[str, str]:
        hero = self.character
        earned = {}
        for gain in hero.experience.gains:
            if gain.game and gain.after > gain.before:
                level = level_at(gain.after, hero.book.rulings)
                reaching = f", reaching level {level.number}" if level.xp > gain.before else ""
                earned[gain.game.id] = f"earned {gain.after - gain.before:,} XP{reaching}"
        return earned


def blank(book: Book) -> tuple[Block, ...]:
    return (
        Figures(tuple(Figure(label, "") for label in SCORES.values())),
        hit_boxes(_BLANK_HITS, On.ALL),
        Bar(0, _marks(book), title="Experience", on=On.SHEET),
        Items((), blanks=("Class", "Level and XP", "", "", "", ""), title="Class and skills", half=True),
        Notes("", lines=6, title="Spells", half=True, on=On.SHEET),
    )


def _scores(hero: Hero) -> tuple[Figures, Figures]:
    """A card has no room for the parts or the XP bar, so it shows XP as a sixth figure."""
    bare = (Figure(label, str(hero.scores[key])) for key, label in SCORES.items())
    return (
        Figures(tuple(_score(hero, key) for key in SCORES), on=On.FULL),
        Figures((*bare, Figure("XP", f"{hero.xp:,}")), on=On.CARD),
    )


def _score(hero: Hero, key: str) -> Figure:
    score = hero.score_parts(key)
    start = hero.values[key] or 0
    working = f"{start} {signed(score.value - start)}" if score.value != start else ""
    rise = next((rise for rise, rising in hero.rising.items() if rising == key), "")
    return Figure(SCORES[key], str(score.value), dotted(working, rise), score.lines)


def _marks(book: Book) -> tuple[Mark, ...]:
    return tuple(Mark(level.xp, str(level.number), f"{level.xp:,}") for level in levels_in(book.rulings))


def _bar(hero: Hero) -> Bar:
    hint = "the last level"
    if coming := hero.next_level:
        hint = f"{coming.xp - hero.xp:,} more for level {coming.number}: {reward(coming, hero.rising)}"
    title = f"Level {hero.level.number} · {hero.xp:,} XP"
    return Bar(hero.xp, _marks(hero.book), title=title, hint=hint, on=On.FULL)


def _skills(hero: Hero) -> Items:
    items = []
    for key, count in hero.skills.items():
        adds = hero.hero_class.enhancements.get(key, "")
        enhanced = (
            f"Enhanced {times(count - 1)}{adds and f': {adds}'}{' each' if adds and count > 2 else ''}."
        )
        text = " ".join(filter(None, (enhanced if count > 1 else "", hero.note_on(key))))
        items.append(Item(counted(hero.name_of(key), count), text))
    offers = hero.offers() if hero.to_choose else ()
    blanks = tuple(f"{offer.title} to choose" for offer in offers for _ in range(min(offer.spendable, 2)))
    return Items(tuple(items), "No skills yet", blanks, title="Skills", half=True)


def _room_for_spells(hero: Hero) -> tuple[Block, ...]:
    return () if hero.values["spells"] else (Notes("", lines=2, title=hero.hero_class.spells, on=On.SHEET),)


def _sources(hero: Hero) -> Table:
    lines = hero.experience.explained.lines if hero.experience.gains else ()
    rows = [(capital(reason), amount) for amount, reason in lines]
    rows += [("In all", f"{hero.xp:,}")] if len(rows) > 1 else []
    columns = Column("", 3), Column("", 1, strong=True, right=True)
    return Table(columns, tuple(rows), "No XP yet", title="Where the XP came from", half=True, on=On.FULL)


def _ledger(hero: Hero) -> Table:
    """The latest first, with the oldest summed up."""
    gains = hero.experience.gains
    rows = [
        (
            gain.when,
            capital(
                ", ".join(f"{a.text} ({a.xp:,})" if gain.game else a.text for a in gain.awards) or "nothing"
            ),
            signed(gain.after - gain.before),
            f"{gain.after:,}",
        )
        for gain in reversed(gains[-_LEDGER_LINES:])
    ]
    if earlier := gains[:-_LEDGER_LINES]:
        total = earlier[-1].after
        rows.append(("Earlier", plural(len(earlier), "entry", "entries"), signed(total), f"{total:,}"))
    columns = (
        Column("When", 2, muted=True),
        Column("For", 7),
        Column("XP", 1.3, right=True),
        Column("Total", 1.4, strong=True, right=True),
    )
    return Table(
        columns, tuple(rows), "Clues, monsters and survival will show here", title="XP ledger", on=On.PANE
    )
