"""Starting a campaign: a name, a game and a place."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QFileDialog, QWidget

from manager.basics.errors import Cancelled
from manager.basics.progress import Progress
from manager.campaign import Campaign
from manager.fields.field import Field, Option, Values
from manager.fields.simple import Choice, Text
from manager.files.writing import SUFFIX, file_name
from manager.games import GAMES, OWN_GAME
from ui.desktop import preferences
from ui.desktop.widgets.controls import Label, button, row
from ui.desktop.widgets.dialogs import last_folder
from ui.desktop.widgets.forms.dialog import FormDialog

if TYPE_CHECKING:
    from ui.desktop.dialogs.own_game import StartingRulebook

_GAMES = (*(Option(*game) for game in GAMES.items()), Option(OWN_GAME, "A game of your own"))
_FIELDS = (
    Text("name", "Name", required=True),
    Choice("system", "Game", options=_GAMES, default="necropolis"),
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
    """Makes a campaign, and hands it to `on_made`. `rulebook` is a file to start from."""

    def __init__(
        self, parent: QWidget, on_made: Callable[[Campaign], object], rulebook: Path | None = None
    ) -> None:
        super().__init__(parent, "New campaign", _FIELDS, "Create", last_folder())
        self._on_made = on_made
        self._starting: StartingRulebook | None = None
        self.form.changed.connect(self._offer_rulebooks)
        if rulebook:
            self.form.set_values({"system": OWN_GAME})
            self._rulebooks().take_file(rulebook)

    def make(self, path: Path, values: Values) -> None:
        if values["system"] != OWN_GAME:
            self._on_made(Campaign.create(path, values["system"], values["name"]))
            return
        from manager.rulebooks.files import read_document
        from manager.rulebooks.problems import BadRulebook
        from ui.desktop.dialogs.rulebook_files import show_problems
        from ui.desktop.widgets.jobs import run_job

        rulebook = self._rulebooks().path

        def load(progress: Progress) -> Campaign:
            return Campaign.from_rulebook(path, read_document(rulebook), values["name"], progress)

        try:
            self._on_made(run_job(self, "Loading the rulebook", load))
        except BadRulebook as bad:
            show_problems(self, rulebook, bad)
            raise Cancelled from bad

    def _offer_rulebooks(self) -> None:
        is_wanted = self.form.values()["system"] == OWN_GAME
        if is_wanted or self._starting:
            self._rulebooks().setVisible(is_wanted)

    def _rulebooks(self) -> "StartingRulebook":
        """Made when it is first needed, so that a built-in game reads no rulebook."""
        from ui.desktop.dialogs.own_game import StartingRulebook

        if self._starting is None:
            self._starting = StartingRulebook()
            self.body.insertWidget(1, self._starting)
        return self._starting
