"""What the Print view remembers of a campaign. It is the user's own, so it is in the settings."""

from collections.abc import Collection, Iterable

from manager.basics.immutable import immutable
from manager.basics.progress import Progress
from manager.printing.document import Document
from manager.printing.job import in_play
from manager.printing.rendering import fingerprint
from manager.rules.state import State
from ui.desktop.preferences import recall, remember
from ui.desktop.views.printing.who import Candidate


@immutable
class Memory:
    """Who was ticked in one campaign, and how each character stood when they were last printed."""

    campaign_id: str

    def ticked(self, candidates: Iterable[Candidate]) -> set[str]:
        unusual = self._recall("ticks")
        return {candidate.key for candidate in candidates if unusual.get(candidate.key, candidate.usual)}

    def note_ticks(self, candidates: Collection[Candidate], ticked: Collection[str]) -> None:
        """Keeps the ticks that differ from the usual.

        So a recruit comes ticked, and the newly dead do not.
        """
        listed = {candidate.key for candidate in candidates}
        others = {key: tick for key, tick in self._recall("ticks").items() if key not in listed}
        unusual = {each.key: not each.usual for each in candidates if (each.key in ticked) != each.usual}
        self._remember("ticks", others | unusual)

    def has_printed(self, document: Document) -> bool:
        return bool(self._recall(document.key))

    def changed(self, document: Document, state: State, progress: Progress) -> list[str]:
        """The ids of those in play who have changed since this document was last printed for them."""
        printed = self._recall(document.key)
        now = _fingerprints(document, state, [character.id for character in in_play(state)], progress)
        return [who for who, mark in now.items() if printed.get(who) != mark]

    def note_printed(
        self, document: Document, state: State, who: Collection[str], progress: Progress
    ) -> None:
        self._remember(
            document.key, self._recall(document.key) | _fingerprints(document, state, who, progress)
        )

    def _recall(self, what: str) -> dict[str, object]:
        return recall(f"print/{self.campaign_id}/{what}", dict[str, object]())

    def _remember(self, what: str, value: object) -> None:
        remember(f"print/{self.campaign_id}/{what}", value)


def _fingerprints(
    document: Document, state: State, who: Collection[str], progress: Progress
) -> dict[str, str]:
    marks = {}
    for done, key in enumerate(who):
        progress(done, len(who))
        marks[key] = fingerprint(state.characters[key], state, document)
    return marks
