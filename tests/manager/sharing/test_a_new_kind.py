"""A kind of thing that is only declared, through undo, previews, merging, the players' copy and JSON."""

import pytest

from manager.basics.immutable import immutable
from manager.campaign import Campaign
from manager.changes.events import record_event
from manager.changes.in_force.book import add_item, edit_item, remove_item
from manager.changes.intents import with_pictures
from manager.fields.links import Link
from manager.fields.simple import Picture, Text, Whole
from manager.files.pictures import digest_of
from manager.games import find_system
from manager.rules.catalogues import Catalogue
from manager.rules.events import EventKind
from manager.sharing.journal_json import export_journal
from manager.sharing.merge.merging import import_journal
from manager.sharing.players import export_players
from tests.support.doings import seen
from tests.support.merging import merge, plan


@immutable(kw_only=True)
class Tally(Whole):
    def combined(self, base, ours, theirs):
        return ours + theirs - base


RELICS = Catalogue(
    "relics",
    "relic",
    "Relics",
    (
        Text("name", "Name", required=True),
        Text("legend", "Legend"),
        Text("curse", "Curse", secret=True),
        Picture("sketch", "Sketch"),
        Tally("sightings", "Sightings", default=0),
    ),
)
VOW = EventKind(
    "vow",
    "Vow",
    lambda book: (
        Link("relic", "Relic", catalogue="relics"),
        Text("oath", "Oath"),
        Text("doom", "Doom", secret=True),
    ),
    lambda values, book: f"vowed to {values['oath']} {book.name_in('relics', values['relic'])}",
    identity=("relic",),
)
SKETCH = b"a sketch of a bell"


@pytest.fixture
def campaign(new_campaign, monkeypatch):
    system = find_system("necropolis")
    monkeypatch.setattr(system, "catalogues", (*system.catalogues, RELICS))
    monkeypatch.setattr(system, "event_kinds", (*system.event_kinds, VOW))
    campaign = new_campaign()
    campaign.add("Ada")
    bell = {"name": "Bell", "curse": "It tolls for you", "sketch": digest_of(SKETCH)}
    campaign.apply(with_pictures(add_item("relics", bell), {digest_of(SKETCH): SKETCH}))
    return campaign


def bell(campaign):
    return campaign.state.item("relics", "Bell")[1]


def vow(campaign, oath):
    relic = campaign.state.item("relics", "Bell")[0]
    return record_event("vow", "Ada", {"relic": relic, "oath": oath, "doom": "She drowns"})


def vows(campaign):
    return [campaign.state.describe(event) for event in campaign.state.character("Ada").career.events("vow")]


def test_it_is_previewed_and_undone(campaign):
    edit = edit_item("relics", "Bell", {"legend": "Cast from coins"})
    assert [told.sentence for told in campaign.preview(edit).told] == ["Bell: new legend."]
    campaign.apply(edit)
    campaign.apply(vow(campaign, "ring"))
    assert vows(campaign) == ["vowed to ring Bell"]
    assert campaign.undo() == "Ada vowed to ring Bell"
    campaign.undo()
    assert (vows(campaign), bell(campaign)["legend"]) == ([], "")


def test_a_merge_joins_what_its_fields_can_and_asks_about_the_rest(campaign, fork):
    theirs = fork(campaign)
    for copy, sightings in ((campaign, 3), (theirs, 5)):
        copy.apply(edit_item("relics", "Bell", {"sightings": sightings}))
    assert not merge(campaign, theirs).conflicts
    assert bell(campaign)["sightings"] == 8
    for copy, word in ((campaign, "ring"), (theirs, "sink")):
        copy.apply(vow(copy, word))
    assert len(merge(campaign, theirs, "theirs").conflicts) == 1
    assert vows(campaign) == ["vowed to sink Bell"]


def test_a_merge_asks_before_dropping_what_it_names(campaign, fork):
    theirs = fork(campaign)
    theirs.apply(vow(theirs, "ring"))
    campaign.apply(remove_item("relics", "Bell"))
    assert len(plan(campaign, theirs).conflicts) == 1


def test_the_players_copy_has_its_picture_and_none_of_its_secrets(campaign, tmp_path):
    campaign.apply(vow(campaign, "ring"))
    export_players(campaign, tmp_path / "players.gravebook")
    players = Campaign.open(tmp_path / "players.gravebook")
    assert (vows(players), players.picture(bell(players)["sketch"])) == (["vowed to ring Bell"], SKETCH)
    assert b"tolls" not in players.path.read_bytes() and b"drowns" not in players.path.read_bytes()
    players.apply(edit_item("relics", "Bell", {"legend": "Cast from coins"}))
    assert not merge(campaign, players).conflicts
    assert (bell(campaign)["legend"], bell(campaign)["curse"]) == ("Cast from coins", "It tolls for you")


def test_it_goes_through_the_journals_json(campaign, new_campaign, tmp_path):
    campaign.apply(edit_item("relics", "Bell", {"sketch": ""}))
    campaign.apply(vow(campaign, "ring"))
    export_journal(campaign, tmp_path / "journal.json")
    fresh = new_campaign(name="Fresh")
    fresh.apply(import_journal(fresh, tmp_path / "journal.json"))
    assert seen(fresh.state) == seen(campaign.state)
