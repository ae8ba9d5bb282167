"""One campaign file: making it, opening it, copying it, and holding it for a transaction."""

import sqlite3
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing, contextmanager
from pathlib import Path

from manager.files.writing import is_file, writable
from manager.journal.steps import Step
from manager.store import header
from manager.store.connections import begun, connect, new_database
from manager.store.errors import in_plain_words, trouble_from
from manager.store.transaction import Transaction
from manager.store.trouble import FileTrouble, Trouble


class CampaignFile:
    """One campaign's SQLite file. It holds no connection between transactions.

    Opening and reading it never changes it, whatever its format. Only `Transaction.upgrade` changes the
    format.
    """

    def __init__(self, path: Path) -> None:
        self.path = path.absolute()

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
        """Makes a file that holds these steps and pictures. It appears whole or not at all."""
        from manager.store import queries, schema
        from manager.store.alchemy import lend

        with (
            new_database(path, overwrite=overwrite) as draft,
            begun(draft, path, write=True) as connection,
        ):
            schema.migrate(connection, path)
            queries.begin_campaign(lend(connection), campaign_id, system)
            queries.append(lend(connection), steps, pictures)
        return cls(path)

    @classmethod
    def open(cls, path: Path) -> "CampaignFile":
        """Like the constructor, but it first refuses a file whose header is not a campaign's."""
        header.check_header(path)
        return cls(path)

    @property
    def read_only(self) -> bool:
        """Whether the file or its folder cannot be written. SQLite needs both, for its rollback journal."""
        if not is_file(self.path):
            return False
        return not (writable(self.path) and writable(self.path.resolve().parent))

    @contextmanager
    def transaction(self, *, write: bool = False) -> Iterator[Transaction]:
        """Holds the file for a block, and commits if that ends well. `write` takes the write lock first."""
        if write and self.read_only:
            raise FileTrouble(Trouble.READ_ONLY, self.path)
        with begun(self.path, self.path, write=write) as connection:
            yield Transaction(connection, self.path)

    def copy_to(self, target: Path) -> None:
        """Makes a new file in the same format, and verifies it. Another program may write meanwhile."""
        with new_database(target) as draft:
            with in_plain_words(self.path), closing(connect(self.path)) as original:
                _copy_pages(original, draft, target)
            # A copy that fails has only passed on the original's damage, so the original is named.
            with begun(draft, self.path) as connection:
                Transaction(connection, self.path).verify()


def _copy_pages(original: sqlite3.Connection, draft: Path, target: Path) -> None:
    try:
        with closing(connect(draft)) as copy:
            original.backup(copy)
    except sqlite3.OperationalError as error:
        raise trouble_from(error, target) from error
