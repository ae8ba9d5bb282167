"""The user's latest posts. They are kept beside the settings: posting is no change to a campaign."""

import json
from collections.abc import Mapping
from pathlib import Path

from manager.files.folders import user_folder
from manager.files.writing import file_name, write_output, write_refusal
from manager.rules.playing import Told
from manager.sharing.chat.news import Posted

_KEPT = 5
"""Something that was copied may never have been posted, so the user can go back a few."""


def recall_posts(campaign_id: str) -> dict[str, Posted]:
    """By when each was copied, the latest first. A damaged file reads as none."""
    try:
        stored = json.loads(_path(campaign_id).read_bytes())
        return {when: _read(post["log"], post["names"]) for when, post in stored.items()}
    except (OSError, ValueError, TypeError, KeyError, AttributeError):
        return {}


def remember_post(campaign_id: str, when: str, posted: Posted) -> None:
    """Copying the same again, perhaps in another form, is the same post."""
    earlier = recall_posts(campaign_id)
    if posted == next(iter(earlier.values()), None):
        return
    earlier.pop(when, None)
    posts = [(when, posted), *earlier.items()][:_KEPT]
    stored = {when: {"log": post.log, "names": post.names} for when, post in posts}
    path = _path(campaign_id)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise write_refusal(path, error) from error
    write_output(path, json.dumps(stored).encode())


def _read(log: Mapping[str, list[object]], names: Mapping[str, object]) -> Posted:
    return Posted(
        {key: Told(*map(str, told)) for key, told in log.items()},
        {key: str(name) for key, name in names.items()},
    )


def _path(campaign_id: str) -> Path:
    return user_folder("settings") / "posts" / file_name(campaign_id, ".json")
