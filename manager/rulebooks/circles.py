"""The problems that lie along chains of parts: circles, and chains that are too long or start too early."""

from collections.abc import Iterable, Iterator, Mapping
from graphlib import CycleError, TopologicalSorter
from itertools import islice

from manager.basics import limits
from manager.dice.formulas.parsing import Formula
from manager.rulebooks import parts
from manager.rulebooks.documents import CREW
from manager.rulebooks.names import from_the_base_game
from manager.rulebooks.problems import MOST_FOUND, Problem
from manager.rulebooks.rulebook import Rulebook

_Leads = Mapping[str, set[str]]
"""By key, the keys that it leads to."""
_MOST_NAMED = 12


def circular_numbers(rulebook: Rulebook) -> Iterator[Problem]:
    """Finds each figure that depends on itself, and each value that does through its bounds or changes."""
    for circle in _circles(_dependencies(rulebook)):
        part = rulebook.by_key[circle[0]]
        advice = "Take one of these out of the formula before it."
        key = "formula" if isinstance(part, parts.Figure) else ""
        yield Problem(part.id, key, f"It depends on itself: {_in_words(circle)}. {advice}")


def chained_tables(rulebook: Rulebook) -> Iterator[Problem]:
    """Finds the tables that roll on each other in a circle, or in too long a chain."""
    tables = {table.key: table for table in rulebook.all(parts.Table)}
    leads = {key: {row.roll for row in table.rows if row.roll in tables} for key, table in tables.items()}
    circles = list(islice(_circles(leads), MOST_FOUND))
    for circle in circles:
        problem = f"These tables could roll on each other for ever: {_in_words(circle)}. Take out one roll."
        yield Problem(tables[circle[0]].id, "rows", problem)
    if circles:
        return
    lengths: dict[str, int] = {}
    for key in TopologicalSorter(leads).static_order():
        lengths[key] = 1 + max((lengths[other] for other in leads[key]), default=0)
        if lengths[key] == limits.TABLE_CHAIN + 1:
            problem = (
                f"It starts a chain of tables past the limit of {limits.TABLE_CHAIN}. Take out one roll."
            )
            yield Problem(tables[key].id, "rows", problem)


def early_reads_of_the_base(rulebook: Rulebook) -> Iterator[Problem]:
    """Finds each formula of the pass that uses a figure of the base game, which is worked out only later."""
    late = late_figures(rulebook)
    if not late:
        return
    places = [(CREW, "start", formula) for formula in rulebook.crew_start.values()]
    for part, key, formula in rulebook.formulas():
        if not isinstance(part, parts.Figure | parts.Limit):
            places.append((part.id, key, formula))
    on_joining = {name for name in rulebook.names_used if name.startswith("joined.")}
    places += [(part.id, key, each) for part, key, each in rulebook.formulas() if each.names & on_joining]
    for place, key, formula in places:
        is_late_itself = place.startswith((parts.Figure.SECTION, parts.Limit.SECTION))
        names = formula.names & on_joining if is_late_itself else formula.names
        for figure in sorted({name.rpartition(".")[2] for name in names} & late.keys()):
            reason = from_the_base_game(late[figure], rulebook.base)
            yield Problem(place, key, f"It uses {figure}, which reads {late[figure]}. {reason}")


def late_figures(rulebook: Rulebook) -> dict[str, str]:
    """Each figure that reads the base game, at first hand or through others, with a number that it reads."""
    users: dict[str, list[str]] = {}
    for figure in rulebook.all(parts.Figure):
        for name in _present_names([figure.formula]):
            users.setdefault(name, []).append(figure.key)
    late: dict[str, str] = {}
    waiting = [(name, name) for name in sorted(rulebook.base.numbers) if name not in rulebook.by_key]
    while waiting:
        name, source = waiting.pop()
        fresh = [user for user in users.get(name, ()) if user not in late]
        late |= dict.fromkeys(fresh, source)
        waiting += [(user, source) for user in fresh]
    return late


def _dependencies(rulebook: Rulebook) -> _Leads:
    formulas: dict[str, list[Formula]] = {each.key: [each.formula] for each in rulebook.all(parts.Figure)}
    for value in rulebook.all(parts.Value):
        changes = [part.changes[value.key] for part in rulebook.changers.get(value.key, ())]
        formulas[value.key] = [formula for formula in (value.min, value.max, *changes) if formula]
    return {key: _present_names(each) & formulas.keys() for key, each in formulas.items()}


def _present_names(formulas: Iterable[Formula]) -> set[str]:
    """The keys that these formulas read as they are now. `joined.KEY` is a number from the past."""
    return {name.removeprefix(parts.CREW_PREFIX) for formula in formulas for name in formula.names}


def _circles(leads: _Leads) -> Iterator[list[str]]:
    """Circles until none is left, each from a key back to it. No key is in two."""
    left = {key: sorted(others) for key, others in leads.items()}
    while True:
        try:
            TopologicalSorter(left).prepare()
        except CycleError as error:
            circle: list[str] = error.args[1][::-1]
            yield circle
            left = {key: others for key, others in left.items() if key not in circle}
        else:
            return


def _in_words(circle: list[str]) -> str:
    named = circle if len(circle) <= _MOST_NAMED else [*circle[: _MOST_NAMED - 2], "…", circle[-1]]
    return " → ".join(named)
