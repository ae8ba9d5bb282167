"""Bringing a file to the current format. Alembic is slow to import, so only this module does."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.util import CommandError

from manager.store import header
from manager.store.connections import engine_for, transaction
from manager.store.trouble import FileTrouble, Trouble

SCRIPTS = "manager.store:migrations"


def migrate(path: Path, named: Path) -> None:
    """In one transaction, so that a failure rolls back whole."""
    config = Config()
    config.set_main_option("script_location", SCRIPTS)
    # With foreign keys on, a batch migration silently deletes cascade children.
    with transaction(engine_for(path, foreign_keys=False), named, write=True) as connection:
        config.attributes["connection"] = connection
        try:
            command.upgrade(config, "head")
        except CommandError as error:
            raise FileTrouble(Trouble.DAMAGED, named) from error
        if connection.exec_driver_sql("PRAGMA foreign_key_check").first():
            raise FileTrouble(Trouble.DAMAGED, named)
        connection.exec_driver_sql(f"PRAGMA application_id = {header.APPLICATION_ID}")
        connection.exec_driver_sql(f"PRAGMA user_version = {header.FORMAT_VERSION}")
