"""Writing notes and planning scenarios. Revealing one is an edit of its `secret`."""

from collections.abc import Mapping
from dataclasses import replace

from manager.basics.names import slug, successor
from manager.changes.games import amend_game
from manager.changes.in_force.book import add_item, edit_item
from manager.changes.intents import NOTHING, intent, with_pictures
from manager.fields.field import Values, parse_given
from manager.fields.prose import Prose
from manager.journal.entries import ItemSaved
from manager.journal.steps import Change
from manager.notebook.links import LinkIndex, secret_link_warnings
from manager.notebook.notes import GM_NOTE, GM_NOTES, NOTES, gm_note, gm_note_id
from manager.notebook.scenarios import SCENARIOS, scenario_called
from manager.rules.forms import Forms
from manager.rules.secrecy import SECRET
from manager.rules.state import Intent, State


@intent
def edit_written(state: State, catalogue: str, which: str, values: Values, label: str = "") -> Change:
    """`edit_item` for a note or a scenario.

    Revealing or hiding one stores its texts anew, so their links first take their targets' present names.
    """
    item, current = state.item(catalogue, which)
    fields = state.system.catalogue(catalogue).fields
    given = parse_given(fields, values)
    reveals_or_hides = SECRET.key in given and given[SECRET.key] != current[SECRET.key]
    if reveals_or_hides:
        links = LinkIndex(state)
        unedited_texts = [field for field in fields if isinstance(field, Prose) and field.key not in given]
        for field in unedited_texts:
            text = current[field.key]
            given[field.key] = links.with_present_names(text, item, field.key, secret=field.secret)
    return edit_item(catalogue, item, given, label)(state)


@intent
def reveal(state: State, catalogue: str, which: str) -> Change:
    """Publishes a note or a scenario as it now reads. A scenario's own secrets stay the GM's."""
    item, values = state.item(catalogue, which)
    change = edit_written(catalogue, item, {SECRET.key: False}, f"Revealed {values['name']}")(state)
    return with_link_warnings(change, state)


@intent
def hide(state: State, catalogue: str, which: str) -> Change:
    """Makes a note or a scenario the GM's alone again. Nothing takes back what the players have."""
    item, values = state.item(catalogue, which)
    label = f"Hid {values['name']} from the players"
    return edit_written(catalogue, item, {SECRET.key: True}, label)(state)


@intent
def save_note(state: State, title: str, values: Values) -> Change:
    """Changes the note with this title, or adds it if there is none.

    With a new `name` among the values, the note must exist, so that a mistyped title is refused.
    """
    given = parse_given(NOTES.fields, values)
    notes = state.book.items[NOTES.key]
    is_known = any(slug(note["name"]) == slug(title) for note in notes.values())
    if is_known or "name" in given:
        return with_link_warnings(edit_written(NOTES.key, title, given)(state), state)
    return with_link_warnings(add_item(NOTES.key, {"name": title, **given})(state), state)


def with_link_warnings(change: Change, state: State) -> Change:
    """Warns of each secret that is linked to by a text which the change publishes."""
    published = (entry for entry in change.entries if isinstance(entry, ItemSaved) and not entry.secret)
    texts = (value for entry in published for value in entry.values.values() if isinstance(value, str))
    warnings = secret_link_warnings("\n".join(texts), change.subject, state)
    return replace(change, warnings=(*change.warnings, *warnings)) if warnings else change


@intent
def write_up(state: State, which: int | str, text: str) -> Change:
    change = amend_game(which, {}, {"notes": text})(state)
    return replace(change, label=f"Wrote up {state.game(which).name}") if change else change


@intent
def with_pictures_shown(state: State, wanted: Intent, pictures: Mapping[str, bytes]) -> Change:
    """Stores those of the pictures that the change shows. One that was pasted and then deleted is dropped."""
    change, forms = wanted(state), Forms(state)
    shown = {digest for entry in change.entries for digest in forms.pictures_in(entry)}
    return with_pictures(lambda _: change, {each: pictures[each] for each in shown & pictures.keys()})(state)


@intent
def write_gm_note(state: State, who: str, text: str) -> Change:
    character = state.character(who)
    written = GM_NOTE.parse(text)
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
    values = {field.key: scenario.values[field.key] for field in SCENARIOS.fields}
    values |= {**LinkIndex(state).renewed(scenario.id), "name": title, "date": ""}
    return replace(add_item(SCENARIOS.key, values)(state), label=f"Planned {title}")
