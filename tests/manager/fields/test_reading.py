"""What users type, read as they meant it."""

from datetime import date

import pytest

from manager.basics.dates import AmbiguousDate, read_date
from manager.basics.errors import Refusal
from manager.basics.names import find, successor
from manager.basics.numbers import read_whole
from manager.fields.compound import Counts, Numbers, ThingCounts
from manager.fields.field import Option
from manager.fields.simple import Text, Whole
from manager.files.writing import file_name

SKILLS = Counts(
    "skills", "Skills", options=(Option("h", "Hardened"), Option("f", "First Aid"), Option("r", "Run, Hide"))
)
COHORT = Numbers(
    "cohort", "Cohort", parts=tuple(Whole(w, w) for w in ("Skeletons", "Zombies", "Ghouls")), letters="SZG"
)


@pytest.mark.parametrize(
    "text",
    ["1500", "1,500", "1.500", "1 500", "1\xa0500", "1500.0", " +1500 ", "1,500.00", "1.50E+03", 1500.0],
)
def test_whole_numbers(text):
    assert read_whole(text) == 1500


@pytest.mark.parametrize("text", ["1.5", "1,50", "three", "", "-", "1.5E+00", 1.125, True, "9" * 5000])
def test_what_is_no_whole_number(text):
    with pytest.raises(Refusal, match="not a whole number"):
        read_whole(text)


@pytest.mark.parametrize(
    "text",
    [
        "2026-11-14",
        "14 Nov 2026",
        "November 14th, 2026",
        "14/11/26",
        "11/14/2026",
        "Sat 14.11.2026",
        "20261114",
        "2026-11-14T23:00:00Z",
        "14-Nov-26",
    ],
)
def test_dates(text):
    assert read_date(text) == date(2026, 11, 14)


def test_a_date_that_reads_two_ways_is_never_guessed():
    with pytest.raises(AmbiguousDate, match="1 Feb 2026 or 2 Jan 2026"):
        read_date("01/02/2026")
    assert read_date("01/02/2026", day_first=False) == date(2026, 1, 2)


@pytest.mark.parametrize(
    "text",
    [
        "Hardened x2; First Aid",
        "Hardened 2; First Aid",
        "hardened ×2, first-aid",
        "2x Hardened;FIRST AID;",
        "Hardened, First Aid, Hardened",
    ],
)
def test_counts(text):
    assert SKILLS.parse(text) == {"h": 2, "f": 1}


def test_a_name_with_a_comma_survives_a_list():
    assert SKILLS.parse(SKILLS.format({"r": 2, "h": 1})) == {"r": 2, "h": 1}


@pytest.mark.parametrize("text", ["2S, 1Z, 0G", "1z 2s", "2 skeletons, 1 zombie", "2/1/0"])
def test_cohorts(text):
    assert COHORT.parse(text) == [2, 1, 0]


def test_a_near_miss_gets_a_suggestion():
    with pytest.raises(Refusal, match="Did you mean “Hardened”"):
        find("hardend", [("Hardened", 1), ("Jink", 2)], "skill")


def test_text_is_cleaned_and_limited():
    assert Text("name", "Name").parse(" Zoe\u0308\xa0 \x00B ") == "Zoë B"
    with pytest.raises(Refusal, match="limit of 200"):
        Text("name", "Name").parse("x" * 201)


def test_successors():
    assert successor("Ash II", ["ash", "ASH II"]) == "Ash III"


@pytest.mark.parametrize(
    ("text", "name"), [("../a/b:c", "a b c.pdf"), ("CON", "CON_.pdf"), ("...", "Untitled.pdf")]
)
def test_users_text_makes_a_safe_file_name(text, name):
    assert file_name(text, ".pdf") == name


THINGS = ThingCounts("things", "Things", whole_names=("7 Up",))


@pytest.mark.parametrize(
    ("text", "counts"),
    [
        ("20 Scrap, rope", {"Scrap": 20, "rope": 1}),
        ("1,500 Caps; 2 flares, 2,000 Nails", {"Caps": 1500, "flares": 2, "Nails": 2000}),
        ("2 Petrol; Petrol x3; 2 x Petrol", {"Petrol": 7}),
        (
            "50 ft rope; 10 mm ammo x12; 2 12 gauge shells",
            {"50 ft rope": 1, "10 mm ammo": 12, "12 gauge shells": 2},
        ),
        ("7 up; 7 Up x2; 3 7 Up", {"7 up": 6}),
        ('"3 Wishes"; 2 "Nuts, bolts"', {"3 Wishes": 1, "Nuts, bolts": 2}),
        ("1984; 007 badge", {"1984": 1, "007 badge": 1}),
    ],
)
def test_a_count_of_things_may_come_first(text, counts):
    assert THINGS.parse(text) == counts
    elsewhere = ThingCounts("things", "Things")
    assert elsewhere.parse(elsewhere.format(counts)) == counts
