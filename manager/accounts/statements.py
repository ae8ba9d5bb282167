"""The accounts once the pass is over, as the rest of Gravebook reads them."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any

from manager.accounts import picks, rolls
from manager.accounts.accounts import Accounts
from manager.accounts.effects import due
from manager.accounts.explaining import gained, tile
from manager.accounts.limits import breach_of
from manager.accounts.numbers import Numbers
from manager.dice.formulas.parsing import Formula
from manager.dice.rolling import Dice
from manager.fields.field import Option
from manager.rulebooks import parts
from manager.rulebooks.parts import Of
from manager.rules.career import Event
from manager.rules.rulebook.columns import account_columns, earned_parts
from manager.rules.rulebook.opening import Opening
from manager.rules.rulebook.statement import Breach, Rolled, Statement
from manager.rules.rulebook.storage import TABLE_ROLLED
from manager.sheet.blocks import Figure
from manager.sheet.explained import Part


class AccountStatement(Statement):
    """Reads one account. It works nothing out until it is asked."""

    def __init__(self, accounts: Accounts, holder: str) -> None:
        self._accounts, self._account = accounts, accounts[holder]
        self._numbers = Numbers(accounts, holder)
        account = self._account
        self.holder, self.of, self.rulebook = holder, account.of, accounts.rulebook
        self.kind, self.misses = account.kind, account.misses if account.active else 0
        self.gains, self.flags = account.gains, account.flags

    def number(self, name: str) -> int:
        return self._numbers.number(name)

    def scope(self) -> Numbers:
        return self._numbers

    def result_of(self, formula: Formula) -> int:
        return self._numbers.result(formula)

    def figure(self, key: str) -> Figure:
        part = self.rulebook.part(key, parts.Shown)
        return (
            tile(part, self._numbers) if part else Figure(self.rulebook.label(key), f"{self.number(key):,}")
        )

    def gained(self, key: str) -> list[Part]:
        return gained(key, self._numbers)

    @cached_property
    def values(self) -> Mapping[str, int]:
        shown = (part for part in self.rulebook.parts if isinstance(part, parts.Shown))
        own = (
            part
            for part in shown
            if part.of is self.of or (isinstance(part, parts.Tally) and self.of is Of.CREW)
        )
        return {part.key: self.number(part.key) for part in own}

    @cached_property
    def traits(self) -> Mapping[str, int]:
        return self._amounts(self.rulebook.all(parts.Trait, self.of))

    @cached_property
    def due(self) -> Mapping[str, int]:
        earned = earned_parts(self.rulebook, self.of)
        return {part.key: count for part in earned if (count := due(self._accounts, self.holder, part))}

    def options(self, pick: parts.Pick) -> tuple[Option, ...]:
        closed = picks.why_not_open(self._accounts, self.holder, pick)
        return tuple(
            Option(
                each.key,
                each.label,
                each.text,
                barred=closed or picks.why_barred(self._accounts, self.holder, each),
            )
            for each in self.rulebook.all(parts.Trait, self.of)
            if each.group == pick.key
        )

    def try_roll(self, table: parts.Table, dice: Dice) -> list[Rolled]:
        trial = Event("trial", TABLE_ROLLED.key, None, {}, 0, 0)
        return rolls.roll(self._accounts.fork(), self.holder, table, dice, trial)

    @cached_property
    def breaches(self) -> Sequence[Breach]:
        limits = self.rulebook.all(parts.Limit, self.of) if self._account.active else []
        return [breach for limit in limits if (breach := breach_of(limit, self._numbers))]

    def difference_to(self, key: str, wanted: int) -> int:
        value = self.rulebook.part(key, parts.Value)
        if value is None or wanted == self.number(key):
            return 0
        return wanted - self._numbers.outcome(value).changed_by - self._account.amount(key)

    def columns(self) -> dict[str, Any]:
        tallies = self._amounts(self.rulebook.all(parts.Tally, self.of))
        beside_values = {
            "traits": dict(self.traits),
            "tallies": tallies,
            "due": dict(self.due),
            "misses": self.misses,
        }
        values = {value.key: self.number(value.key) for value in self.rulebook.all(parts.Value, self.of)}
        kind = self.kind if self.rulebook.part(self.kind, parts.Kind) else None
        standing = {"kind": kind, **beside_values, **values}
        return {column.key: standing[column.key] for column in account_columns(self.rulebook, self.of)}

    def opening(self) -> Opening:
        """The account as another campaign would open it.

        A crew's record and tallies stay behind, and so do the counts of its picks and rolls.
        """
        account, rulebook = self._account, self.rulebook
        kept: dict[str, Any] = {
            "values": {key: account.amount(key) for key in account.starts},
            "traits": dict(self.traits),
            "due": dict(self.due),
            "paid_for": {item: paid for item, paid in account.paid_for.items() if paid > 0},
        }
        if self.of is Of.CHARACTER:
            kept |= {"kind": self.kind, "misses": self.misses, "price": account.price}
            kept["joined"] = dict(account.on_joining)
            kept["games_played"] = account.amount("games_played")
            kept["tallies"] = self._amounts(rulebook.all(parts.Tally, self.of))
            kept["made"] = self._amounts([*rulebook.all(parts.Pick), *rulebook.all(parts.Table)])
        return Opening(**kept, seasoned=True)

    def _amounts(self, of: Sequence[parts.RulebookPart]) -> dict[str, int]:
        return {part.key: amount for part in of if (amount := self._account.amount(part.key)) > 0}
