"""Bringing a file to the current format. Alembic is slow to import, so only this module does."""

from pathlib import Path

from alembic import command
from alembic.config import Config

from manager.store.connections import engine_for, transaction
from manager.store.tables import APPLICATION_ID, FORMAT_VERSION


def migrate(path: Path) -> None:
    config = Config()
    config.set_main_option("script_location", "manager.store:migrations")
    # With foreign keys on, a batch migration silently deletes cascade children.
    with transaction(engine_for(path, foreign_keys=False), path, write=True) as connection:
        config.attributes["connection"] = connection
        command.upgrade(config, "head")
        connection.exec_driver_sql(f"PRAGMA application_id = {APPLICATION_ID}")
        connection.exec_driver_sql(f"PRAGMA user_version = {FORMAT_VERSION}")
