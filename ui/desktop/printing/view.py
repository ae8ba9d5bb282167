"""The Print view."""

from ui.desktop.view import View


class PrintView(View):
    def refresh(self) -> None:
        pass
