"""What is kept without effect, because a correction or a merge has made it illegal."""

from manager.basics.immutable import immutable

PLAYING = "playing"
"""The `part` of a result that is held whole, because its character was dead or retired by then."""
VERDICT = "verdict"
"""The `part` of a game that is held because a crew that won or drew it had nobody in it."""
PRICE = "price"
"""The `part` of a recruit that is held when their crew could not have paid for them."""
IN_THE_RULEBOOK = "rulebook "
"""How the `part` starts, for a part of the rulebook that has a problem."""


@immutable(slots=True)
class Held:
    """Something that is kept without effect, until it is legal again."""

    what: str
    """Its name, to start a sentence with, such as "Ada’s pick of Sprint"."""
    reason: str
    """Why it is held, as a whole sentence. It is also the refusal, when a new change would be held."""
    character: str | None = None
    game: str | None = None
    event: str | None = None
    part: str = ""
    """Which part of its subject it is, where several can be held: a field's key, say."""
    pick: str = ""
    """What was chosen, if it is a pick."""

    @property
    def identity(self) -> tuple[str, str, str]:
        """What makes it the same thing in two states, whatever has been renamed or renumbered meanwhile."""
        if self.event:
            return self.event, "", ""
        return self.subject, self.part, self.pick

    @property
    def subject(self) -> str:
        """The id of the event, result or character that it belongs to, as `Change.strict` names them."""
        if self.event:
            return self.event
        return result_subject(self.game, self.character or "") if self.game else self.character or ""

    @property
    def sentence(self) -> str:
        return f"{self.what} is held. {self.reason}"


def result_subject(game: str, character: str) -> str:
    """The id by which one character's result in one game is a subject."""
    return f"{game}/{character}"
