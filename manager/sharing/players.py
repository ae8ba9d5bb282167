"""The copy for players: a new file into which the GM's secrets are never written."""

from collections.abc import Iterator
from pathlib import Path

from manager.basics.errors import Refusal
from manager.basics.progress import Progress, unwatched
from manager.campaign import Campaign
from manager.files.writing import is_file
from manager.journal import entries as e
from manager.journal.steps import Step, StepAction
from manager.sharing.copies import Copy, self_contained
from manager.store.file import CampaignFile
from manager.store.header import check_header
from manager.store.trouble import FileTrouble, Trouble

_VEILED = "A change by the GM"


def export_players(campaign: Campaign, path: Path, progress: Progress = unwatched) -> None:
    ours = Copy.of(campaign)
    ours.require_readable()
    _check_replaceable(path, campaign)
    steps = public_steps(ours)
    at = max((step.at for step in steps), default="")
    fence = Step(ours.journal.counter + 1, e.new_id(), at, StepAction.FENCE, "")
    pictures = ours.pictures(steps, progress)
    CampaignFile.create(path, ours.campaign, ours.system.key, [*steps, fence], pictures, overwrite=True)


def public_steps(copy: Copy) -> list[Step]:
    return self_contained(_without_secrets(copy))


def _without_secrets(copy: Copy) -> Iterator[Step]:
    steps = copy.travelling.values()
    hidden = set(_secret_things(copy))
    for step in steps:
        public = tuple(entry for entry in step.entries if not entry.secret and _about(entry) not in hidden)
        if len(public) == len(step.entries):
            yield step
        elif public:
            yield step._replace(entries=public, label=_VEILED)


def _secret_things(copy: Copy) -> Iterator[str]:
    """Plans and orders. Whatever is about one of them is secret too, whether or not it is marked so."""
    catalogues = {catalogue.key for catalogue in copy.system.catalogues if catalogue.secret}
    for entry in (entry for step in copy.journal.steps for entry in step.entries):
        match entry:
            case e.ItemSaved() if entry.catalogue in catalogues:
                yield entry.id
            case e.EventRecorded() if entry.secret:
                yield entry.id


def _about(entry: e.Entry) -> str | None:
    match entry:
        case e.MoveMade():
            return entry.scope
        case e.ItemSaved() | e.ItemRemoved() | e.EventRecorded() | e.EventChanged() | e.EventWithdrawn():
            return entry.id
    return None


def _check_replaceable(path: Path, campaign: Campaign) -> None:
    """Only an earlier players' copy may go, and only if nobody's work is in it and nowhere else."""
    if what := _what_would_be_lost(path, campaign):
        raise Refusal(f"{path} is {what}, and is never overwritten. Choose another name.")


def _what_would_be_lost(path: Path, campaign: Campaign) -> str:
    try:
        check_header(path)
    except FileTrouble as trouble:
        if trouble.trouble in (Trouble.DAMAGED, Trouble.CUT_SHORT):
            return "a damaged campaign"
        if trouble.trouble is Trouble.FOREIGN:
            return "not a copy for players"
        if trouble.trouble is Trouble.UNREADABLE and is_file(path):
            raise Refusal(str(trouble)) from None
        return ""
    if path.samefile(campaign.path):
        return "the campaign itself"
    earlier = Copy.read(path)
    if earlier.campaign != campaign.id:
        return "another campaign"
    if not earlier.is_players_copy or _took_in_secrets(earlier):
        return "a GM’s own copy of this campaign"
    if not earlier.travelling.keys() <= campaign.journal.by_id.keys():
        raise Refusal(
            f"{path} holds changes that this campaign lacks. Merge it first, or choose another name."
        )
    return ""


def _took_in_secrets(copy: Copy) -> bool:
    """A players' copy that has merged the GM's file has become a GM's copy."""
    return any(entry.secret for step in copy.journal.steps if step.arrived for entry in step.entries)
