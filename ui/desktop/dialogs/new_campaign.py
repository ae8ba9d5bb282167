"""Starting a campaign: a name, a game and a place."""

from collections.abc import Callable, Iterable
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from manager.campaign import Campaign
from manager.fields.field import Field, Option, Values
from manager.fields.simple import Choice, Text
from manager.files.writing import SUFFIX, file_name
from manager.games import GAMES
from ui.desktop import preferences
from ui.desktop.widgets.controls import Label, button, row
from ui.desktop.widgets.dialogs import last_folder
from ui.desktop.widgets.forms.dialog import FormDialog

_FIELDS = (
    Text("name", "Name", required=True),
    Choice("system", "Game", options=tuple(Option(*game) for game in GAMES.items()), default="necropolis"),
)


class NewFileDialog(FormDialog):
    """A form that makes a campaign. Its file is named after the field `name`, in a chosen folder."""

    def __init__(
        self, parent: QWidget, title: str, fields: Iterable[Field], action: str, folder: Path
    ) -> None:
        super().__init__(parent, title, fields, action=action)
        self._folder = folder
        self._place = Label(role="small", wrap=True)
        where = row(self._place, button("Change folder…", self._choose_folder, "small"))
        where.setStretch(0, 1)
        self.body.addLayout(where)
        self.form.changed.connect(self._show_place)
        self._show_place()

    def make(self, path: Path, values: Values) -> None:
        """Makes the file and opens it. The library refuses a path that is taken."""
        raise NotImplementedError

    def submit(self) -> bool:
        self.make(self._path(), self.form.parsed())
        preferences.remember("folder", str(self._folder))
        return True

    def _path(self) -> Path:
        return self._folder / file_name(self.form.values()["name"], SUFFIX)

    def _show_place(self) -> None:
        self._place.setText(f"Kept in {self._path()}")

    def _choose_folder(self) -> None:
        if chosen := QFileDialog.getExistingDirectory(self, "Keep the campaign in", str(self._folder)):
            self._folder = Path(chosen)
            self._show_place()


class NewCampaignDialog(NewFileDialog):
    """Creates the campaign's file, and hands the campaign to `on_made`."""

    def __init__(self, parent: QWidget, on_made: Callable[[Campaign], object]) -> None:
        super().__init__(parent, "New campaign", _FIELDS, "Create", last_folder())
        self._on_made = on_made

    def make(self, path: Path, values: Values) -> None:
        self._on_made(Campaign.create(path, values["system"], values["name"]))
