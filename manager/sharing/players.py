"""The copy for players: a new file into which the GM's secrets are never written."""

from collections import Counter
from collections.abc import Mapping
from pathlib import Path

from manager.basics.errors import Refusal
from manager.basics.names import find, sort_key
from manager.basics.progress import Progress, unwatched
from manager.campaign import Campaign
from manager.files.writing import SUFFIX, file_name, is_file
from manager.journal import entries as e
from manager.journal.steps import Step, StepAction
from manager.sharing.copies import Copy
from manager.sharing.declined import stands_in_for
from manager.sharing.public import public_steps
from manager.store.file import CampaignFile
from manager.store.header import check_header
from manager.store.trouble import FileTrouble, Trouble


def export_players(
    campaign: Campaign, path: Path, progress: Progress = unwatched, *, player: str = ""
) -> None:
    """Writes a copy of the campaign without its secrets. It may replace only an earlier such copy.

    A copy for one `player` says so, and a merge then knows whose it is.
    """
    if player:
        player = find(player, ((each.name, each.name) for each in campaign.state.players), "player")
    _write_copies(campaign, {path: player}, progress)


def export_for_each_player(campaign: Campaign, folder: Path, progress: Progress = unwatched) -> list[Path]:
    """Writes every player a copy of their own, and gives the files. If one is refused, none is written."""
    copies: dict[Path, str] = {}
    times_used: Counter[str] = Counter()
    for player in sorted((each.name for each in campaign.state.players), key=sort_key):
        stem = file_name(f"{player}’s copy of {campaign.state.name}", "")
        # Two players' names may differ only in marks that a file's name cannot have.
        times_used[stem.casefold()] += 1
        times = times_used[stem.casefold()]
        copies[folder / (f"{stem} {times}{SUFFIX}" if times > 1 else stem + SUFFIX)] = player
    _write_copies(campaign, copies, progress)
    return list(copies)


def _write_copies(campaign: Campaign, copies: Mapping[Path, str], progress: Progress) -> None:
    """`copies` has each file's player, or no name for a copy that is for them all."""
    ours = Copy.of(campaign)
    ours.require_readable()
    for path in copies:
        _check_replaceable(path, campaign)
    steps = public_steps(ours)
    at = max((step.at for step in steps), default="")
    pictures = ours.pictures(steps, progress)
    for done, (path, player) in enumerate(copies.items()):
        progress(done, len(copies))
        # The fence keeps a player's undo from reaching what the GM did. It never passes to another copy.
        fence = Step(ours.journal.counter + 1, e.new_id(), at, StepAction.FENCE, player)
        CampaignFile.create(path, ours.campaign, ours.system.key, [*steps, fence], pictures, overwrite=True)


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
    if not earlier.journal.is_players_copy or _took_in_secrets(earlier):
        return "a GM’s own copy of this campaign"
    unknown = (step for step in earlier.travelling.values() if step.id not in campaign.journal.by_id)
    if not all(stands_in_for(step, campaign.journal) for step in unknown):
        raise Refusal(
            f"{path} holds changes that this campaign lacks. Merge it first, or choose another name."
        )
    return ""


def _took_in_secrets(copy: Copy) -> bool:
    """Whether a players' copy has merged in secrets, which makes it a GM's copy."""
    return any(entry.secret for step in copy.journal.steps if step.arrived for entry in step.entries)
