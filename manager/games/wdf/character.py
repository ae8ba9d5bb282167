"""A When Darkness Falls character, worked out from their career."""

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Any

from manager.basics import limits
from manager.basics.english import counted, listed
from manager.fields.field import Option
from manager.games.wdf.classes import find_class
from manager.games.wdf.editions import EDITIONS, SCORES, Rise
from manager.games.wdf.experience import Experience
from manager.games.wdf.levels import level_at, levels_in, levels_reached, next_level, rises_by
from manager.games.wdf.monsters import SPELLINGS
from manager.games.wdf.skills import SKILL_NOTES, Skill, skills_in
from manager.rules.book import Book
from manager.rules.career import Career
from manager.rules.character import Character, Offer
from manager.rules.held import Held
from manager.rules.picks import Pick, Settled, picks_of, settle
from manager.sheet.explained import Explained, Part, explain


class Hero(Character):
    """A hero or an anti-hero: their XP and level, and the scores and skills that follow.

    Their stored scores are those at joining, and their stored skills leave out the class's own.
    """

    def __init__(self, career: Career, book: Book) -> None:
        super().__init__(career, book)
        self.edition = EDITIONS.of(book.rulings)
        self.hero_class = find_class(self.values["class"], book)
        self.rising = self.hero_class.rising(self.values["swapped"])
        self.experience = Experience(career, book)
        self.xp = self.experience.total
        reached = levels_reached(self.xp, book.rulings)
        self.level, self.next_level = reached[-1], next_level(self.xp, book.rulings)

        picks = self._all_picks()
        self.picks = self._settle([p for p in picks if p.choice not in SCORES], len(reached) - 1, None)
        choices = max(0, rises_by(self.xp, "choice", book.rulings) - self.values["choices-made"])
        self.choices = self._settle([p for p in picks if p.choice in SCORES], choices, "choice")
        self.skills = Counter(self.hero_class.starts) + self.picks.counts
        self.held += (*self._gaps(), *self.experience.held, *self.picks.held, *self.choices.held)

    @cached_property
    def scores(self) -> dict[str, int]:
        return {key: self.score_parts(key).value for key in SCORES}

    @cached_property
    def known_skills(self) -> Mapping[str, Skill]:
        return skills_in(self.book)

    def score_parts(self, key: str) -> Explained:
        """One score with its parts. A veteran's stored score already holds the rises before they joined."""
        brought = self.values["xp"]
        joined = level_at(brought, self.book.rulings).number
        parts = [
            Part(self.values[key] or 0, f"on joining, at level {joined}" if joined > 1 else "at the start")
        ]
        for level in levels_in(self.book.rulings):
            if level.rise and self.rising.get(level.rise) == key:
                if brought < level.xp <= self.xp:
                    parts.append(Part(1, f"level {level.number}, {level.rise} score"))
                elif self.xp < level.xp <= brought:
                    parts.append(Part(-1, f"level {level.number}, lost"))
        parts += [Part(1, f"chosen {pick.origin}") for pick in self.choices.taken if pick.choice == key]
        return explain(*parts, *self.career.adjustments(key)).within(0, limits.COUNT)

    def name_of(self, choice: str) -> str:
        """The name of a picked score or skill."""
        if choice in SCORES:
            return SCORES[choice]
        if choice in self.edition.skill_names and (noted := self.book.items[SKILL_NOTES.key].get(choice)):
            return str(noted["name"])
        return self.known_skills[choice].name if choice in self.known_skills else "a removed skill"

    def note_on(self, skill: str) -> str:
        """The players' note, or else what the update says of this class's use of it."""
        published = self.edition.classes_by_key.get(self.hero_class.key)
        effect = published.effects.get(skill, "") if published else ""
        return self.known_skills[skill].note or effect

    @property
    def score(self) -> int:
        return self.xp

    @property
    def nearness(self) -> float | None:
        if self.next_level is None:
            return None
        return (self.xp - self.level.xp) / (self.next_level.xp - self.level.xp)

    @property
    def to_choose(self) -> int:
        """The picks that can be spent. Every roster row asks, so this does not build the offers."""
        if not self.active:
            return 0
        own = (*self.hero_class.learns, *self.hero_class.starts)
        legal = self.picks.open and any(not self._barred_skill(Pick(key), self.picks.counts) for key in own)
        return (self.picks.open if legal else 0) + self.choices.open

    def offers(self) -> tuple[Offer, ...]:
        own = dict.fromkeys((*self.skills, *self.hero_class.learns, *self.known_skills))
        skills = tuple(self._skill_option(key) for key in own)
        scores = tuple(self._score_option(key) for key in SCORES)
        return Offer("Skill", self.picks.open, skills), Offer("Score", self.choices.open, scores)

    def progress(self) -> Mapping[str, int]:
        return {gain.game.id: gain.after for gain in self.experience.gains if gain.game}

    def columns(self) -> dict[str, Any]:
        picked = Counter(self.picks.picked())
        return super().columns() | {
            "xp": self.xp,
            **self.scores,
            "choices-open": self.choices.open,
            "skills": dict(Counter(self.hero_class.starts) + picked),
            "granted": dict(self.picks.counts - picked),
        }

    def report(self) -> dict[str, Any]:
        hero_class = self.hero_class
        return super().report() | {
            "class": hero_class.key if hero_class.key in self.edition.classes_by_key else hero_class.name,
            "xp": self.xp,
            "level": self.level.number,
            "next_level_at": self.next_level.xp if self.next_level else None,
            "scores": dict(self.scores),
            **self.rising,
            "skills": {self.name_of(key): count for key, count in self.skills.items()},
            "picks_open": self.picks.open,
            "choices_open": self.choices.open,
            "spells": self.values["spells"],
        }

    def skill_list(self) -> str:
        return ", ".join(counted(self.name_of(key), count) for key, count in self.skills.items())

    def _all_picks(self) -> list[Pick]:
        """Oldest first: the skills that they joined with, the grants that they joined with, and the rest."""
        picks = picks_of(self.career, self.values["skills"])
        brought = sum(self.values["skills"].values())
        granted: Counter[str] = Counter(self.values["granted"])
        grants = [Pick(key, granted=True) for key in granted.elements()]
        return [*picks[:brought], *grants, *picks[brought:]]

    def _gaps(self) -> Iterator[Held]:
        """What is held because their class has gone, or a score was never stored."""
        if self.values["class"] is not None and not self.hero_class.key:
            yield Held(
                f"{self.name}’s class", "That class is no longer in the campaign.", self.id, part="class"
            )
        if missing := [label for key, label in SCORES.items() if self.values[key] is None]:
            yield Held(
                f"{self.name}’s {listed(missing)}",
                "No figure is stored, so it counts as 0.",
                self.id,
                part="scores",
            )

    def _settle(self, picks: list[Pick], earned: int, rise: Rise | None) -> Settled:
        """Settles their skill picks, or with `rise` their score choices."""
        coming = next_level(self.xp, self.book.rulings, rise)
        later = f"the next comes at {coming.xp:,} XP, and they have {self.xp:,}" if coming else "no more come"
        unearned = f"{self.name} has no {'score choice' if rise else 'skill pick'} to spend: {later}."
        barred = self._barred_score if rise else self._barred_skill
        return settle(
            self.career, picks, earned=earned, unearned=unearned, barred=barred, name_of=self.name_of
        )

    def _barred_score(self, pick: Pick, taken: Counter[str]) -> str:
        if pick.granted:
            return f"{SCORES[pick.choice]} is a score, not a skill."
        return "Hits never rise." if pick.choice == "hits" else ""

    def _barred_skill(self, pick: Pick, taken: Counter[str]) -> str:
        key, own = pick.choice, self.hero_class
        known = taken[key] + own.starts.count(key)
        if not known and key not in own.learns:
            if key not in self.known_skills:
                return "That skill is no longer in the campaign."
            return "" if pick.granted else f"{self.name_of(key)} is not on the {own.name} list."
        if pick.granted or not known:
            return ""
        if key not in own.enhancements:
            return f"{self.name} already has {self.name_of(key)}, which the {own.name} class cannot enhance."
        if known > 1 and self.book.rulings["enhancements"] == "once":
            return f"{self.name} has already enhanced {self.name_of(key)}, which this campaign allows once."
        return ""

    def _skill_option(self, key: str) -> Option:
        barred, adds = self._barred_skill(Pick(key), self.picks.counts), self.hero_class.enhancements.get(key)
        how = f"Enhance it: {adds}." if self.skills[key] else "Learn it."
        later = f"It can be enhanced later: {adds}." if adds and not self.skills[key] else ""
        text = "" if barred else " ".join(filter(None, (how, later, self.note_on(key))))
        return Option(key, self.name_of(key), text, barred=barred)

    def _score_option(self, key: str) -> Option:
        barred, now = self._barred_score(Pick(key), self.choices.counts), self.scores[key]
        aliases = *SPELLINGS[key], f"{key} +1", f"{key}+1"
        return Option(key, SCORES[key], "" if barred else f"From {now} to {now + 1}.", aliases, barred)
