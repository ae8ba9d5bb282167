"""Moving a character to another crew or player."""

from manager.changes.holdings.crews import move_character
from manager.fields.field import Option, find_field
from manager.fields.simple import Choice
from manager.rules.character import Character
from manager.rules.state import State
from ui.desktop.dialogs.crews.names import name_editors
from ui.desktop.dialogs.preview import correct
from ui.desktop.session.session import Session
from ui.desktop.widgets.forms.dialog import FormDialog

_NOW = "now"


class MoveDialog(FormDialog):
    """Asks for the crew, the player and since when. A move in the past is previewed first."""

    def __init__(self, session: Session, who: str) -> None:
        state = session.state
        character = state.characters[who]
        sides = (find_field(key, state.character_fields) for key in ("crew", "player"))
        fields = *sides, _since(character, state)
        title = f"Move {character.name}"
        super().__init__(session.window, title, fields, character.values, "Move", name_editors(session))
        self._session, self._who = session, who

    def submit(self) -> bool:
        values = self.form.values()
        since = values.pop("since")
        # With neither name changed, the user is giving an earlier date to how things stand.
        to = {key: name for key, name in values.items() if key in self.form.edited()} or values
        if since == _NOW:
            self._session.apply(move_character(self._who, to))
            return True
        correct(self._session, self, move_character(self._who, to, after=int(since)), self.finish)
        return False


def _since(character: Character, state: State) -> Choice:
    """Apart from `_NOW`, an option's key is the number of the game that the move follows."""
    earlier = reversed(state.games[character.career.joined : -1])
    options = (
        Option(_NOW, "From now on"),
        Option("0", "It was always so"),
        *(Option(str(game.number), f"From after {game.name}") for game in earlier),
    )
    about = "Earlier games stay with the old crew and player. “It was always so” mends a mistake."
    return Choice("since", "When", options=options, default=_NOW, help=about)
