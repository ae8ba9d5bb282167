"""The buttons that add, straighten and remove the photo of a table."""

from collections.abc import Callable

from manager.files.pictures import SUFFIXES
from manager.games.necropolis.stalking.photos import TablePhoto, read_table_photo
from manager.games.necropolis.stalking.plan import Plan
from ui.desktop.games.necropolis.board_page import BoardPage
from ui.desktop.games.necropolis.straighten import StraightenDialog
from ui.desktop.widgets.controls import button
from ui.desktop.widgets.dialogs import choose_file, reporting
from ui.desktop.widgets.jobs import run_job

_PICTURE_FILES = f"Pictures (*{' *'.join(SUFFIXES)})"
_REFUSED = "That cannot be done"


class PhotoButtons:
    """The buttons for a plan's photo.

    Whoever keeps the plan keeps its photo: `save` hands it over, and `saved` reads it back.
    """

    _plan: Plan

    def __init__(
        self,
        page: BoardPage,
        save: Callable[[TablePhoto | None], object],
        saved: Callable[[], TablePhoto | None],
    ) -> None:
        self._page, self._save, self._saved = page, save, saved
        self.add = button("Add a photo…", self._choose, "small")
        self.straighten = button("Straighten…", self._ask_for_corners, "small")
        self.remove = button("Remove photo", self._take_away, "small")

    def show_plan(self, plan: Plan, *, has_photo: bool) -> None:
        self._plan = plan
        self.add.setVisible(not has_photo)
        self.straighten.setVisible(has_photo)
        self.remove.setVisible(has_photo)

    def _choose(self) -> None:
        page = self._page
        with reporting(page, _REFUSED):
            if path := choose_file(page, "A photo or map of the table", _PICTURE_FILES):
                self._save(run_job(page.window(), "Reading the picture", lambda _: read_table_photo(path)))
                self.straighten.setFocus()

    def _ask_for_corners(self) -> None:
        if photo := self._saved():
            StraightenDialog(self._page, photo, self._plan, self._save).open()

    def _take_away(self) -> None:
        with reporting(self._page, _REFUSED):
            self._save(None)
            self.add.setFocus()
