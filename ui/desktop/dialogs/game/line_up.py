"""Who could have played a game, in which crew, and how it went for each: the form's draft of the results."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any

from manager.changes.games import Victory
from manager.fields.field import Values
from manager.fields.shares import Shares
from manager.journal.named import CREWS
from manager.replay.replay import as_of
from manager.rules.career import Game
from manager.rules.character import Character
from manager.rules.shared_deeds import SharedDeed, deeds_in, divided_anew, shares_of
from manager.rules.state import State
from ui.desktop.dialogs.game.rows import NO_CREW

SURVIVED, DIED, ABSENT = OUTCOMES = ("survived", "died", "absent")
WON, DREW = "won", "drew"


class LineUp:
    """Crews stand in the order in which they began, and members in the order in which they joined.

    So nothing that happens in a game moves anybody, and a newcomer goes at the end, where habit is safe.
    """

    def __init__(
        self, state: State, number: int, results: Mapping[str, Values], game: Game | None = None
    ) -> None:
        """`number` is the game's place in the order of play, and `game` is given if it is being corrected."""
        self.number = number
        self._is_past = number <= len(state.games)
        self.follow(state)
        self._drafts: dict[str, dict[str, Any]] = {}
        for who, character in state.characters.items():
            if who in results:
                self._drafts[who] = {"outcome": SURVIVED, **results[who]}
            elif self._is_offered(character):
                self._drafts[who] = {"outcome": ABSENT, **character.next_result()}
        self.for_everybody: dict[str, Any] = {}
        """Values that the form's tick boxes lay over every result."""
        self._before_leaving: dict[str, dict[str, str]] = {}
        """For each crew that was marked absent whole, its members' outcomes until then."""
        recorded = ((DREW, game.drew), (WON, game.won)) if game else ()
        self._counted: dict[str, dict[str, Any]] = {}
        """By crew, its tallies as they were recorded. Crews that have since joined are added up."""
        for crew, counts in game.tallies.items() if game else ():
            whole = Counter(self._counted.get(state.holdings.present(crew))) + Counter(counts)
            self._counted[state.holdings.present(crew)] = dict(whole)
        self._recounted: dict[str, dict[str, Any]] = {}
        self.verdicts = {state.holdings.present(crew): word for word, crews in recorded for crew in crews}
        self._drew_with_the_other: str | None = None

    def follow(self, state: State) -> None:
        """Takes up a campaign that has more in it, such as a guest or a monster."""
        self.state = state
        self.then = as_of(state, self.number - 1) if self._is_past else state
        """The campaign as the game began."""

    def __contains__(self, who: str) -> bool:
        return who in self._drafts

    def join(self, who: str, outcome: str = SURVIVED) -> None:
        self._drafts[who] = {"outcome": outcome, **self.state.characters[who].next_result()}

    def crew_of(self, who: str) -> str:
        """The crew that a character had at this game. Given a crew, it gives that crew."""
        character = self.state.characters.get(who)
        if character is None:
            return who
        crew = self.state.holdings.present(character.career.side_in(self.number).crew)
        return crew if crew in self.state.book.items[CREWS] else NO_CREW

    def crews(self) -> dict[str, list[str]]:
        """The members of every crew, even of one that has none, and last those who have no crew."""
        crews: dict[str, list[str]] = {crew: [] for crew in (*self.state.book.items[CREWS], NO_CREW)}
        for who in sorted(self.results(), key=self.was_out):
            crews[self.crew_of(who)].append(who)
        return crews

    def was_out(self, who: str) -> bool:
        """Whether they were dead or retired before this game."""
        return who in self.then.characters and not self.then.characters[who].active

    def misses(self, who: str) -> int:
        """How many games a table still had them miss, as this one began."""
        character = self.then.characters.get(who)
        return character.statement.misses if character and character.statement else 0

    def tallies(self) -> dict[str, Values]:
        """What has been entered for each crew that plays. One that no longer does loses what it had."""
        playing = {crew: counts for crew, counts in self._recounted.items() if self.playing(crew)}
        known = {field.key for field in self.state.columns_in_game(self.number).crew_result}
        absent = (crew for crew in self._counted if crew in self.crews() and not self.playing(crew))
        return {**playing, **{crew: dict.fromkeys(known & self._counted[crew].keys(), 0) for crew in absent}}

    def results(self) -> dict[str, Values | None]:
        """Each result as it stands, in the order of the roster. It is None for the absent."""
        listed = (who for who in self.state.characters if who in self._drafts)
        drafts = {who: self._drafts[who] | self.for_everybody for who in listed}
        absent = {who for who in drafts if self.outcome(who) == ABSENT}
        present = divided_anew(drafts, absent, self.state.result_fields)
        return {who: present.get(who) for who in drafts}

    def deeds(self, field: Shares) -> list[SharedDeed]:
        return deeds_in({who: result for who, result in self.results().items() if result}, field)

    def set_deeds(self, field: Shares, deeds: Iterable[SharedDeed]) -> None:
        shares = shares_of(deeds)
        for who, draft in self._drafts.items():
            if who in shares:
                self.set_value(who, field.key, shares[who])
            elif field.key in draft:
                draft[field.key] = []

    def victory(self) -> Victory:
        known = sorted(crew for crew in self.verdicts if crew in self.state.book.items[CREWS])
        won, drew = ([crew for crew in known if self.verdicts[crew] == word] for word in (WON, DREW))
        return Victory(won, drew)

    def value(self, who: str, key: str, default: Any) -> Any:
        """One value of a character's result, or of a crew's tallies."""
        if who in self:
            return self._drafts[who].get(key, default)
        return {**self._counted.get(who, {}), **self._recounted.get(who, {})}.get(key, default)

    def set_value(self, who: str, key: str, value: Any) -> None:
        if who in self:
            self._drafts[who][key] = value
            self.turn_up(who)
        else:
            self._recounted.setdefault(who, {})[key] = value
            if not self.playing(who):
                self.toggle_crew(who)

    def turn_up(self, who: str) -> None:
        """Somebody who has something entered for them was there."""
        if who in self and self.outcome(who) == ABSENT:
            self.set_outcome(who, SURVIVED)

    def outcome(self, who: str) -> str:
        return str(self._drafts[who]["outcome"])

    def set_outcome(self, who: str, outcome: str) -> None:
        self._drafts[who]["outcome"] = outcome
        crew = self.crew_of(who)
        if crew in self.verdicts and not self.playing(crew):
            del self.verdicts[crew]

    def set_all(self, outcome: str, among: Iterable[str] | None = None) -> None:
        """Nobody who was out of the campaign, or must miss the game, is brought in along with the rest."""
        for who in self._drafts if among is None else among:
            if outcome == ABSENT or not (self.was_out(who) or self.misses(who)):
                self.set_outcome(who, outcome)

    def members(self, crew: str) -> list[str]:
        return [who for who in self._drafts if self.crew_of(who) == crew]

    def playing(self, crew: str) -> list[str]:
        return [who for who in self.members(crew) if self.outcome(who) != ABSENT]

    def toggle_crew(self, crew: str) -> None:
        """Marks a whole crew absent, or brings it back as it was."""
        if playing := self.playing(crew):
            self._before_leaving[crew] = {who: self.outcome(who) for who in playing}
            self.set_all(ABSENT, playing)
        elif crew in self._before_leaving:
            for who, outcome in self._before_leaving.pop(crew).items():
                self.set_outcome(who, outcome)
        else:
            self.set_all(SURVIVED, self.members(crew))

    def toggle_verdict(self, crew: str, verdict: str) -> None:
        """Allies can both win, so marking one crew leaves the others as they are.

        Where only two crews play, a draw for one is a draw for both. Marking the second too changes nothing.
        """
        confirms_a_draw = verdict == DREW and crew == self._drew_with_the_other
        self._drew_with_the_other = None
        if confirms_a_draw:
            return
        if self.verdicts.get(crew) == verdict:
            del self.verdicts[crew]
        elif crew != NO_CREW:
            if not self.playing(crew):
                self.toggle_crew(crew)
            if self.playing(crew):
                self.verdicts[crew] = verdict
                self._share_a_draw()

    def _share_a_draw(self) -> None:
        others = [
            crew
            for crew in self.crews()
            if crew != NO_CREW and self.playing(crew) and crew not in self.verdicts
        ]
        if list(self.verdicts.values()) == [DREW] and len(others) == 1:
            self.verdicts[others[0]], self._drew_with_the_other = DREW, others[0]

    def _is_offered(self, character: Character) -> bool:
        """A correction offers the dead and the retired too. A guest who has had their game must be asked."""
        return character.active or (self._is_past and not character.guest)


def usual_results(state: State, before: int | None) -> dict[str, Values]:
    """The results to start from: for those who came back from the game before, or else for all the active.

    Those who must miss the game are left out, and are back once they have missed enough.
    """
    earlier = state.games[: before - 1] if before else state.games
    active = [character for character in state.characters.values() if character.active]
    last_players = earlier[-1].results if earlier else {}
    recovering, missing = (_missing_after(len(earlier) - back, state) for back in (1, 0))
    crews = {state.characters[who].career.crew for who in last_players if who in state.characters}
    recovering &= {each.id for each in active if each.career.crew in crews}
    returning = [each for each in active if each.id in last_players or each.id in recovering]
    playing = (character for character in returning or active if character.id not in missing)
    return {character.id: {} if before else character.next_result() for character in playing}


def _missing_after(games: int, state: State) -> set[str]:
    """Who had games to miss, once so many had been played."""
    if games < 0 or all(column.key != "misses" for column in state.rulebook_columns.roster):
        return set()
    then = state if games == len(state.games) else as_of(state, games)
    return {who for who, each in then.characters.items() if each.statement and each.statement.misses}
