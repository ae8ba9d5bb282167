"""The copy for players: a new file into which the GM's secrets are never written."""

from collections.abc import Iterator
from pathlib import Path

from manager.basics.errors import Refusal
from manager.basics.progress import Progress, unwatched
from manager.campaign import Campaign
from manager.files.writing import is_file
from manager.journal import entries as e
from manager.journal.steps import Step, StepAction
from manager.rules.forms import Forms
from manager.sharing.copies import Copy, self_contained
from manager.store.file import CampaignFile
from manager.store.header import check_header
from manager.store.trouble import FileTrouble, Trouble

_VEILED = "A change by the GM"
"""The label of a step that has lost a part, since its own label may tell of that part."""


def export_players(campaign: Campaign, path: Path, progress: Progress = unwatched) -> None:
    """Writes a copy of the campaign without its secrets. It may replace only an earlier such copy."""
    ours = Copy.of(campaign)
    ours.require_readable()
    _check_replaceable(path, campaign)
    steps = public_steps(ours)
    at = max((step.at for step in steps), default="")
    # The fence keeps a player's undo from reaching what the GM did.
    fence = Step(ours.journal.counter + 1, e.new_id(), at, StepAction.FENCE, "")
    pictures = ours.pictures(steps, progress)
    CampaignFile.create(path, ours.campaign, ours.system.key, [*steps, fence], pictures, overwrite=True)


def public_steps(copy: Copy) -> list[Step]:
    """The steps that players may have, each without whatever in it is secret."""
    return self_contained(_without_secrets(copy))


def _without_secrets(copy: Copy) -> Iterator[Step]:
    hidden, forms = set(_secret_ids(copy)), Forms(copy.state)
    for step in copy.travelling.values():
        in_the_open = (entry for entry in step.entries if not entry.secret and entry.about not in hidden)
        public = tuple(filter(None, map(forms.without_secret_fields, in_the_open)))
        if public == step.entries:
            yield step
        elif public:
            # A step is never named for the secret moves in it.
            lost = (each for each in step.entries if each not in public and not isinstance(each, e.MoveMade))
            is_part_of_an_item = all(_is_about_one_of(entry, public) for entry in lost)
            yield step._replace(entries=public, label=step.label if is_part_of_an_item else _VEILED)


def _is_about_one_of(entry: e.Entry, public: tuple[e.Entry, ...]) -> bool:
    """Whether it holds the secret part of a public item. Such a step is named for the item alone."""
    return isinstance(entry, e.ItemSaved) and any(each.about == entry.id for each in public)


def _secret_ids(copy: Copy) -> Iterator[str]:
    """The ids of secret items and events. Any entry about one is secret, whether or not it is marked so."""
    catalogues = {catalogue.key for catalogue in copy.system.catalogues if catalogue.secret}
    kinds = {kind.key for kind in copy.system.event_kinds if kind.secret}
    for entry in (entry for step in copy.journal.steps for entry in step.entries):
        match entry:
            case e.ItemSaved() if entry.catalogue in catalogues:
                yield entry.id
            case e.EventRecorded() if entry.secret or entry.kind in kinds:
                yield entry.id


def _check_replaceable(path: Path, campaign: Campaign) -> None:
    """Refuses to overwrite anything but an earlier players' copy that holds no unmerged work."""
    if what := _what_would_be_lost(path, campaign):
        raise Refusal(f"{path} is {what}, and is never overwritten. Choose another name.")


def _what_would_be_lost(path: Path, campaign: Campaign) -> str:
    """What is at this path, to complete "The file is …". It is empty if that may be overwritten."""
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
    """Whether a players' copy has merged in secrets, which makes it a GM's copy."""
    return any(entry.secret for step in copy.journal.steps if step.arrived for entry in step.entries)
