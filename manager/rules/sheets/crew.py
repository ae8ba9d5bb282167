"""The standings and a crew's page as blocks, which the window and the printed page both draw."""

from collections.abc import Sequence

from manager.basics.english import capital, dotted, listed, plural
from manager.basics.names import sort_key
from manager.rules.career import Game, Status
from manager.rules.character import Character
from manager.rules.playing import PlayedInGames
from manager.rules.sheets.whole import fate
from manager.rules.standings import Contender, Crew, Verdict
from manager.rules.state import State
from manager.sheet.blocks import Block, Column, Figure, Figures, Notes, Table

RECORD = {"Played": None, "Won": Verdict.WON, "Drawn": Verdict.DREW, "Lost": Verdict.LOST}
"""The figures of a record, each with the verdict that it counts. "Played" counts every game."""
_GAMES_NAMED = 20


def standings_blocks(state: State) -> tuple[Table, ...]:
    """A table of the crews and one of the players, where there are any."""
    tables = (("Crews", "Crew", state.crews), ("Players", "Player", state.players))
    return tuple(
        _standings(title, noun, contenders, state) for title, noun, contenders in tables if contenders
    )


def crew_blocks(crew: Crew, state: State) -> tuple[Block, ...]:
    """The crew's record, its members and its notes. Where no games are played, there is no record."""
    figures = (record(crew, state),) if isinstance(state.system, PlayedInGames) else ()
    notes = (Notes(crew.notes, personal=True, title="Notes"),) if crew.notes else ()
    return *figures, *by_the_rulebook(crew, state), members_table(crew, state), *notes


def by_the_rulebook(crew: Crew, state: State) -> tuple[Block, ...]:
    statement = state.statement(crew.id)
    if statement is None:
        return ()
    from manager.rules.sheets.showing.crew import crew_statement_blocks

    return tuple(crew_statement_blocks(statement, state))


def scores(contender: Contender, state: State) -> list[Figure]:
    """The rulebook's numbers that a crew or a player is ranked by. The record has columns already."""
    keys = [key for key in contender.scores if key not in map(str.lower, RECORD)]
    if not keys:
        return []
    from manager.rules.rulebook.players import PlayerNumbers

    statement = state.statement(contender.id) if isinstance(contender, Crew) else None
    numbers = statement or PlayerNumbers(contender.record, contender.characters, state)
    return [numbers.figure(key) for key in keys]


def crew_subtitle(crew: Crew) -> str:
    return f"Played by {crew.player}" if crew.player else ""


def record(contender: Contender, state: State) -> Figures:
    """Games played, won, drawn and lost. Each figure's parts are the games that it counts."""
    undecided = contender.count(Verdict.PLAYED)
    notes = {"Played": f"{undecided:,} with no winner"} if undecided else {}
    figures = (
        Figure(
            label,
            f"{len(_numbers(contender, label)):,}",
            notes.get(label, ""),
            _as_parts(contender, label, state),
        )
        for label in RECORD
    )
    return Figures(tuple(figures))


def games_counted(contender: Contender, label: str, state: State) -> list[str]:
    """The games behind one figure of a record: the latest by name, after a count of any earlier ones."""
    numbers = _numbers(contender, label)
    named = [state.games[number - 1].name for number in numbers[-_GAMES_NAMED:]]
    earlier = len(numbers) - len(named)
    return [plural(earlier, "earlier game"), *named] if earlier else named


def places(contenders: Sequence[Contender]) -> list[int]:
    """The place of each in the standings. Those with the same ranking share one."""
    first_with: dict[tuple[int, ...], int] = {}
    return [first_with.setdefault(each.ranking, place) for place, each in enumerate(contenders, 1)]


def members_in_order(contender: Contender) -> list[Character]:
    """The active first and the fallen last, each by name."""
    return sorted(
        contender.characters, key=lambda c: (not c.active, c.status is Status.DEAD, sort_key(c.name))
    )


def members_table(contender: Contender, state: State) -> Table:
    columns = (
        Column("Name", 4, strong=True),
        Column("", 7, muted=True),
        Column(state.system.score_title, 2, right=True),
    )
    rows = tuple(
        (each.name, about_member(each, state), f"{each.score:,}") for each in members_in_order(contender)
    )
    return Table(columns, rows, "Nobody has joined yet.", title="Members")


def about_member(character: Character, state: State) -> str:
    """Who plays them, and what they are or what became of them."""
    summary = state.sheet(character).summary if character.active else ""
    return dotted(character.values["player"], fate(character), summary)


def _standings(title: str, noun: str, contenders: Sequence[Contender], state: State) -> Table:
    columns = (
        Column("", 1, muted=True),
        Column(noun, 8, strong=True),
        *(Column(label, 2, right=True) for label in RECORD),
        *(Column(score.label, 2.4, strong=True, right=True) for score in scores(contenders[0], state)),
    )
    rows = tuple(
        (
            str(place),
            each.name,
            *(f"{count:,}" for count in each.record.values()),
            *(score.value for score in scores(each, state)),
        )
        for place, each in zip(places(contenders), contenders, strict=True)
    )
    return Table(columns, rows, title=title, hint=_ranked_by(state))


def _ranked_by(state: State) -> str:
    rulebook = state.book.rulebook
    if not (rulebook and rulebook.standings):
        return "by wins, then draws"
    return f"by {', then '.join(map(rulebook.label, rulebook.standings))}"


def _numbers(contender: Contender, label: str) -> list[int]:
    return [number for number, verdict in contender.verdicts.items() if RECORD[label] in (None, verdict)]


def _as_parts(contender: Contender, label: str, state: State) -> tuple[tuple[str, str], ...]:
    return tuple(("", capital(game)) for game in games_counted(contender, label, state))


def crews_that(verdict: Verdict, game: Game, state: State) -> str:
    """The crews for whom a game went this way. A win that is held counts for nobody."""
    return listed(crew.name for crew in state.crews if crew.verdicts.get(game.number) is verdict)


def game_result(game: Game, state: State) -> str:
    won, drew = (crews_that(verdict, game, state) for verdict in (Verdict.WON, Verdict.DREW))
    return dotted(won and f"{won} won", drew and f"{drew} drew") or "No winner"
