"""A release that meets something from a newer one says so, shows what it can, and writes nothing."""

import shutil

import pytest

from manager import Campaign, Refusal
from manager.changes.characters import add_character
from manager.play.board import in_play
from tests.support.damage import add_step

NEWER = "from a newer version of Gravebook"


def _edit(values):
    return lambda who, table: ("character-edited", {"id": who, "values": values}, {})


def _move(kind, values):
    return lambda who, table: (
        "move-made",
        {"scope": table, "kind": kind, "values": values},
        {"scope": table},
    )


def _entry(kind, payload, **more):
    return lambda who, table: (kind, payload, more)


NOVELTIES = {
    "an entry of the kind “omen-read”": _entry("omen-read", {}),
    "an entry of the kind “game-deleted”": _entry("game-deleted", {"id": "x"}, version=2),
    "an entry of the kind “ruling-set”": _entry("ruling-set", {"key": "sprint", "value": "once", "till": 4}),
    "the ruling “fog=thick”": _entry("ruling-set", {"key": "fog", "value": "thick"}),
    "the ruling “sprint=thrice”": _entry("ruling-set", {"key": "sprint", "value": "thrice"}),
    "the ruling “edition=99”": _entry("ruling-set", {"key": "edition", "value": "99"}),
    "the catalogue “omens”": _entry("item-saved", {"catalogue": "omens", "id": "x", "values": {}}),
    "the field “wings”": _entry(
        "item-saved", {"catalogue": "creatures", "id": "zombie", "values": {"wings": 2}}
    ),
    "the field “weather”": _entry("game-recorded", {"id": "x", "values": {"weather": "fog"}, "results": {}}),
    "the field “bites”": _entry("game-recorded", {"id": "x", "values": {}, "results": {"y": {"bites": 1}}}),
    "the event “bitten”": _entry("event-recorded", {"id": "x", "kind": "bitten"}),
    "the field “sanity”": _edit({"sanity": 3}),
    "a value for Movement": _edit({"movement": "purple"}),
    "a value for Weapons": _edit({"weapons": [{"name": "Axe", "weight": 3}]}),
    "the move “stalker-howled”": _move("stalker-howled", {"stalker": "A"}),
    "the move “board”": _move("board", {"said": "Boarded", "changes": {"boat": {"x": {}}}}),
}


def from_a_newer_release(campaign, novelty):
    who, table = campaign.state.character("The Kid").id, next(iter(in_play(campaign.state)))
    kind, payload, more = NOVELTIES[novelty](who, table)
    add_step(campaign.path, kind, payload, **more)
    return campaign.path


@pytest.mark.parametrize("novelty", NOVELTIES)
def test_it_is_named_the_rest_is_shown_and_nothing_is_written(sample, gravebook, novelty):
    path = from_a_newer_release(sample(), novelty)
    before = path.read_bytes()
    shown = gravebook.run("show", path)
    assert (shown.code, "Old Tobias" in shown.out, novelty in shown.err) == (0, True, True)
    assert novelty in gravebook.json("show", path)["held"][-1]
    assert novelty in gravebook("check", path)
    for command in (("add", path, "Ash"), ("undo", path), ("export", path, "players", "-o", "out.gravebook")):
        assert novelty in gravebook.refused(*command)
    assert path.read_bytes() == before


@pytest.mark.parametrize("novelty", ["the ruling “fog=thick”", "the move “stalker-howled”"])
def test_it_does_not_come_in_by_a_merge_or_an_import(sample, new_campaign, gravebook, tmp_path, novelty):
    ours, empty = sample(), new_campaign()
    other = from_a_newer_release(Campaign.open(shutil.copy(ours.path, tmp_path / "other.gravebook")), novelty)
    gravebook("export", other, "journal", "-o", "journal.json")
    assert NEWER in gravebook.refused("merge", ours.path, other)
    assert NEWER in gravebook.refused("merge", empty.path, other, "--as-veterans")
    assert NEWER in gravebook.refused("import", empty.path, "journal.json")
    ours.add("Ash")


def test_a_campaign_that_is_open_stops_writing_once_a_newer_release_has(sample):
    campaign = sample()
    campaign.add("Ash")
    from_a_newer_release(campaign, "the move “board”")
    with pytest.raises(Refusal, match=NEWER):
        campaign.add("Birch")


def test_a_campaign_that_was_opened_in_a_hurry_is_checked_before_it_is_changed(sample):
    path = from_a_newer_release(sample(), "the field “sanity”")
    assert Campaign.open(path).read_only
    with pytest.raises(Refusal, match="the field “sanity”"):
        Campaign.open_in_a_hurry(path).add("Birch")


@pytest.mark.parametrize("novelty", ["the ruling “fog=thick”", "the move “stalker-howled”"])
def test_the_window_says_so_and_keeps_what_was_typed(user, sample, novelty):
    user.open(from_a_newer_release(sample(), novelty))
    user.qtbot.waitUntil(lambda: novelty in user.reads())
    assert ("Old Tobias" in user.rows("Roster"), user.window.status.saved.text()) == (True, "Read-only")
    user.click("Record a game")
    user.click("Record")
    assert "Update Gravebook to change it" in user.reads()


def test_the_window_says_so_too_if_a_change_was_refused_before_it_had_looked(user, sample):
    user.open(from_a_newer_release(sample(), "the field “sanity”"))
    with pytest.raises(Refusal, match="Update Gravebook"):
        user.window.session.apply(add_character({"name": "Birch"}))
    user.qtbot.waitUntil(lambda: user.window.status.saved.text() == "Read-only")
    assert "the field “sanity”" in user.reads()
