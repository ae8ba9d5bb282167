"""A rulebook's tables as checks, which are rolled for nobody and change nothing."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from fractions import Fraction
from functools import lru_cache

from manager.basics import limits
from manager.basics.english import capital
from manager.basics.immutable import immutable
from manager.dice.checks import Check, Outcome, Result, Rulings
from manager.dice.formulas.parsing import Formula, is_over_members, parse
from manager.dice.formulas.terms import Call, Name, Term, inside
from manager.dice.formulas.working import Named, Scope, work_out, work_out_term
from manager.dice.rolling import Dice
from manager.fields.field import Values
from manager.fields.simple import Whole
from manager.rulebooks import parts
from manager.rulebooks.odds import row_chances
from manager.rulebooks.parts import constant
from manager.rulebooks.rulebook import Rulebook
from manager.rulebooks.wording import in_labels, row_effects


class OpenTable:
    """A table whose dice belong to nobody, so that each number which they name has to be asked for."""

    def __init__(self, table: parts.Table, rulebook: Rulebook) -> None:
        self.table, self._rulebook = table, rulebook
        self._asked: dict[str, Term] = {}
        """By the key of its input, each name, and each sum over members."""
        self._dice = self._with_inputs(table.dice)

    @property
    def inputs(self) -> tuple[Whole, ...]:
        return tuple(self._input(key, term) for key, term in self._asked.items())

    def fill(self, scope: Scope) -> Values:
        """The inputs as they are for one character or crew."""
        return {key: work_out_term(term, scope).value for key, term in self._asked.items()}

    def chances(self, inputs: Values) -> list[Fraction]:
        return row_chances(self.table, self._dice, _Inputs(self._rulebook, inputs))

    def check(self, key: str) -> Check:
        table, names = self.table, tuple(dict.fromkeys(row.name for row in self.table.rows))
        dice = in_labels(table.dice, self._rulebook)
        return Check(
            key,
            table.label,
            f"{table.text} Roll {dice}. A roll made here changes nobody.".strip(),
            self.inputs,
            self._resolve,
            names,
            group="Tables",
            labels={name: name for name in names},
            chances=self._odds,
        )

    def _odds(self, inputs: Values) -> dict[Result, Fraction]:
        odds: dict[Result, Fraction] = defaultdict(Fraction)
        for row, chance in zip(self.table.rows, self.chances(inputs), strict=True):
            if chance:
                odds[row.name] += chance
        return dict(odds)

    def _resolve(self, inputs: Values, rulings: Rulings, dice: Dice) -> Outcome:
        worked = work_out(self._dice, _Inputs(self._rulebook, inputs, dice, self.table.label))
        row = self.table.row_for(worked.value)
        said = (*worked.flags, f"the total is {worked.value:,}", row_effects(row, self._rulebook))
        why = (*(f"{capital(each)}." for each in said if each), row.text)
        return Outcome(row.name, tuple(filter(None, why)))

    def _with_inputs(self, dice: Formula) -> Formula:
        """The same dice, with the name of an input in place of each sum over members."""
        pieces, place = [], 0
        for term in self._to_ask(dice.term):
            key = term.name if isinstance(term, Name) else self._key_for(term)
            self._asked[key] = term
            pieces += [dice.text[place : term.start], key]
            place = term.end
        return parse("".join(pieces) + dice.text[place:])

    def _key_for(self, call: Call) -> str:
        """An input's key, like `sum1`. It is no longer than the call, so the formula stays in its limit."""
        keys = (f"{call.function}{number}" for number in range(1, limits.FORMULA))
        return next(key for key in keys if key not in self._asked and key not in self.table.dice.names)

    def _to_ask(self, term: Term) -> Iterator[Name | Call]:
        if isinstance(term, Name):
            if not self._rulebook.part(term.name, parts.List):
                yield term
        elif is_over_members(term):
            yield term
        else:
            for each in inside(term):
                yield from self._to_ask(each)

    def _input(self, key: str, term: Term) -> Whole:
        value = self._rulebook.part(key.rpartition(".")[2], parts.Value)
        usual = 1 if key == "members" else 0
        return Whole(
            key,
            capital(in_labels(self.table.dice, self._rulebook, term)),
            default=(constant(value.start) or 0) if value else usual,
            minimum=-limits.RESULT,
            maximum=limits.RESULT,
            limit=limits.RESULT,
        )


@lru_cache(maxsize=8)
def table_checks(rulebook: Rulebook, taken: frozenset[str]) -> Mapping[str, tuple[Check, OpenTable]]:
    """By the key of its check, each table. One whose key the game's own checks have `taken` gets a prefix."""
    found = {}
    for table in rulebook.all(parts.Table):
        key = f"table-{table.key}" if table.key in taken else table.key
        opened = OpenTable(table, rulebook)
        found[key] = opened.check(key), opened
    return found


@immutable
class _Inputs(Scope):
    """The numbers that were typed in."""

    rulebook: Rulebook
    given: Values
    dice: Dice | None = None
    purpose: str = ""

    def named(self, name: str) -> Named:
        listed = self.rulebook.part(name, parts.List)
        return listed.numbers if listed else self.given.get(name) or 0

    def roll(self, count: int, sides: int) -> int:
        return self.dice.added_up(count, sides, self.purpose) if self.dice else 0
