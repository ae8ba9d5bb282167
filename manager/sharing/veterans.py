"""Another campaign's characters, joining this one as they stand."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from manager.basics.english import listed, plural
from manager.basics.errors import Refusal
from manager.basics.names import name_key
from manager.basics.progress import Progress, unwatched
from manager.changes.characters import add_character
from manager.changes.in_force.book import add_item
from manager.changes.intents import NOTHING, intent, together
from manager.fields.compound import Counts
from manager.fields.field import Field, Values
from manager.fields.simple import Choice
from manager.journal.entries import Entry
from manager.journal.steps import Change
from manager.replay.replay import advance
from manager.rules.career import Status
from manager.rules.character import Character
from manager.rules.common import CARRIES
from manager.rules.rulebook.storage import RULEBOOK
from manager.rules.state import Intent, State
from manager.rules.things import ARMOURY
from manager.sharing.accounts import opening_abroad, without_a_part, without_the_rulebook
from manager.sharing.copies import Copy
from manager.sharing.merge.merging import check_same_game


def living(other: Copy) -> list[Character]:
    return [character for character in other.state.characters.values() if character.status is not Status.DEAD]


def obstacle(character: Character, state: State) -> str:
    """Why a character cannot join this campaign, or an empty text if nothing is in the way."""
    taken = any(name_key(own.name) == name_key(character.name) for own in state.characters.values())
    return "That name is already on the roster." if taken else ""


@intent
def bring_veterans(
    state: State, other: Copy, characters: Iterable[Character], progress: Progress = unwatched
) -> Change:
    """Recruits another campaign's characters. One who cannot join is left out, with a warning why."""
    check_same_game(state, other)
    other.require_readable()
    characters = list(characters)
    entries: list[Entry] = []
    joined: list[Character] = []
    warnings: list[str] = []
    for done, character in enumerate(characters):
        progress(done, len(characters))
        try:
            change = _join(character, other.state, state)
        except Refusal as refusal:
            warnings.append(f"{character.name} is left out. {refusal}")
            continue
        state = advance(state, change.entries)
        entries += change.entries
        joined.append(character)
    if not joined:
        return replace(NOTHING, warnings=tuple(warnings))
    favours = [kind.key for kind in state.system.event_kinds if kind.by_gm]
    granted = (
        (each.name, without_the_rulebook(each, other.state).career.events(*favours)) for each in joined
    )
    if favoured := [name for name, events in granted if events]:
        warnings.append(
            f"Check {listed(favoured)}: the other GM’s grants and adjustments may not carry over."
        )
    warnings += _about_their_accounts(joined, state)
    digests = (character.values["portrait"] for character in joined)
    return Change(
        f"Brought in {plural(len(joined), 'veteran')} from {other.state.name}",
        tuple(entries),
        pictures={digest: data for digest in digests if digest and (data := other.picture(digest))},
        warnings=tuple(warnings),
        sweeping=True,
    )


def _join(character: Character, home: State, state: State) -> Change:
    if reason := obstacle(character, state):
        raise Refusal(reason)
    columns, fields = without_the_rulebook(character, home).columns(), home.system.roster_columns(home.book)
    if "skills" in columns:
        # A skill may rest on what the rulebook gives. Where nothing here gives that, it is held and not lost.
        columns["skills"] = character.columns()["skills"]
    values = {field.key: _portable(field, columns.get(field.key)) for field in fields}
    given = {key: value for key, value in values.items() if value not in (None, "")}
    if _has_kinds(state):
        # One from a campaign with no rulebook comes without. Anybody else's is in their opening.
        given["kind"] = None

    def recruit(stocked: State) -> Change:
        return add_character(given, paying=False, opening=opening_abroad(character, home, stocked))(stocked)

    own = {field.key: columns.get(field.key) for field in fields}
    return together([*_missing_items(own, home, state), recruit])(state)


def _has_kinds(state: State) -> bool:
    return any(column.key == "kind" for column in state.rulebook_columns.roster)


def _about_their_accounts(joined: list[Character], state: State) -> Iterator[str]:
    if lacking := dict.fromkeys(label for each in joined for label in without_a_part(each, state)):
        yield f"No rulebook here has {listed(lacking)}. The veterans keep theirs, in case one comes to."
    here = (state.character(each.name) for each in joined)
    if _has_kinds(state) and (kindless := [each.name for each in here if not each.columns()["kind"]]):
        yield f"Choose a kind for {listed(kindless)}."


def _portable(field: Field, value: object) -> object:
    """A value as another campaign can read it. A class or a skill goes by name, since their ids differ."""
    return field.format(value) if isinstance(field, Choice | Counts) else value


def _names(value: object, item: str) -> bool:
    """Whether a column's value is this item's id, or counts that item."""
    return item in value if isinstance(value, dict) else value == item


def _missing_items(columns: Values, home: State, state: State) -> Iterator[Intent]:
    """Intents that add what a veteran uses at `home` and this campaign lacks, such as a house skill."""
    for catalogue in (each for each in home.system.catalogues if each is not RULEBOOK):
        known = {name_key(values["name"]) for values in state.book.items[catalogue.key].values()}
        for item, values in home.book.items[catalogue.key].items():
            used = any(_names(value, item) for value in columns.values())
            used |= catalogue.key == ARMOURY and values["name"] in columns[CARRIES.key]
            if used and name_key(values["name"]) not in known:
                yield add_item(catalogue.key, {field.key: values[field.key] for field in catalogue.fields})
