"""A player's numbers, so that players are ranked by whatever ranks the crews."""

from collections.abc import Iterable, Mapping
from functools import partial

from manager.basics.english import signed
from manager.dice.formulas.explaining import addends, show_exact
from manager.dice.formulas.working import Named, Scope, work_out
from manager.rulebooks import parts
from manager.rulebooks.wording import in_labels
from manager.rules.catalogues import ReadOnlyCampaign
from manager.rules.character import Character
from manager.sheet.blocks import Figure


class PlayerNumbers(Scope):
    """A crew's names, as they read for a player.

    The record is the player's own. A rulebook keeps no account for a player, so any other number is that of
    the crews that they have characters in, added up. A guest's crew is not theirs.
    """

    def __init__(
        self, record: Mapping[str, int], characters: Iterable[Character], campaign: ReadOnlyCampaign
    ) -> None:
        assert campaign.book.rulebook, "only a rulebook gives a player numbers"
        self._record, self._campaign, self._rulebook = record, campaign, campaign.book.rulebook
        crews = dict.fromkeys(each.career.crew for each in characters if each.career.crew and not each.guest)
        self._crews = [statement for crew in crews if (statement := campaign.statement(crew))]

    def named(self, name: str) -> Named:
        numbers = self._rulebook.part(name, parts.List)
        return numbers.numbers if numbers else self._number(name.removeprefix(parts.CREW_PREFIX))

    def members(self) -> Iterable[Scope]:
        return [member for crew in self._crews for member in crew.scope().members()]

    def score(self, key: str) -> int:
        figure = self._rulebook.part(key, parts.Figure)
        return work_out(figure.formula, self).value if figure else self._number(key)

    def figure(self, key: str) -> Figure:
        """The score as a tile, with the parts that explain it."""
        score, shown = self.score(key), self._rulebook.part(key, parts.Shown)
        value = shown.shown(score) if shown else f"{score:,}"
        return Figure(self._rulebook.label(key), value, parts=self._lines(key))

    def _number(self, key: str) -> int:
        return self._record[key] if key in self._record else sum(crew.number(key) for crew in self._crews)

    def _lines(self, key: str) -> tuple[tuple[str, str], ...]:
        figure = self._rulebook.part(key, parts.Figure)
        if figure is None:
            name = self._campaign.holder_name
            return tuple((signed(crew.number(key)), name(crew.holder)) for crew in self._crews)
        terms = addends(figure.formula, self, partial(in_labels, figure.formula, self._rulebook))
        rounding = self.score(key) - sum(term.amount for term in terms)
        rounded = [(rounding, "rounded down")] if -1 < rounding < 0 else []
        return tuple(
            (("" if amount < 0 else "+") + show_exact(amount), why) for amount, why in (*terms, *rounded)
        )
