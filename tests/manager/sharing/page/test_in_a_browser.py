"""The page in a real Chromium, at the size of a small phone.

Set GRAVEBOOK_SCREENSHOTS to a folder to keep its pictures of a sheet, light and dark.
"""

import io
import os
from pathlib import Path

import pytest
from PIL import Image

from manager.campaign import Campaign
from manager.games import GAMES, OWN_GAME
from manager.sharing.page.addresses import sheet_anchors
from manager.sharing.page.rendering import export_page
from tests.support.browser import WIDTH, Phone, find_chromium
from tests.support.pages import MARKUP, unruly_campaign

pytestmark = pytest.mark.skipif(
    not find_chromium(), reason="It needs Chromium, on Linux or macOS: sudo apt-get install chromium"
)

# With no view chosen and no script, every view is laid out. So one look, with all unfolded, covers the page.
FAULTS = """(() => {
    document.querySelectorAll("details").forEach((each) => (each.open = true));
    document.querySelectorAll("form").forEach((each) => each.classList.add("ticked"));
    const all = (selector) => [...document.querySelectorAll(selector)];
    const box = (each) => each.getBoundingClientRect();
    const told = (each) => `${each.closest(".view")?.id}: ${each.outerHTML.slice(0, 100)}`;
    const touched = (each) => box(each.closest("label") || each);
    const isNarrow = (each) => touched(each).width < 44 && !each.closest(".prose");
    const isSmall = (each) => touched(each).height < 44 || isNarrow(each);
    const isOutside = (each) => box(each).right > 360.5 || box(each).left < 0;
    return {
        width: [document.documentElement.scrollWidth, innerWidth],
        outside: all("body *:not(.prose .grid *)").filter(isOutside).map(told),
        scrolling: all(".grid:not(.prose *)").filter((each) => each.scrollWidth > each.clientWidth).map(told),
        small: all("a, summary, input, button").filter(isSmall).map(told),
    };
})()"""
SHOWN = "[...document.querySelectorAll('.view')].filter((v) => v.checkVisibility()).map((v) => v.id)"
TICKED = "[...document.querySelectorAll(':target :checked')].map(t => t.ariaLabel || t.parentNode.innerText)"


@pytest.fixture(scope="module")
def phone(tmp_path_factory):
    browser = Phone(tmp_path_factory.mktemp("chromium"))
    yield browser
    browser.close()


@pytest.fixture
def page_of(tmp_path):
    def write(campaign):
        export_page(campaign, path := tmp_path / "page.html")
        return path

    return write


@pytest.mark.parametrize("which", [*GAMES, OWN_GAME, "unruly"])
def test_every_view_fits_a_phone_and_a_finger_with_no_script(phone, page_of, sample, tmp_path, which):
    if which in GAMES:
        campaign = sample(which)
    else:
        path = tmp_path / "other.gravebook"
        campaign = unruly_campaign(path) if which == "unruly" else Campaign.sample(path, which)
    phone.open(page := page_of(campaign), scripts=False)
    assert phone.evaluate(FAULTS) == {"width": [WIDTH, WIDTH], "outside": [], "scrolling": [], "small": []}
    assert all(character.name in phone.reads() for character in campaign.state.characters.values())
    assert (phone.requests, phone.complaints) == ({page.as_uri()}, [])


@pytest.mark.parametrize(("scripts", "dark"), [(True, False), (False, True)])
def test_a_sheet_is_two_taps_away_and_its_numbers_open(phone, page_of, sample, scripts, dark):
    campaign = sample()
    phone.open(page := page_of(campaign), scripts=scripts, dark=dark)
    assert phone.evaluate(SHOWN)[0] == "home"
    assert (len(phone.evaluate(SHOWN)) == 1) == scripts
    phone.tap("nav a", "Roster")
    phone.tap("a", "Marta Saltmarsh")
    assert phone.evaluate(SHOWN) == [
        sheet_anchors(campaign.state)[campaign.state.character("Marta Saltmarsh").id]
    ]
    assert "Sprint to Green" not in phone.reads()
    phone.tap("summary", "Run")
    assert "Sprint to Green" in phone.reads()
    phone.tap(".band label", "7")
    assert phone.evaluate(TICKED) == ["7"]
    assert phone.evaluate("[...document.fonts].map((font) => font.status)") == ["loaded", "loaded"]
    assert phone.evaluate("document.documentElement.scrollWidth") == WIDTH
    assert (phone.requests, phone.complaints) == ({page.as_uri()}, [])

    picture = Image.open(io.BytesIO(phone.screenshot())).convert("RGB")
    assert picture.getpixel((2, 300)) == ((0x1B, 0x19, 0x17) if dark else (0xFA, 0xF8, 0xF4))
    if folder := os.environ.get("GRAVEBOOK_SCREENSHOTS"):
        picture.save(Path(folder) / f"phone-{'dark' if dark else 'light'}.png")


def test_ticks_are_remembered_until_the_character_has_played_again(phone, page_of, sample):
    campaign = sample()
    marta, tobias, *_ = sheet_anchors(campaign.state).values()
    phone.open(page_of(campaign), marta)
    phone.tap(".band label", "4")
    phone.tap(".pips input")

    campaign.add("A newcomer")
    phone.open(page := page_of(campaign), marta)
    assert phone.evaluate(TICKED) == ["4", "1"]
    phone.open(page, tobias)
    assert phone.evaluate(TICKED) == ["0"]
    phone.tap(".band label", "2")
    phone.tap("button", "Clear my ticks")
    assert phone.evaluate(TICKED) == ["0"]
    assert phone.evaluate("localStorage.length") == 1

    campaign.record_game({"Marta Saltmarsh": "survived"})
    phone.open(page_of(campaign), marta)
    assert phone.evaluate(TICKED) == ["0"]
    assert phone.complaints == []


def test_users_text_runs_nothing_and_fetches_nothing(phone, page_of, tmp_path):
    phone.open(page := page_of(unruly_campaign(tmp_path / "unruly.gravebook")), "game-1")
    assert MARKUP in phone.reads()
    assert phone.evaluate("document.querySelector(':target img').naturalWidth") == 1000
    assert (phone.requests, phone.complaints) == ({page.as_uri()}, [])
