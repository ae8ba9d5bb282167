"""All that can be read or written while a campaign file is held."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import cached_property
from pathlib import Path
from sqlite3 import Connection
from typing import TYPE_CHECKING, NamedTuple

from manager.basics.english import plural
from manager.basics.errors import Refusal
from manager.journal.entries import Entry
from manager.journal.steps import Step
from manager.store import header, opening
from manager.store.errors import in_plain_words
from manager.store.trouble import FileTrouble, Trouble

if TYPE_CHECKING:
    import sqlalchemy

_FIRST_FORMAT_WITH_CHECKSUMS = 2


class LastStep(NamedTuple):
    """The last step that was added to a file. Rows are only ever added, so a change always shows here."""

    seq: int = 0
    id: str = ""


class Transaction:
    """One SQLite transaction on a file whose format has been checked.

    `queries` and `schema` are slow to import, so each method that a launch can do without imports its own.
    """

    def __init__(self, connection: Connection, path: Path) -> None:
        self._connection = connection
        self._path = path
        self.format = opening.check_format(connection, path)

    @cached_property
    def _lent(self) -> "sqlalchemy.Connection":
        from manager.store.alchemy import lend

        return lend(self._connection)

    @property
    def needs_upgrade(self) -> bool:
        return self.format < header.FORMAT_VERSION

    @property
    def has_checksums(self) -> bool:
        return self.format >= _FIRST_FORMAT_WITH_CHECKSUMS

    def identity(self) -> tuple[str, str]:
        """The campaign's id, and the key of its game."""
        return opening.identity(self._connection, self._path)

    def last_step(self) -> LastStep:
        return LastStep(*opening.last_step(self._connection))

    def steps_without_moves(self) -> list[Step]:
        return opening.steps_without_moves(self._connection, self._path)

    def picture(self, digest: str) -> bytes | None:
        return opening.picture(self._connection, digest)

    def whole_steps(self, known: Mapping[str, Step] = {}) -> list[Step]:
        """Every step. The entries of those in `known`, which is by id, are taken from there and not read."""
        from manager.store import queries

        return queries.whole_steps(self._lent, self._path, known)

    def moves(self, scope: str) -> list[tuple[str, Entry]]:
        """The moves of one game or plan, in the order of replay, each with its step's id."""
        from manager.store import queries

        return queries.moves(self._lent, self._path, scope)

    def every_move(self) -> list[Entry]:
        """The moves of every game and plan, in no order."""
        from manager.store import queries

        return queries.every_move(self._lent, self._path)

    def steps_among(self, ids: Collection[str]) -> set[str]:
        """Which of these steps the file holds."""
        from manager.store import queries

        return queries.steps_among(self._lent, ids)

    def pictures(self) -> Iterator[tuple[str, bytes]]:
        from manager.store import queries

        for digest in queries.picture_digests(self._lent):
            yield digest, self.picture(digest) or b""

    def verify(self) -> None:
        """Has SQLite read every page, then compares every step with its checksum. Damage is refused."""
        from manager.store import queries

        run = self._connection.execute
        is_whole = run("PRAGMA integrity_check(1)").fetchall() == [("ok",)]
        if not is_whole or run("PRAGMA foreign_key_check").fetchall():
            raise FileTrouble(Trouble.DAMAGED, self._path)
        if self.has_checksums and (failed := queries.failed_checksums(self._lent)):
            detail = f"The disk or another program has changed {plural(failed, 'saved step')}."
            raise FileTrouble(Trouble.DAMAGED, self._path, detail)

    def upgrade(self) -> None:
        """Brings the file to the current format. That lasts only if the transaction commits."""
        from manager.store.schema import migrate

        try:
            with in_plain_words(self._path):
                migrate(self._connection, self._path)
        except FileTrouble as trouble:
            if trouble.trouble in (Trouble.DAMAGED, Trouble.ALTERED):
                raise Refusal(f"{self._path} could not be upgraded, and is as it was.") from trouble
            raise
        self.format = header.FORMAT_VERSION

    def append(self, steps: Iterable[Step], pictures: Mapping[str, bytes]) -> None:
        from manager.store import queries

        queries.append(self._lent, steps, pictures)
