"""What a rulebook puts on a crew's page."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from manager.basics.english import dotted, times
from manager.rulebooks import parts
from manager.rulebooks.parts import Of, Show
from manager.rules.rulebook.statement import Statement
from manager.rules.sheets.showing.numbers import Numbers, balanced
from manager.rules.sheets.showing.progress import climbs, progress_block
from manager.rules.sheets.showing.traits import notices, trait_groups
from manager.rules.state import State
from manager.rules.things import How
from manager.sheet.blocks import Block, Figure
from manager.sheet.explained import Part, explain

_DEALINGS = {
    How.BRING: "Brought",
    How.FIND: "Found",
    How.GIVE: "Gifts",
    How.TRADE: "Trades",
    How.BUY: "Purchases",
    How.SELL: "Sales",
    How.USE: "Used",
    How.LOSE: "Lost",
    How.LEAVE: "Left by the fallen",
}


def crew_statement_blocks(statement: Statement, state: State) -> Iterator[Block]:
    """Its money and numbers, with its members' tallies, and then its traits and whatever needs attention."""
    rulebook = statement.rulebook
    numbers = Numbers(rulebook, Of.CREW, statement)
    money = [_money(item, statement, state) for item in rulebook.all(parts.Item) if item.money]
    of_members = [each for each in rulebook.all(parts.Tally, Of.CHARACTER) if each.show is not Show.HIDDEN]
    tallies = [replace(tile, note="by its members") for tile in numbers.tiles(of_members)]
    yield from balanced([*money, *numbers.tiles(numbers.tiled), *tallies])
    yield from numbers.track_rows(compact=True)
    yield from (progress_block(climb, statement) for climb in climbs(rulebook, Of.CREW)[:1])
    yield from trait_groups(statement, with_empty=False)
    yield from notices(statement)


def _money(item: parts.Item, statement: Statement, state: State) -> Figure:
    """What the rulebook brought and took, and then each kind of dealing."""
    crew, armoury_id = statement.holder, statement.rulebook.armoury_ids.get(item.key)
    amounts: Counter[str] = Counter()
    counts: Counter[str] = Counter()
    for transfer in state.holdings.transfers:
        for leg in transfer.legs:
            if leg.item == armoury_id and crew in (leg.giver, leg.taker):
                dealing = _DEALINGS.get(transfer.how, "Other dealings")
                amounts[dealing] += leg.amount if leg.taker == crew else -leg.amount
                counts[dealing] += 1
    found = [
        *statement.gained(item.key),
        *(Part(amount, dotted(how, times(counts[how]))) for how, amount in amounts.items()),
    ]
    held = statement.number(item.key)
    rest = Part(held - sum(part.amount for part in found), "From crews that joined it")
    return Figure(item.label, f"{held:,}", "in the stash", explain(Part(0, "none yet"), *found, rest).lines)
