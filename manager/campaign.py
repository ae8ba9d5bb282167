"""The one door for reading and changing a campaign: the public API, and the ways to make a new file."""

from collections.abc import Iterable, Iterator, Mapping
from datetime import UTC, datetime
from functools import partial
from os import PathLike
from pathlib import Path
from typing import Any, Self

from manager.basics.dates import stamp
from manager.basics.progress import Progress, unwatched
from manager.changes import characters, events, games
from manager.changes.in_force import book
from manager.games import OWN_GAME, find_system
from manager.journal.entries import CampaignRenamed, RulingSet, new_id
from manager.journal.journal import Journal
from manager.journal.steps import Step, StepAction, moves_in
from manager.journal.writing import steps_for
from manager.loaded_campaign import LoadedCampaign
from manager.play.system import kept_in_step
from manager.replay.replay import advance, enforce, replay
from manager.rules import common
from manager.rules.in_force.editions import EDITION
from manager.rules.state import Intent
from manager.store.file import CampaignFile


class Campaign(LoadedCampaign):
    """One campaign file. There is no saving and no closing: a change is on disk when its call returns.

    The methods down to `report` are public API. A `Refusal` from any of them has changed nothing.
    """

    @classmethod
    def create(cls, path: str | PathLike[str], system: str, name: str | None = None) -> Self:
        """Makes a new campaign file for the game whose key is `system`. It never overwrites a file.

        Without a `name`, the campaign is named after the file.
        """
        return cls.create_from(Path(path), system, Path(path).stem if name is None else name, ())

    @classmethod
    def open(cls, path: str | PathLike[str]) -> Self:
        """Opens a campaign file. Opening never changes it, even if it is in an older format."""
        return cls(CampaignFile.open(Path(path)))

    def add(self, name: str, **columns: object) -> None:
        """Recruits a character. The keywords are roster columns, with underscores for hyphens."""
        self.apply(characters.add_character({"name": name, **columns}))

    def edit(self, name: str, /, **columns: object) -> None:
        """Sets some of a character's roster columns, named as for `add`. The others stay as they are."""
        self.apply(characters.edit_character(name, columns, exactly=True))

    def record_game(
        self,
        results: Mapping[str, str | Mapping[str, object]],
        *,
        title: str = "",
        date: str = "",
        ending: str = "",
    ) -> None:
        """Records the next game, with a result for each character who played.

        Each name maps to "survived" or "died", or to columns such as `{"outcome": "died", "clues": 2}`.
        """
        rows = {
            who: {"outcome": result} if isinstance(result, str) else result for who, result in results.items()
        }
        self.apply(games.record_game(rows, {"title": title, "date": date, "ending": ending}))

    def pick(self, name: str, choice: str) -> None:
        """Spends one of a character's open picks on `choice`, such as a skill."""
        self.apply(events.pick(name, choice))

    def rule(self, key: str, value: object, *, start: int | str | None = None) -> None:
        """Sets the ruling with this key. Without a `start` it is a correction, and holds for every game.

        `start` is the number of the first game under it, or "next". In a game of dated actions it is a time.
        """
        self.apply(book.set_rulings({key: value}, start))

    def undo(self) -> str | None:
        """Undoes the latest step and gives its label, or None when there is nothing to undo."""
        return self._undo_or_redo(StepAction.UNDO, lambda: self.journal.undo_stack[-1:])

    def redo(self) -> str | None:
        """Redoes the step last undone and gives its label, or None when there is nothing to redo."""
        return self._undo_or_redo(StepAction.REDO, lambda: [step] if (step := self.journal.redoable) else [])

    def report(self, after: int | None = None) -> dict[str, Any]:
        """What `gravebook show --json` prints: the campaign today, or after the game numbered `after`."""
        self.refresh()
        report = self.state_after(after).report()
        report["held"] += self.read_to_the_end().sentences
        return report

    # What follows is internal, as is all that is inherited.

    @classmethod
    def open_in_a_hurry(cls, path: Path) -> Self:
        """Like `open`, for the window. It is `read_to_the_end` that finds what is from a newer release."""
        return cls(CampaignFile.open(path), in_a_hurry=True)

    @classmethod
    def sample(cls, path: Path, system: str) -> Self:
        """Makes a new file that holds a game's sample campaign."""
        return cls.create_from(path, system, "Sample", find_system(system).sample())

    @classmethod
    def from_rulebook(
        cls, path: Path, document: Mapping[str, Any], name: str | None = None, progress: Progress = unwatched
    ) -> Self:
        """Makes a new file that is played by a rulebook: over its `base`, or else as a whole game."""
        from manager.changes.in_force.rulebooks import set_rulebook

        def intents() -> Iterator[Intent]:
            yield set_rulebook(document)
            progress(1, 1)  # A user who has given up meanwhile gets no file.

        system = str(document.get("base") or OWN_GAME)
        return cls.create_from(path, system, path.stem if name is None else name, intents())

    @classmethod
    def create_from(cls, path: Path, system_key: str, name: str, intents: Iterable[Intent]) -> Self:
        """Makes a new file in which each of these intents has been applied, as one step each."""
        system = find_system(system_key)
        opening = (
            CampaignRenamed(name=common.CAMPAIGN_NAME.parse(name)),
            RulingSet(key=EDITION, value=str(system.latest_edition)),
        )
        now = stamp(datetime.now(UTC))
        first = Step(1, new_id(), now, StepAction.DO, "Began the campaign", entries=opening)
        journal = Journal([first, Step(2, new_id(), now, StepAction.FENCE, "")])
        state = replay(system, opening)
        pictures: dict[str, bytes] = {}
        for intent in intents:
            if not (change := intent(state)):
                continue
            change = kept_in_step(change, state, partial(moves_in, journal.steps))
            before, state = state, advance(state, change.entries)
            enforce(change, before, state)
            journal.extend(steps_for(change, journal, now))
            pictures |= change.pictures
        return cls(CampaignFile.create(path, new_id(), system.key, journal.steps, pictures))
