"""Making two items of the armoury one."""

from difflib import get_close_matches

from manager.basics.names import name_key, sort_key
from manager.changes.holdings.armoury import merge_items
from manager.fields.field import Option
from manager.fields.simple import Choice
from manager.rules.things import ARMOURY
from ui.desktop.dialogs.preview import correct
from ui.desktop.session.session import Session
from ui.desktop.widgets.controls import Label
from ui.desktop.widgets.forms.dialog import FormDialog


class MergeItemDialog(FormDialog):
    """Asks which item this one really is, and previews that. One with a like name starts chosen."""

    def __init__(self, session: Session, item: str) -> None:
        names = {key: values["name"] for key, values in session.state.book.items[ARMOURY].items()}
        name = names.pop(item)
        options = tuple(
            Option(key, names[key]) for key in sorted(names, key=lambda key: sort_key(names[key]))
        )
        by_name = {name_key(other): key for key, other in names.items()}
        likeliest = next((by_name[match] for match in get_close_matches(name_key(name), by_name)), None)
        into = Choice("into", "Into", options=options, required=True, default=likeliest)
        super().__init__(session.window, f"Merge {name} into another item", (into,), action="Preview…")
        self._session, self._item = session, item
        text = f"{name} leaves the armoury. Whoever holds it, or ever did, has the other item instead."
        self.body.insertWidget(0, Label(text, "muted", wrap=True))

    @property
    def into(self) -> str:
        """The id of the item that stays."""
        return str(self.form.parsed()["into"])

    def submit(self) -> bool:
        correct(self._session, self, merge_items(self._item, self.into), self.finish)
        return False
