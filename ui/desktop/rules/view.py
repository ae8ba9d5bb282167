"""The Rules view."""

from ui.desktop.view import View


class RulesView(View):
    def refresh(self) -> None:
        pass
