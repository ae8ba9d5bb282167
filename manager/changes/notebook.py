"""Writing notes and planning scenarios. Revealing one is an edit of its `secret`."""

from dataclasses import replace

from manager.basics.names import successor
from manager.changes.book import add_item, edit_item
from manager.changes.intents import NOTHING, intent
from manager.fields.field import find_field
from manager.journal.entries import ItemSaved
from manager.journal.steps import Change
from manager.notebook.links import LinkIndex
from manager.notebook.notes import GM_NOTES, gm_note, gm_note_id
from manager.notebook.scenarios import SCENARIOS, scenario_called
from manager.rules.secrecy import SECRET
from manager.rules.state import State


@intent
def reveal(state: State, catalogue: str, which: str) -> Change:
    """Publishes a note or a scenario as it now reads. A scenario's own secrets stay the GM's."""
    item, values = state.item(catalogue, which)
    links = LinkIndex(state)
    passages = (each for each in links.passages() if each.item == item)
    public = {field.key for field in state.system.catalogue(catalogue).fields if not field.secret}
    renewed = {
        each.key: links.with_present_names(each.text, item, each.key, secret=False)
        for each in passages
        if each.key in public
    }
    return edit_item(catalogue, item, {**renewed, SECRET.key: False}, f"Revealed {values['name']}")(state)


@intent
def write_gm_note(state: State, who: str, text: str) -> Change:
    character = state.character(who)
    written = find_field("text", GM_NOTES.fields).parse(text)
    if written == gm_note(character.id, state.book):
        return NOTHING
    values = {"character": character.id, "text": written}
    entry = ItemSaved(catalogue=GM_NOTES.key, id=gm_note_id(character.id), values=values, secret=True)
    return Change(f"Wrote the GM’s note on {character.name}", (entry,), subject=character.id)


@intent
def copy_scenario(state: State, which: str) -> Change:
    """The same scenario, to play again: with the next free title, and no date."""
    scenario = scenario_called(which, state)
    title = successor(scenario.title, (each["name"] for each in state.book.items[SCENARIOS.key].values()))
    values = {field.key: scenario.values[field.key] for field in SCENARIOS.fields} | {
        "name": title,
        "date": "",
    }
    return replace(add_item(SCENARIOS.key, values)(state), label=f"Planned {title}")
