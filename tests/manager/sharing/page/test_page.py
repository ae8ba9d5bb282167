"""What the page for phones says, and what it never says."""

import re
from shutil import copyfile
from typing import get_args

import pytest

from manager.basics.errors import Cancelled, Refusal
from manager.campaign import Campaign
from manager.changes import notebook, scenarios
from manager.games import GAMES
from manager.printing.job import Options
from manager.printing.rendering import render
from manager.rules.sheets.whole import sheet_for
from manager.sharing.page.addresses import read_address, sheet_anchors
from manager.sharing.page.rendering import export_page, render_page
from manager.sheet.blocks import Block, Figures, On
from resources import ROOT
from tests.support.pages import MARKUP, NAME, Page, unruly_campaign
from tests.support.pdfs import Document
from tests.support.rulebooks import the_first_game, the_kiln


@pytest.mark.parametrize("system", GAMES)
def test_every_sheet_explains_the_numbers_of_its_pane(sample, system):
    campaign = sample(system)
    state, page = campaign.state, Page(campaign)
    for who, anchor in sheet_anchors(state).items():
        blocks = sheet_for(state.characters[who], state).shown(On.PANE)
        for figure in (each for block in blocks if isinstance(block, Figures) for each in block.figures):
            parts = (word for part in figure.parts for word in part)
            assert (
                " ".join(" ".join((figure.value, figure.label, figure.note, *parts)).split())
                in page.views[anchor]
            )
    assert {address.removeprefix("#") for address in page.values("href")[1:]} == set(page.views)


def test_each_kind_of_block_has_a_macro():
    drawn = re.findall(r'if kind == "(\w+)"', (ROOT / "page" / "blocks.html").read_text("utf-8"))
    assert set(drawn) == {kind.__name__.lower() for kind in get_args(Block)}


def test_it_has_the_standings_the_next_game_the_stories_and_the_rules(sample):
    campaign = sample()
    campaign.rule("slots", "4/3/3")
    page = Page(campaign)
    home = page.views["home"]
    assert "Up to game 9, The Drowned Chapel" in home
    assert home.index("The Harbour Crew 9 4 1 3") < home.index("Next game The Bell Under the Water")
    assert "Silence the bell" in home
    assert "On offer: Skill 1 to choose" in page.view("sheet", "Marta Saltmarsh")
    assert "Stash" in page.view("crew", "Chapel Road")
    assert "The Dark Lady was staked" in page.views["game-9"]
    assert "Mentioned in The Drowned Chapel" in page.view("note", "Three bells")
    assert "House rules" in page.views["rules"]
    assert "Fallen Corporal Hale" in page.views["roster"] and "K The Kid" in page.views["roster"]


def test_a_game_of_ones_own_shows_its_picks_with_those_that_are_barred_last(tmp_path):
    page = Page(the_first_game(the_kiln(tmp_path)))
    assert "Skill 1 to choose Runner Brawler Ada’s Fight would pass" in page.view("sheet", "Ada")
    assert "Due: Wound roll." in page.view("sheet", "Bram")
    assert "Scrap" in page.view("crew", "Kiln")


@pytest.mark.parametrize("system", GAMES)
def test_an_empty_campaign_has_a_page_with_no_empty_tab(new_campaign, system):
    page = Page(new_campaign(system))
    assert list(page.views) == ["home", "roster", "games", "rules"]
    assert "Before the first" in page.views["home"]


def test_secrets_change_no_byte(sample, tmp_path):
    plain = sample()
    plain.apply(notebook.save_note("Rumours", {"text": "Ask about [[The traitor]]."}))
    secretive = Campaign.open(copyfile(plain.path, tmp_path / "secretive.gravebook"))
    secretive.apply(notebook.save_note("The traitor", {"text": "Żółć, [[Old Tobias]]", "secret": True}))
    secretive.apply(notebook.write_gm_note("Old Tobias", "He is the traitor. See [[Rumours]]."))
    secretive.apply(scenarios.save_scenario("", {"name": "Ambush", "date": "2026-11-20", "secret": True}))
    secretive.apply(scenarios.save_scenario("The Bell Under the Water", {"secrets": "It is cracked."}))
    assert render_page(secretive) == render_page(plain)
    secretive.apply(notebook.reveal("notes", "The traitor"))
    assert "Żółć" in Page(secretive).view("note", "The traitor")


def test_users_text_stays_text(tmp_path):
    page = Page(unruly_campaign(tmp_path / "unruly.gravebook"))
    tags = [tag for tag, _ in page.elements]
    assert (tags.count("script"), tags.count("style"), tags.count("img")) == (1, 1, 1)
    assert not [name for _, attributes in page.elements for name in attributes if name.startswith("on")]
    assert all(address.startswith(("#", "data:")) for address in page.values("href") + page.values("src"))
    for words in (
        page.views["home"],
        page.views["game-1"],
        page.view("sheet", NAME),
        page.view("note", MARKUP),
    ):
        assert MARKUP in words
        assert NAME in words
    assert "1000" in page.values("width")
    assert page.source.count("data:image/jpeg") == 2, "the photo, and the portrait once for all its uses"


def test_a_picture_that_cannot_be_read_leaves_its_caption(tmp_path, monkeypatch):
    campaign = unruly_campaign(tmp_path / "unruly.gravebook")
    monkeypatch.setattr(campaign, "picture", lambda digest: b"not a picture")
    page = Page(campaign)
    assert "data:image" not in page.source
    assert "caption" in page.views["game-1"]


def test_cancelling_leaves_the_earlier_page(sample, tmp_path):
    def cancel(done, total):
        raise Cancelled

    (path := tmp_path / "page.html").write_text("earlier")
    with pytest.raises(Cancelled):
        export_page(sample(), path, cancel)
    assert path.read_text() == "earlier"


def test_an_anchor_outlives_a_rename_and_never_changes(new_campaign):
    """Sheets that were printed years ago hold these."""
    campaign = new_campaign()
    campaign.add("Ada")
    campaign.edit("Ada", name="Old Ada")
    campaign.add("Ada")
    assert list(sheet_anchors(campaign.state).values()) == ["sheet-8d708768", "sheet-8d708768-2"]


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        (" example.org/club.html#home ", "https://example.org/club.html"),
        ("http://192.168.1.5:8000/Dead Water.html?raw=1", "http://192.168.1.5:8000/Dead%20Water.html?raw=1"),
        ("https://example.org/Łódź%20.html", "https://example.org/%C5%81%C3%B3d%C5%BA%20.html"),
        ("", ""),
    ],
)
def test_an_address_is_read_as_it_was_meant(typed, address):
    assert read_address(typed) == address


@pytest.mark.parametrize(
    "typed",
    ["javascript:alert(1)", "file:///club.html", r"C:\Club\page.html", "my page", "a.org/" + "x" * 300],
)
def test_what_no_phone_could_open_is_refused(typed):
    with pytest.raises(Refusal, match=r"not a web address|longer than the limit"):
        read_address(typed)


def test_the_longest_address_leaves_each_sheet_on_one_page(sample):
    printed = render(sample(), "sheets", Options(only=("Marta Saltmarsh",), page_address="x" * 300))
    assert printed.pages == 1
    assert "Marta Saltmarsh" in Document(printed.data).text


def test_the_command_line_writes_the_page_and_never_over_a_campaign(gravebook, sample, tmp_path):
    campaign = sample()
    gravebook("export", campaign.path, "page", "-o", "club.html")
    assert (tmp_path / "club.html").read_bytes() == render_page(campaign)
    with pytest.raises(Refusal, match="never overwritten"):
        export_page(campaign, campaign.path)
