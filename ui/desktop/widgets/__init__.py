"""What views and dialogs are built from. Nothing here knows of a session."""
