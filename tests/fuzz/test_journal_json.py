"""A damaged journal gives a campaign that works, or a refusal that has changed nothing."""

import json
from itertools import count
from shutil import copyfile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from manager.basics.errors import Refusal
from manager.campaign import Campaign
from manager.games import GAMES
from manager.replay.history import history
from manager.sharing.journal_json import export_journal
from manager.sharing.merge.merging import import_journal
from tests.support.doings import seeded_ids

ODD = (
    None,
    True,
    0,
    -1,
    2**63,
    1.5,
    float("nan"),
    "",
    "x y",
    "\0",
    "\ud800",
    "undo",
    "merge",
    [],
    [[]],
    {},
    {"": {}},
)
GONE = object()


@pytest.fixture
def journal(request, sample, new_campaign, tmp_path):
    """The bytes of a sample's journal, and a function that tries to import some bytes."""
    path, runs = tmp_path / "journal.json", count()
    with seeded_ids():
        source = sample(request.param)
        source.undo()
    export_journal(source, path)
    blank = new_campaign(request.param).path

    def attempt(data):
        path.write_bytes(data)
        campaign = Campaign.open(copyfile(blank, tmp_path / f"{next(runs)}.gravebook"))
        try:
            effect = campaign.apply(import_journal(campaign, path))
        except Refusal:
            assert campaign.path.read_bytes() == blank.read_bytes()
            return
        assert all(isinstance(sentence, str) for sentence in effect.sentences)
        assert Campaign.open(campaign.path).report() == campaign.report()
        assert history(campaign.journal, campaign.state)
        assert all(
            campaign.state.sheet(character).blocks() for character in campaign.state.characters.values()
        )
        export_journal(campaign, path)

    return path.read_bytes(), attempt


def places(node):
    for key in list(node) if isinstance(node, dict) else range(len(node)):
        yield node, key
        if isinstance(node[key], dict | list):
            yield from places(node[key])


@pytest.mark.parametrize("journal", GAMES, indirect=True)
def test_odd_values(journal):
    original, attempt = journal

    @given(st.randoms(use_true_random=True))
    def run(rng):
        document = json.loads(original)
        everywhere = list(places(document))
        for _ in range(rng.randint(1, 2)):
            (node, key), (other, other_key) = rng.sample(everywhere, 2)
            borrowed = other.get(other_key) if isinstance(other, dict) else None
            value = rng.choice((GONE, rng.choice(ODD), rng.choice(ODD), json.loads(json.dumps(borrowed))))
            if value is not GONE:
                node[key] = value
            elif isinstance(node, dict):
                node.pop(key, None)
        attempt(json.dumps(document).encode())

    run()


@pytest.mark.parametrize("journal", ["necropolis"], indirect=True)
def test_damaged_bytes(journal):
    original, attempt = journal

    @given(st.integers(0, len(original)), st.sampled_from((0, 1, 40, len(original))), st.binary(max_size=4))
    def run(start, length, patch):
        attempt(original[:start] + patch + original[start + length :])

    run()
    for data in (b"", b"[" * 100_000, b"9" * 5000, b"\xff\xfe\x00", b"null"):
        attempt(data)
