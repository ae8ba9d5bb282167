"""Beginning the next season."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from manager.fields.field import Values
from manager.rules.common import NAME
from manager.sharing.season import begin_season, next_season_name
from ui.desktop.dialogs.new_campaign import NewFileDialog
from ui.desktop.session.session import Session
from ui.desktop.widgets.controls import Label

_WHAT_COMES = (
    "The living come along with their crews and things, as do the armoury, bestiary, rules and memorial, "
    "and the standings start at nothing. This season’s file stays as it is."
)


class SeasonDialog(NewFileDialog):
    """Makes the next season's file, and hands its path to `open_campaign`."""

    def __init__(self, session: Session, folder: Path, open_campaign: Callable[[Path], object]) -> None:
        name = replace(NAME, default=next_season_name(session.state))
        super().__init__(session.window, "Begin the next season", (name,), "Begin", folder)
        self._session, self._open_campaign = session, open_campaign
        self.body.insertWidget(0, Label(_WHAT_COMES, "muted", wrap=True))

    def make(self, path: Path, values: Values) -> None:
        session = self._session
        session.run("Beginning the season", partial(begin_season, session.campaign, path, values["name"]))
        self._open_campaign(path)
