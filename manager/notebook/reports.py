"""A note as plain data, for the command line."""

from typing import Any

from manager.notebook.links import LinkIndex
from manager.notebook.notes import NOTES


def note_report(item: str, links: LinkIndex) -> dict[str, Any]:
    note = links.state.book.items[NOTES.key][item]
    return {
        "title": note["name"],
        "kind": note["shelf"],
        "secret": note["secret"],
        "text": links.with_present_names(note["text"], item, "text", secret=note["secret"]),
        "mentioned_in": list(dict.fromkeys(passage.owner.name for passage in links.backlinks(item))),
    }
