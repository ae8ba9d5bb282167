"""The copy for players: a new file into which the GM's secrets are never written."""

from collections.abc import Iterator
from pathlib import Path

from manager.campaign import Campaign
from manager.core import entries as e
from manager.core.errors import Refusal
from manager.core.progress import Progress, unwatched
from manager.core.steps import Action, Step
from manager.exchange.sharing.copies import Copy, self_contained
from manager.store.file import CampaignFile
from manager.store.header import check_header
from manager.store.trouble import FileTrouble, Trouble

_VEILED = "A change by the GM"


def export_players(campaign: Campaign, path: Path, progress: Progress = unwatched) -> None:
    ours = Copy.of(campaign)
    _check_replaceable(path, campaign)
    steps = public_steps(ours)
    at = max((step.at for step in steps), default="")
    fence = Step(ours.journal.counter + 1, e.new_id(), at, Action.FENCE, "")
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
    """An earlier copy may go, unless somebody's work is in it and nowhere else."""
    try:
        check_header(path)
    except FileTrouble as trouble:
        if trouble.trouble not in (Trouble.DAMAGED, Trouble.CUT_SHORT):
            return
        raise Refusal(
            f"{path} is a damaged campaign, and is never overwritten. Choose another name."
        ) from None
    if path.samefile(campaign.path):
        raise Refusal(f"{path} is the campaign itself, and is never overwritten. Choose another name.")
    earlier = Copy.read(path)
    if earlier.campaign != campaign.id:
        raise Refusal(f"{path} is another campaign, and is never overwritten. Choose another name.")
    if not earlier.travelling.keys() <= campaign.journal.by_id.keys():
        raise Refusal(
            f"{path} holds changes that this campaign lacks. Merge it first, or choose another name."
        )
