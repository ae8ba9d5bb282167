"""Where the user's settings, backups and logs live. GRAVEBOOK_HOME puts them all in one folder."""

import os
from pathlib import Path


def user_folder(purpose: str) -> Path:
    """`purpose` is "settings", "backups", "drafts", "samples", "logs" or "cache". It may not exist yet."""
    if home := os.environ.get("GRAVEBOOK_HOME"):
        return Path(home) / purpose
    import platformdirs

    if purpose == "settings":
        return platformdirs.user_config_path("gravebook", appauthor=False)
    if purpose == "cache":
        return platformdirs.user_cache_path("gravebook", appauthor=False)
    return platformdirs.user_data_path("gravebook", appauthor=False) / purpose
