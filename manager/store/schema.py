"""Bringing a file to the current format. Alembic is slow to import, so only this module does."""

from pathlib import Path
from sqlite3 import Connection

from alembic import command
from alembic.config import Config
from alembic.util import CommandError

from manager.store import header
from manager.store.alchemy import lend
from manager.store.opening import check_format
from manager.store.trouble import FileTrouble, Trouble

SCRIPTS = "manager.store:migrations"


def migrate(connection: Connection, named: Path) -> None:
    """Runs inside the caller's transaction, so that a failure rolls back whole."""
    config = Config()
    config.set_main_option("script_location", SCRIPTS)
    config.attributes["connection"] = lend(connection)
    try:
        command.upgrade(config, "head")
    except CommandError as error:
        raise FileTrouble(Trouble.DAMAGED, named) from error
    if connection.execute("PRAGMA foreign_key_check").fetchall():
        raise FileTrouble(Trouble.DAMAGED, named)
    connection.execute(f"PRAGMA application_id = {header.APPLICATION_ID}")
    connection.execute(f"PRAGMA user_version = {header.FORMAT_VERSION}")
    # Never commit tables that the next opening would refuse.
    check_format(connection, named)
