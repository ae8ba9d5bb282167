"""What each name in a formula comes to, for one character or one crew."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from manager.accounts.accounts import Accounts
from manager.basics import limits
from manager.basics.immutable import immutable
from manager.dice.formulas.parsing import Formula
from manager.dice.formulas.working import Named, Scope, work_out, work_out_often
from manager.dice.rolling import Dice
from manager.rulebooks import parts
from manager.rulebooks.parts import Of

_DEEPEST = 2
"""How many figures are worked out one within another before `_Needed` takes over."""
_WORKED_OUT = parts.Figure, parts.Value
_NO_FACTS: Mapping[str, int] = {}


def within_limits(amount: int) -> int:
    if -limits.RESULT <= amount <= limits.RESULT:
        return amount
    return limits.RESULT if amount > 0 else -limits.RESULT


@immutable(slots=True)
class Outcome:
    """A figure or a value as it stands, and for a value, how it came to that."""

    number: int
    flags: tuple[str, ...] = ()
    changes: tuple[tuple[parts.Trait | parts.Item, int], ...] = ()
    """Each trait and item that changes it, with all that its copies add."""
    least: int = -limits.RESULT
    most: int = limits.RESULT

    @property
    def changed_by(self) -> int:
        return sum(amount for _, amount in self.changes)


@immutable
class InGame:
    """What an award can read of one game."""

    facts: Mapping[str, Mapping[str, int]]
    """By holder, what `game.NAME` gives."""
    crews: tuple[str, ...]


@immutable(eq=False, slots=True)
class Numbers(Scope):
    """One holder's names. In an award they include the game's, and in a table's roll there are dice."""

    accounts: Accounts
    holder: str
    game: InGame | None = None
    dice: Dice | None = None
    purpose: str = ""
    """What the dice are rolled for."""
    depth: int = 0

    def result(self, formula: Formula) -> int:
        value, _ = work_out_often(formula, self)
        return value

    def number(self, name: str) -> int:
        named = self.named(name)
        return named if isinstance(named, int) else 0

    def named(self, name: str) -> Named:
        prefix, dot, key = name.partition(".")
        if dot and prefix == "game":
            return self.game.facts.get(self.holder, _NO_FACTS).get(key, 0) if self.game else 0
        if dot:
            return self._of_another(prefix, key)
        rulebook = self.accounts.rulebook
        if name in rulebook.only_counted:
            return self._counted(name)
        part = rulebook.by_key.get(name)
        if isinstance(part, _WORKED_OUT):
            return self.outcome(part).number
        if isinstance(part, parts.Kind):
            return 1 if self.accounts[self.holder].kind == name else 0
        if isinstance(part, parts.Item):
            return self.accounts.count_of(self.holder, name)
        if isinstance(part, parts.List):
            return part.numbers
        return self.accounts[self.holder].amount(name) if part else self._built_in(name)

    def members(self) -> Iterable[Scope]:
        members = self.accounts.active_members(self.holder)
        return [
            Numbers(self.accounts, who, self.game, self.dice, self.purpose, self.depth) for who in members
        ]

    def roll(self, count: int, sides: int) -> int:
        return self.dice.added_up(count, sides, self.purpose) if self.dice else 0

    def outcome(self, part: parts.Figure | parts.Value) -> Outcome:
        """Works a figure or a value out, or remembers it.

        A chain of figures can be longer than Python's stack is deep. So where one goes too deep, it is set
        aside until what it needs has been worked out.
        """
        known = self.accounts.worked_out
        if (self.holder, part.key) in known:
            remembered: Outcome = known[self.holder, part.key]
            return remembered
        if part.key in self.accounts.rulebook.only_counted:
            return Outcome(self._counted(part.key))
        if self.depth >= _DEEPEST:
            raise _Needed(self.holder, part)
        if self.depth:
            return self._work_out(self.holder, part)
        waiting = {(self.holder, part.key): part}
        while True:
            (holder, key), next_part = next(reversed(waiting.items()))
            try:
                outcome = self._work_out(holder, next_part)
            except _Needed as needed:
                if (needed.holder, needed.part.key) in waiting:
                    known[needed.holder, needed.part.key] = Outcome(0, ("it depends on itself",))
                waiting.setdefault((needed.holder, needed.part.key), needed.part)
                continue
            del waiting[holder, key]
            if not waiting:
                return outcome

    def _counted(self, key: str) -> int:
        return within_limits(self.accounts[self.holder].amount(key))

    def _work_out(self, holder: str, part: parts.Figure | parts.Value) -> Outcome:
        within = Numbers(self.accounts, holder, depth=self.depth + 1)
        if isinstance(part, parts.Figure):
            worked = work_out(part.formula, within)
            outcome = Outcome(worked.value, worked.flags)
        else:
            outcome = within._value(part)
        self.accounts.worked_out[holder, part.key] = outcome
        return outcome

    def _value(self, value: parts.Value) -> Outcome:
        flags: list[str] = []

        def result(formula: Formula) -> int:
            number, its_flags = work_out_often(formula, self)
            flags.extend(its_flags)
            return number

        least = result(value.min) if value.min else -limits.RESULT
        most = max(least, result(value.max)) if value.max else limits.RESULT
        changes = tuple(
            (changer, count * result(changer.changes[value.key]))
            for changer in self.accounts.rulebook.changers.get(value.key, ())
            if (count := self.number(changer.key))
        )
        total = self.accounts[self.holder].amount(value.key) + sum(amount for _, amount in changes)
        return Outcome(max(least, min(total, most)), tuple(dict.fromkeys(flags)), changes, least, most)

    def _of_another(self, prefix: str, key: str) -> int:
        account = self.accounts[self.holder]
        crew = account.id if account.of is Of.CREW else account.crew
        if prefix == "crew":
            return replace(self, holder=crew).number(key) if crew else 0
        if prefix == "joined":
            return account.on_joining.get(key, 0)
        if self.game is None:
            return 0
        others = (replace(self, holder=other) for other in self.game.crews if other != crew)
        return max((other.number(key) for other in others), default=0)

    def _built_in(self, name: str) -> int:
        accounts = self.accounts
        if name == "members":
            return len(accounts.active_members(self.holder))
        if name == "worth":
            holders = (accounts[each] for each in (self.holder, *accounts.active_members(self.holder)))
            return sum(each.price + sum(each.paid_for.values()) for each in holders)
        if name in accounts.rulebook.base.numbers:
            character = accounts.characters.get(self.holder)
            return character.numbers.get(name, 0) if character else 0
        return max(0, accounts[self.holder].amount(name))


class _Needed(Exception):
    """Stops a figure that has gone too deep, and names what it needs first."""

    def __init__(self, holder: str, part: parts.Figure | parts.Value) -> None:
        self.holder = holder
        self.part = part
