"""What the samples of all the games have in common."""

from collections.abc import Iterator, Mapping

from manager.changes.book import add_item
from manager.changes.intents import together
from manager.fields.field import Values
from manager.notebook.notes import NOTES
from manager.rules.state import Intent
from manager.rules.things import ARMOURY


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
    """Each is a title, a shelf and a text."""
    for note in (*notes, secret):
        name, shelf, text = note
        hidden = {"secret": True} if note is secret else {}
        yield add_item(NOTES.key, {"name": name, "shelf": shelf, "text": text, **hidden})
