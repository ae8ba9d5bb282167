"""The order and the numbers of printed pages."""

import re

import pytest

from manager.changes.scenarios import save_scenario
from manager.printing.pdf.paper import Paper

JOINED = ["Loner", "Thug 10", "Thug 2", "Zed", "Thug 1"]
STACKED = ["Zed", "Thug 1", "Thug 2", "Thug 10", "Loner"]


@pytest.fixture
def dockers(empty):
    for name in JOINED:
        empty.add(name, crew={"Loner": "", "Zed": "Chapel"}.get(name, "Dockers"))
    empty.apply(save_scenario("", {"title": "Pier", "line-up": ["Dockers", "Loner", "Chapel"]}))
    return empty


@pytest.mark.parametrize("what", ["sheets", "cards", "pack"])
def test_a_stack_comes_crew_by_crew_in_order_of_name(dockers, printed, what):
    assert [title for title in printed(dockers, what).bookmarks if title in JOINED] == STACKED
    assert [each["name"] for each in dockers.report()["characters"]] == JOINED


def test_a_briefing_and_a_result_slip_list_them_in_the_same_order(dockers, printed):
    briefing, *_, slip = printed(dockers, "pack").pages
    for page in (briefing, slip):
        assert re.findall(r"Thug \d+|Zed|Loner", page.text) == STACKED


def test_those_who_are_named_keep_that_order(dockers, printed):
    assert printed(dockers, "cards", "Thug 10", "Thug 2").bookmarks == ["Thug 10", "Thug 2"]


def test_a_pack_has_one_run_of_page_numbers(dead_water, printed):
    pages = printed(dead_water, "pack", paper=Paper.LETTER, own={"cards": True}).pages
    endings = {number: page.text for number, page in enumerate(pages, 1) if "page " in page.text[-20:]}
    assert {1, len(pages)} < endings.keys()
    assert any(pages[number - 1].width > pages[number - 1].height for number in endings)
    assert all(text.endswith(f"page {number} of {len(pages)}") for number, text in endings.items())
