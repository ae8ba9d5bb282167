"""Ways to put right a held transfer, a held win, or a crew's renaming."""

from manager.changes.events import withdraw_event
from manager.changes.games import Victory, amend_game
from manager.changes.holdings.things import correct_transfer
from manager.changes.in_force.book import edit_item
from manager.changes.intents import intent, together
from manager.holdings.events import CREW_RENAMED
from manager.journal.named import CREWS
from manager.journal.steps import Change
from manager.rules.career import Event
from manager.rules.standings import crews_in
from manager.rules.state import State
from manager.rules.things import ARMOURY, OUTSIDE, How, Transfer


def can_be_found(transfer: Transfer, state: State) -> bool:
    """Whether a held gift could stand as something that its taker found."""
    holders = {*state.characters, *state.book.items[CREWS]}
    is_gift = transfer.how is How.GIVE and bool(transfer.legs)
    return is_gift and all(
        leg.giver != OUTSIDE and leg.taker in holders and leg.item in state.book.items[ARMOURY]
        for leg in transfer.legs
    )


@intent
def found_instead(state: State, transfer: Transfer) -> Change:
    """The taker keeps a gift that its giver never had: it comes from outside."""
    legs = [leg._replace(giver=OUTSIDE) for leg in transfer.legs]
    return correct_transfer(transfer.event.id, legs, transfer.event.values["note"])(state)


@intent
def drop_empty_victories(state: State, game_id: str) -> Change:
    """Takes a game's win or draw from each crew that had nobody in it."""
    game = state.game(game_id)
    played = set(crews_in(game, state))
    won = [crew for crew in game.won if state.holdings.present(crew) in played]
    drew = [crew for crew in game.drew if state.holdings.present(crew) in played]
    return amend_game(game.id, {}, victory=Victory(won, drew))(state)


@intent
def take_back(state: State, event: Event) -> Change:
    """Withdraws any event. A crew that still has the name which the event gave it gets its old one back."""
    withdrawal, values = withdraw_event(event.id), event.values
    if event.kind == CREW_RENAMED.key and state.book.name_in(CREWS, values["crew"]) == values["name"]:
        return together([edit_item(CREWS, values["crew"], {"name": values["was"]}), withdrawal])(state)
    return withdrawal(state)
