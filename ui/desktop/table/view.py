"""The Table view."""

from ui.desktop.view import View


class TableView(View):
    def refresh(self) -> None:
        pass
