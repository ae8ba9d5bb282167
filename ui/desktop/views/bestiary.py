"""The Bestiary view."""

from ui.desktop.session.session import Session
from ui.desktop.views.catalogue import CataloguePanel


class BestiaryView(CataloguePanel):
    """The game's catalogue of monsters, as a view of its own."""

    def __init__(self, session: Session) -> None:
        bestiary = session.state.system.bestiary
        assert bestiary, "a game lists this view only when it has a bestiary"
        super().__init__(session, bestiary)
