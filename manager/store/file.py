"""One campaign file: making it, opening it, and visiting it."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from manager.core.errors import Refusal
from manager.core.files import writable
from manager.core.steps import Step
from manager.store import header
from manager.store.backups import Backups
from manager.store.connections import engine_for, new_database, transaction
from manager.store.trouble import FileTrouble, Trouble
from manager.store.visit import Visit


class CampaignFile:
    def __init__(self, path: Path) -> None:
        self.path = path.absolute()
        self._engine = engine_for(self.path)

    @classmethod
    def create(
        cls,
        path: Path,
        campaign_id: str,
        system: str,
        steps: Iterable[Step],
        pictures: Mapping[str, bytes],
        *,
        overwrite: bool = False,
    ) -> "CampaignFile":
        """The file appears whole or not at all."""
        from manager.store.appending import append, begin_campaign
        from manager.store.schema import migrate

        with new_database(path, overwrite=overwrite) as draft:
            migrate(draft, path)
            with transaction(engine_for(draft), path, write=True) as connection:
                begin_campaign(connection, campaign_id, system)
                append(connection, steps, pictures)
        return cls(path)

    @classmethod
    def open(cls, path: Path) -> "CampaignFile":
        header.check_header(path)
        file = cls(path)
        with transaction(file._engine, path) as connection:
            visit = Visit(connection, path)
            version = visit.check_format()
            campaign_id, _ = visit.identity()
        if version < header.FORMAT_VERSION:
            file._upgrade(campaign_id)
        return file

    @property
    def read_only(self) -> bool:
        """SQLite keeps its rollback journal beside the file, so the folder must be writable too."""
        return self.path.exists() and not (writable(self.path) and writable(self.path.resolve().parent))

    @contextmanager
    def visit(self, *, write: bool = False) -> Iterator[Visit]:
        if write and self.read_only:
            raise FileTrouble(Trouble.READ_ONLY, self.path)
        with transaction(self._engine, self.path, write=write) as connection:
            visit = Visit(connection, self.path)
            # The file may have been swapped for another since it was opened.
            if visit.check_format() < header.FORMAT_VERSION:
                raise FileTrouble(Trouble.REPLACED, self.path)
            yield visit

    def _upgrade(self, campaign_id: str) -> None:
        from manager.store.schema import migrate

        if self.read_only:
            raise FileTrouble(Trouble.READ_ONLY, self.path, "It is in an older format: open a copy of it.")
        Backups(self.path, campaign_id).make("upgrade")
        try:
            migrate(self.path, self.path)
        except FileTrouble as trouble:
            raise Refusal(f"{self.path} could not be upgraded, and is as it was.") from trouble
