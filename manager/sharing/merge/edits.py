"""A three-way comparison: what only one copy changed stands, and what both changed is put to the user."""

from collections import defaultdict
from collections.abc import Mapping
from functools import cached_property

from manager.basics.english import capital, listed
from manager.basics.immutable import immutable
from manager.journal.entries import Data
from manager.sharing.merge import moves, wording
from manager.sharing.merge.conflicts import Conflict, Hearing, Keep, Version
from manager.sharing.merge.contents import Contents, contents_of
from manager.sharing.merge.parts import OnePart
from manager.sharing.merge.sides import Side, Sides
from manager.sharing.merge.subject import Subject, differing
from manager.sharing.merge.subjects import OneEvent


@immutable
class _Work:
    """What one copy holds, and what it has done since the two parted."""

    side: Side
    contents: Contents
    base: Side
    base_contents: Contents

    def changed(self, subject: Subject) -> Data:
        return differing(self.base_contents.get(subject, {}), self.contents[subject])

    @cached_property
    def uses(self) -> Mapping[str, list[tuple[Subject, str]]]:
        """By the id of anything, the values written in this copy that rely on it."""
        uses = defaultdict(list)
        for subject, values in self.contents.items():
            for key, value in self.changed(subject).items():
                if value is not None:
                    for used in set(subject.references(key, values, self.side.state)):
                        uses[used].append((subject, key))
        return uses

    @cached_property
    def played_in(self) -> set[str]:
        """The ids of the games and plans in which this copy has made or undone moves."""
        return moves.scopes_changed(self.base, self.side)


class Comparison:
    """Compares two copies subject by subject. It is asked again after each of the user's choices."""

    def __init__(self, sides: Sides) -> None:
        self._sides = sides
        self._base = contents_of(sides.base.state)
        self._ours = _Work(sides.ours, contents_of(sides.ours.state), sides.base, self._base)
        self._theirs = _Work(sides.theirs, contents_of(sides.theirs.state), sides.base, self._base)

    @property
    def ours(self) -> Contents:
        return self._ours.contents

    @property
    def theirs(self) -> Contents:
        return self._theirs.contents

    def wanted(self, hearing: Hearing) -> Contents:
        """What the merged campaign should hold."""
        wanted: Contents = {}
        for subject, values in (self.ours | self.theirs).items():
            if isinstance(subject, OnePart) and subject.has_a_twin(self._sides):
                # They are put to the user later, when both can be kept.
                wanted[subject] = self.ours[subject]
                continue
            if subject in self.ours and subject in self.theirs:
                is_the_same = values == self.ours[subject]
                wanted[subject] = values if is_the_same else self._merged_values(subject, hearing)
                continue
            holder = self._ours if subject in self.ours else self._theirs
            is_new = subject not in self._base
            if is_new or self._survives_removal(subject, holder, hearing):
                wanted[subject] = holder.contents[subject]
        return wanted

    def wanted_order(self, hearing: Hearing) -> list[str]:
        """The order of play of the games that both copies began with and still have."""
        sides = self._sides
        orders = [[game.id for game in side.state.games] for side in (sides.base, sides.ours, sides.theirs)]
        shared = set(orders[0]).intersection(*orders[1:])
        base, ours, theirs = ([game for game in order if game in shared] for order in orders)
        if ours == base:
            return theirs
        if theirs in (base, ours):
            return ours
        disputed = {game for game, other in zip(ours, theirs, strict=True) if game != other}

        def version(side: Side) -> Version:
            games = (game for game in side.state.games if game.id in disputed)
            return wording.first_few(
                f"{capital(game.name)} (was {sides.base.state.game(game.id).number})" for game in games
            )

        conflict = Conflict("order", "The order of the games", version(sides.ours), version(sides.theirs))
        return ours if hearing.ask(conflict) is Keep.OURS else theirs

    def _merged_values(self, subject: Subject, hearing: Hearing) -> Data:
        """The values of a subject that both copies have. Each comes from the copy that changed it."""
        base, ours = self._base.get(subject) or subject.newborn(self._sides.ours.state), self.ours[subject]
        merged = dict(ours)
        for key, their_value in differing(ours, self.theirs[subject]).items():
            if their_value == base.get(key):
                continue
            if ours.get(key) == base.get(key):
                merged[key] = their_value
            else:
                merged[key] = self._changed_in_both(subject, key, hearing)
        return merged

    def _changed_in_both(self, subject: Subject, key: str, hearing: Hearing) -> object:
        sides, ours, theirs = self._sides, self.ours[subject].get(key), self.theirs[subject].get(key)
        field, base = subject.field(key, sides.ours.state), self._base.get(subject, {}).get(key)
        if field and (combined := field.combined(base, ours, theirs)) is not None:
            return combined

        def version(value: object, other: object, side: Side) -> Version:
            whole = subject.version(key, value, side.state)
            unlike = list(field.unlike(value, other)) if field else []
            return wording.first_few([*whole.lines, *unlike]) if unlike else whole

        conflict = Conflict(
            f"{subject}/{key}",
            subject.conflict_title(key, sides),
            version(ours, theirs, sides.ours),
            version(theirs, ours, sides.theirs),
        )
        return ours if hearing.ask(conflict) is Keep.OURS else theirs

    def _survives_removal(self, subject: Subject, holder: _Work, hearing: Hearing) -> bool:
        """Whether to keep a subject that one copy removed and `holder` still has.

        The removal stands, unless the holder has edited the subject or built on it. Then the user is asked.
        """
        reasons = self._reasons_to_keep(subject, holder)
        if not reasons:
            return False
        if subject.exists_by_being_named(holder.side.state):
            return True
        kept, gone = wording.first_few(["Kept", *dict.fromkeys(reasons)]), Version((subject.WHEN_GONE,))
        title = f"{subject.title(self._sides)}: changed in one copy, and gone from the other"
        if holder is self._ours:
            return hearing.ask(Conflict(str(subject), title, kept, gone)) is Keep.OURS
        return hearing.ask(Conflict(str(subject), title, gone, kept)) is Keep.THEIRS

    def _reasons_to_keep(self, subject: Subject, holder: _Work) -> list[str]:
        sides = self._sides
        uses = [user.as_a_use(key, sides) for user, key in holder.uses.get(subject.id, ()) if user != subject]
        if subject.id in holder.played_in:
            uses.append("Moves were made")
        edited = [subject.label(key, sides) for key in holder.changed(subject)]
        if not edited:
            return uses
        if isinstance(subject, OneEvent):
            return [*uses, subject.summary(holder.side.state)]
        return [f"Changed {listed(edited)}", *uses]
