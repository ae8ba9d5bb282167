"""A Necropolis character, worked out from their career."""

from collections import Counter
from dataclasses import asdict
from functools import cached_property
from typing import Any

from manager.basics.english import counted, plural
from manager.fields.field import Option, Values
from manager.games.necropolis.editions import BRACKETS, EDITIONS
from manager.games.necropolis.injury import Slots
from manager.games.necropolis.rulings import BAND_KEYS, MOST_SLOTS
from manager.games.necropolis.skills import skills_in, why_not
from manager.rules.book import Book
from manager.rules.career import Career, Played
from manager.rules.character import Character, Offer
from manager.rules.held import Held
from manager.rules.picks import Pick, picks_of, settle
from manager.sheet.explained import Explained, Part, explain


class Survivor(Character):
    def __init__(self, career: Career, book: Book) -> None:
        super().__init__(career, book)
        self.tables = EDITIONS.of(book.rulings)
        self.schedule = self.tables.schedule
        self.known_skills = skills_in(book)
        self.next_skill_at = self.schedule.next_pick_at(self.games_survived)
        self.picks = settle(
            career,
            picks_of(career, self.values["skills"]),
            earned=self.schedule.picks_earned(self.games_survived),
            unearned=f"{self.name} has no pick to spend: the next comes with "
            f"{plural(self.next_skill_at, 'game')} survived, and they have {self.games_survived}.",
            barred=self._barred,
            name_of=self.skill_name,
        )
        self.held += tuple(self.picks.held)
        bracket = min(BRACKETS[self.values["movement"]] + self.picks.counts["sprint"], len(BRACKETS))
        self.colour = self.tables.colours[bracket - 1]
        self.wounds = self._wounds()

    def has(self, skill: str) -> bool:
        return self.picks.counts[skill] > 0

    def skill_name(self, key: str) -> str:
        return self.known_skills[key].name if key in self.known_skills else "a removed skill"

    @property
    def run(self) -> Explained:
        bracket = BRACKETS[self.values["movement"]]
        base = self.tables.colours[bracket - 1]
        sprints = [pick for pick in self.picks.taken if pick.choice == "sprint"]
        steps = zip(sprints, self.tables.colours[bracket - 1 :], self.tables.colours[bracket:], strict=False)
        faster = [Part(to.inches - was.inches, f"Sprint to {to.name}, {p.origin}") for p, was, to in steps]
        return explain(Part(base.inches, base.name), *faster, *self.career.adjustments("run")).within(0)

    @property
    def nearness(self) -> float:
        return 1 - (self.next_skill_at - self.games_survived) / max(self.schedule.first, self.schedule.every)

    @property
    def to_choose(self) -> int:
        return super().to_choose if self.picks.open else 0

    def offers(self) -> tuple[Offer, ...]:
        options = tuple(
            Option(key, skill.name, skill.text, barred=self._barred(Pick(key), self.picks.counts))
            for key, skill in self.known_skills.items()
        )
        return (Offer("Skill", self.picks.open, options),)

    def next_result(self) -> Values:
        return {"wounds": self.wounds} if self.book.rulings["wounds-between-games"] == "carry" else {}

    def columns(self) -> dict[str, Any]:
        return super().columns() | {"skills": self.picks.picked(), "wounds": self.wounds}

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
        return ", ".join(counted(self.skill_name(key), count) for key, count in self.picks.counts.items())

    def _barred(self, pick: Pick, taken: Counter[str]) -> str:
        skill = self.known_skills.get(pick.choice)
        if skill is None:
            return "That skill is no longer in the campaign."
        if pick.granted:
            return ""
        return why_not(skill, self.name, taken[pick.choice], self.values["movement"], self.book)

    @cached_property
    def slots(self) -> Slots:
        return Slots(*(band.value for band in self.slot_parts))

    @cached_property
    def slot_parts(self) -> tuple[Explained, ...]:
        own = self.values["slots"]
        base = own or Slots.ruled(self.book.rulings["slots"]).counts
        hardened = [p for p in self.picks.taken if p.choice == "hardened"]
        extras: tuple[list[Part], ...] = (
            [
                Part(self.tables.slots_per_hardened, f"Hardened, {pick.origin}", source=pick.choice)
                for pick in hardened
            ],
            [],
            [],
        )
        return tuple(
            explain(
                Part(count, "their own" if own else "every human"), *extra, *self.career.adjustments(band)
            ).within(1, MOST_SLOTS)
            for count, extra, band in zip(base, extras, BAND_KEYS, strict=True)
        )

    def _wounds(self) -> int:
        """What was last said of them. Wounds that would be death are held: a living character has fewer."""
        carried = self.book.rulings["wounds-between-games"] == "carry"
        wounds, game, event = self.values["wounds"], None, None
        for moment in self.career.timeline:
            if isinstance(moment, Played):
                if moment.game.number > self.career.joined or not wounds or game:
                    wounds = moment.values["wounds"] if carried and moment.survived else 0
                    game, event = moment.game.id, None
            elif moment.kind == "wounds":
                wounds, game, event = moment.values["wounds"], None, moment.id
        if not wounds or wounds < self.slots.total:
            return int(wounds)
        reason = f"{self.name}’s track holds {self.slots.total - 1} wounds at most: {wounds} would be death."
        self.held += (
            Held(f"{self.name}’s count of {wounds} wounds", reason, self.id, game, event, "wounds"),
        )
        return 0
