"""Alembic runs on the connection that `manager.store.schema` hands it, inside its transaction."""

from alembic import context

context.configure(connection=context.config.attributes["connection"], render_as_batch=True)
context.run_migrations()
