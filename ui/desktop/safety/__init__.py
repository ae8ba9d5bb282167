"""When something goes wrong: backups, rescue, and unexpected errors."""
