"""All that the game form would save beside the title, date and notes, and the one step that saves it."""

from collections.abc import Mapping
from copy import deepcopy

from manager.basics.errors import Refusal
from manager.changes.characters import add_character
from manager.changes.ending import Ending
from manager.changes.games import amend_game, record_game
from manager.changes.guests import invite_back
from manager.changes.holdings.loot import Loot, loot_of, with_loot
from manager.changes.intents import together
from manager.fields.field import Values, parse_given
from manager.journal.entries import new_id
from manager.replay.replay import advance
from manager.rules import common
from manager.rules.career import Game
from manager.rules.state import Intent, State
from ui.desktop.dialogs.game.line_up import ABSENT, LineUp
from ui.desktop.dialogs.game.occasional import Occasional, occasional_in
from ui.desktop.dialogs.game.rows import LISTS, NO_CREW, Kind, Row
from ui.desktop.dialogs.game.spoils import Spoils


class Draft:
    """A game's results, winners, loot and guests. Nothing in it, not even a guest, is saved without it."""

    def __init__(
        self, state: State, game_id: str, number: int, results: Mapping[str, Values], game: Game | None = None
    ) -> None:
        """It starts from `results`. `game` is given if it is being corrected."""
        self.game_id = game_id
        self._saved = state
        self._game = game
        self._before = number if number <= len(state.games) else None
        self._guests: dict[str, Intent] = {}
        """By character id, what lets each guest play."""
        self.line_up = LineUp(state, number, results, self._game)
        self.spoils = Spoils(self.line_up, loot_of(game_id, state) if self._game else Loot())
        for row in self.spoils.lists:
            if row.who in state.characters and row.who not in self.line_up:
                self.line_up.join(row.who, ABSENT)
        self.objectives = dict(game.objectives) if game else {}
        """As in `Game`."""
        self.scenario = game.scenario if game else ""
        """The id of the scenario that it plays. A game from the table knows its own."""
        self.count_as_untouched()

    def take_up(self, ending: Ending) -> None:
        """Fills in what the table knows beside the results."""
        for who, things in ending.loot.found.items():
            self.spoils.lists[Row(Kind.FOUND, who)] = common.CARRIES.format(things)
            if who not in self.line_up:
                self.line_up.join(who, ABSENT)
        for crew, counts in ending.tallies.items():
            for key, count in counts.items():
                self.line_up.set_value(crew, key, count)
        self.objectives = dict(ending.objectives)
        self.count_as_untouched()

    def count_as_untouched(self) -> None:
        """Takes the results as they stand for those that the form opened with."""
        self._untouched_rest = deepcopy(self._rest())
        self._untouched = self.line_up.results(), self.line_up.victory()

    @property
    def state(self) -> State:
        """The campaign with the guests in it."""
        return self.line_up.state

    @property
    def is_edited(self) -> bool:
        results_differ = (self.line_up.results(), self.line_up.victory()) != self._untouched
        return results_differ or self._rest() != self._untouched_rest

    @property
    def occasional(self) -> dict[Kind, Occasional]:
        return occasional_in(self.state.result_fields)

    def follow(self, state: State) -> None:
        """Takes up what was saved from inside the form: a recruit, or a monster."""
        self._take(state, self._guests)

    def add_guest(self, values: Values) -> str:
        """Gives their id. It raises `Refusal` for a newcomer whom the game would not take."""
        who = new_id()
        return self._invite(who, add_character({**values, "guest": True}, who, paying=False))

    def invite_back(self, who: str) -> str:
        return self._invite(who, invite_back(who, self.line_up.number))

    def rows(self) -> list[Row]:
        """The rows of the form, in order. With no crews there are no headings."""
        rows: list[Row] = []
        results, occasional = self.line_up.results(), self.occasional
        for crew, members in self.line_up.crews().items():
            stash = self._lists_of(crew)
            is_headed = bool(members or stash or crew in self.line_up.verdicts)
            if is_headed and (crew != NO_CREW or rows):
                rows += Row(Kind.CREW, crew), *stash
            for who in members:
                filled = (
                    Row(kind, who) for kind, each in occasional.items() if each.in_words(results[who] or {})
                )
                rows += Row(Kind.RESULT, who), *filled, *self._lists_of(who)
                if self.spoils.is_asked(who):
                    rows.append(Row(Kind.LEAVES, who))
        return rows

    def intent(self, values: Values, loot_rows: list[Row] | None = None) -> Intent:
        """`values` are the title, date and notes. With `loot_rows`, the rest of the loot is left out."""
        loot = self.spoils.loot(self.spoils.changed_rows() if loot_rows is None else loot_rows)
        named = {*loot.found, *loot.lost, *loot.heirs.values()}
        results = self.line_up.results()
        guests = [invite for who, invite in self._guests.items() if results[who] or who in named]
        game = self._game_intent(results, values)
        return with_loot(together([*guests, game]) if guests else game, loot, self.game_id)

    def place_of(self, refusal: Refusal) -> Row | None:
        """The row that a refusal is about: the first of the loot that brings it on, or else who it names."""
        loot_rows = self.spoils.changed_rows()
        if loot_rows and not self._refuses([]):
            return next((row for n, row in enumerate(loot_rows, 1) if self._refuses(loot_rows[:n])), None)
        names = {who: self.state.characters[who].name for who in self.line_up.results()}
        named = [who for who, name in names.items() if str(refusal).startswith(name)]
        if not named:
            crews = (
                crew for crew, counts in self.line_up.tallies().items() if self._misreads(counts, refusal)
            )
            return next((Row(Kind.CREW, crew) for crew in crews), None)
        return Row(Kind.RESULT, max(named, key=lambda who: len(names[who])))

    def _rest(self) -> object:
        """All that can be edited beside the results and the winners."""
        loot = [(row, self.spoils.lists.get(row)) for row in self.spoils.changed_rows()]
        return loot, self.line_up.tallies(), self.objectives

    def _misreads(self, counts: Values, refusal: Refusal) -> bool:
        """Whether it is this crew's tallies that bring a refusal on."""
        try:
            parse_given(self.state.columns_in_game(self.line_up.number).crew_result, counts)
        except Refusal as own:
            return own.field == refusal.field
        return False

    def _refuses(self, loot_rows: list[Row]) -> bool:
        try:
            together([self.intent({}, loot_rows)])(self._saved)
        except Refusal:
            return True
        return False

    def _game_intent(self, results: Mapping[str, Values | None], values: Values) -> Intent:
        victory, tallies = self.line_up.victory(), self.line_up.tallies()
        if self._game is None:
            present = {who: result for who, result in results.items() if result}
            return record_game(
                present,
                values,
                before=self._before,
                game_id=self.game_id,
                scenario=self.scenario,
                victory=victory,
                tallies=tallies,
                objectives=self.objectives,
            )
        changed = {who: result for who, result in results.items() if result != self._game.results.get(who)}
        _, recorded = self._untouched
        return amend_game(
            self.game_id,
            changed,
            values,
            victory=None if victory == recorded else victory,
            tallies=tallies,
            objectives=self.objectives,
        )

    def _lists_of(self, holder: str) -> list[Row]:
        return [row for kind in LISTS if (row := Row(kind, holder)) in self.spoils.lists]

    def _invite(self, who: str, invitation: Intent) -> str:
        self._take(self._saved, {**self._guests, who: invitation})
        self.line_up.join(who)
        return who

    def _take(self, saved: State, guests: dict[str, Intent]) -> None:
        self.line_up.follow(advance(saved, together(guests.values())(saved).entries))
        self._saved, self._guests = saved, guests
