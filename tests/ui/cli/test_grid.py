import io
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

from tests.support.pdfs import Document
from tests.support.photos import is_straight, slanted_photo


def test_json_gives_the_layout_and_the_legal_points(gravebook):
    report = gravebook.json("grid --table 48x48 --opponent 1 --stalker 8")
    assert (report["columns"], report["rows"], report["spacing"]) == (4, 4, [12, 12])
    assert report["legal"] == [8, 11, 12, 14, 15, 16]
    assert gravebook.json("grid --table 120x90cm")["spacing"] == pytest.approx([30 / 2.54] * 2)
    assert gravebook.json("grid --table 72x48 --opponent 1 --rule stalk-steps=diagonal")["legal"][:3] == [
        5,
        6,
        11,
    ]


def test_points_are_numbered_as_given_in_the_tables_units_and_linked(gravebook):
    options = "grid --table 4x4ft --point 2,2 --ring 4,1 --point 2,0 --link 6-3 --unlink 1-4"
    report = gravebook.json(options)
    assert (report["columns"], report["rows"], report["spacing"]) == (None, None, None)
    assert report["points"] == [[24, 24], [24, 12], [36, 24], [24, 36], [12, 24], [24, 0]]
    assert report["links"] == [[1, 2], [1, 3], [1, 5], [2, 6], [3, 6]]
    ran = gravebook.run(options)
    assert '36" from the left, 24" from the far edge; leads to 1, 6' in ran.out
    assert "Point 4 is cut off" in ran.err
    even = gravebook.json("grid --table 24x24 --rule stalk-steps=diagonal --unlink 2-3")
    assert (even["points"][1], even["links"]) == ([18, 6], [[1, 2], [1, 3], [1, 4], [2, 4], [3, 4]])


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ("--table 0x48", "outside the limits"),
        ("--table 6x4", "6x4ft"),
        ("--table 241x48", "12 to 240 inches"),
        ("--table big", "not a table size"),
        ("--table nanxinf", "not a table size"),
        ("--table 48x48 --columns 21 --rows 20", "limit of 400"),
        ("--table 48x48 --rows 0", "at least one"),
        ("--table 48x48 --opponent 17", "off the grid"),
        ("--table 48x48 --stalker 0", "off the grid"),
        ("--table 48x48 --nest 0", "off the grid"),
        ("--table 48x48 --opponent 1 --stalker 2 --stalker 2", "one to a point"),
        ("--table 48x48 --opponent 1 --stalker 2", "--overrule"),
        ("--table 48x48 --opponent 1 --deploy 7", "Only 6 points"),
        ("--table 48x48 --deploy 99999999999", "outside the limits"),
        ("--table 48x48 --point 1,1 --point 49,1", "Point 2 is off the table"),
        ("--table 48x48 --ring 4,10 --point 24,14", "Point 5 is on top of point 1"),
        ("--table 48x48 --ring 400,20 --point 1,1", "Point 401 is past the limit of 400"),
        ("--table 48x48 --point nan,1", "not a distance"),
        ("--table 48x48 --ring 24", "like 24,18"),
        ("--table 48x48 --ring 4,10 --rows 2", "replace the even grid"),
        ("--table 48x48 --link 3-3", "linked to itself"),
        ("--table 48x48 --unlink 1-17", "Point 17 is off the grid"),
        ("--table 48x48 --label Jetty", "3=Jetty"),
        ("--table 48x48 --photo none.png", "no picture"),
    ],
)
def test_bad_input_is_refused_and_writes_nothing(gravebook, options, reason):
    assert reason in gravebook.refused(f"grid {options} -o kit.pdf")
    assert not Path("kit.pdf").exists()


def test_an_overruled_stalker_is_placed_with_a_warning(gravebook):
    ran = gravebook.run("grid --table 36x24 --opponent 1 --stalker 2=maggots --overrule")
    assert "A: 2 Swamp Maggots on point 2" in ran.out
    assert "No point is legal" in ran.err
    assert "Stalker A is too near" in ran.err


def test_players_are_told_no_secret(gravebook):
    for form in ("", "--json"):
        plain = gravebook(f"grid --table 72x48 --opponent 1 --players {form}")
        assert gravebook(f"grid --table 72x48 --opponent 1 --deploy 2 --nest 6 --players {form}") == plain


def test_a_saved_plan_prints_by_name(gravebook):
    gravebook("sample dead.gravebook --system necropolis")
    gravebook("print dead.gravebook grid --plan the-drowned-chapel -o gm.pdf")
    gravebook("print dead.gravebook grid --players -o players.pdf")
    assert Document(Path("gm.pdf")).says("2 Swamp Maggots")
    assert not Document(Path("players.pdf")).says("Maggot")
    assert "Did you mean" in gravebook.refused("print dead.gravebook grid --plan chapel -o x.pdf")


def test_the_grid_needs_neither_sql_nor_qt(tmp_path):
    script = (
        "import sys; from ui.cli.app import run;"
        "assert run(['grid', '--table', '72x48', '-o', sys.argv[1]]) == 0;"
        "assert not {'sqlalchemy', 'sqlite3', 'PySide6'} & set(sys.modules)"
    )
    subprocess.run(
        [sys.executable, "-c", script, tmp_path / "kit.pdf"], check=True, cwd=Path(__file__).parents[3]
    )


def test_four_corners_straighten_the_photo_under_the_grid(gravebook, tmp_path):
    photo = slanted_photo(tmp_path).name
    line = f"grid --table 36x24 --photo {photo} -o kit.pdf --corner 30,20 --corner 70%,20%"
    gravebook(f"{line} --corner 90,80 --corner 10,80")
    printed = Document(Path("kit.pdf")).pages[0].raw.images[0]["stream"].get_data()
    assert is_straight(Image.open(io.BytesIO(printed)))
    assert "four corners, not 2" in gravebook.refused(line)
    assert "near right corner is out of place" in gravebook.refused(f"{line} --corner 10,80 --corner 90,80")
    assert "needs --photo" in gravebook.refused("grid --table 36x24 --corner 1,1")
