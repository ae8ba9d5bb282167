"""A Necropolis character, worked out from their career."""

from collections import Counter
from dataclasses import asdict, dataclass
from functools import cached_property
from typing import Any

from manager.basics.english import counted, plural
from manager.fields.field import Option, Values
from manager.games.necropolis.editions import EDITIONS
from manager.games.necropolis.injury import Slots
from manager.games.necropolis.rulings import BAND_KEYS, MOST_SLOTS, wounds_carry_over
from manager.games.necropolis.skills import skills_in, why_not
from manager.rules.book import Book
from manager.rules.career import Career, Played
from manager.rules.character import Character, Health, Offer
from manager.rules.held import Held
from manager.rules.picks import Pick, picks_of, settle
from manager.sheet.explained import Explained, Part, explain


@dataclass(frozen=True)
class _Wounds:
    """A count of wounds, and the game or event that gave it. With neither, they joined with it."""

    count: int
    game: str | None = None
    event: str | None = None


class Survivor(Character):
    """A protagonist: their skills, and the movement, injury track and wounds that follow."""

    def __init__(self, career: Career, book: Book) -> None:
        super().__init__(career, book)
        self.edition = EDITIONS.of(book.rulings)
        self.schedule = self.edition.schedule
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
        self.colour = self.edition.colour_after(self.values["movement"], self.picks.counts["sprint"])
        self.wounds = self._wounds()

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
        own = self.values["slots"]
        counts = own or Slots.ruled(self.book.rulings["slots"]).counts
        origin = "their own" if own else "every human"
        bands = []
        for band, count in zip(BAND_KEYS, counts, strict=True):
            hardened = self._from_hardened() if band == "okay" else []
            length = explain(Part(count, origin), *hardened, *self.career.adjustments(band))
            bands.append(length.within(1, MOST_SLOTS))
        return tuple(bands)

    @property
    def nearness(self) -> float:
        games_to_go = self.next_skill_at - self.games_survived
        return 1 - games_to_go / max(self.schedule.first, self.schedule.every)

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
        return {"wounds": self.wounds} if wounds_carry_over(self.book.rulings) else {}

    @property
    def injury(self) -> str:
        band = f", {self.slots.band(self.wounds)}" if self.slots.slowed(self.wounds) else ""
        return plural(self.wounds, "wound") + band if self.wounds else ""

    def health(self) -> Health:
        return Health("wounds", self.slots.track(self.wounds))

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
        """Their skills on one line: "Hardened ×2, Sprint"."""
        return ", ".join(counted(self.skill_name(key), count) for key, count in self.picks.counts.items())

    def _barred(self, pick: Pick, taken: Counter[str]) -> str:
        skill = self.known_skills.get(pick.choice)
        if skill is None:
            return "That skill is no longer in the campaign."
        if pick.granted:
            return ""
        return why_not(skill, self.name, taken[pick.choice], self.values["movement"], self.book)

    def _picks_of(self, skill: str) -> list[Pick]:
        return [pick for pick in self.picks.taken if pick.choice == skill]

    def _from_hardened(self) -> list[Part]:
        return [
            Part(self.edition.slots_per_hardened, f"Hardened, {pick.origin}", source="hardened")
            for pick in self._picks_of("hardened")
        ]

    def _wounds(self) -> int:
        """Their wounds now. A count that would be death is held, since a living character has fewer."""
        latest = self._latest_wounds()
        wounds = latest.count
        if not wounds or wounds < self.slots.total:
            return wounds
        what = f"{self.name}’s count of {wounds} wounds"
        reason = f"{self.name}’s track holds {self.slots.total - 1} wounds at most: {wounds} would be death."
        self.held += (Held(what, reason, self.id, latest.game, latest.event, "wounds"),)
        return 0

    def _latest_wounds(self) -> _Wounds:
        """Wounds after the latest game or edit.

        A game from before they joined does not replace the wounds that they joined with.
        """
        carry_over = wounds_carry_over(self.book.rulings)
        latest = _Wounds(self.values["wounds"])
        for moment in self.career.timeline:
            if isinstance(moment, Played):
                before_joining = moment.game.number <= self.career.joined
                wounded_outside_games = latest.count > 0 and latest.game is None
                if before_joining and wounded_outside_games:
                    continue
                count = moment.values["wounds"] if carry_over and moment.survived else 0
                latest = _Wounds(count, game=moment.game.id)
            elif moment.kind == "wounds":
                latest = _Wounds(moment.values["wounds"], event=moment.id)
        return latest
