"""What the samples of all the games have in common."""

from collections.abc import Iterator, Mapping

from manager.changes.characters import add_character
from manager.changes.in_force.book import add_item
from manager.changes.in_force.dating import When
from manager.changes.intents import together, with_pictures
from manager.fields.field import Values
from manager.files.woodcuts import bust
from manager.notebook.notes import NOTES
from manager.rules.in_force.house_rules import WRITTEN_RULES
from manager.rules.state import Intent
from manager.rules.things import ARMOURY


def example_character(values: Values, looks: Mapping[str, str], character_id: str | None = None) -> Intent:
    """Adds a character, with a portrait if `looks` has the parts of a `bust` under their name."""
    if values["name"] not in looks:
        return add_character(values, character_id)
    portrait = bust(looks[values["name"]])
    adding = add_character({**values, "portrait": portrait.digest}, character_id)
    return with_pictures(adding, {portrait.digest: portrait.data})


def example_rule(rule: str, when: When = None) -> Intent:
    """Adds a written rule, which says that it is not one of the game's."""
    return add_item(WRITTEN_RULES.key, {"name": rule, "text": "An example of a club’s own rule."}, when)


def example_armoury(money: str, items: Mapping[str, Values]) -> Intent:
    """Stocks the armoury. No game publishes these items or their prices, so the note of each says so."""
    steps = [add_item(ARMOURY, {"name": money, "money": True, "notes": "Example money."})]
    for name, values in items.items():
        has_figures = bool(values.keys() - {"price", "notes"})
        mark = "Example price and figures." if has_figures else "Example price."
        notes = f"{values.get('notes', '')} {mark}".strip()
        steps.append(add_item(ARMOURY, {**values, "name": name, "notes": notes}))
    return together(steps, "Stocked the armoury with examples")


def example_notes(*notes: tuple[str, str, str], secret: tuple[str, str, str]) -> Iterator[Intent]:
    """Adds a sample's notes. Each is a title, a shelf and a text."""
    for note in (*notes, secret):
        name, shelf, text = note
        hidden = {"secret": True} if note is secret else {}
        yield add_item(NOTES.key, {"name": name, "shelf": shelf, "text": text, **hidden})
