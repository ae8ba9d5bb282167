"""Verified copies of a campaign in the user's data folder, thinned as they age."""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from hashlib import sha256
from os import fsencode
from pathlib import Path

from manager.core.errors import Refusal
from manager.core.files import SUFFIX, write_refusal
from manager.core.folders import user_folder
from manager.store.connections import copy_verified, verify
from manager.store.header import check_header

OCCASIONS = {
    "day": "as work began",
    "closing": "on closing",
    "import": "before an import or merge",
    "upgrade": "before an upgrade",
}
_STAMP = "%Y%m%dT%H%M%S.%fZ"
_NAME = re.compile(rf"(\d{{8}}T\d{{6}}\.\d{{6}}Z)-({'|'.join(OCCASIONS)})")
# The latest few are all kept. Beyond them, the latest of each of so many days, weeks and months.
_PERIODS = (("%Y%m%d%H%M%S%f", 5), ("%Y-%m-%d", 7), ("%G-%V", 8), ("%Y-%m", 24))


@dataclass(frozen=True, order=True)
class Backup:
    taken: datetime
    occasion: str
    path: Path
    elsewhere: bool = field(default=False, compare=False)
    """It is of the same campaign in another place: where it was before a move, or a player's copy."""


class Backups:
    """Each copy of a campaign has a folder of its own, so that a player's copy never thins out the GM's."""

    def __init__(self, file: Path, campaign_id: str = "") -> None:
        """Without an id, as for a file too damaged to give one, backups are found by its path alone."""
        self._file = file
        self._campaign = _digest(campaign_id.encode(errors="replace")) if campaign_id else "*"
        self._place = _digest(fsencode(file.resolve()))

    def all(self) -> list[Backup]:
        """The latest first, with those from wherever the campaign was kept before."""
        folders = f"*-{self._place}" if self._campaign == "*" else f"{self._campaign}-*"
        found = _listed(user_folder("backups").glob(f"{folders}/*{SUFFIX}"))
        return [replace(each, elsewhere=not each.path.parent.name.endswith(self._place)) for each in found]

    def latest_sound(self) -> Backup | None:
        return next(filter(is_sound, self.all()), None)

    def has_today(self) -> bool:
        today = datetime.now().astimezone().date()
        return any(backup.taken.astimezone().date() == today for backup in self.own()[:1])

    def up_to_date(self) -> bool:
        return any(backup.taken.timestamp() > self._file.stat().st_mtime for backup in self.own()[:1])

    def make(self, occasion: str, now: datetime | None = None) -> Backup:
        now = now or datetime.now(UTC)
        path = self._folder / f"{now.strftime(_STAMP)}-{occasion}{SUFFIX}"
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise write_refusal(path, error) from None
        copy_verified(self._file, path)
        for backup in surplus(self.own(), is_sound):
            with suppress(OSError):
                backup.path.unlink()
        return Backup(now, occasion, path)

    @property
    def _folder(self) -> Path:
        return user_folder("backups") / f"{self._campaign}-{self._place}"

    def own(self) -> list[Backup]:
        return _listed(self._folder.glob(f"*{SUFFIX}"))


def surplus(backups: list[Backup], sound: Callable[[Backup], bool]) -> list[Backup]:
    """Those to delete, of backups listed latest first. One that has rotted never stands for its period."""
    kept = _kept(backups)
    doomed = [backup for backup in backups if backup not in kept]
    # Only the nearest keepers stand in for one that goes, so only they are read.
    nearest = {
        min(kept, key=lambda other: (other < backup, abs(other.taken - backup.taken))) for backup in doomed
    }
    if not all(map(sound, nearest)):
        kept = _kept([backup for backup in backups if sound(backup)])
    return [backup for backup in backups if backup not in kept]


def is_sound(backup: Backup) -> bool:
    try:
        check_header(backup.path)
        verify(backup.path)
    except Refusal:
        return False
    return True


def restore(backup: Path, target: Path) -> None:
    """To a new file: nothing is ever restored over anything."""
    check_header(backup)
    copy_verified(backup, target)


def _kept(backups: list[Backup]) -> set[Backup]:
    kept: set[Backup] = set()
    for period, count in _PERIODS:
        latest: dict[str, Backup] = {}
        for backup in backups:
            latest.setdefault(backup.taken.strftime(period), backup)
        kept.update(list(latest.values())[:count])
    return kept


def _listed(paths: Iterable[Path]) -> list[Backup]:
    backups = []
    for path in paths:
        if match := _NAME.fullmatch(path.stem):
            with suppress(ValueError):
                backups.append(
                    Backup(datetime.strptime(match[1], _STAMP).replace(tzinfo=UTC), match[2], path)
                )
    return sorted(backups, reverse=True)


def _digest(data: bytes) -> str:
    """An id comes from the file, and must not be able to name a folder."""
    return sha256(data).hexdigest()[:16]
