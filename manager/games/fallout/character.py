"""A Fallout character, worked out from their career."""

from collections.abc import Mapping
from itertools import accumulate
from typing import Any

from manager.basics.english import counted, plural
from manager.basics.immutable import immutable
from manager.fields.field import Values
from manager.games.fallout.fields import ATTRIBUTES, MOST_LEVEL, SKILLS
from manager.games.fallout.figures import derive, one_for_each_level
from manager.games.fallout.lists import FIGURES
from manager.games.fallout.rulings import A_LEVEL, HIT_POINTS, tables_of
from manager.rules.career import Career, Event, Played
from manager.rules.character import Character, Health
from manager.rules.held import Held
from manager.rules.in_force.book import Book
from manager.sheet.blocks import Band, Track
from manager.sheet.explained import Explained, Part, explain

_MODIFIABLE = {figure.key for figure in FIGURES}

_LONGEST_TRACK = 200
"""With more Hit Points than this, a slot for each would fill the pane."""


@immutable
class _Count:
    """A count of a character's Hit Points, and the game or event that gave it."""

    hit_points: int | None
    """None is unhurt."""
    moments: int = 0
    """How many moments of their timeline had passed."""
    game: str | None = None
    event: str | None = None


def as_modifier(adjustment: Event) -> Values:
    """A GM's adjustment, as a row of the field `modifiers`."""
    values = adjustment.values
    return {"name": values["note"], "figure": values["figure"], "amount": values["amount"]}


class Wastelander(Character):
    """A player's character: their level, the figures that follow from it, and their Hit Points now."""

    def __init__(self, career: Career, book: Book) -> None:
        super().__init__(career, book)
        self.edition = tables_of(book.rulings)
        self.adjustments = [e for e in career.events("adjust") if e.values["figure"] in _MODIFIABLE]
        self.level_parts = [Part(self.values["level"], "on joining"), *map(_levels_from, career.timeline)]
        # A moment is one game or event of their timeline. The methods below take how many have passed.
        moments = len(career.timeline)
        self.level = self._level(moments)
        self.build = self._build(moments)
        self.gained_under = self._gained_under(moments)
        self.derived = derive(self.build, book, self.gained_under)
        self.most_hit_points = self.derived.hit_points.value
        self.last_count = self._last_count()
        self.hit_points = self._hit_points()

    @property
    def hurt(self) -> bool:
        return self.hit_points < self.most_hit_points

    @property
    def perks(self) -> str:
        return ", ".join(counted(name, ranks) for name, ranks in self.values["perks"].items())

    @property
    def score(self) -> int:
        return self.level.value

    def progress(self) -> Mapping[str, int]:
        _, *totals = accumulate(part.amount for part in self.level_parts)
        return {
            moment.game.id: max(1, min(level, MOST_LEVEL))
            for moment, level in zip(self.career.timeline, totals, strict=True)
            if isinstance(moment, Played)
        }

    def health(self) -> Health | None:
        if self.most_hit_points > _LONGEST_TRACK:
            return None
        slots = Band("", 1, shade=2), Band("", self.most_hit_points)
        return Health("hit-points", Track(slots, self.hit_points, title="Hit Points"), self.most_hit_points)

    def columns(self) -> dict[str, Any]:
        """Their row. It has the GM's adjustments as modifiers, so that an exported character keeps them."""
        now = {key: self.build[key] for key in ("level", "modifiers")}
        return super().columns() | now | {"hit-points": self.hit_points}

    def columns_as_veteran(self) -> dict[str, Any]:
        """Their row, with a modifier for the Hit Points that their levels brought under earlier rules."""
        columns = self.columns()
        by_todays_rules = derive(self.build, self.book).hit_points
        if difference := self.derived.hit_points.unbounded - by_todays_rules.unbounded:
            kept = {"name": "Earlier levels", "figure": "hit-points", "amount": difference}
            columns["modifiers"] = [*columns["modifiers"], kept]
        return columns

    def report(self) -> dict[str, Any]:
        skills = {field.label: self.values[field.key] for field in SKILLS}
        return super().report() | {
            "level": self.level.value,
            "attributes": {field.key: self.values[field.key] for field in ATTRIBUTES},
            "action_points": self.derived.action_points.value,
            "hit_points": self.most_hit_points,
            "current_hit_points": self.hit_points,
            "armour_class": self.derived.armour_class.value,
            "detection": self.derived.detection.value,
            "critical_chance": self.derived.critical_chance.value,
            "bonus_move": self.derived.bonus_move.value,
            "skills": skills | {skill["name"]: skill["rating"] for skill in self.values["skills"]},
            "perks": dict(self.values["perks"]),
            "weapons": [dict(weapon) for weapon in self.values["weapons"]],
        }

    def _level(self, moments: int) -> Explained:
        return explain(*self.level_parts[: moments + 1]).within(1, MOST_LEVEL)

    def _build(self, moments: int) -> Values:
        """Their values, with the level and modifiers that they had after this many moments."""
        later = {moment.id for moment in self.career.timeline[moments:] if isinstance(moment, Event)}
        adjusted = [as_modifier(event) for event in self.adjustments if event.id not in later]
        level = self._level(moments).value
        return {**self.values, "level": level, "modifiers": [*self.values["modifiers"], *adjusted]}

    def _rules_at(self, moments: int) -> Book:
        """The rules at the last of this many moments, or with none, when they joined."""
        if moments:
            return self.book.for_moment(self.career.timeline[moments - 1])
        return self.book.between_games(self.career.joined, self.career.order)

    def _gained_under(self, moments: int) -> list[Book]:
        """The rules of the day of each level from the second on. It is empty if the gain never changed."""
        books: list[Book] = []
        if not self.book.since(A_LEVEL.key):
            return books
        levels = accumulate(part.amount for part in self.level_parts[: moments + 1])
        for place, level in enumerate(levels):
            gained = max(1, min(level, MOST_LEVEL)) - 1
            books = one_for_each_level(gained, books, self._rules_at(place))
        return books

    def _most_after(self, moments: int, book: Book) -> int:
        return derive(self._build(moments), book, self._gained_under(moments)).hit_points.value

    def _last_count(self) -> _Count:
        """The latest count. A game from before they joined does not replace the one that they joined with."""
        on_joining = count = _Count(self.values["hit-points"])
        for place, moment in enumerate(self.career.timeline, 1):
            if isinstance(moment, Event):
                if moment.kind == "hit-points":
                    count = _Count(moment.values["hit-points"], place, event=moment.id)
            elif not moment.survived:
                count = _Count(0, place, moment.game.id)
            elif moment.game.number <= self.career.joined and on_joining.hit_points is not None:
                count = _Count(on_joining.hit_points, place)
            elif moment.values["hit-points"] is not None:
                count = _Count(moment.values["hit-points"], place, moment.game.id)
        return count

    def _hit_points(self) -> int:
        """Their Hit Points now. Somebody last counted as unhurt stays unhurt when their maximum grows."""
        count = self.last_count
        if count.hit_points is None:
            return self.most_hit_points
        then = self._rules_at(count.moments)
        most_then = self._most_after(count.moments, then)
        if count.game and count.hit_points == self._most_after(count.moments - 1, then):
            # They ended the game unhurt, before its levels raised their maximum.
            return self.most_hit_points
        if count.hit_points > most_then:
            what = f"{self.name}’s count of {plural(count.hit_points, 'Hit Point')}"
            reason = f"{self.name} has {plural(most_then, 'Hit Point')} at most, not {count.hit_points:,}."
            too_many = Held(what, reason, self.id, count.game, count.event, "hit-points")
            # Under a club's own formula, the track may have shrunk since a count that was right.
            if any(then.rulings[ruling.key] != ruling.default for ruling in (HIT_POINTS, A_LEVEL)):
                self.cut += (too_many,)
            else:
                self.held += (too_many,)
        if count.hit_points >= most_then:
            return self.most_hit_points
        return min(count.hit_points, self.most_hit_points)


def _levels_from(moment: Played | Event) -> Part:
    """The levels that a moment brought. Every moment has a part, so that parts and moments line up."""
    if isinstance(moment, Played):
        return Part(moment.values["levels"], moment.game.name)
    adjusts_level = moment.kind == "adjust" and moment.values["figure"] == "level"
    return Part(moment.values["amount"], moment.values["note"]) if adjusts_level else Part(0, "")
