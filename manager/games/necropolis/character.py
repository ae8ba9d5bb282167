"""A Necropolis character, worked out from their career."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import asdict
from functools import cached_property
from typing import Any

from manager.basics.english import counted, plural
from manager.fields.field import Option, Values
from manager.games.necropolis.editions import EDITIONS, Skill
from manager.games.necropolis.injury import Slots
from manager.games.necropolis.progress import rewards_of
from manager.games.necropolis.rulings import (
    BAND_KEYS,
    HARDENED_SLOTS,
    MOST_SLOTS,
    SCHEDULE_KEYS,
    schedule_of,
    wounds_carry_over,
)
from manager.games.necropolis.skills import dated, skills_ever_in, skills_in, why_not
from manager.games.necropolis.wounds import latest_wounds
from manager.rules.career import Career, adjustments
from manager.rules.character import Character, Health, Offer
from manager.rules.held import Held
from manager.rules.in_force.book import Book
from manager.rules.picks import Pick, picks_of, settle
from manager.sheet.explained import Explained, Part, explain

PICKS = Option("picks", "Skill picks")
"""The GM can give or take a pick, apart from the games survived."""


class Survivor(Character):
    """A protagonist: their skills, and the movement, injury track and wounds that follow."""

    def __init__(self, career: Career, book: Book) -> None:
        super().__init__(career, book)
        self.edition = EDITIONS.of(book.rulings)
        self.schedule = schedule_of(book.rulings)
        self.next_skill_at = self.schedule.next_pick_at(self.games_survived)
        self.rewards = rewards_of(career, book)
        given_by_the_gm = sum(part.amount for part in career.adjustments(PICKS.key))
        self.picks_earned = max(0, len(self.rewards) + given_by_the_gm)
        self.picks = settle(
            career,
            picks_of(career, self.values["skills"]),
            earned=self.picks_earned,
            unearned=self._unearned(),
            barred=self._barred,
            name_of=self.skill_name,
        )
        self.held += tuple(self.picks.held)
        self.colour = self.edition.colour_after(self.values["movement"], self.picks.counts["sprint"])
        self.wounds = self._wounds()

    @property
    def known_skills(self) -> Mapping[str, Skill]:
        return skills_ever_in(self.book)

    @property
    def games_to_go(self) -> int | None:
        """Until their next skill, if one is to come."""
        return None if self.next_skill_at is None else self.next_skill_at - self.games_survived

    def has(self, skill: str) -> bool:
        return self.picks.counts[skill] > 0

    def skill_name(self, key: str) -> str:
        return self.known_skills[key].name if key in self.known_skills else "a removed skill"

    @property
    def run(self) -> Explained:
        """How far they run, in inches."""
        start = self.values["movement"]
        base = self.edition.colour(start)
        parts = [Part(base.inches, base.name)]
        for earlier, pick in enumerate(self._picks_of("sprint")):
            was, now = (
                self.edition.colour_after(start, earlier),
                self.edition.colour_after(start, earlier + 1),
            )
            parts.append(
                Part(now.inches - was.inches, f"Sprint to {now.name}, {pick.origin}", source="sprint")
            )
        return explain(*parts, *self.career.adjustments("run")).within(0)

    @cached_property
    def slots(self) -> Slots:
        return Slots(*(band.value for band in self.slot_parts))

    @cached_property
    def slot_parts(self) -> tuple[Explained, ...]:
        """The length of each band of their injury track, Okay first."""
        return self._bands(self.book)

    @property
    def nearness(self) -> float | None:
        if self.next_skill_at is None:
            return None
        passed = self.schedule.up_to(self.games_survived)
        stretch = max(self.next_skill_at - max(passed, default=0), self.schedule.every)
        return 1 - (self.next_skill_at - self.games_survived) / stretch

    @property
    def to_choose(self) -> int:
        return super().to_choose if self.picks.open else 0

    def offers(self) -> tuple[Offer, ...]:
        options = tuple(
            Option(
                key, skill.name, skill.text, barred=self._why_not(skill, self.picks.counts[key], self.book)
            )
            for key, skill in skills_in(self.book).items()
        )
        return (Offer("Skill", self.picks.open, options),)

    def next_result(self) -> Values:
        return {"wounds": self.wounds} if wounds_carry_over(self.book.rulings) else {}

    @property
    def injury(self) -> str:
        band = f", {self.slots.band(self.wounds)}" if self.slots.slowed(self.wounds) else ""
        return plural(self.wounds, "wound") + band if self.wounds else ""

    def health(self) -> Health:
        return Health("wounds", self.slots.track(self.wounds), self.slots.total - 1)

    def columns(self) -> dict[str, Any]:
        return super().columns() | {"skills": self.picks.picked(), "wounds": self.wounds}

    def columns_as_veteran(self) -> dict[str, Any]:
        """Their row, with only the picks that today's rules would allow.

        `revising.favours` grants the others.
        """
        allowed: Counter[str] = Counter()
        for key in Counter(self.picks.picked()).elements():
            if not self._why_not(self.known_skills[key], allowed[key], self.book):
                allowed[key] += 1
        return self.columns() | {"skills": dict(allowed)}

    def report(self) -> dict[str, Any]:
        return super().report() | {
            "skills": {self.skill_name(key): count for key, count in self.picks.counts.items()},
            "picks_open": self.picks.open,
            "next_skill_at": self.next_skill_at,
            "wounds": self.wounds,
            "movement": self.colour.key,
            "slots": asdict(self.slots),
            "weapons": [dict(weapon) for weapon in self.values["weapons"]],
        }

    def skill_list(self) -> str:
        """Their skills on one line: "Hardened ×2, Sprint"."""
        return ", ".join(counted(self.skill_name(key), count) for key, count in self.picks.counts.items())

    def _unearned(self) -> str:
        since = dated(self.book, *SCHEDULE_KEYS)
        if self.next_skill_at is None:
            last = plural(self.schedule.games[-1], "game")
            return f"{self.name} has no pick to spend: the last comes with {last} survived{since}."
        return (
            f"{self.name} has no pick to spend: the next comes with "
            f"{plural(self.next_skill_at, 'game')} survived{since}, and they have {self.games_survived}."
        )

    def _barred(self, pick: Pick, taken: Counter[str]) -> str:
        """A pick is judged by the rules in force when it was made."""
        then = self.book.between_games(pick.after, pick.order)
        skill = skills_in(then).get(pick.choice)
        if skill is None:
            is_yet_to_come = pick.choice in self.known_skills and pick.choice not in skills_ever_in(then)
            return f"That skill {'was not yet' if is_yet_to_come else 'is no longer'} in the campaign."
        return "" if pick.granted else self._why_not(skill, taken[pick.choice], then)

    def _why_not(self, skill: Skill, taken: int, book: Book) -> str:
        return why_not(skill, self.name, taken, self.values["movement"], book)

    def _picks_of(self, skill: str) -> list[Pick]:
        return [pick for pick in self.picks.taken if pick.choice == skill]

    def _bands(self, book: Book, until: tuple[int, int] | None = None) -> tuple[Explained, ...]:
        """Their bands under these rules. What came after `until`, a game and an order, is left out."""
        picks, events = self._picks_of("hardened"), self.career.events("adjust")
        if until:
            picks = [pick for pick in picks if (pick.after, pick.order) < until]
            events = [event for event in events if (event.after, event.order) < until]
        each, start = HARDENED_SLOTS.value(book.rulings), book.since(HARDENED_SLOTS.key)
        rule = f" ({each} each {start.words})" if start else ""
        hardened = [Part(each, f"Hardened, {pick.origin}{rule}", source="hardened") for pick in picks]
        own = self.values["slots"]
        counts = own or Slots.ruled(book.rulings["slots"]).counts
        origin = "their own" if own else f"every human{dated(book, 'slots')}"
        bands = []
        for band, count in zip(BAND_KEYS, counts, strict=True):
            skills = hardened if band == "okay" else []
            bands.append(
                explain(Part(count, origin), *skills, *adjustments(events, band)).within(1, MOST_SLOTS)
            )
        return tuple(bands)

    def _last_living_slot(self, book: Book, until: tuple[int, int] | None = None) -> int:
        return sum(band.value for band in self._bands(book, until)) - 1

    def _wounds(self) -> int:
        """Their wounds now. A track that has shrunk since the count leaves them on its last living slot."""
        latest = latest_wounds(self.career, self.book)
        wounds = latest.count
        if not wounds:
            return 0
        most = self._last_living_slot(latest.book)
        if wounds > most:
            what = f"{self.name}’s count of {wounds} wounds"
            reason = f"{self.name}’s track holds {most} wounds at most: {wounds} would be death."
            self.cut += (Held(what, reason, self.id, latest.game, latest.event, "wounds"),)
        for era in self.book.eras[len(latest.book.eras) :]:
            change = era.changes[-1]
            if not change.rulings.keys().isdisjoint(("slots", HARDENED_SLOTS.key)):
                most = min(most, self._last_living_slot(era, (change.start.after, change.order)))
        return min(wounds, most, self.slots.total - 1)
