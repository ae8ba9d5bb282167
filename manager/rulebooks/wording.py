"""A rulebook's formulas and effects in words, with labels in place of keys."""

from collections.abc import Iterator
from functools import partial

from manager.basics.english import one, plural, signed
from manager.dice.formulas.explaining import printed, show_exact
from manager.dice.formulas.parsing import Formula
from manager.dice.formulas.terms import Call, Chain, Name, Number, Term, all_terms
from manager.rulebooks import parts
from manager.rulebooks.parts import CREW_PREFIX, Amounts, Of, constant
from manager.rulebooks.rulebook import Rulebook

_COMPARISONS = {"<=": "≤", ">=": "≥", "==": "=", "!=": "≠"}
_FOR_A_VERDICT = {"game.won": "for a win", "game.drawn": "for a draw", "game.lost": "for a loss"}


def name_in_words(name: str, rulebook: Rulebook) -> str:
    """Like "XP", "games played" or "crew’s Scrap"."""
    prefix, _, key = name.rpartition(".")
    label = rulebook.label(key) if key in rulebook.by_key else key.replace("_", " ")
    phrases = {
        "crew": f"crew’s {label}",
        "joined": f"{label} on joining",
        "game": f"{label} in the game",
        "opponent": f"opponent’s {label}",
    }
    return phrases.get(prefix, label)


def in_labels(formula: Formula, rulebook: Rulebook, term: Term | None = None) -> str:
    """The formula, or one term of it, as a rule book would print it."""
    term = term or formula.term
    pieces, place = [], term.start
    for each in all_terms(term):
        if isinstance(each, Name):
            pieces += [
                _with_printed_signs(formula.text[place : each.start]),
                name_in_words(each.name, rulebook),
            ]
            place = each.end
    return "".join(pieces) + _with_printed_signs(formula.text[place : term.end])


def amounts_in_words(amounts: Amounts, rulebook: Rulebook, *, with_signs: bool = True) -> str:
    """Like "+1 Fight, +d6 Scrap". A longer formula stands in brackets."""
    said = []
    for name, formula in amounts.items():
        term, condition = _conditional(formula, rulebook)
        number = constant(formula)
        if with_signs and (taken := _taken_down_to_nothing(name, term)):
            amount, condition = f"−{_as_one_term(formula, rulebook, taken)}", f" down to 0{condition}"
        elif number is None:
            words = _as_one_term(formula, rulebook, term)
            amount = f"+{words}" if with_signs and not words.startswith("−") else words
        else:
            amount = signed(number) if with_signs else show_exact(number)
            condition = ""
        whose = " (crew)" if name.startswith(CREW_PREFIX) else ""
        said.append(f"{amount} {name_in_words(name.removeprefix(CREW_PREFIX), rulebook)}{whose}{condition}")
    return ", ".join(said)


def starts_in_words(amounts: Amounts, rulebook: Rulebook) -> str:
    """Like "Fight 4, Bash d8"."""
    return ", ".join(
        f"{name_in_words(name, rulebook)} {amount_of(name, formula, rulebook)}"
        for name, formula in amounts.items()
    )


def amount_of(key: str, formula: Formula, rulebook: Rulebook) -> str:
    """An amount of the part with this key, on its scale or with its unit."""
    part, number = rulebook.part(key, parts.Shown), constant(formula)
    return part.shown(number) if part and number is not None else in_labels(formula, rulebook)


def award_in_words(award: parts.Award, rulebook: Rulebook) -> str:
    """Like "XP: 1 for surviving + Kills (at most 3)"."""
    sums = []
    for name, formula in award.add.items():
        term, condition = _conditional(formula, rulebook)
        words = _award_term(term, formula, award.of, rulebook)
        sums.append(f"{name_in_words(name, rulebook)}: {words}{',' if condition else ''}{condition}")
    return "; ".join(sums)


def row_effects(row: parts.Row, rulebook: Rulebook) -> str:
    """All that a table's row does, in the order in which it is done."""
    return ", ".join(filter(None, _effects(row, rulebook)))


def _effects(row: parts.Row, rulebook: Rulebook) -> Iterator[str]:
    yield amounts_in_words(row.add, rulebook)
    for name, formula in row.set.items():
        yield f"{name_in_words(name, rulebook)} becomes {amount_of(name, formula, rulebook)}"
    if row.kind:
        yield f"becomes {one(rulebook.label(row.kind))}"
    yield {"dead": "dies", "retired": "retires"}.get(row.status, row.status)
    if row.miss:
        games = constant(row.miss)
        how_many = f"{_as_one_term(row.miss, rulebook)} games" if games is None else plural(games, "game")
        yield f"misses {how_many}"
    if row.roll:
        yield f"roll on {rulebook.label(row.roll)}"


def _with_printed_signs(text: str) -> str:
    for typed, sign in _COMPARISONS.items():
        text = text.replace(typed, sign)
    return printed(text)


def _as_one_term(formula: Formula, rulebook: Rulebook, term: Term | None = None) -> str:
    words = in_labels(formula, rulebook, term)
    return f"({words})" if isinstance(term or formula.term, Chain | Name) else words


def _conditional(formula: Formula, rulebook: Rulebook) -> tuple[Term, str]:
    """Where the formula is an `if` that otherwise gives 0, its amount and the words for when that applies."""
    match formula.term:
        case Call(function="if", arguments=(test, Number(amount=0), otherwise)):
            return otherwise, f" unless {in_labels(formula, rulebook, test)}"
        case Call(function="if", arguments=(test, then, Number(amount=0))):
            return then, f" if {in_labels(formula, rulebook, test)}"
    return formula.term, ""


def _taken_down_to_nothing(name: str, term: Term) -> Term | None:
    """Where a term takes something from `name` but no more than there is, what it takes."""
    match term:
        case Call(function="-", arguments=(Call(function="min", arguments=(first, second)),)):
            for held, taken in ((first, second), (second, first)):
                if isinstance(held, Name) and held.name == name:
                    return taken
    return None


def _award_term(term: Term, formula: Formula, of: Of, rulebook: Rulebook) -> str:
    """One term of an award in plain words, if it has a usual shape. Any other is left as a formula."""
    said = partial(_award_term, formula=formula, of=of, rulebook=rulebook)
    match term:
        case Chain(first=first, rest=rest) if rest[0][0] in ("+", "-"):
            return " ".join((said(first), *(f"{printed(sign)} {said(each)}" for sign, each in rest)))
        case Name(name=name):
            return _for_each(name, "1", of, rulebook)
        case Chain(first=Number(amount=amount), rest=(("*", Name(name=name)),)):
            return _for_each(name, show_exact(amount), of, rulebook)
        case Chain(first=Name(name=name), rest=(("*", Number(amount=amount)),)):
            return _for_each(name, show_exact(amount), of, rulebook)
        case Call(function="min", arguments=(Name() as counted, Number(amount=most))):
            return f"{said(counted)} (at most {show_exact(most)})"
    return in_labels(formula, rulebook, term)


def _for_each(name: str, amount: str, of: Of, rulebook: Rulebook) -> str:
    if name == "game.survived":
        return f"{amount} for {'each survivor' if of is Of.CREW else 'surviving'}"
    if name in _FOR_A_VERDICT:
        return f"{amount} {_FOR_A_VERDICT[name]}"
    tally = rulebook.part(name.removeprefix("game."), parts.Tally)
    if tally is None:
        words = name_in_words(name, rulebook)
    elif not name.startswith("game."):
        words = f"{tally.label} so far"
    elif tally.is_tick_box and tally.of is of:
        return f"{amount} for {tally.label}"
    else:
        words = tally.label
    return words if amount == "1" else f"{amount} × {words}"
