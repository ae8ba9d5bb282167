"""Doings with notes and scenarios."""

from manager.changes import notebook
from manager.changes.in_force import book
from tests.support.doings.choosing import LOOT, NAMES, anyone


def _prose(state, rng):
    return f"{rng.choice(LOOT)} for **[[{rng.choice(NAMES[:4])}]]**"


def _write(key, values):
    """Adds, edits, renames, hides, reveals or removes a note or a scenario."""

    def doing(state, rng):
        items = list(state.book.items[key])
        if not items or rng.random() < 0.3:
            given = {"name": rng.choice(NAMES), "secret": rng.random() < 0.5, **values(state, rng)}
            return book.add_item(key, given)
        item = rng.choice(items[-2:])
        edits = values(state, rng), {"name": rng.choice(NAMES)}, {"secret": True}
        others = notebook.reveal(key, item), book.remove_item(key, item)
        return rng.choice((*(book.edit_item(key, item, edit) for edit in edits), *others))

    return doing


WITH_NOTES = {
    "note": _write("notes", lambda s, r: {"text": _prose(s, r)}),
    "scenario": _write("scenarios", lambda s, r: {"briefing": _prose(s, r), "secrets": _prose(s, r)}),
    "GM’s note": lambda s, r: notebook.write_gm_note(anyone(s, r).id, _prose(s, r)),
}


def any_writing(state, rng):
    """A change to a note, a scenario or a GM's note."""
    kinds = [key for key in WITH_NOTES if key != "scenario" or "scenarios" in state.book.items]
    return WITH_NOTES[rng.choice((*kinds, "note"))](state, rng)
