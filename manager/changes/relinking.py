"""Carrying texts into another file, which has none of the renames that their links have outlived."""

from collections.abc import Iterable, Iterator

from manager.journal.entries import Entry, ItemSaved
from manager.notebook.links import LinkIndex
from manager.rules.state import State


def relinked(entries: Iterable[Entry], home: State) -> Iterator[Entry]:
    """The entries, with every link in their items under the name that its target now has at home."""
    links = LinkIndex(home)
    texts: dict[str, dict[str, str]] = {}
    for each in links.passages():
        text = links.with_present_names(each.text, each.item, each.key, secret=each.secret)
        texts.setdefault(each.item, {})[each.key] = text
    for entry in entries:
        if isinstance(entry, ItemSaved) and entry.id in texts:
            values = {key: texts[entry.id].get(key, value) for key, value in entry.values.items()}
            entry = entry.model_copy(update={"values": values})
        yield entry
