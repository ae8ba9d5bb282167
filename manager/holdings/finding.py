"""Who holds what, for those who start from the thing."""

from manager.basics.names import name_key, sort_key
from manager.holdings.equipment import read_equipment
from manager.rules.career import Status
from manager.rules.character import Character
from manager.rules.state import State
from manager.rules.things import ARMOURY, Thing


def held_by(holder: str, item: str, state: State) -> Thing | None:
    return next((thing for thing in state.things(holder) if thing.item == item), None)


def count_held(holder: str, item: str, state: State) -> int:
    thing = held_by(holder, item, state)
    return thing.count if thing else 0


def in_order(holder: str, state: State) -> list[Thing]:
    """A holder's things as they are listed: money, then weapons, then the rest, each by name."""
    return sorted(state.things(holder), key=lambda t: (not t.money, t.weapon is None, sort_key(t.name)))


def holders_of(item: str, state: State) -> list[tuple[str, Thing]]:
    """Who holds an item of the armoury. A character's own weapon of the same name is listed too."""
    name = name_key(state.book.name_in(ARMOURY, item))
    everybody = (*(crew.id for crew in state.crews), *state.characters)
    return [(who, thing) for who in everybody for thing in state.things(who) if name_key(thing.name) == name]


def armoury_spelling(name: str, state: State) -> str:
    """The armoury's name for what was written as "flares" or "FLARE", or else the name as it is."""
    spellings = name, name.removesuffix("s"), name.removesuffix("es"), f"{name}s"
    known = (state.book.name_in(ARMOURY, state.book.id_for(ARMOURY, each)) for each in spellings)
    return next(filter(None, known), name)


def lacks_figures(thing: Thing, state: State) -> bool:
    """Whether it is a weapon that cannot be used until somebody enters what was never published."""
    return thing.weapon is not None and bool(state.system.unpublished_figures(thing.weapon))


def unusable_weapon(holder: str, name: str, state: State) -> Thing | None:
    """The holder's weapon of this name, if it lacks figures."""
    return next((t for t in state.things(holder) if t.name == name and lacks_figures(t, state)), None)


def why_unusable(weapon: Thing, state: State) -> str:
    return f"The rules give no {state.system.weapon_needs} for {weapon.name}."


def has_countable_text(character: Character) -> bool:
    return bool(read_equipment(character.values["equipment"]).counts)


def has_company(holder: str, state: State) -> bool:
    """Whether there is anybody else, or any other stash, to give things to."""
    living = (who for who, each in state.characters.items() if each.status is not Status.DEAD)
    return any(who != holder for who in living) or any(crew.id != holder for crew in state.crews)
