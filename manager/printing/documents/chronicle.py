"""The chronicle: the living in order of rank, the fallen, and everything that was played."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence

from manager.basics.dates import show_date
from manager.basics.english import capital, dotted, plural
from manager.holdings.events import tell_transfer
from manager.journal.entries import RULE_CHANGED
from manager.printing.blocks import block_rows
from manager.printing.blocks.look import ROOMY
from manager.printing.blocks.prose import hanging, heading, paragraphs, run_in
from manager.printing.documents.crews import crews_that, sentences
from manager.printing.documents.pages import Pages, begin, masthead
from manager.printing.job import Job
from manager.printing.pdf.flow import Part, Row, Slice, space
from manager.printing.pdf.paper import Printed
from manager.replay.replay import all_events
from manager.rules.career import Event, Game, Status
from manager.rules.held import result_subject
from manager.rules.playing import PlayedInGames
from manager.rules.rulebook_storage import TABLE_ROLLED, TRAIT_PICKED
from manager.rules.sheets import fate
from manager.rules.standings import Verdict
from manager.rules.state import State
from manager.rules.things import How, Leg
from manager.sheet.blocks import Block, Column, Item, Items, Table


def print_chronicle(job: Job) -> Printed:
    state, pages, pdf = job.state, Pages(job, "Chronicle"), begin(job, "Chronicle")
    played = state.system.games_played(len(state.games))
    counts = dotted(played, plural(len(state.characters), state.system.noun))
    top = masthead(dotted(state.system.name, "Chronicle"), state.name, counts, pages.width)
    rows = [
        row._replace(gap=20) for row in block_rows([*_standings(state), *_deeds(state)], pages.width, ROOMY)
    ]
    # A result that is held is in nobody's career.
    counted = {result_subject(p.game.id, c.id) for c in state.characters.values() for p in c.career.played}
    dealings = _dealings(state)
    games = _opening(dealings[0], state, pages.width)
    for done, game in enumerate(state.games):
        pdf.advance(done, len(state.games))
        games += [*_game(job, game, counted, dealings[game.number], pages.width), space(6)]
    if games:
        head, continued = (heading(title, "", pages.width, ROOMY) for title in ("Games", "Games, continued"))
        rows.append(Row([Part([*head, *games], 0, continued)], 20))
    pages.draw(pdf, top, pages.pour(top, rows))
    return pdf.finish()


def _standings(state: State) -> Iterator[Block]:
    """The living in order of score, and then the fallen. Equal scores share a rank."""
    everybody = state.characters.values()
    living = sorted((c for c in everybody if c.status is not Status.DEAD), key=lambda c: -c.score)
    ranks: dict[int, int] = {}
    rows = tuple(
        (
            str(ranks.setdefault(c.score, place)),
            c.name,
            dotted(c.values["crew"], c.values["player"], fate(c)),
            state.sheet(c).summary,
            f"{c.score:,}",
        )
        for place, c in enumerate(living, 1)
    )
    columns = (
        Column("", 0.6, muted=True),
        Column("Name", 4, strong=True),
        Column("", 4, muted=True),
        Column("", 5),
        Column(state.system.score_title, 1.5, strong=True, right=True),
    )
    yield Table(columns, rows, "Nobody", title="The living")
    fallen = []
    for c in (c for c in everybody if c.status is Status.DEAD):
        epitaph = f"\n“{c.values['epitaph']}”" if c.values["epitaph"] else ""
        fallen.append(Item(c.name, dotted(fate(c), f"{state.system.score_title}: {c.score:,}") + epitaph))
    if fallen:
        yield Items(tuple(fallen), title="The fallen")


def _deeds(state: State) -> Iterator[Block]:
    """What was done in the open, for a game that is played in dated actions."""
    if isinstance(state.system, PlayedInGames):
        return
    held = {held.event for held in state.held}

    def is_told(event: Event) -> bool:
        happened_openly = not event.secret and event.id not in held
        return happened_openly and not state.system.event_kind(event.kind).bookkeeping

    rows = tuple(
        (
            show_date(str(event.values.get("at", ""))),
            state.characters[event.character].name if event.character else "",
            state.describe(event) if event.character else capital(state.describe(event)),
        )
        for event in _by_date(all_events(state))
        if is_told(event)
    )
    columns = Column("", 2, muted=True), Column("", 3, strong=True), Column("", 10)
    yield Table(columns, rows, "Nothing yet", title="What happened")


def _by_date(events: Iterable[Event]) -> list[Event]:
    """Sorts events by date, for those corrected or merged. One with no date follows the one before it."""
    dated, at = [], ""
    for event in events:
        at = str(event.values.get("at") or at)
        dated.append((at, event))
    return [event for _, event in sorted(dated, key=lambda pair: pair[0])]


def _dealings(state: State) -> defaultdict[int, list[Event]]:
    """What happened between games, by the number of the game that it followed.

    A game that is played in dated actions has them among its deeds instead.
    """
    dealings = defaultdict(list)
    if isinstance(state.system, PlayedInGames):
        transfers = (each.event for each in state.holdings.transfers if not each.game)
        changes = (
            (event for event in all_events(state) if event.kind == RULE_CHANGED) if state.book.changes else ()
        )
        for event in (*transfers, *state.holdings.crew_events, *changes, *_picks_and_rolls(state)):
            dealings[event.after].append(event)
    return dealings


def _picks_and_rolls(state: State) -> list[Event]:
    """A rulebook's, as far as they count."""
    if state.statements is None:
        return []
    held = {each.event for each in state.held}
    made = (event for event in all_events(state) if event.kind in (TRAIT_PICKED.key, TABLE_ROLLED.key))
    return [event for event in made if event.id not in held and not event.secret]


def _in_words(event: Event, state: State) -> str:
    lacks_a_subject = event.kind in (TRAIT_PICKED.key, TABLE_ROLLED.key)
    who = f"{state.holder_name(event.character)} " if event.character and lacks_a_subject else ""
    return who + state.describe(event)


def _told(events: Iterable[Event], state: State) -> str:
    return sentences(_in_words(event, state) for event in sorted(events, key=lambda event: event.order))


def _loot(game: Game, state: State) -> str:
    """Each item is a transfer of its own, but all that one holder found or lost is told in one breath."""
    lots: dict[tuple[How, str, str], list[Leg]] = defaultdict(list)
    for transfer in state.holdings.transfers:
        if transfer.game == game.id:
            for leg in transfer.legs:
                lots[transfer.how, leg.giver, leg.taker].append(leg)
    return sentences(tell_transfer(how, tuple(legs), state) for (how, _, _), legs in lots.items())


def _opening(dealings: Sequence[Event], state: State, width: float) -> list[Slice]:
    if not dealings:
        return []
    name = run_in("Before the first game", "", ROOMY.strong.sized(11), ROOMY.note, width)
    told = paragraphs(_told(dealings, state), ROOMY.body.sized(ROOMY.note.size), width)
    return [*(piece._replace(keep=True) for piece in name), *told, space(8)]


def _game(
    job: Job, game: Game, counted: Collection[str], dealings: Sequence[Event], width: float
) -> list[Slice]:
    characters = job.state.characters
    outcomes = [
        (characters[who].name, r.get("outcome"))
        for who, r in game.results.items()
        if result_subject(game.id, who) in counted
    ]
    facts = (
        Item("Ending", game.ending),
        Item("Won", crews_that(Verdict.WON, game, job.state)),
        Item("Drew", crews_that(Verdict.DREW, game, job.state)),
        Item("Survived", ", ".join(name for name, outcome in outcomes if outcome != "died")),
        Item("Died", ", ".join(name for name, outcome in outcomes if outcome == "died")),
        Item("Loot", _loot(game, job.state)),
        Item("Later", _told(dealings, job.state)),
    )
    name = run_in(capital(game.name), show_date(game.date), ROOMY.strong.sized(11), ROOMY.note, width)
    told = [piece for piece in hanging([f for f in facts if f.text], width, ROOMY) if not piece.spare]
    opening = [piece._replace(keep=True) for piece in (*name, *told[:6])]
    notes = paragraphs(game.notes, ROOMY.body, width) if job.options.notes else []
    return [*opening, *told[6:], space(2), *notes]
