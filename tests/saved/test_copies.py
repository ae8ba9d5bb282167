"""Players' copies and journals that a release wrote still merge and import."""

import json
from pathlib import Path

import pytest

from tests.saved.comparing import differences
from tests.saved.merging import MERGES, merged
from tests.saved.standing import MAY_GROW, changed, standing

COPIES = sorted(Path(__file__).parent.glob("format-*/copies/*"))


@pytest.mark.parametrize("name", MERGES, ids=lambda name: "-".join(MERGES[name]))
@pytest.mark.parametrize("saved", COPIES, ids=lambda path: f"{path.parents[1].name}-{path.name}")
def test_old_copies_come_together_as_they_did(saved, name, tmp_path):
    record = json.loads((saved / "merged.json").read_text("utf-8"))
    campaign = merged(name, saved, tmp_path)
    assert list(differences(changed(record["stands"], record[name]), standing(campaign), MAY_GROW)) == []
    for copy in ("players.gravebook", "journal.json"):
        if tmp_path / copy != campaign.path:
            assert (tmp_path / copy).read_bytes() == (saved / copy).read_bytes()
