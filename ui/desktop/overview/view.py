"""The Overview view."""

from ui.desktop.view import View


class OverviewView(View):
    def refresh(self) -> None:
        pass
