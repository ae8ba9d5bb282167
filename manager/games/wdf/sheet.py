"""How a When Darkness Falls character is shown: their sheet, and their line in the roster."""

from collections.abc import Mapping

from manager.basics.english import capital, dotted, listed, plural, signed
from manager.games.wdf.awards import Award, by_the_rule
from manager.games.wdf.character import Hero
from manager.games.wdf.editions import SCORES
from manager.games.wdf.experience import Gain
from manager.games.wdf.levels import levels_in, reward
from manager.games.wdf.monsters import hit_boxes
from manager.rules.in_force.book import Book
from manager.rules.sheets.character import CharacterSheet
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
        return (
            *_scores(hero),
            hit_boxes(hero.scores["hits"], On.ALL),
            _bar(hero),
            _skills(hero),
            _sources(hero),
            _spells(hero),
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

    def outlook(self) -> Mapping[str, str]:
        hero = self.character
        return {"XP to the next level": f"{hero.next_level.xp - hero.xp:,}"} if hero.next_level else {}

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
        waiting = [plural(offer.open, offer.title.lower()) for offer in hero.offers() if offer.spendable]
        return f"Level {hero.level.number}: {listed(waiting)} to choose."

    def rewards(self) -> Mapping[str, str]:
        hero = self.character
        earned = {}
        for gain in hero.experience.gains:
            if gain.game and gain.after > gain.before:
                level = hero.climb.reached_in.get(gain.game.id)
                reaching = f", reaching level {level}" if level else ""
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
    """The five scores. A card has no room for their parts or the XP bar, so it shows XP as a sixth."""
    bare = (Figure(label, str(hero.scores[key])) for key, label in SCORES.items())
    return (
        Figures(tuple(_score(hero, key) for key in SCORES), on=On.FULL),
        Figures((*bare, Figure("XP", f"{hero.xp:,}")), on=On.CARD),
    )


def _score(hero: Hero, key: str) -> Figure:
    score = hero.score_parts(key)
    start = hero.values[key] or 0
    moved = f"{'up' if score.value > start else 'down'} from {start}" if score.value != start else ""
    rising = (
        level for level in hero.climb.ahead if level.points and hero.rising.get(level.rise or "") == key
    )
    coming = next((f"rises at level {level.number}" for level in rising), "")
    return Figure(SCORES[key], str(score.value), moved or coming, score.lines)


def _marks(book: Book) -> tuple[Mark, ...]:
    return tuple(Mark(level.xp, str(level.number), f"{level.xp:,}") for level in levels_in(book.rulings))


def _own_marks(hero: Hero) -> tuple[Mark, ...]:
    """The marks on a character's XP bar.

    A level that their XP would no longer reach is drawn just behind them, and marked as kept.
    """
    today = {level.step: level.xp for level in levels_in(hero.book.rulings)}
    marks = []
    for behind, level in enumerate(reversed(hero.climb.levels)):
        is_kept = level.step not in today or today[level.step] > hero.xp
        at = hero.xp - behind if is_kept else min(today[level.step], hero.xp - behind)
        marks.append(Mark(at, str(level.number), "kept" if is_kept else f"{today[level.step]:,}"))
    ahead = (Mark(level.xp, str(level.number), f"{level.xp:,}") for level in hero.climb.ahead)
    return *reversed(marks), *ahead


def _bar(hero: Hero) -> Bar:
    hint = "the last level"
    if coming := hero.next_level:
        hint = f"{coming.xp - hero.xp:,} more for level {coming.number}: {reward(coming, hero.rising)}"
    title = f"Level {hero.level.number} · {hero.xp:,} XP"
    return Bar(hero.xp, _own_marks(hero), title=title, hint=hint, on=On.FULL)


def _skills(hero: Hero) -> Items:
    items = []
    for key in hero.skills:
        adds = hero.enhancement_of(key)
        text = " ".join(filter(None, (f"{capital(adds)}." if adds else "", hero.note_on(key))))
        items.append(Item(hero.name_of(key), text))
    offers = hero.offers() if hero.to_choose else ()
    blanks = tuple(f"{offer.title} to choose" for offer in offers for _ in range(min(offer.spendable, 2)))
    return Items(tuple(items), "No skills yet", blanks, title="Skills", half=True)


def _spells(hero: Hero) -> Notes:
    """Their spells. With none, only the printed sheet has the block, as room to write."""
    spells = hero.values["spells"]
    return Notes(spells, lines=2, title=hero.hero_class.spells, on=On.ALL if spells else On.SHEET)


def _sources(hero: Hero) -> Table:
    lines = hero.experience.explained.lines if hero.experience.gains else ()
    rows = [(capital(reason), amount) for amount, reason in lines]
    if len(rows) > 1:
        rows.append(("In all", f"{hero.xp:,}"))
    columns = Column("", 3), Column("", 1, strong=True, right=True)
    return Table(columns, tuple(rows), "No XP yet", title="Where the XP came from", half=True, on=On.FULL)


def _ledger(hero: Hero) -> Table:
    """Every gain of XP, the latest first, with the oldest summed up in one row."""
    gains = hero.experience.gains
    rows = [
        (
            gain.when,
            _earned_for(gain),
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


def _earned_for(gain: Gain) -> str:
    awards = (_with_its_xp(award) if gain.game else award.text for award in gain.awards)
    return capital(", ".join(awards) or "nothing")


def _with_its_xp(award: Award) -> str:
    working = f", of {award.working}" if award.working else ""
    return f"{award.text} ({award.xp:,}{working}{by_the_rule(award.since)})"
