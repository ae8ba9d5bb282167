"""The order and the numbers of printed pages."""

import pytest

from manager.changes.scenarios import save_scenario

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


def test_those_who_are_named_keep_that_order(dockers, printed):
    assert printed(dockers, "cards", "Thug 10", "Thug 2").bookmarks == ["Thug 10", "Thug 2"]
