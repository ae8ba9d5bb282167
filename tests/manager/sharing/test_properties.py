"""What holds for any history, in every game."""

import random
import re
from itertools import count

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from manager.basics.names import name_key
from manager.campaign import Campaign
from manager.changes.in_force.rulebooks import set_rulebook
from manager.games import GAMES, OWN_GAME
from manager.sharing.journal_json import export_journal
from manager.sharing.merge.conflicts import Keep
from manager.sharing.merge.merging import Merge, import_journal, read_copy
from manager.sharing.players import export_players
from tests.support.doings import ashfall_for, do_anything, replayed, seeded_ids, seen
from tests.support.merging import merge, plan
from tests.support.rulebooks import the_first_game, the_kiln

pytestmark = pytest.mark.parametrize("system", [*GAMES, OWN_GAME])
MIRRORED = {"ours": "theirs", "theirs": "ours"}


@pytest.fixture
def origin(system, sample, tmp_path):
    """Fallout has the least of its own to merge, so it is played with a club's rulebook."""
    with seeded_ids(system + " origin"):
        if system == OWN_GAME:
            return the_first_game(the_kiln(tmp_path))
        campaign = sample(system)
        if system == "fallout":
            campaign.apply(set_rulebook(ashfall_for(system)))
        return campaign


def check(prop, share=12):
    """Each example writes several real files, so there are fewer of them than usual."""

    @settings(max_examples=max(1, settings.default.max_examples // share))
    @given(st.integers(0, 2**32))
    def run(seed):
        with seeded_ids(seed):
            prop(random.Random(seed))

    run()


def busy(campaign, rng, steps=8):
    for _ in range(steps):
        do_anything(campaign, rng)
    return campaign


def whole(campaign):
    """What it shows, which must also be what its file replays to."""
    assert seen(campaign.state) == seen(replayed(campaign))
    scopes = {step.scope for step in campaign.journal.steps if step.scope}
    return seen(campaign.state), {scope: moves for scope in scopes if (moves := campaign.moves(scope))}


def test_copies_merged_in_either_order_agree(origin, fork):
    def prop(rng):
        first = busy(fork(origin), rng, 4)
        second = busy(fork(first), rng)
        busy(first, rng)
        as_first_was, before, keep = fork(first), whole(first), rng.choice(("ours", "theirs"))
        planned = merge(first, second, keep)
        assert seen(planned.effect.after) == seen(first.state)
        mirrored = merge(second, as_first_was, MIRRORED[keep])
        assert len(planned.conflicts) == len(mirrored.conflicts)
        assert whole(first) == whole(second)
        assert not plan(first, second).conflicts
        names = [name_key(character.name) for character in first.state.characters.values()]
        assert len(names) == len(set(names))

        if planned.effect.change:
            first.undo()
            assert whole(first) == before
            assert not merge(first, second).conflicts
            assert whole(first) == whole(second)

    check(prop)


def test_what_is_settled_stays_settled_among_three_copies(origin, fork):
    def prop(rng):
        copies = [fork(origin) for _ in range(3)]
        for _ in range(3):
            ours, theirs = (busy(copy, rng, 4) for copy in rng.sample(copies, 2))
            merge(ours, theirs, lambda c: rng.choice([Keep.OURS, Keep.THEIRS, *[Keep.BOTH] * bool(c.both)]))
            assert not plan(ours, theirs).effect.change
            back = plan(theirs, ours)
            assert not back.conflicts
            assert not back.effect.change.entries
            assert seen(back.effect.after) == whole(ours)[0]

    check(prop, share=15)


def test_a_journal_imports_with_nothing_lost(system, origin, new_campaign, fork, tmp_path):
    blank = new_campaign(system, "Blank")

    def prop(rng):
        source, target = busy(fork(origin), rng), fork(blank)
        merge(source, busy(fork(origin), rng), "theirs")
        export_journal(busy(source, rng, 3), tmp_path / "journal.json")
        target.apply(import_journal(target, tmp_path / "journal.json"))
        assert whole(target) == whole(source)
        for character in source.state.characters.values():
            digest = character.values["portrait"]
            assert not digest or target.picture(digest) == source.picture(digest) is not None
        assert not target.apply(import_journal(target, tmp_path / "journal.json")).change

    check(prop, share=15)


def test_a_players_copy_shows_the_same_and_comes_back(origin, fork, tmp_path):
    numbers = count()

    def prop(rng):
        gm, path = busy(fork(origin), rng, 12), tmp_path / f"players{next(numbers)}.gravebook"
        export_players(gm, path)
        players = Campaign.open(path)
        assert players.report() == gm.report()
        assert players.undo() is None
        assert players.redo() is None
        entries = [entry for step in players.whole_steps() for entry in step.entries]
        assert not any(entry.secret for entry in entries)
        assert not plan(gm, players).effect.change

        assert not merge(gm, busy(players, rng)).unsettled
        assert gm.report() == players.report()

    check(prop, share=15)


def test_whatever_the_gm_declines_both_copies_come_to_agree(origin, fork, tmp_path):
    numbers = count()

    def copied(gm):
        export_players(gm, path := tmp_path / f"players{next(numbers)}.gravebook")
        return Campaign.open(path)

    def prop(rng):
        gm = fork(origin)
        players = busy(copied(gm), rng)
        review = Merge(busy(gm, rng, 2), read_copy(players.path, beside=gm)).review
        review.work_out()
        details = [review.details(proposal) for proposal in review.proposals]
        assert not re.search(
            r"[0-9a-f]{8}-|\{'", "".join(row.sentence for each in details for row in each.rows)
        )
        merge(gm, players, "ours", [number + 1 for number in range(len(details)) if rng.random() < 0.4])
        assert not plan(gm, players).effect.change
        assert not merge(players, copied(gm), "theirs").unsettled
        assert seen(gm.state) == seen(replayed(gm))
        assert players.report() == gm.report()

    check(prop, share=100)
