"""A When Darkness Falls character, worked out from their career."""

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Any

from manager.basics import limits
from manager.basics.english import listed
from manager.fields.field import Option, Values
from manager.fields.simple import Text
from manager.games.wdf.climb import Climb
from manager.games.wdf.editions import EDITIONS, SCORES, Rise
from manager.games.wdf.enhancements import adds_a_spell, enhanced
from manager.games.wdf.experience import Experience
from manager.games.wdf.hero_class import HeroClass, class_then, find_class
from manager.games.wdf.kept import KEPT, Kept, beyond_the_rules
from manager.games.wdf.levels import points_in
from manager.games.wdf.monsters import SPELLINGS
from manager.games.wdf.picking import PickRules, all_picks, barred_score
from manager.games.wdf.skills import SKILL_NOTES, Skill, skills_in
from manager.games.wdf.turning import class_suggestion
from manager.rules.career import Career
from manager.rules.character import Character, Offer, Suggestion
from manager.rules.held import Held
from manager.rules.in_force.book import Book
from manager.rules.picks import Pick, Settled, settle
from manager.sheet.explained import Explained, Part, explain

_NEW_SPELL = Text("spells", "The new spell")


class Hero(Character):
    """A hero or an anti-hero: their XP and level, and the scores and skills that follow.

    Their stored scores are those at joining, and their stored skills leave out the class's own.
    """

    def __init__(self, career: Career, book: Book) -> None:
        super().__init__(career, book)
        self.edition = EDITIONS.of(book.rulings)
        self.hero_class = find_class(self.values["class"], book)
        self.rising = self.hero_class.rising(self.values["swapped"])
        self._classes = {len(book.changes): self.hero_class}
        """Their class in each era that has been asked for, by how many changes of rule came before."""
        self.joining = book.between_games(career.joined, career.order)
        self.kept = Kept.from_rows(self.values[KEPT.key])
        self.starts = self.kept.starts(self._class_in(self.joining).starts)

        # XP, and the levels that it has reached.
        self.experience = Experience(career, book, self.joining)
        self.xp = self.experience.total
        self.climb = Climb(
            self.experience.gains,
            brought=self.values["xp"],
            kept_level=self.kept.level,
            joining=self.joining,
            today=book,
            rising=lambda then: self._class_in(then).rising(self.values["swapped"]),
        )
        levels = self.climb.levels
        self.level, self.next_level = levels[-1], self.climb.next_level()

        # What those levels have earned, and how it has been spent: picks on skills, and choices on scores.
        self.picks_earned = max(0, sum(level.picks for level in levels) + self.kept.picks)
        self.choices_earned = max(0, points_in(levels, "choice") + self.kept.choices)

        picks = all_picks(career, self.values)
        self.picks = self._settle([p for p in picks if p.choice not in SCORES], self.picks_earned, None)
        choices = max(0, self.choices_earned - self.values["choices-made"])
        self.choices = self._settle([p for p in picks if p.choice in SCORES], choices, "choice")
        self.skills = Counter(self.starts) + self.picks.counts
        self.held += (*self._gaps(), *self.experience.held, *self.picks.held, *self.choices.held)

    @cached_property
    def scores(self) -> dict[str, int]:
        return {key: self.score_parts(key).value for key in SCORES}

    @cached_property
    def known_skills(self) -> Mapping[str, Skill]:
        return skills_in(self.book)

    def score_parts(self, key: str) -> Explained:
        """One score with its parts. A veteran's stored score already holds the rises before they joined."""
        joined = self.climb.brought[-1].level.number
        parts = [
            Part(self.values[key] or 0, f"on joining, at level {joined}" if joined > 1 else "at the start")
        ]
        parts += self.climb.parts_of(key, self.hero_class.key)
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
        known = self.known_skills.get(skill)
        return known.note if known and known.note else effect

    def enhancement_of(self, skill: str) -> str:
        """What their enhancements of a skill add up to, each as it was when they took it: "+2 damage"."""
        if self.skills[skill] <= 1:
            return ""
        picks = [pick for pick in self.picks.taken if pick.choice == skill]
        enhancing = picks if skill in self.starts else picks[1:]
        classes = (self._class_in(self.book.between_games(pick.after, pick.order)) for pick in enhancing)
        adds = Counter(each.enhancements.get(skill, "") for each in classes)
        return listed(enhanced(count, what) for what, count in adds.items())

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
        own, today = (*self.hero_class.learns, *self.hero_class.starts), self._pick_rules(self.book)
        legal = self.picks.open and any(not today.barred(key, self.picks.counts) for key in own)
        return (self.picks.open if legal else 0) + self.choices.open

    def offers(self) -> tuple[Offer, ...]:
        own = dict.fromkeys((*self.skills, *self.hero_class.learns, *self.known_skills))
        skills = tuple(self._skill_option(key) for key in own)
        scores = tuple(self._score_option(key) for key in SCORES)
        adds, note = self.hero_class.enhancements, self.climb.latest_rises(self.picks.open)
        asks = {key: _NEW_SPELL for key in self.skills if adds_a_spell(adds.get(key, ""))}
        return Offer("Skill", self.picks.open, skills, note, asks), Offer("Score", self.choices.open, scores)

    def suggestion(self, changed: Values) -> Suggestion | None:
        return class_suggestion(self.hero_class, self.scores, changed, self.book)

    def progress(self) -> Mapping[str, int]:
        return {gain.game.id: gain.after for gain in self.experience.gains if gain.game}

    def columns(self) -> dict[str, Any]:
        picked = Counter(self.picks.picked())
        return super().columns() | {
            "xp": self.xp,
            **self.scores,
            "choices-open": self.choices.open,
            "skills": dict(Counter(self.starts) + picked),
            KEPT.key: self._kept_today().rows(),
            "granted": dict(self.picks.counts - picked),
        }

    @cached_property
    def numbers(self) -> Mapping[str, int]:
        return {"xp": self.xp, "level": self.level.number, **self.scores}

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
        named = ((self.name_of(key), self.enhancement_of(key)) for key in self.skills)
        return ", ".join(f"{name} ({adds})" if adds else name for name, adds in named)

    def _class_in(self, then: Book) -> HeroClass:
        era = len(then.changes)
        if era not in self._classes:
            self._classes[era] = class_then(self.values["class"], then, self.book)
        return self._classes[era]

    def _pick_rules(self, then: Book) -> PickRules:
        return PickRules(self.name, self.starts, self._class_in(then), then.rulings, self.name_of)

    def _kept_today(self) -> Kept:
        if not self.book.changes and self.kept == Kept():
            return self.kept
        return beyond_the_rules(
            self._pick_rules(self.book),
            xp=self.xp,
            level=self.level.number,
            picks_earned=self.picks_earned,
            choices_earned=self.choices_earned,
            picked=[pick.choice for pick in self.picks.taken if not pick.granted],
        )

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
        coming = self.climb.next_level(rise)
        later = f"the next comes at {coming.xp:,} XP, and they have {self.xp:,}" if coming else "no more come"
        unearned = f"{self.name} has no {'score choice' if rise else 'skill pick'} to spend: {later}."
        barred = barred_score if rise else self._barred_skill
        return settle(
            self.career, picks, earned=earned, unearned=unearned, barred=barred, name_of=self.name_of
        )

    def _barred_skill(self, pick: Pick, taken: Counter[str]) -> str:
        key = pick.choice
        is_known = key in self.starts or key in self.hero_class.learns or key in self.known_skills
        if not is_known:
            return "That skill is no longer in the campaign."
        was_allowed = pick.event is None and key in self.kept.picked
        if pick.granted or was_allowed:
            return ""
        return self._pick_rules(self.book.between_games(pick.after, pick.order)).barred(key, taken)

    def _skill_option(self, key: str) -> Option:
        barred = self._pick_rules(self.book).barred(key, self.picks.counts)
        adds = self.hero_class.enhancements.get(key)
        how = f"Enhance it: {adds}." if self.skills[key] else "Learn it."
        later = f"It can be enhanced later: {adds}." if adds and not self.skills[key] else ""
        text = "" if barred else " ".join(filter(None, (how, later, self.note_on(key))))
        return Option(key, self.name_of(key), text, barred=barred)

    def _score_option(self, key: str) -> Option:
        barred, now = barred_score(Pick(key), self.choices.counts), self.scores[key]
        aliases = *SPELLINGS[key], f"{key} +1", f"{key}+1"
        return Option(key, SCORES[key], "" if barred else f"From {now} to {now + 1}.", aliases, barred)
