"""The Map view."""

from ui.desktop.view import View


class MapView(View):
    def refresh(self) -> None:
        pass
