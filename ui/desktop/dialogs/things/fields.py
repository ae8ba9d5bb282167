"""The fields that the dialogs for things share."""

from dataclasses import replace

from manager.basics.names import sort_key
from manager.changes.holdings import things
from manager.fields.field import Option
from manager.fields.simple import Choice, Text
from manager.holdings.finding import in_order
from manager.rules.career import Status
from manager.rules.character import Character
from manager.rules.state import State
from manager.rules.things import ARMOURY

COUNT = replace(things.COUNT, label="How many", required=True)
NOTE = Text("note", "Note")


def holder_label(holder: str, state: State) -> str:
    """A holder's name in a list that has both characters and crews."""
    name = state.holder_name(holder)
    return name if holder in state.characters else f"{name} (stash)"


def holder_option(holder: str, state: State) -> Option:
    character = state.characters.get(holder)
    if character is None:
        return Option(holder, holder_label(holder, state))
    return Option(holder, character.name, why_away(character) or character.values["crew"])


def why_away(character: Character) -> str:
    """A word for somebody who is not on the active roster: "dead", say."""
    if character.guest and character.status is Status.RETIRED:
        return "guest"
    return "" if character.active else character.status.value


def holders_near(holder: str, state: State, *, dead: bool = False) -> tuple[Option, ...]:
    """Everybody else, the likeliest first: the holder's own stash and crew, and last those who have left."""
    own_crew = things.purse_of(holder, state)

    def place(other: str) -> tuple[object, ...]:
        character = state.characters.get(other)
        has_left = character is not None and not character.active
        is_outsider = things.purse_of(other, state) != own_crew
        return has_left, is_outsider, character is not None, sort_key(state.holder_name(other))

    characters = (who for who, each in state.characters.items() if dead or each.status is not Status.DEAD)
    others = {*characters, *(crew.id for crew in state.crews)} - {holder}
    return tuple(holder_option(other, state) for other in sorted(others, key=place))


def held_field(holder: str, state: State, *, money: bool = True) -> Choice:
    """One of the things that a holder has."""
    held = (thing for thing in in_order(holder, state) if money or not thing.money)
    return Choice("item", "Item", options=tuple(Option(t.item, str(t)) for t in held), required=True)


def named_field(state: State, *, money: bool = True) -> Text:
    """An item by name, which may be new. The armoury's names are suggested."""
    names = (item["name"] for item in state.book.items[ARMOURY].values() if money or not item["money"])
    return Text("item", "Item", required=True, suggestions=tuple(sorted(names, key=sort_key)))
