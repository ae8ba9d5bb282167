"""A log's games into the campaign, but for those that it already has."""

import json
from collections.abc import Collection, Iterator, Mapping, Sequence
from hashlib import sha256

from manager.basics.dates import show_date
from manager.basics.english import capital, dotted, plural, some
from manager.basics.names import name_key, quoted
from manager.basics.progress import Progress
from manager.changes.characters import add_character
from manager.changes.events import coming_back
from manager.changes.games import record_game
from manager.changes.holdings.legs import LegMaker, transfer_entry
from manager.fields.field import Values
from manager.journal.entries import EventRecorded
from manager.replay.wording import Told
from manager.rules import common
from manager.rules.career import Game, Status
from manager.rules.character import Character
from manager.rules.held import result_subject
from manager.rules.state import State
from manager.rules.things import OUTSIDE, How
from manager.spreadsheets.drafting.crew_tallies import count_for_crews
from manager.spreadsheets.drafting.draft import Draft
from manager.spreadsheets.drafting.log import LoggedGame
from manager.spreadsheets.drafting.names import Names, warn_of_lookalikes, warn_of_slip
from manager.spreadsheets.drafting.sides import Cast, Sides, played_for
from manager.spreadsheets.findings import Question
from manager.spreadsheets.kinds import CAME_BACK
from manager.spreadsheets.logged_results import results_in_force
from manager.spreadsheets.values.records import FOUND, Record


class GamesImport:
    """Brings a log's games into a draft: first `cast`, and then `record`."""

    def __init__(self, draft: Draft, games: Sequence[LoggedGame], progress: Progress) -> None:
        self._draft, self._games, self._progress = draft, games, progress
        self._ids: dict[str, str | None] = {}
        """From a name as the log writes it to a character's id, or to None for a stranger."""
        self._defaults = {field.key: field.default for field in draft.state.result_fields}
        self._sides = Sides(draft)
        self._casts: dict[str, Cast] = {}
        """The rows of each of the log's games, by the id that the game has in the campaign."""
        self.recruited: set[str] = set()

    def cast(self, *, recruit: bool, failed: Collection[str]) -> None:
        """Finds everybody whom the log names. Those in `failed` have been reported already."""
        draft = self._draft
        names = Names({who: character.name for who, character in draft.state.characters.items()})
        strangers: dict[str, list[Record]] = {}
        for record in (record for game in self._games for record in game.records):
            name = record.values.get("character")
            if not name:
                continue
            if name not in self._ids:
                self._ids[name] = names.find(name)
            if self._ids[name] is None and name_key(name) not in failed:
                strangers.setdefault(name_key(name), []).append(record)
        if strangers:
            draft.findings.ask(Question.STRANGERS)
            warn_of_lookalikes(draft, (records[0].values["character"] for records in strangers.values()))
        for records in strangers.values():
            if recruit:
                self._recruit(records, names)
            else:
                self._turn_away(records, names)
        draft.settle()

    def record(self, on_roster: Collection[str]) -> int:
        """Records the new games, and says how many games were added, or given a winner or tallies.

        `on_roster` is those whose rows will update them later.
        """
        draft = self._draft
        earlier_games = {game.id for game in draft.state.games}
        new = list(self._new_games())
        rows = {who: record for _, cast, _ in new for who, record in cast.items()}
        for who, last_row in rows.items():
            if who not in on_roster:
                self._reconcile(draft.state.characters[who], last_row)
        previous = draft.state.last_game
        recorded: dict[str, Cast] = {}
        for done, (game, cast, source) in enumerate(new):
            self._progress(done, len(new))
            results = {who: self._result(record.values) for who, record in cast.items()}
            if change := draft.attempt(record_game(results, game.values, source=source), game.records[0]):
                self._sides.line_up(cast, previous)
                draft.entries += _returns(cast, previous)
                self._casts[change.subject] = recorded[change.subject] = cast
                previous = change.subject
                for who, record in cast.items():
                    draft.blame(result_subject(change.subject, who), record)
        draft.settle()
        self._add_finds(recorded)
        amended = self._sides.decide(self._casts) | count_for_crews(draft, self._casts)
        return len(new) + len(amended & earlier_games)

    def _add_finds(self, casts: Mapping[str, Cast]) -> None:
        """Adds what was found in each game, from the columns that are kept as item counts."""
        maker, finds = LegMaker(self._draft.state), []
        for game, cast in casts.items():
            for who, record in cast.items():
                for name, count in (record.values.get(FOUND) or {}).items():
                    if count:
                        legs = maker.legs({name: count}, OUTSIDE, who)
                        finds.append(transfer_entry(How.FIND, legs, game, game=game))
        self._draft.entries += (*maker.new_items, *finds)
        self._draft.settle()

    def _recruit(self, records: Sequence[Record], names: Names) -> None:
        name = records[0].values["character"]
        newcomer = {"name": name, "crew": played_for(records[0]) or ""}
        if any(column.key == "kind" for column in self._draft.state.rulebook_columns.roster):
            newcomer["kind"] = ""
            self._draft.findings.warn(
                None, "Whoever joins from a log has no kind yet. Give each of them one."
            )
        if change := self._draft.attempt(add_character(newcomer, paying=False), records[0]):
            self.recruited.add(change.subject)
            self._ids |= {record.values["character"]: change.subject for record in records}
        if near := names.near(name, 0.8):
            warn_of_slip(self._draft, records[0], name, near)

    def _turn_away(self, records: Sequence[Record], names: Names) -> None:
        near = names.near(records[0].values["character"])
        advice = f"Did you mean {quoted(near)}?" if near else "Import the roster too, or recruit them."
        for record in records:
            text = f"{quoted(record.values['character'])} is not on the roster. {advice}"
            self._draft.refuse(record, text, "character")

    def _new_games(self) -> Iterator[tuple[LoggedGame, Cast, str]]:
        """The games that the campaign lacks, each with its rows and its fingerprint."""
        state = self._draft.state
        imported = {game.source: game for game in state.games if game.source}
        coming: set[str] = set()
        clashes, retold = [], []
        for game in self._games:
            cast = self._cast_of(game)
            if not cast:
                continue
            results = {who: record.values for who, record in cast.items()}
            source = self._fingerprint(game.label, game.values, results)
            own = _with_the_same_number(game, state)
            is_own = own is not None and source in self._own_fingerprints(own)
            if twin := own if is_own else imported.get(source):
                self._casts[twin.id] = cast
                if _is_told_differently(game, twin):
                    retold.append(twin.number)
            elif source not in coming:
                coming.add(source)
                if own:
                    clashes.append(game.name)
                yield game, cast, source
        if clashes:
            self._draft.findings.warn(
                None,
                f"The table differs from the campaign in {some(clashes)}, so each of those is added as "
                "another game. To correct a game, amend it instead.",
            )
        if retold:
            self._draft.findings.warn(
                None, f"The campaign keeps its own ending and notes for game {some(retold)}."
            )

    def _cast_of(self, game: LoggedGame) -> Cast:
        cast: dict[str, Record] = {}
        for record in game.records:
            who = self._ids.get(record.values.get("character") or "")
            if who and cast.setdefault(who, record) is not record:
                first = self._draft.row_of(cast[who])
                twice = f"{record.values['character']} is already in {game.name}, in {first}."
                self._draft.refuse(record, f"{twice} Keep one row for each character in a game.", "character")
        return cast

    def _result(self, values: Values) -> dict[str, object]:
        """A row as a result: its outcome, and each value that is not the default."""
        given = {
            key: values[key] for key, usual in self._defaults.items() if values.get(key) not in (None, usual)
        }
        return {"outcome": values.get("outcome", common.OUTCOME.default), **given}

    def _fingerprint(self, label: int | str, values: Values, results: Mapping[str, Values]) -> str:
        """Identifies a game, so that it is imported once. It is stored, so its makings must never change."""
        told = {who: self._result(result) for who, result in results.items()}
        facts = [label, name_key(values.get("title", "")), values.get("date", ""), told]
        return sha256(json.dumps(facts, sort_keys=True).encode()).hexdigest()[:32]

    def _own_fingerprints(self, game: Game) -> Iterator[str]:
        """The two fingerprints that a log of one of the campaign's games could have.

        One is of the game as it was entered. The other is of its export, which leaves out what is held.
        """
        state = self._draft.state
        entered = {who: result for who, result in game.results.items() if who in state.characters}
        for results in (entered, results_in_force(game, state)):
            yield self._fingerprint(game.number, {"title": game.title, "date": game.date}, results)

    def _reconcile(self, character: Character, last_row: Record) -> None:
        """Squares a veteran with their first games: an earlier roster may already have counted these."""
        if character.career.played:
            return
        joined_dead = character.values.get("status") == Status.DEAD and not character.career.events("status")
        if joined_dead and last_row.values.get("outcome") == "died":
            self._draft.backdate(character.id, {"status": Status.ACTIVE.value})
        if character.games_survived or character.score > 1:
            self._draft.findings.veterans.append(character.name)


def _returns(cast: Cast, after: str | None) -> Iterator[EventRecorded]:
    """Brings back those whose rows say so. `after` is the id of the game before this one."""
    for who, record in cast.items():
        if record.values.get(CAME_BACK.key):
            yield coming_back(who, after)


def _with_the_same_number(logged: LoggedGame, state: State) -> Game | None:
    """The campaign's game that has this one's number, if there is one."""
    if isinstance(logged.label, int) and 0 < logged.label <= len(state.games):
        return state.games[logged.label - 1]
    return None


def _is_told_differently(logged: LoggedGame, game: Game) -> bool:
    """Whether the log gives an ending or notes that are not the campaign's."""
    own = {"ending": game.ending, "notes": game.notes}
    return any(logged.values.get(key, text) != text for key, text in own.items())


def games_told(before: State, after: State) -> Iterator[Told]:
    known = {game.id for game in before.games}
    for game in (game for game in after.games if game.id not in known):
        deaths = sum(1 for result in game.results.values() if result.get("outcome") == "died")
        played = f"{len(game.results):,} played", plural(deaths, "death") if deaths else ""
        yield Told.about(capital(game.name), f"{dotted(show_date(game.date), *played)}.")
