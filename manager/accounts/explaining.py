"""A value, a figure or a tally as a tile, with the parts that explain it."""

from collections.abc import Iterator
from functools import partial

from manager.accounts.numbers import Numbers
from manager.basics.english import capital, counted, dotted, plural, when
from manager.dice.formulas.explaining import Addend, addends, show_exact, summands
from manager.dice.formulas.parsing import OVER_MEMBERS, Formula
from manager.dice.formulas.terms import Call
from manager.dice.formulas.working import work_out_term
from manager.rulebooks import parts
from manager.rulebooks.wording import in_labels
from manager.rules.rulebook.statement import Gain
from manager.rules.rulebook.storage import RULEBOOK
from manager.sheet.blocks import Figure
from manager.sheet.explained import Part, explain

_Lines = tuple[tuple[str, str], ...]
_MOST_MEMBERS_NAMED = 20


def tile(part: parts.Shown, numbers: Numbers) -> Figure:
    flags = numbers.outcome(part).flags if isinstance(part, parts.Value | parts.Figure) else ()
    if isinstance(part, parts.Figure):
        lines = _of_a_figure(part, numbers)
    elif isinstance(part, parts.Value):
        lines = _of_a_value(part, numbers)
    else:
        lines = explain(Part(0, "none yet"), *gained(part.key, numbers)).lines
    start = numbers.accounts.book.item_since(RULEBOOK.key, part.id)
    remarks = (*flags, *([f"by the rule {start.words}"] if start else ()))
    lines += tuple(("", capital(remark)) for remark in remarks)
    return Figure(part.label, part.shown(numbers.number(part.key)), "flagged" if flags else "", lines)


def _of_a_figure(figure: parts.Figure, numbers: Numbers) -> _Lines:
    terms = list(_terms(figure.formula, numbers))
    lines = [
        (f"+{show_exact(amount)}" if place and amount >= 0 else show_exact(amount), reason)
        for place, (amount, reason) in enumerate(terms)
    ]
    rounded = sum(term.amount for term in terms) - numbers.number(figure.key)
    return (*lines, (show_exact(-rounded), "rounded down")) if 0 < rounded < 1 else tuple(lines)


def _terms(formula: Formula, numbers: Numbers) -> Iterator[Addend]:
    """The terms of a sum. One that goes over a crew's members is told member by member."""
    accounts = numbers.accounts
    worded = partial(in_labels, formula, accounts.rulebook)
    for (sign, term), whole in zip(summands(formula), addends(formula, numbers, worded), strict=True):
        members = accounts.active_members(numbers.holder)
        is_worth_listing = whole.amount and len(members) <= _MOST_MEMBERS_NAMED
        if not (isinstance(term, Call) and term.function in OVER_MEMBERS and is_worth_listing):
            yield whole
            continue
        for who in members:
            if amount := work_out_term(term.arguments[0], Numbers(accounts, who)).exact:
                share = 1 if term.function == "count" else amount
                yield Addend(
                    -share if sign == "-" else share, f"{accounts[who].name}: {worded(term.arguments[0])}"
                )


def _of_a_value(value: parts.Value, numbers: Numbers) -> _Lines:
    outcome = numbers.outcome(value)
    start = Part(*numbers.accounts[numbers.holder].starts.get(value.key, (0, "to start with")))
    changes = (
        Part(amount, counted(each.label, numbers.number(each.key))) for each, amount in outcome.changes
    )
    whole = explain(start, *gained(value.key, numbers), *changes)
    return whole.within(outcome.least, outcome.most).lines


def gained(key: str, numbers: Numbers) -> list[Part]:
    """One part for each reason, so that a long career still has a short explanation."""
    by_reason: dict[str, list[Gain]] = {}
    for gain in numbers.accounts[numbers.holder].gains:
        if gain.key == key:
            by_reason.setdefault(gain.cause.reason, []).append(gain)
    return [
        Part(sum(each.amount for each in same), dotted(reason, _when(same)))
        for reason, same in by_reason.items()
    ]


def _when(gains: list[Gain]) -> str:
    latest = gains[-1].cause
    if len(gains) > 1:
        return f"in {plural(len(gains), 'game')}" if latest.game else f"{len(gains):,} times"
    if latest.game:
        return f"in game {latest.after}"
    return when(latest.after) if latest.event else ""
