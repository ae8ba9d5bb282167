"""A copy of a campaign as plain values, and which of its steps can pass to another copy."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from pathlib import Path
from shutil import copyfile
from tempfile import TemporaryDirectory

from manager.basics.errors import Refusal
from manager.basics.immutable import immutable
from manager.basics.progress import Progress, unwatched
from manager.campaign import Campaign
from manager.files.pictures import digest_of
from manager.files.writing import read_refusal
from manager.games import GAMES, OWN_GAME, find_system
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
from manager.store.trouble import FileTrouble, Trouble


@immutable
class Copy:
    """One copy of a campaign, read whole into memory: from a file, from a journal's JSON, or the open one."""

    file_name: str
    campaign: str
    """The id that all copies of one campaign share."""
    system: GameSystem
    journal: Journal
    """Every step, whole. Only a merge does without the moves that the open campaign already has."""
    picture: Callable[[str], bytes | None]

    @classmethod
    def of(cls, campaign: Campaign, *, moves: bool = True) -> "Copy":
        """The open campaign. Without its `moves`, which outnumber all else, nothing has to be read."""
        campaign.refresh()
        journal = Journal(campaign.whole_steps()) if moves else campaign.journal
        return cls(campaign.path.name, campaign.id, campaign.state.system, journal, campaign.picture)

    @classmethod
    def read(cls, path: Path, progress: Progress = unwatched, beside: Campaign | None = None) -> "Copy":
        """Reads and verifies a campaign file, without changing it.

        For a merge, `beside` is the open campaign. The steps that it has too get their entries from it.

        It opens a temporary copy, since opening the file itself would roll back a write that was broken off.
        """
        try:
            check_header(path)
            with TemporaryDirectory() as folder:
                spare = Path(folder, path.name)
                copyfile(path, spare)
                if (rollback := rollback_journal(path)).is_file():
                    copyfile(rollback, f"{spare}-journal")
                with CampaignFile.open(spare).transaction() as transaction:
                    campaign, system = transaction.identity()
                    if system not in (*GAMES, OWN_GAME):
                        raise FileTrouble(Trouble.NEWER, path)
                    progress(0, 3)
                    transaction.verify()
                    progress(1, 3)
                    journal = Journal(transaction.whole_steps(beside.journal.by_id if beside else {}))
                    progress(2, 3)
                    pictures = dict(transaction.pictures())
                return cls(path.name, campaign, find_system(system), journal, pictures.get)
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
        counting = list(filter(self.journal.counts, self.journal.steps))
        done = [step for step in counting if step.action is StepAction.DO]
        steps = {step.id: step._replace(arrived=False) if step.arrived else step for step in done}
        undos_and_redos = []
        for step in counting:
            if step.targets and step.action in (StepAction.UNDO, StepAction.REDO):
                targets = tuple(key for key in step.targets if key in steps or key not in self.journal.by_id)
                undos_and_redos += [step._replace(targets=targets, arrived=False)] if targets else []
        if not undos_and_redos:
            return steps
        return {step.id: step for step in sorted([*steps.values(), *relabelled(undos_and_redos, done)])}

    @cached_property
    def known_by_id(self) -> set[str]:
        """The steps that were undone when this players' copy was made, of which it has only the ids."""
        named = {target for step in self.travelling.values() for target in step.targets}
        return named - self.travelling.keys()

    def require_readable(self, steps: Iterable[Step] | None = None, state: State | None = None) -> None:
        """Refuses a copy with anything from a newer release, which could be a secret or change the rest.

        A merge gives just the `steps` that are new to it, and the copy's `state`, which it has already.
        """
        entries = (
            entry for step in (self.journal.steps if steps is None else steps) for entry in step.entries
        )
        if newer := unread_in(entries, state or self.state).about_newer:
            raise Refusal(f"{self.file_name} {newer} Update Gravebook first.")

    def pictures(
        self, steps: Iterable[Step], progress: Progress = unwatched, state: State | None = None
    ) -> dict[str, bytes]:
        """By digest, the pictures that these steps show. Giving the copy's `state` saves a replay."""
        forms, entries = Forms(state or self.state), (entry for step in steps for entry in step.entries)
        digests = sorted({digest for entry in entries for digest in forms.pictures_in(entry)})
        found = {}
        for done, digest in enumerate(digests):
            progress(done, len(digests))
            if (data := self.picture(digest)) and digest_of(data) == digest:
                found[digest] = data
        return found


def relabelled(steps: Sequence[Step], others: Iterable[Step] = ()) -> list[Step]:
    """Names each undo and redo for its targets among these steps and the others, and for no more."""
    if all(step.action is StepAction.DO for step in steps):
        return list(steps)
    labels = {step.id: step.label for step in (*others, *steps) if step.action is StepAction.DO}

    def named(step: Step) -> Step:
        known = [labels[target] for target in step.targets if target in labels]
        return step._replace(label=undo_label(known) if known else "")

    return [step if step.action is StepAction.DO else named(step) for step in steps]
