"""A whole sheet: the game's blocks, and around them the ones that every game has."""

from collections.abc import Sequence
from dataclasses import replace

from manager.basics.dates import show_date
from manager.basics.english import capital, dotted
from manager.journal.named import PLAYERS
from manager.rules.career import Status
from manager.rules.character import Character
from manager.rules.rulebook.statement import Statement
from manager.rules.rulebook.storage import FROM_THE_RULEBOOK
from manager.rules.standings import player_of
from manager.rules.state import State
from manager.rules.things import Thing
from manager.sheet.blocks import Block, Column, Item, Items, Notes, On, Sheet, Table

_RECENT_GAMES = 3
_LINES_FOR_THINGS = 3


def sheet_for(character: Character, state: State) -> Sheet:
    values, own = character.values, state.sheet(character)
    blocks = (
        *_ledger_last(own.blocks(), _by_the_rulebook(character, state)),
        *_things(character, state),
        *_outside_the_rules(character, state),
        *_notes(values["equipment"], values["notes"], state),
        *_recent_games(character, state),
        *_closing_strip(state),
    )
    kind = character.statement.rulebook.label(character.statement.kind) if character.statement else ""
    player = values["player"] or state.book.name_in(PLAYERS, player_of(character, state))
    played_by = f"Played by {player}" if player else ""
    subtitle = dotted(own.subtitle, kind, values["role"], values["crew"], played_by, fate(character))
    return Sheet(state.system.name, character.name, subtitle, blocks, values["portrait"])


def blank_sheet(state: State) -> Sheet:
    blocks = (
        *state.system.blank(state.book),
        *_blank_by_the_rulebook(state),
        *_notes("", "", state),
        *_closing_strip(state),
    )
    return Sheet(state.system.name, "", "", blocks)


def fate(character: Character) -> str:
    """Why a character is not active, or nothing."""
    if death := character.career.death:
        return f"Died in {death.game.name}"
    if character.status is Status.DEAD and character.values.get("fate"):
        return str(character.values["fate"])
    if character.guest and character.status is not Status.DEAD:
        return "Guest"
    return "" if character.status is Status.ACTIVE else capital(character.status.value)


def things_block(things: Sequence[Thing], title: str, statement: Statement | None = None) -> Items:
    """Counted things, with money first. With their holder's statement, each says what it changes."""
    in_order, texts = sorted(things, key=lambda thing: not thing.money), about_things(things, statement)
    return Items(
        tuple(Item(str(thing), texts[thing.item]) for thing in in_order), "", packed=True, title=title
    )


def about_things(things: Sequence[Thing], statement: Statement | None) -> dict[str, str]:
    """By the armoury's id, what each changes for its holder, and its notes."""
    changes = {}
    if statement:
        from manager.rules.sheets.showing.traits import what_things_do

        changes = what_things_do(things, statement)
    return {thing.item: dotted(changes.get(thing.item, ""), thing.notes) for thing in things}


def _ledger_last(own: Sequence[Block], added: Sequence[Block]) -> Sequence[Block]:
    """A ledger that closes the game's blocks grows with each game, and would push injuries out of sight."""
    match own:
        case [*earlier, Table(on=On.PANE) as ledger]:
            return *earlier, *added, ledger
    return *own, *added


def _by_the_rulebook(character: Character, state: State) -> Sequence[Block]:
    if character.statement is None:
        return ()
    from manager.rules.sheets.showing.character import statement_blocks

    return statement_blocks(character.statement, whole=state.system.is_all_rulebook)


def _blank_by_the_rulebook(state: State) -> Sequence[Block]:
    if state.book.rulebook is None:
        return ()
    from manager.rules.sheets.showing.character import blank_blocks

    return blank_blocks(state.book.rulebook, whole=state.system.is_all_rulebook)


def _closing_strip(state: State) -> Sequence[Block]:
    strips = state.system.closing_strip(state.book)
    if state.book.rulebook is None:
        return strips
    from manager.rules.sheets.showing.character import with_tallies

    return with_tallies(strips, state.book.rulebook)


def _things(character: Character, state: State) -> tuple[Block, ...]:
    """The block of what a character carries, if anything. Weapons are left to the game's own blocks."""
    has_no_such_blocks = state.system.is_all_rulebook
    if not (character.values["carries"] or has_no_such_blocks):
        return ()
    things = [thing for thing in state.things(character.id) if thing.weapon is None]
    block = things_block(things, "Things", statement=character.statement)
    if not has_no_such_blocks:
        return (replace(block, on=On.PAPER),)
    lines = ("",) * max(1, _LINES_FOR_THINGS - len(things))
    to_add_to = replace(
        block, blanks=lines, packed=len(things) > _LINES_FOR_THINGS + 1, half=True, on=On.SHEET
    )
    return to_add_to, replace(block, on=On.CARD)


def _notes(equipment: str, notes: str, state: State) -> tuple[Block, ...]:
    text = "\n".join(filter(None, (equipment, notes)))
    reminders = state.system.reminders(state.book)
    beside = bool(reminders) and reminders[0].half
    on = On.ALL if text else On.SHEET
    written = Notes(
        text, lines=5, personal=True, equipment=equipment, title="Equipment and notes", half=beside, on=on
    )
    return written, *reminders


def _outside_the_rules(character: Character, state: State) -> tuple[Block, ...]:
    """The block that lists the GM's grants and adjustments, if any are in effect."""
    kinds = [kind.key for kind in state.system.event_kinds if kind.by_gm]
    left_out = {FROM_THE_RULEBOOK, *(held.event for held in state.held)}
    events = [event for event in character.career.events(*kinds) if event.id not in left_out]
    items = tuple(
        Item(capital(state.describe(event)), capital(state.system.when(event.after))) for event in events
    )
    return (Items(items, title="Outside the rules"),) if items else ()


def _recent_games(character: Character, state: State) -> tuple[Block, ...]:
    earned = state.sheet(character).earned()
    rows = tuple(
        (
            str(played.game.number),
            played.game.title or "Untitled",
            show_date(played.game.date),
            ", ".join(filter(None, ("survived" if played.survived else "died", earned.get(played.game.id)))),
        )
        for played in reversed(character.career.played[-_RECENT_GAMES:])
    )
    columns = Column("", 1, strong=True), Column("", 10), Column("", 4, muted=True), Column("", 8, right=True)
    return (Table(columns, rows, title="Recent games", on=On.SHEET),) if rows else ()
