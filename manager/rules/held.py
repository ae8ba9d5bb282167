"""What is kept without effect, because a correction or a merge has made it illegal."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Held:
    """Something that is kept without effect, until it is legal again."""

    what: str
    reason: str
    """A whole sentence. It is also the refusal, when a new change would be held."""
    character: str | None = None
    game: str | None = None
    event: str | None = None

    @property
    def subject(self) -> str:
        """An event, a result, or else the character's own values."""
        if self.event:
            return self.event
        return result_subject(self.game, self.character or "") if self.game else self.character or ""

    @property
    def sentence(self) -> str:
        return f"{self.what} is held. {self.reason}"


def result_subject(game: str, character: str) -> str:
    return f"{game}/{character}"
