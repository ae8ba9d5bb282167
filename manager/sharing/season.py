"""The next season: a new campaign that starts where this one stands."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from manager.basics.names import successor
from manager.basics.progress import Progress, unwatched
from manager.campaign import Campaign
from manager.changes.characters import add_character
from manager.changes.holdings.legs import transfer_entry
from manager.changes.in_force.dating import NEXT, dated
from manager.changes.intents import together
from manager.fields.field import Values
from manager.holdings.stashes import stashed_weapons
from manager.journal.entries import Entry, EventRecorded, ItemRemoved, ItemSaved, RulingSet, new_id
from manager.journal.named import CREWS
from manager.journal.steps import Change
from manager.notebook.links import LinkIndex
from manager.rules import common, secrecy
from manager.rules.character import Character
from manager.rules.forms import Forms
from manager.rules.in_force.editions import EDITION
from manager.rules.playing import Playable
from manager.rules.rulebook.opening import OPENING
from manager.rules.state import Intent, State
from manager.rules.things import ARMOURY, OUTSIDE, How, Leg
from manager.sharing.accounts import into_next_season
from manager.sharing.copies import Copy


def next_season_name(state: State) -> str:
    """After "Dead Water" comes "Dead Water II"."""
    return successor(state.name, [state.name])


def begin_season(
    campaign: Campaign, path: Path, name: str | None = None, progress: Progress = unwatched
) -> Campaign:
    """Makes a new file, and leaves this one as it is.

    The living come as veterans, with their crews and things, and the fallen come for the memorial. So do the
    rulings and the catalogues. The games stay behind, so the standings start at nothing.
    """
    copy = Copy.of(campaign)
    copy.require_readable()
    state = copy.state
    coming = [each for each in state.characters.values() if not _stays_behind(each, state)]

    def parts() -> Iterator[Intent]:
        lapsed = list(_lapsed(state))
        yield _as_intent([*_rulings(state), *_catalogues(state), *lapsed])
        for done, character in enumerate(coming):
            progress(done, len(coming))
            yield _as_veteran(character, state)
        yield _as_intent(list(_stashes(state)))
        yield partial(_withdraw, lapsed)

    def beginning(fresh: State) -> Change:
        change = together(parts(), f"Began the season with all that {state.name} left")(fresh)
        forms = Forms(state)
        digests = {digest for entry in change.entries for digest in forms.pictures_in(entry)}
        return replace(
            change, pictures={digest: data for digest in digests if (data := copy.picture(digest))}
        )

    return Campaign.create_from(path, state.system.key, name or next_season_name(state), [beginning])


def _stays_behind(character: Character, state: State) -> bool:
    """A guest does, unless they still hold something that they found or were given."""
    was_given = character.id in state.holdings.counts and bool(state.things(character.id))
    return bool(character.values.get(common.GUEST.key)) and not was_given


def _as_intent(entries: list[Entry]) -> Intent:
    return lambda state: Change("", tuple(entries))


def _rulings(state: State) -> Iterator[Entry]:
    """The edition is among them, so the new season is played by the same tables."""
    yield RulingSet(key=EDITION, value=state.book.rulings[EDITION])
    for ruling in state.rulings:
        if (value := state.book.rulings[ruling.key]) != ruling.default:
            yield RulingSet(key=ruling.key, value=value)


def _catalogues(state: State) -> Iterator[Entry]:
    """Items keep their ids, so that whatever names one still does. A played scenario stays with its game.

    Links take their targets' present names, since the new file will not know the former ones.
    """
    played, links = {game.scenario for game in state.games}, LinkIndex(state)
    crews = {crew.id for crew in state.crews}
    for catalogue in (catalogue for catalogue in state.system.catalogues if catalogue.lasting):
        published = catalogue.published(state.book.rulings)
        for item, values in state.book.items[catalogue.key].items():
            if item in played or (catalogue.key == CREWS and item not in crews):
                continue
            own = _over_the_published(catalogue.key, item, state) if item in published else values
            if catalogue.key == CREWS and (statement := state.statement(item)):
                own = {**own, OPENING.key: statement.opening().stored()}
            yield from secrecy.saving(catalogue, item, {**own, **links.renewed(item)}, {})
    if isinstance(state.system, Playable):
        yield from state.system.keepsakes(state)


def _lapsed(state: State) -> Iterator[ItemSaved]:
    """The items that were withdrawn in mid-season and that somebody still has, as they last stood."""
    for catalogue in (catalogue for catalogue in state.system.catalogues if catalogue.can_lapse):
        ever = {item: values for era in state.book.eras for item, values in era.items[catalogue.key].items()}
        for item, values in ever.items():
            if item not in state.book.items[catalogue.key] and catalogue.in_use(item, state):
                yield ItemSaved(catalogue=catalogue.key, id=item, values=dict(values))


def _withdraw(lapsed: list[ItemSaved], fresh: State) -> Change:
    """Withdraws them again once the veterans have joined, so that nobody else can take them."""
    removals = tuple(ItemRemoved(catalogue=item.catalogue, id=item.id) for item in lapsed)
    return dated(Change("", removals), NEXT, fresh)


def _over_the_published(catalogue: str, item: str, state: State) -> Values:
    """The campaign's own values for a published item, as the latest change of rule left them."""
    edits = (edit for change in state.book.changes if (edit := change.edit_of(catalogue, item)))
    own = state.ledger.items.get(catalogue, {}).get(item, {})
    return own | {key: value for edit in edits for key, value in edit.values.items()}


def _as_veteran(character: Character, home: State) -> Intent:
    veteran, kept = into_next_season(character, home)
    columns = veteran.columns_as_veteran()
    values = {field.key: columns.get(field.key) for field in home.system.roster_columns(home.book)}
    if death := character.career.death:
        values[common.FATE.key] = common.FATE.parse(f"Died in {home.name[:80]}, {death.game.name[:100]}")
    given = {key: value for key, value in values.items() if value not in (None, "")}
    favours = [
        EventRecorded(id=new_id(), kind=event.kind, character=character.id, values=dict(event.values))
        for event in kept
    ]

    def join(state: State) -> Change:
        opening = character.statement.opening() if character.statement else None
        change = add_character(given, character.id, paying=False, opening=opening)(state)
        # Whatever the rules would not allow a newcomer is held there, and does not stop the season.
        return Change("", (*change.entries, *favours))

    return join


def _stashes(home: State) -> Iterator[Entry]:
    new_ids = {}
    for item, values in stashed_weapons(home).items():
        new_ids[item] = new_id()
        yield ItemSaved(catalogue=ARMOURY, id=new_ids[item], values=dict(values))
    for crew in home.crews:
        legs = [
            Leg(new_ids.get(thing.item, thing.item), thing.name, thing.count, OUTSIDE, crew.id)
            for thing in home.things(crew.id)
        ]
        if legs:
            yield transfer_entry(How.BRING, legs, None)
