"""Checking a campaign, describing its backups, and rescuing it when its file has gone."""

from contextlib import suppress
from pathlib import Path

from manager.basics.dates import show_moment
from manager.basics.english import dotted, plural
from manager.basics.errors import Refusal
from manager.basics.immutable import immutable
from manager.campaign import Campaign
from manager.files.pictures import digest_of
from manager.journal.entries import MoveMade, Unreadable
from manager.journal.steps import Step, moves_in
from manager.rules.sheets.whole import sheet_for
from manager.store.backups import OCCASIONS, Backup, Backups
from manager.store.file import CampaignFile
from manager.store.trouble import FileTrouble, Trouble


@immutable
class Listing:
    """One backup as a list shows it: when it was taken, what it holds, and whether it can be restored."""

    backup: Backup
    when: str
    contents: str
    sound: bool


def check(campaign: Campaign) -> str:
    """Reads every page, entry and picture, and works every sheet out. It says what it found, or refuses."""
    steps = campaign.whole_steps()
    entries = (entry for step in steps for entry in step.entries)
    unreadable = sum(isinstance(entry, Unreadable) and not entry.from_the_future for entry in entries)
    with CampaignFile(campaign.path).transaction() as transaction:
        broken = sum(digest_of(data) != digest for digest, data in transaction.pictures())
        if unreadable or broken:
            counts = f"{plural(unreadable, 'entry', 'entries')} and {plural(broken, 'picture')}"
            raise FileTrouble(Trouble.DAMAGED, campaign.path, f"It opens, but {counts} cannot be read.")
        transaction.verify()
    for character in campaign.state.characters.values():
        sheet_for(character, campaign.state)
    findings = [f"{campaign.path.name} is sound: {plural(len(steps), 'step')}, {_counts(campaign)}."]
    if not transaction.has_checksums:
        findings.append("It gets checksums with its next change. Until then, a changed letter can go unseen.")
    if newer := campaign.read_to_the_end().about_newer:
        findings.append(f"It {newer}")
    return " ".join(findings)


def backups_of(path: Path) -> Backups:
    """The backups of the campaign at this path, even if its file is damaged or missing."""
    try:
        return Campaign.open(path).backups
    except FileTrouble:
        if not Backups(path).all():
            raise
        return Backups(path)


def when_taken(backup: Backup) -> str:
    return f"{show_moment(backup.taken)}, {OCCASIONS[backup.occasion]}"


def describe(backup: Backup) -> Listing:
    """Opens and verifies a backup, without changing it, to say in a line what it holds."""
    try:
        campaign = Campaign.open(backup.path)
        with CampaignFile(backup.path).transaction() as transaction:
            transaction.verify()
    except FileTrouble as trouble:
        return Listing(backup, when_taken(backup), "Damaged" if trouble.lost else str(trouble), sound=False)
    last = campaign.journal.undoable
    contents = dotted(
        campaign.state.name,
        _counts(campaign),
        f"last: {last.label}" if last else "",
        "of another copy" if backup.elsewhere else "",
    )
    return Listing(backup, when_taken(backup), contents, sound=True)


def last_known_moves(campaign: Campaign, scope: str) -> list[MoveMade]:
    """The moves of one game or plan, for an open campaign whose file cannot be read just now."""
    steps, _, _ = _gathered(campaign)
    return moves_in((step for step in steps if campaign.journal.in_force(step.id)), scope)


def _gathered(campaign: Campaign) -> tuple[list[Step], dict[str, bytes], int]:
    """An open campaign's steps and pictures, and how many steps' moves could not be found.

    Moves and pictures are not held in memory, so they come from the file or else from its backups.
    """
    known = campaign.journal.by_id
    found: dict[str, Step] = {}
    pictures = dict(campaign.new_pictures)
    # Never another copy's backups: a players' copy has the same steps, without their secrets.
    for source in (campaign.path, *(backup.path for backup in campaign.backups.own())):
        with suppress(Refusal), CampaignFile.open(source).transaction() as transaction:
            stored = {step.id: step for step in transaction.whole_steps()}
            if stored.keys() & known.keys():
                found, pictures = stored | found, dict(transaction.pictures()) | pictures
        if found.keys() >= known.keys():
            break
    # Of the stored step and the one in memory, take whichever has more entries.
    steps = [
        max(found.get(step.id, step), step, key=lambda each: len(each.entries))
        for step in campaign.journal.steps
    ]
    without_moves = [step for step in steps if step.scope is not None and not step.entries]
    return steps, pictures, sum(step.id not in found for step in without_moves)


def save_copy(campaign: Campaign, target: Path) -> str:
    """Writes all that is known of an open campaign to a new file, and says what is missing, if anything."""
    steps, pictures, lost_steps = _gathered(campaign)
    CampaignFile.create(target, campaign.id, campaign.state.system.key, steps, pictures)
    portraits = {character.values["portrait"] for character in campaign.state.characters.values()}
    lost_portraits = portraits - {"", *pictures}
    if lost_steps or lost_portraits:
        lost = f"{plural(lost_steps, 'table step')} and {plural(len(lost_portraits), 'portrait')}"
        return f"{lost} were in no backup, and are missing from the copy."
    return ""


def _counts(campaign: Campaign) -> str:
    state = campaign.state
    counts = plural(len(state.characters), state.system.noun), state.system.games_played(len(state.games))
    return ", ".join(filter(None, counts))
