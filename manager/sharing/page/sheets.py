"""A character's or a crew's sheet as a phone shows it, with what they could take next."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import TypeGuard

from manager.basics.english import dotted, listed
from manager.basics.immutable import immutable
from manager.holdings.crew_page import sheet_of_crew
from manager.rulebooks.parts import Pick
from manager.rules.career import Status
from manager.rules.character import Character, Offer
from manager.rules.rulebook.due import alerts, badge, due_for
from manager.rules.sheets.whole import fate, sheet_for
from manager.rules.standings import Crew
from manager.rules.state import State
from manager.sheet.blocks import Block, Figures, Items, Notes, On, Sheet, Table, Track


@immutable
class PhoneSheet:
    """One view of the page, and its line in the roster."""

    id: str
    sheet: Sheet
    summary: str
    badge: str
    """What is due, in two or three words."""
    banner: str
    """What is due in a sentence, or an epitaph."""
    offers: tuple[Offer, ...]
    games: int
    """How many they have played. What was ticked on a phone is forgotten when this changes."""
    score: str = ""
    in_play: bool = True


def character_sheet(character: Character, state: State) -> PhoneSheet:
    own, sheet, due = state.sheet(character), sheet_for(character, state), due_for(character.id, state)
    if character.status is Status.DEAD:
        banner = f"“{character.values['epitaph']}”" if character.values["epitaph"] else ""
    else:
        banner = " ".join(filter(None, (own.prompt if character.to_choose else "", _due_in_words(due))))
    offers = (*character.offers(), *_rulebook_offers(character.id, state)) if character.active else ()
    return PhoneSheet(
        character.id,
        replace(sheet, blocks=_with_health(_for_a_phone(sheet), character)),
        dotted(alerts(character.statement), own.summary) if character.active else fate(character),
        badge(due, character.to_choose),
        banner,
        _worth_showing(offers),
        len(character.career.played),
        f"{character.score:,}",
        character.status not in (Status.DEAD, Status.RETIRED),
    )


def crew_sheet(crew: Crew, state: State) -> PhoneSheet:
    sheet, due = sheet_of_crew(crew, state), due_for(crew.id, state)
    return PhoneSheet(
        crew.id,
        replace(sheet, blocks=_for_a_phone(sheet)),
        sheet.subtitle,
        badge(due),
        _due_in_words(due),
        _worth_showing(_rulebook_offers(crew.id, state)),
        crew.played,
    )


def says_something(block: Block) -> bool:
    """False for a block that is only room to write in."""
    match block:
        case Items():
            return bool(block.items or block.empty)
        case Table():
            return bool(block.rows or block.empty)
        case Notes():
            return bool(block.text)
        case _:
            return True


def _for_a_phone(sheet: Sheet) -> tuple[Block, ...]:
    """The pane's blocks, which explain every number, and those that the printed sheet adds for play."""
    in_the_pane = {(type(block), block.title) for block in sheet.shown(On.PANE)}

    def adds_to_the_pane(block: Block) -> bool:
        only_sums_up = isinstance(block, Figures) or (isinstance(block, Items) and block.in_brief)
        return not only_sums_up and (type(block), block.title) not in in_the_pane

    chosen = (block for block in sheet.shown(On.FULL) if block.on & On.PANE or adds_to_the_pane(block))
    return tuple(_with_tiles_together(filter(says_something, chosen)))


def _with_health(blocks: tuple[Block, ...], character: Character) -> tuple[Block, ...]:
    """Boxes that are left clear on paper give way to the track with their health marked on it."""
    health = character.health()
    if health is None or character.status is Status.DEAD:
        return blocks

    def is_left_clear(block: Block) -> bool:
        return isinstance(block, Track) and (block.title, block.marker) == (health.track.title, None)

    return tuple(health.track if is_left_clear(block) else block for block in blocks)


def _with_tiles_together(blocks: Iterable[Block]) -> list[Block]:
    """Rows of tiles that were cut to the width of a page run on, since a phone wraps them its own way."""
    joined: list[Block] = []
    for block in blocks:
        last = joined[-1] if joined else None

        if isinstance(last, Figures) and _is_more_tiles(block):
            joined[-1] = replace(last, figures=last.figures + block.figures)
        else:
            joined.append(block)
    return joined


def _is_more_tiles(block: Block) -> TypeGuard[Figures]:
    return isinstance(block, Figures) and not block.title


def _due_in_words(due: Iterable[object]) -> str:
    words = listed(map(str, due))
    return f"Due: {words}." if words else ""


def _rulebook_offers(holder: str, state: State) -> Iterator[Offer]:
    if statement := state.statement(holder):
        for pick in statement.rulebook.all(Pick, statement.of):
            yield Offer(pick.label, statement.due.get(pick.key, 0), statement.options(pick))


def _worth_showing(offers: Iterable[Offer]) -> tuple[Offer, ...]:
    """The offers in which something can be taken. What can be taken comes before what cannot."""
    return tuple(
        replace(offer, options=tuple(sorted(offer.options, key=lambda option: bool(option.barred))))
        for offer in offers
        if any(not option.barred for option in offer.options)
    )
