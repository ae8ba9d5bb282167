"""Proves an installation: it opens each sample, paints each view and prints each document."""

import os
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from manager.campaign import Campaign
from manager.core.errors import Refusal
from manager.core.files import SUFFIX
from manager.core.text import plural
from manager.systems import GAMES


def self_test() -> Iterator[str]:
    """Says what it has done as it goes. It leaves the user's own settings and backups alone."""
    home = os.environ.get("GRAVEBOOK_HOME")
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        os.environ["GRAVEBOOK_HOME"] = folder
        try:
            for key, name in GAMES.items():
                path = Campaign.sample(Path(folder) / f"{key}{SUFFIX}", key).path
                campaign = Campaign.open(path)
                yield f"{name}: {_views(campaign)}, {_documents(campaign)}, {_odds(campaign)}."
        finally:
            os.environ["GRAVEBOOK_HOME"] = home or ""


def _views(campaign: Campaign) -> str:
    from ui.desktop.screenshot import paint_views
    from ui.desktop.views import views_of

    pictures = paint_views(campaign, list(views_of(campaign.state.system)), "light", (1280, 800))
    if len(set(pictures)) < len(pictures):
        raise Refusal(f"A view of {campaign.state.system.name} did not paint.")
    return f"painted {plural(len(pictures), 'view')}"
