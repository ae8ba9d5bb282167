from pathlib import Path

import pytest

from tests.support.spreadsheets import xlsx


@pytest.fixture(autouse=True)
def campaigns(gravebook):
    gravebook("sample a.gravebook --system necropolis")
    gravebook("new b.gravebook --system necropolis")


def test_two_exports_go_in_together(gravebook):
    assert gravebook("export a.gravebook roster -o roster.csv") == "Wrote roster.csv: 7 rows.\n"
    gravebook("export a.gravebook Games -o games.XLSX")
    said = gravebook("import b.gravebook games.XLSX roster.csv --dry-run")
    assert said.startswith("Dry run, nothing saved: Imported 7 characters and 9 games.")
    assert "Game 7, The Long Pier: 17 Oct 2026 · 3 played · 1 death." in said
    assert gravebook.json("show b.gravebook")["characters"] == []
    gravebook("import b.gravebook games.XLSX roster.csv")
    assert (
        gravebook.json("show b.gravebook")["characters"] == gravebook.json("show a.gravebook")["characters"]
    )
    assert gravebook("import b.gravebook games.XLSX") == "Nothing to change.\n"


def test_a_refusal_names_the_options_that_settle_it(gravebook):
    Path("log.csv").write_text("game,date,character,outcome,mood\n1,01/02/2026,Bo,yes,grim\n")
    said = gravebook.refused("import b.gravebook log.csv")
    assert all(word in said for word in ("--day-first", "--month-first", "--recruit", "“mood” is not used"))
    assert "2 Jan 2026" in gravebook("import b.gravebook log.csv --month-first --recruit")


def test_the_journal_and_the_players_copy(gravebook):
    gravebook("export a.gravebook journal -o a.json")
    gravebook("import b.gravebook a.json")
    gravebook("export a.gravebook players -o p.gravebook")
    rosters = [gravebook.json(f"show {name}.gravebook")["characters"] for name in "abp"]
    assert rosters[0] == rosters[1] == rosters[2]


@pytest.mark.parametrize(
    "line, code, cause",
    [
        ("import b.gravebook none.csv", 1, "There is no file"),
        ("import b.gravebook .", 1, "is a folder"),
        ("import b.gravebook a.gravebook", 1, "is a campaign"),
        ("import b.gravebook x.csv --day-first --month-first", 2, "not both"),
        ("export a.gravebook rooster -o x.csv", 2, "Did you mean “roster”?"),
        ("export a.gravebook roster -o a.gravebook", 1, ".csv or .xlsx"),
        ("export a.gravebook workbook -o x.csv", 1, "holds one table"),
    ],
)
def test_what_is_turned_down(gravebook, line, code, cause):
    ran = gravebook.run(line)
    assert ran.code == code
    assert cause in ran.err


def test_the_command_says_how_each_sheet_was_read_and_options_change_it(gravebook):
    gear, log = [["Name"], ["Oar"]], [["Game", "Date", "Name", "Outcome"], [1, "9 May", "Oar", "y"]]
    Path("club.xlsx").write_bytes(xlsx(Gear=gear, Log=log, Scraps=[["Long ago"]]))
    said = gravebook.refused("import b.gravebook club.xlsx")
    assert "Gear: Read as items: 1 row, with the header in row 1." in said
    assert all(option in said for option in ("--year", "--as", "--sheet"))
    assert "Gear: Read as a roster" in gravebook("import b.gravebook club.xlsx --sheet gear --as roster")
    assert "9 May 2025" in gravebook("import b.gravebook club.xlsx --sheet Log --year 2025")
    assert "Choose from Gear, Log or Scraps" in gravebook.refused("import b.gravebook club.xlsx --sheet X")


def test_options_for_the_encoding_rows_and_unknown_columns(gravebook):
    Path("club.csv").write_bytes("Name,Kills,Fear\nRooks,,\nMałgosia,2,Rats\nZed,1,\n".encode("iso8859-2"))
    options = "--encoding latin2 --row 2=heading --row 4=skip --keep notes --keep kills=tally"
    assert gravebook.run(f"import b.gravebook club.csv {options}").err == ""
    (only,) = gravebook.json("show b.gravebook")["characters"]
    assert (only["name"], only["crew"], only["values"]) == ("Małgosia", "Rooks", {"kills": 2})
    for option, cause in {
        "--encoding runes": "no encoding called “runes”",
        "--row 9=skip": "has no row 9",
        "--keep Fears=notes": "Did you mean “Fear”?",
        "--header 2": "No header says",
        "--by-column --as games": "needs a row called Game",
    }.items():
        assert cause in gravebook.refused(f"import b.gravebook club.csv {option}")
