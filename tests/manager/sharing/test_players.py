"""The GM's secrets are not in the bytes of a players' copy."""

import random
import shutil
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

import pytest

from manager.basics.errors import Refusal
from manager.campaign import Campaign
from manager.changes import characters, play
from manager.changes.in_force import book
from manager.changes.intents import together, with_pictures
from manager.files.pictures import digest_of
from manager.games.necropolis.stalking.catalogue import PLANS, add_plan, edit_plan, saved_plan
from manager.games.necropolis.stalking.moves import Moves
from manager.journal.entries import MoveMade
from manager.journal.steps import Change
from manager.sharing.players import export_players
from tests.support.merging import merge, plan

KID = "The Kid"


@pytest.fixture
def out(tmp_path):
    return tmp_path / "players.gravebook"


def copied(campaign, out):
    export_players(campaign, out)
    return Campaign.open(out)


def test_plans_hunts_and_photos_are_absent(sample, out):
    gm, photo, portrait = sample(), b"photo of the ambush", b"portrait of the kid"
    known = set(gm.journal.by_id)
    board = saved_plan(gm.state, "The Drowned Chapel").plan.changed(names={5: "Sunken vestry"})
    secret = gm.apply(add_plan("Ambush at dusk", board)).change.subject
    gm.apply(edit_plan(secret, lambda board: board.changed(nest=18), "Hid the nest"))
    gm.apply(
        with_pictures(
            book.edit_item(PLANS.key, secret, {"photo": digest_of(photo)}), {digest_of(photo): photo}
        )
    )
    gm.play(secret, Moves(secret).begin())
    gm.play(secret, Moves(secret).look([11], [7]))
    gm.undo()
    gm.redo()
    hidden = gm.journal.by_id.keys() - known
    edit = characters.edit_character(KID, {"portrait": digest_of(portrait)})
    gm.apply(with_pictures(edit, {digest_of(portrait): portrait}))

    players = copied(gm, out)
    words = (
        "Ambush",
        "Sunken",
        "the nest",
        '"nest"',
        "Crypt",
        "the hunt",
        "a look",
        "stalking",
        secret,
        *hidden,
    )
    for trace in (photo, digest_of(photo).encode(), *(word.encode() for word in words)):
        assert trace in gm.path.read_bytes()
        assert trace not in out.read_bytes()
    assert players.picture(digest_of(portrait)) == portrait
    assert players.report() == gm.report()


def test_a_step_or_an_undo_that_is_partly_secret_tells_only_the_rest(sample, out):
    gm = sample()
    board = saved_plan(gm.state, "The Drowned Chapel").plan
    gm.apply(together([characters.edit_character(KID, {"notes": "Seen"}), add_plan("Ambush one", board)]))
    gm.apply(add_plan("Ambush two", board))
    first = gm.journal.undoable.id
    gm.edit(KID, notes="Undone")
    gm.undo_through(first)
    assert copied(gm, out).state.character(KID).values["notes"] == "Seen"
    assert b"Ambush" not in out.read_bytes()
    assert first.encode() not in out.read_bytes()


def test_private_orders_are_absent_and_their_moves_replay(new_campaign, out):
    def act(action, day, **inputs):
        at = datetime(2024, 1, day, tzinfo=UTC)
        gm.apply(lambda state: state.system.act(state, action, inputs, None, at, random.Random(1)))

    gm = new_campaign("nomicnecron")
    gm.add("Ash")
    act("possess", 1, who="Ash", location="dungeon")
    act("hourglass", 2)
    act("possess", 3, who="Ash", location="graveyard")
    assert copied(gm, out).report() == gm.report()
    assert gm.report()["characters"][0]["location"] == "Dungeon"
    assert b"graveyard" in gm.path.read_bytes()
    assert b"graveyard" not in out.read_bytes().lower()


def test_secrets_outlive_a_merge_of_the_copy_and_raise_no_conflict(sample, out):
    gm = sample()
    scope = gm.apply(play.start_game([KID])).change.subject
    roll = MoveMade(scope=scope, kind="look", values={"said": "Rolled a nine"}, secret=True)
    gm.play(scope, lambda state, moves: Change("Rolled in secret", (roll,)))
    players = copied(gm, out)
    assert b"a nine" not in out.read_bytes()
    players.play(scope, play.next_turn(scope))
    assert not merge(gm, players).conflicts
    assert len(gm.moves(scope)) == 2
    assert saved_plan(gm.state, "The Drowned Chapel").plan.stalkers


def test_undo_stops_where_the_copy_was_made(sample, out):
    gm = sample()
    players = copied(gm, out)
    players.edit(KID, notes="Mine")
    assert players.undo() == "Edited The Kid"
    assert players.undo() is None
    assert players.report() == gm.report()


def test_a_player_takes_in_the_next_copy(sample, out, tmp_path):
    gm = sample()
    players = copied(gm, out)
    players.pick("Dmitri Deadbolt", "Dodge")
    merge(gm, players)
    gm.record_game({KID: "survived"})
    merge(players, copied(gm, tmp_path / "next.gravebook"))
    assert players.report() == gm.report()
    assert not plan(gm, players).effect.change


def test_a_link_to_the_campaign_is_not_replaced(sample, tmp_path):
    gm, link = sample(), tmp_path / "link"
    with suppress(OSError):
        link.symlink_to(gm.path)
    if not link.is_symlink():
        pytest.skip("no symbolic links here: Wine makes none, and Windows wants a privilege")
    before = gm.path.read_bytes()
    with pytest.raises(Refusal, match="itself"):
        export_players(gm, link)
    assert link.read_bytes() == before


def test_only_an_earlier_copy_with_nothing_of_its_own_is_replaced(sample, new_campaign, out, tmp_path):
    gm, other = sample(), new_campaign()
    copied(gm, out)
    players = copied(gm, out)
    players.edit(KID, notes="Not sent back yet")
    for path, cause in (
        (gm.path, "itself"),
        (other.path, "another campaign"),
        (out, "Merge it first"),
    ):
        before = path.read_bytes()
        with pytest.raises(Refusal, match=cause):
            export_players(gm, path)
        assert path.read_bytes() == before
    merge(gm, players)
    gm.add("Bo")
    assert copied(gm, out).report() == gm.report()


def test_nothing_but_a_players_copy_is_replaced(sample, out, tmp_path):
    gm = sample()
    own = Path(shutil.copy(gm.path, tmp_path / "on the stick.gravebook"))
    merge(copied(gm, out), gm)
    (tmp_path / "notes.txt").write_text("The chapel floods at midnight.")
    for path, cause in (
        (own, "GM’s own"),
        (out, "GM’s own"),
        (tmp_path / "notes.txt", "not a copy for players"),
    ):
        before = path.read_bytes()
        with pytest.raises(Refusal, match=cause):
            export_players(gm, path)
        assert path.read_bytes() == before
