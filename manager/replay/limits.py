"""Refusing a recruit, a pick or a trade that would break one of the rulebook's limits."""

from collections.abc import Iterator

from manager.basics.errors import Refusal
from manager.journal.steps import Change
from manager.rules.rulebook.statement import Breach
from manager.rules.standings import crews_in_use
from manager.rules.state import State


class BreaksLimit(Refusal):
    """A change that the GM can still make, by overruling the limit with a note."""


def enforce_limits(change: Change, before: State, after: State) -> None:
    broken = list(newly_broken(before, after)) if change.within_limits else []
    if broken:
        raise BreaksLimit(" ".join(f"{after.holder_name(who)}: {breach.says}" for who, breach in broken))


def newly_broken(before: State, after: State) -> Iterator[tuple[str, Breach]]:
    """Each holder with a limit that was met and now is not, or that is now farther from being met."""
    rulebook = after.book.rulebook
    if not (rulebook and rulebook.has_limits and before.statements and after.statements):
        return
    changed = [who for who, each in after.characters.items() if before.characters.get(who) is not each]
    for holder in (*changed, *crews_in_use(after)):
        is_a_recruit = holder in after.characters and holder not in before.characters
        breaches = after.statements.of(holder).breaches
        earlier = before.statements.of(holder).breaches if breaches and not is_a_recruit else ()
        gaps = {breach.limit: breach.gap for breach in earlier}
        yield from ((holder, breach) for breach in breaches if breach.gap > gaps.get(breach.limit, 0))
