"""The History view."""

from ui.desktop.view import View


class HistoryView(View):
    def refresh(self) -> None:
        pass
