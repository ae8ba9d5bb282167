"""A copy of a campaign as plain values, and which of its steps can pass to another copy."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from shutil import copyfile
from tempfile import TemporaryDirectory

from manager.basics.errors import Refusal
from manager.basics.progress import Progress, unwatched
from manager.campaign import Campaign
from manager.files.pictures import digest_of
from manager.files.writing import read_refusal
from manager.journal.journal import Journal
from manager.journal.steps import Step, StepAction
from manager.journal.writing import undo_label
from manager.replay.replay import replay
from manager.replay.unread import unread_in
from manager.rules.forms import Forms
from manager.rules.state import State
from manager.rules.system import GameSystem
from manager.store.file import CampaignFile
from manager.store.header import check_header, rollback_journal
from manager.store.trouble import FileTrouble

_FENCE_OF_A_NEW_CAMPAIGN = 2
"""The counter of the fence that `Campaign.create_from` puts straight after the first step."""


@dataclass(frozen=True)
class Copy:
    """One copy of a campaign, read whole into memory: from a file, from a journal's JSON, or the open one."""

    file_name: str
    campaign: str
    """The id that all copies of one campaign share."""
    system: GameSystem
    journal: Journal
    """Every step, whole. An open campaign's own journal lacks the moves."""
    picture: Callable[[str], bytes | None]

    @classmethod
    def of(cls, campaign: Campaign) -> "Copy":
        campaign.refresh()
        journal = Journal(campaign.whole_steps())
        return cls(campaign.path.name, campaign.id, campaign.state.system, journal, campaign.picture)

    @classmethod
    def read(cls, path: Path, progress: Progress = unwatched) -> "Copy":
        """Reads and verifies a campaign file, without changing it.

        It opens a temporary copy, since opening the file itself would roll back a write that was broken off.
        """
        try:
            check_header(path)
            with TemporaryDirectory() as folder:
                spare = Path(folder, path.name)
                copyfile(path, spare)
                if (rollback := rollback_journal(path)).is_file():
                    copyfile(rollback, f"{spare}-journal")
                campaign = Campaign.open(spare)
                with CampaignFile(spare).transaction() as transaction:
                    transaction.verify()
                copy = cls.of(campaign)
                return replace(copy, picture=copy.pictures(copy.journal.steps, progress).get)
        except FileTrouble as trouble:
            # As a FileTrouble it would pass for trouble with the open campaign.
            raise Refusal(str(FileTrouble(trouble.trouble, path, trouble.detail))) from None
        except OSError as error:
            raise read_refusal(path, error) from None

    @cached_property
    def state(self) -> State:
        return replay(self.system, self.journal.entries())

    @cached_property
    def travelling(self) -> dict[str, Step]:
        """By id, the steps that can pass to another copy: all but merges, fences and unmerged arrivals.

        An undo or a redo loses its targets among those. It keeps any that this copy knows only by id.
        """
        counting = [step for step in self.journal.steps if self.journal.counts(step)]
        staying = self.journal.by_id.keys() - {step.id for step in counting if step.action is StepAction.DO}
        steps = []
        for step in counting:
            targets = tuple(target for target in step.targets if target not in staying)
            undoes_or_redoes_some = step.action in (StepAction.UNDO, StepAction.REDO) and targets
            if step.action is StepAction.DO or undoes_or_redoes_some:
                steps.append(step._replace(targets=targets, arrived=False))
        return {step.id: step for step in relabelled(steps)}

    @cached_property
    def known_by_id(self) -> set[str]:
        """The steps that were undone when this players' copy was made, of which it has only the ids."""
        named = {target for step in self.travelling.values() for target in step.targets}
        return named - self.travelling.keys()

    @property
    def fence(self) -> int:
        """The counter of the latest fence. For a players' copy, that is when it was made."""
        return max(
            (step.counter for step in self.journal.steps if step.action is StepAction.FENCE), default=0
        )

    @property
    def is_players_copy(self) -> bool:
        """Whether it was made for players, which shows in a fence later than a new campaign's own."""
        return self.fence > _FENCE_OF_A_NEW_CAMPAIGN

    def require_readable(self) -> None:
        """Refuses a copy with anything from a newer release, which could be a secret or change the rest."""
        entries = (entry for step in self.journal.steps for entry in step.entries)
        if newer := unread_in(entries, self.state).about_newer:
            raise Refusal(f"{self.file_name} {newer} Update Gravebook first.")

    def pictures(self, steps: Iterable[Step], progress: Progress = unwatched) -> dict[str, bytes]:
        """By digest, the pictures that these steps show."""
        forms, entries = Forms(self.state), (entry for step in steps for entry in step.entries)
        digests = sorted({digest for entry in entries for digest in forms.pictures_in(entry)})
        found = {}
        for done, digest in enumerate(digests):
            progress(done, len(digests))
            if (data := self.picture(digest)) and digest_of(data) == digest:
                found[digest] = data
        return found


def relabelled(steps: Sequence[Step], others: Iterable[Step] = ()) -> list[Step]:
    """Names each undo and redo for its targets among these steps and the others, and for no more."""
    labels = {step.id: step.label for step in (*others, *steps) if step.action is StepAction.DO}

    def named(step: Step) -> Step:
        known = [labels[target] for target in step.targets if target in labels]
        return step._replace(label=undo_label(known) if known else "")

    return [step if step.action is StepAction.DO else named(step) for step in steps]
