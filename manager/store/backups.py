"""Verified copies of a campaign in the user's data folder, thinned as they age."""

import re
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import field
from datetime import UTC, datetime
from hashlib import sha256
from os import fsencode
from pathlib import Path

from manager.basics.errors import Refusal
from manager.basics.immutable import immutable
from manager.files.folders import user_folder
from manager.files.writing import SUFFIX, write_refusal
from manager.store.file import CampaignFile
from manager.store.transaction import LastStep
from manager.store.trouble import FileTrouble, Trouble

OCCASIONS = {
    "day": "as work began",
    "closing": "on closing",
    "import": "before an import or merge",
    "upgrade": "before an upgrade",
}
_STAMP = "%Y%m%dT%H%M%S.%fZ"
_NAME = re.compile(rf"(\d{{8}}T\d{{6}}\.\d{{6}}Z)-({'|'.join(OCCASIONS)})")
_KEPT = {"%Y%m%d%H%M%S%f": 5, "%Y-%m-%d": 7, "%G-%V": 8, "%Y-%m": 24}
"""The latest 5 backups are kept, and the latest of each of 7 days, 8 weeks and 24 months."""


@immutable
class Backup:
    """One backup file, with when and why it was taken. `occasion` is a key of `OCCASIONS`."""

    taken: datetime
    """By the computer's clock, which may have been wrong."""
    occasion: str
    path: Path
    elsewhere: bool = field(default=False, compare=False)
    """It is of the same campaign in another place: where it was before a move, or a player's copy."""


class Backups:
    """The backups of one campaign file.

    Each place where the campaign has been kept has a folder of its own, so that the backups of a player's
    copy never thin out the GM's. Backups are only ever read: none is upgraded or restored in place.
    """

    def __init__(self, file: Path, campaign_id: str = "") -> None:
        """Without an id, as for a file too damaged to give one, backups are found by its path alone."""
        self._file = file
        self._campaign = _folder_name(campaign_id.encode(errors="replace")) if campaign_id else ""
        self._place = _folder_name(fsencode(file.resolve()))

    def all(self) -> list[Backup]:
        """The latest first, with those from wherever the campaign was kept before."""
        folders = f"{self._campaign}-*" if self._campaign else f"*-{self._place}"
        return latest_first(self._in_folders(folders))

    def own(self) -> list[Backup]:
        """The latest first, of the file in its present place."""
        return latest_first(self._in_folders(self._own_folder))

    def latest_sound(self) -> Backup | None:
        return next(filter(is_sound, self.all()), None)

    def has_today(self) -> bool:
        """Whether one was taken today. This is asked before every write, so it reads only their names."""
        today = datetime.now().astimezone().date()
        return any(backup.taken.astimezone().date() == today for backup in self._in_folders(self._own_folder))

    def up_to_date(self) -> bool:
        """Whether some backup holds all that the file does."""
        last = _last_step(self._file)
        by_clock = sorted(self._in_folders(self._own_folder), key=lambda backup: backup.taken, reverse=True)
        return any(_last_step(backup.path) == last for backup in by_clock)

    def make(self, occasion: str, now: datetime | None = None) -> Backup:
        """Makes one, then deletes those that are no longer worth keeping."""
        now = now or datetime.now(UTC)
        path = user_folder("backups") / self._own_folder / f"{now.strftime(_STAMP)}-{occasion}{SUFFIX}"
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise write_refusal(path, error) from None
        CampaignFile(self._file).copy_to(path)
        made = Backup(now, occasion, path)
        earlier = [backup for backup in self.own() if backup != made]
        for backup in surplus([made, *earlier], is_sound):
            with suppress(OSError):
                backup.path.unlink()
        return made

    def make_if_due(self, *, sweeping: bool) -> tuple[str, ...]:
        """Makes the backup that is due before a write, if one is, and gives any warning.

        A backup that cannot be made does not stop the write, unless the cause is that the file is damaged.
        """
        try:
            if sweeping or not self.has_today():
                self.make("import" if sweeping else "day")
        except Refusal as refusal:
            if _is_for_damage(refusal):
                raise
            return (f"No backup was made. {refusal}",)
        return ()

    def make_for_upgrade(self) -> None:
        """Makes one, or refuses the upgrade. A backup is the only way back to the older release."""
        try:
            self.make("upgrade")
        except Refusal as refusal:
            if _is_for_damage(refusal):
                raise
            needs = f"{self._file} is in an older format, and needs a backup before it is upgraded."
            raise Refusal(f"{needs} {refusal}") from refusal

    @property
    def _own_folder(self) -> str:
        return f"{self._campaign}-{self._place}"

    def _in_folders(self, pattern: str) -> list[Backup]:
        backups = []
        for path in user_folder("backups").glob(f"{pattern}/*{SUFFIX}"):
            if name := _NAME.fullmatch(path.stem):
                with suppress(ValueError):
                    taken = datetime.strptime(name[1], _STAMP).replace(tzinfo=UTC)
                    elsewhere = not path.parent.name.endswith(self._place)
                    backups.append(Backup(taken, name[2], path, elsewhere))
        return backups


def _is_for_damage(refusal: Refusal) -> bool:
    return isinstance(refusal, FileTrouble) and refusal.trouble is Trouble.DAMAGED


def latest_first(backups: Sequence[Backup]) -> list[Backup]:
    """Orders backups by what they hold, since the clock that dated them may have been wrong.

    A backup goes before every other whose steps it has and has added to. The clock decides only the rest,
    such as between two copies of a campaign that went their own ways.
    """
    last = {backup: _last_step(backup.path) for backup in backups}
    last_ids = {step.id for step in last.values()}
    holds = {backup: _steps_among(backup.path, last_ids) for backup in backups}

    def rank(backup: Backup) -> tuple[datetime, int, datetime]:
        fuller = [
            other for other in backups if last[backup].id in holds[other] and last[other] > last[backup]
        ]
        no_later_than = min(each.taken for each in (backup, *fuller))
        return no_later_than, last[backup].seq, backup.taken

    return sorted(backups, key=rank, reverse=True)


def surplus(backups: Sequence[Backup], sound: Callable[[Backup], bool]) -> list[Backup]:
    """The backups to delete, of those listed latest first. A damaged one never displaces a sound one."""
    kept = _worth_keeping(backups)
    # Checking a backup is slow. So at first, for each that would go, only the next later one that stays
    # is checked. If any of those is damaged, all are checked and the choice is made again.
    stand_ins = set()
    for backup in backups:
        if backup in kept:
            stand_in = backup
        else:
            stand_ins.add(stand_in)
    if not all(map(sound, stand_ins)):
        kept = _worth_keeping([backup for backup in backups if sound(backup)])
    return [backup for backup in backups if backup not in kept]


def is_sound(backup: Backup) -> bool:
    try:
        with CampaignFile.open(backup.path).transaction() as transaction:
            transaction.verify()
    except Refusal:
        return False
    return True


def restore(backup: Path, target: Path) -> None:
    """Copies a backup to a new file. Nothing is ever restored over an existing one."""
    CampaignFile.open(backup).copy_to(target)


def _worth_keeping(backups: Sequence[Backup]) -> set[Backup]:
    # The release before an upgrade can open only the backup that was made for it, so that one stays.
    kept = {backup for backup in backups if backup.occasion == "upgrade"}
    for period, count in _KEPT.items():
        latest_of_each: dict[str, Backup] = {}
        for backup in backups:
            latest_of_each.setdefault(backup.taken.strftime(period), backup)
        kept.update(list(latest_of_each.values())[:count])
    return kept


def _last_step(path: Path) -> LastStep:
    """The last step in a file. One that cannot be read counts as holding nothing."""
    with suppress(Refusal), CampaignFile.open(path).transaction() as transaction:
        return transaction.last_step()
    return LastStep()


def _steps_among(path: Path, ids: Iterable[str]) -> set[str]:
    with suppress(Refusal), CampaignFile.open(path).transaction() as transaction:
        return transaction.steps_among(list(ids))
    return set()


def _folder_name(data: bytes) -> str:
    """A hash to name a folder by. An id comes from the file, and must not be able to choose a path."""
    return sha256(data).hexdigest()[:16]
