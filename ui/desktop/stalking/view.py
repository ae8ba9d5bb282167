"""The Stalking view."""

from ui.desktop.view import View


class StalkingView(View):
    def refresh(self) -> None:
        pass
