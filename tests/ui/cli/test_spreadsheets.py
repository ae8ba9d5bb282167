from pathlib import Path

import pytest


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
