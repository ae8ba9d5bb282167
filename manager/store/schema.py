"""Bringing a file to the current format. Alembic is slow to import, so only this module does."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import Connection

from manager.store import header
from manager.store.opening import check_format
from manager.store.trouble import FileTrouble, Trouble

SCRIPTS = "manager.store:migrations"


def migrate(connection: Connection, named: Path) -> None:
    """Runs inside the caller's transaction, so that a failure rolls back whole."""
    config = Config()
    config.set_main_option("script_location", SCRIPTS)
    config.attributes["connection"] = connection
    try:
        command.upgrade(config, "head")
    except CommandError as error:
        raise FileTrouble(Trouble.DAMAGED, named) from error
    if connection.exec_driver_sql("PRAGMA foreign_key_check").first():
        raise FileTrouble(Trouble.DAMAGED, named)
    connection.exec_driver_sql(f"PRAGMA application_id = {header.APPLICATION_ID}")
    connection.exec_driver_sql(f"PRAGMA user_version = {header.FORMAT_VERSION}")
    # Never commit tables that the next opening would refuse.
    check_format(connection, named)
