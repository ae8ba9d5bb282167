from datetime import date, timedelta

import pytest
from PySide6.QtCore import QLocale, Qt

from manager.basics.dates import read_date, read_typed_date
from manager.basics.errors import Refusal
from manager.replay.replay import all_events

TAB, ENTER = Qt.Key.Key_Tab, Qt.Key.Key_Return


@pytest.fixture
def form(user, new_campaign):
    campaign = new_campaign()
    campaign.add("Ash")
    user.open(campaign)
    user.click("Record a game")
    yield user
    QLocale.setDefault(QLocale.system())


@pytest.mark.parametrize(
    ("typed", "order", "day"),
    [
        ("5/11/2026", "dmy", "2026-11-05"),
        ("5/11/2026", "mdy", "2026-05-11"),
        ("25/12/26", "mdy", "2026-12-25"),
        ("26/11/5", "ymd", "2026-11-05"),
        ("2026-11-05", "dmy", "2026-11-05"),
        ("5 Nov", "dmy", "2026-11-05"),
        ("Nov 5th, 20:00", "dmy", "2026-11-05"),
        ("5/11", "dmy", "2026-11-05"),
        ("10 Jan", "mdy", "2027-01-10"),
        ("11 Jan", "mdy", "2026-01-11"),
        ("29 Feb", "dmy", "2024-02-29"),
        ("Yesterday", "dmy", "2027-01-09"),
        *((typed, "dmy", None) for typed in ("", "5", "Nov", "Nov 2026", "31 Nov", "5/11/202", "soon")),
    ],
)
def test_a_typed_date_is_read_in_the_local_order_and_never_ahead(typed, order, day):
    assert read_typed_date(typed, date(2027, 1, 10), order, {}) == (day and date.fromisoformat(day))


@pytest.mark.parametrize("text", ["5/11/2026", "5 Nov"])
def test_a_date_whose_reading_nobody_sees_is_still_never_guessed(text):
    with pytest.raises(Refusal):
        read_date(text)


@pytest.mark.parametrize(
    ("locale", "typed", "reading", "stored"),
    [
        ("en_GB", "5/11/2026", "Thursday 5 November 2026", "2026-11-05"),
        ("en_US", "5/11/2026", "Monday 11 May 2026", "2026-05-11"),
        ("de_DE", "5. März 2026", "Thursday 5 March 2026", "2026-03-05"),
    ],
)
def test_the_editor_says_how_it_reads_a_date_and_saves_that(form, locale, typed, reading, stored):
    QLocale.setDefault(QLocale(locale))
    form.type("Date", typed)
    assert reading in form.reads()
    form.press(ENTER)
    assert form.state.games[0].date == stored


def test_what_is_no_date_is_refused_in_its_place(form):
    form.type("Date", "31 Nov")
    assert "Not a date yet" in form.reads()
    form.press(TAB, ENTER)
    assert "is not a date" in form.reads()
    assert (form.focus, form.find("Date").text()) == ("Date", "31 Nov")


def test_the_calendar_works_by_keyboard(form):
    form.press(TAB, Qt.Key.Key_Down, Qt.Key.Key_Up, ENTER)
    assert form.state.games == ()
    form.press(ENTER)
    assert form.state.games[0].date == (date.today() - timedelta(7)).isoformat()


def test_the_time_of_a_past_action_is_read_the_same_way(user, sample, request):
    request.addfinalizer(lambda: QLocale.setDefault(QLocale.system()))
    QLocale.setDefault(QLocale("en_GB"))
    user.open(sample("nomicnecron"), "Map")
    user.type("Search the actions", "age 72")
    user.click("Correct")
    user.type("When (UTC)", "4/1/2024 at 9:31")
    assert "Thursday 4 January 2024, 9:31" in user.reads()
    user.type("When (UTC)", "1/1/24 at 9:31")
    user.click("Preview")
    user.click("Apply")
    assert "2024-01-01T09:31:00Z" in [event.values.get("at") for event in all_events(user.state)]


@pytest.fixture
def acting(user, new_campaign):
    """The form for an action of Ash's, with the keyboard in its box for the time."""
    campaign = new_campaign("nomicnecron")
    campaign.add("Ash")
    user.open(campaign)
    user.click("Take an action")
    user.click("Go idle")
    user.type("When (UTC)", "")
    yield user
    QLocale.setDefault(QLocale.system())


@pytest.mark.parametrize(
    ("locale", "typed", "reading", "stored"),
    [
        ("en_GB", "4/1/2024 at 9:31", "Thursday 4 January 2024, 9:31", "2024-01-04T09:31:00Z"),
        ("en_US", "4/1/2024 at 9:31", "Monday 1 April 2024, 9:31", "2024-04-01T09:31:00Z"),
        ("en_US", "2024-01-04T09:31+02:00", "Thursday 4 January 2024, 09:31+02:00", "2024-01-04T07:31:00Z"),
    ],
)
def test_a_new_action_says_how_it_reads_its_time_and_saves_that(acting, locale, typed, reading, stored):
    QLocale.setDefault(QLocale(locale))
    acting.press(typed)
    assert reading in acting.reads()
    acting.press(ENTER)
    assert [event.values["at"] for event in all_events(acting.state)] == [stored]


def test_the_calendar_moves_an_action_to_another_day_and_keeps_its_time(acting):
    acting.press("4 Jan 2024, 9:31", Qt.Key.Key_Down, Qt.Key.Key_Right, ENTER)
    assert acting.find("When (UTC)").text() == "5 Jan 2024, 9:31"
    acting.press(ENTER)
    assert [event.values["at"] for event in all_events(acting.state)] == ["2024-01-05T09:31:00Z"]


@pytest.mark.parametrize(
    ("typed", "day"),
    [("7 Jan", "2027-01-07"), ("30/12", "2026-12-30"), ("27 Dec", "2026-12-27"), ("yesterday", "2026-12-28")],
)
def test_a_planned_day_with_no_year_is_the_next_one(typed, day):
    assert read_typed_date(typed, date(2026, 12, 29), "dmy", {}, planned=True).isoformat() == day
