"""Rosters as clubs lay them out for themselves."""

from pathlib import Path
from struct import pack

import pytest
from openpyxl.styles import Font

from manager.spreadsheets.exporting import roster_markdown
from manager.spreadsheets.importing import additions
from manager.spreadsheets.readings import how_read
from tests.support.shapes import EMPTY, column, first_problem, imported
from tests.support.spreadsheets import columns, lay, ods, ods_cell, plan, xlsx


def with_font(sheet, font, *cells):
    def change(book):
        for cell in cells:
            book[sheet][cell].font = font

    return change


BLOCKS = [["Name", "Role"], ["Rooks"], ["Ivo", "Cook"], ["Una"], ["Moths"], ["Wyn", "Nurse"]]
CREWS = {
    "capitals": "Name,Role\nROOKS,\nIvo,Cook\nUna,\nMOTHS,\nWyn,Nurse\n",
    "ornaments": "Name\n== Rooks ==\nIvo\nUna\n--- Moths ---\nWyn\n",
    "labels": "Name,Role\nCrew: Rooks (2),\nIvo,Cook\nUna,\nMoths:,\nWyn,Nurse\n",
    "outdented": ",Name,Role\nRooks,,\n,Ivo,Cook\n,Una,\nMoths,,\n,Wyn,Nurse\n",
    "after gaps": "Name,Role\nRooks,\nIvo,Cook\nUna,Thief\n,\nMoths,\nWyn,Nurse\n",
    "a header each": "Rooks\nName,Role\nIvo,Cook\nUna,\n\nMoths\nName,Role\nWyn,Nurse\n",
    "with remarks": "Name,Role,Player,Remarks\nROOKS,,,champions\nIvo,Cook,Jo,\nUna,Thief,Jo,\n"
    "MOTHS,,,\nWyn,Nurse,Al,\n",
    "one in capitals": "Name,Role,Player\nRooks,,\nIvo,Cook,Jo\nUna,,\nMOTHS,,\nWyn,Nurse,Al\n",
    "named once": "Gang,Name\nRooks,Ivo\n,Una\nMoths,Wyn\n",
    "bold": xlsx(with_font("A", Font(bold=True), "A2", "A5"), A=BLOCKS),
    "merged": xlsx(lambda book: [book["A"].merge_cells(cells) for cells in ("A2:B2", "A5:B5")], A=BLOCKS),
    "a sheet each": xlsx(Rooks=[["Name"], ["Ivo"], ["Una"]], Moths=[["Name"], ["Wyn"]]),
    "a table each": "## Rooks\n| Name |\n|-|\n| *Ivo* |\n| Una |\n\n**Moths**\n\n| Name |\n|:-|\n| Wyn |",
    "on its side": "Winter league\n,Ivo,Una,Wyn\nGang,Rooks,Rooks,Moths\nRole,Cook,,Nurse\n",
    "headings at the right": "Ivo,Una,Wyn,Name\nRooks,Rooks,Moths,Gang\n",
    "dittos": "Name,Gang\nIvo,Rooks\nUna,〃\nWyn,Moths\n",
    "other words": "Fighter;Spieler;Faction\nIvo;Jo;Rooks\nUna;Jo;Rooks\nWyn;Al;Moths\n",
    "beside the players’ names": "Name,Character,Gang\nJo,Ivo,Rooks\nJo,Una,Rooks\nAl,Wyn,Moths\n",
    "a wiki": "|Name|Gang|\n|-|-|\n|[[Ivo]]|<b>Rooks</b>|\n|![me](u.png) Una|Rooks|\n|[[pc/w\\|Wyn]]|Moths|",
}


@pytest.mark.parametrize("how", CREWS)
def test_crews_are_found_wherever_a_sheet_says_them(how):
    crews, _ = column("crew", CREWS[how])
    assert {name: crew.title() for name, crew in crews.items()} == {
        "Ivo": "Rooks",
        "Una": "Rooks",
        "Wyn": "Moths",
    }


UNCHANGED = {
    "bare names": "Name,Player\nIvo,\nUna,Sam\nThe Kid,\nWyn,Jo\n",
    "all in capitals": "Name,Player\nIvo,\nUna,Sam\nThe Kid,\nWyn,Jo\n".upper(),
    "one in capitals": "Name,Player\nIvo,Jo\nUna,Sam\nTHE KID,\nWyn,Jo\n",
    "ticks under years": "Name,2024,2025\nIvo,y,n\nUna,y,y\nThe Kid,,\nWyn,n,y\n",
    "plain sheets": xlsx(Sheet1=[["Name"], ["Ivo"], ["Una"]], Guests=[["Name"], ["The Kid"], ["Wyn"]]),
    "named like a list": ("players.csv", "Name\nIvo\nUna\nThe Kid\nWyn\n"),
    "named like items": ("weapons.csv", "Name,Weapons\nIvo,Pistol\nUna,\nThe Kid,\nWyn,\n"),
}


@pytest.mark.parametrize("how", UNCHANGED)
def test_people_are_not_taken_for_headings(how):
    crews, _ = column("crew", UNCHANGED[how])
    assert {name.title(): crew for name, crew in crews.items()} == dict.fromkeys(
        ["Ivo", "Una", "The Kid", "Wyn"], ""
    )


DEATHS = {
    "in brackets": "Name,Status (KIA?)\nIvo,no\nUna,yes\n",
    "in wide brackets": "Name,Status （dead?）\nIvo,no\nUna,yes\n",
    "a column": "Name,Deceased\nIvo,\nUna,x\n",
    "ticks and crosses": "Name,Dead?\nIvo,✗\nUna,✔️\n",
    "alive": "Name,Alive?\nIvo,✅\nUna,❌\n",
    "when": "Name,Died\nIvo,-\nUna,Game 4\n",
    "a word": "Name,Status\nIvo,OK\nUna,R.I.P.\n",
    "with remarks": "Name,Status\nIvo,Alive (just)\nUna,Killed by rats\n",
    "a cause": "Name,Cause of death\nIvo,\nUna,Rats\n",
    "still alive": "Name,Still alive?\nIvo,yes\nUna,no\n",
    "followers": xlsx(Party=[["Name"], ["Ivo"]], **{"Slain hirelings": [["Name"], ["Una"]]}),
    "a dagger": "Name\nIvo\nUna †\n",
    "a heading": "Name,Role\nIvo,Cook\nThe Fallen,\nUna,Thief\n",
    "a sheet": xlsx(Roster=[["Name"], ["Ivo"]], Cemetery=[["Name"], ["Una"]]),
}


@pytest.mark.parametrize("how", DEATHS)
def test_a_death_is_found_wherever_a_sheet_says_it(how):
    assert column("status", DEATHS[how])[0] == {"Ivo": "active", "Una": "dead"}


def test_a_graveyard_at_the_end_is_no_crews_own():
    roster = "Name,Role\nROOKS,\nIvo,Cook\nGRAVEYARD,\nUna,Thief\n"
    assert column("crew", roster)[0] == {"Ivo": "Rooks".upper(), "Una": ""}
    twice = roster + "MOTHS,\nWyn,Nurse\nGRAVEYARD,\nZed,Clerk\n"
    assert list(column("crew", twice)[0].values()) == ["ROOKS", "ROOKS", "MOTHS", "MOTHS"]
    named_once = "Crew,Name\nRooks,Ivo\n,Zed\nMoths,Wyn\nIn memoriam,\n,Una\n"
    assert list(column("crew", named_once)[0].values()) == ["Rooks", "Rooks", "Moths", ""]


@pytest.mark.parametrize(
    "roster, doubt",
    [
        ("Name,Status\nIvo,Y\n", "yes is read as active"),
        ("Name,Wounds (house rule)\nIvo,1\n", "read as Wounds, whatever its brackets say"),
        ("Name,Player,Role\nIvo,,\nUna,Jo,Cook\n", "Row 2 (“Ivo”) has only a name"),
        ("Name,Status,Dead?\nIvo,retired,Y\n", "gives Ivo another status"),
        ("Name,Player,Role\nROOKS,Jo,\nIvo,Jo,Cook\nUna,Jo,Thief\n", "(“ROOKS”) may be a heading or a total"),
        ("Name,Games,Remarks\nIvo,1,best total\nTotal.,1E+00,checked\n", "Row 3 (“Total.”) is a total"),
        ("Name,Crew\nIvo,Rooks\nUna,Rooks.\n", "“Rooks” and “Rooks.” are taken to be different"),
        ("Game,Name,Outcome\n1,Zoë,y\n2,Zoe,y\n", "“Zoë” and “Zoe” are taken to be different"),
        ("Name,Role\nROOKS,\nIvo,Cook\n", "Row 2 (“ROOKS”) is taken to be a heading"),
        ("Fee,5\nPrize,20\nName,Role\nIvo,Cook\n", "The header is taken to be row 3"),
        ("Name,Price\nOar,2\n", "“Name” is taken to be items"),
        ("Name,Reach,Effect\nHex,6,Stuns\n", "“Name” is taken to be characters"),
        (xlsx(Jo=[["Name"], ["Ivo"]], Al=[["Name"], ["Una"]]), "taken to be its crew: “Jo” and “Al”"),
        ("# The Fallen\n|Name|\n|-|\n|Ivo|\n", "“The Fallen” is not taken to mean that everybody is dead"),
        (("retired.csv", "Name\nIvo\n"), "is not taken to mean that everybody is retired"),
        ("Name,Character\nJo,Ivo\n", "“Name” is read as the player’s name"),
        ("Name,Player\nTBD,Jo\n", "Row 2 (“TBD”) may name nobody"),
        ("Name,Player\nIvo,Jo\nUna,ditto\n", "ditto mark is read as the cell above"),
        ("Name,Status\nIvo,Dead (game 3)\n", "Only the status is read from “Dead (game 3)”"),
        ("Name,Games\nRooks (Jo),\nIvo,1\nMoths (Al),\nWyn,2\n", "and 4 (“Moths (Al)”) have only a name"),
    ],
)
def test_a_doubt_is_said(roster, doubt):
    assert doubt in imported(roster)[1]


def test_totals_and_notes_are_left_out_and_named():
    roster = (
        "Name,Crew,Games\nIvo,Rooks,2\nTotal Eclipse,Rooks,1\nTotal Rooks,,3\nWyn,Moths,4\n"
        "Sub-total:,Moths,4\n"
        "* joined late,,\nGRAND TOTAL,,7\nAsk Jo,,\n"
    )
    found, warnings = column("games-survived", roster)
    assert found == {"Ivo": 2, "Total Eclipse": 1, "Wyn": 4}
    assert "Rows 4 (“Total Rooks”), 6 (“Sub-total:”) and 8 (“GRAND TOTAL”) are totals" in warnings
    assert "Rows 7 (“* joined late”) and 9 (“Ask Jo”) look like notes" in warnings


@pytest.mark.parametrize(
    "rest, said",
    [
        (",,\nLoot,,\nOar,,2\n", "Rows 5 (“Loot”) and 6 (“Oar”) look like another table"),
        (",,\nThing,Worth,\nOar,2,\n", "look like another table"),
        (",,\nKey:,,\nS,survived,\n", "look like another table"),
        ("Gesamt,,3\n", "(“Gesamt”) is a total"),
        ("All,,3\n", "(“All”) is a total"),
        ("2 characters,,\n", "(“2 characters”) is a total"),
        ("(vacant),,\n-,-,0\n", "name nobody, and are left out"),
    ],
)
def test_what_is_nobody_does_not_join(rest, said):
    found, warnings = column("player", f"Name,Player,Games\nIvo,Jo,1\nUna,Al,2\n{rest}")
    assert found == {"Ivo": "Jo", "Una": "Al"}
    assert said in warnings


def test_what_is_plain_gets_no_warning():
    roster = "Name,Player,Crew\nIvo,Jo,n/a\n,,\nUna,-,none\nWyn,Al,Moths\n"
    assert column("crew", roster) == ({"Ivo": "", "Una": "", "Wyn": "Moths"}, "")
    assert column("role", "First name,Surname\nIvo,Marsh\nUna,\n") == ({"Ivo Marsh": "", "Una": ""}, "")
    assert imported(("loot.csv", "Name,Price\nOar,2\n"))[1] == ""


def test_a_refusal_says_what_the_sheet_lacks():
    assert "Tables stand side by side" in first_problem("Name,Role,,Name,Role\nIvo,Cook,,Una,Thief\n")
    assert "Who is “everyone”?" in first_problem("Game,Survivors,Dead\n1,everyone,\n")
    assert "needs a column called Character" in first_problem("Game,Result,Goals\n1,W,1\n2,L,0\n")


def test_a_new_item_is_told_once():
    effect = plan(EMPTY, "Item,Price\nOar,2\n").effect
    assert [told.sentence for told in (*effect.told, *additions(effect))] == ["Oar joins the armoury."]


def test_several_rows_or_columns_add_to_one_list():
    rows = [
        ["Name", "Games", "Skills"],
        ["Ivo", 9, "Hardened"],
        [None, None, "Hardened"],
        [None, None, "Sneak"],
    ]
    merged = xlsx(lambda book: [book["A"].merge_cells(cells) for cells in ("A2:A4", "B2:B4")], A=rows)
    expected = {"Ivo": {"hardened": 2, "sneak": 1}}
    assert column("skills", merged) == (expected, "")
    assert column("skills", "Name,Games,Skill 1,Skill 2\nIvo,9,Hardened x2,Sneak\n") == (expected, "")
    found, warnings = column("skills", "Name,Games,Skills\nIvo,9,Hardened x2\n,,Sneak\n")
    assert (found, "read as more of the one before" in warnings) == (expected, True)
    rows[2][1] = 3
    clash = xlsx(lambda book: book["A"].merge_cells("A2:A4"), A=rows)
    assert first_problem(clash) == "Row 3, column Games: This goes with row 2, which has “9”."


def test_struck_out_and_hidden_rows_are_named():
    def change(book):
        with_font("A", Font(strike=True), "A3", "A4", "C2")(book)
        book["A"].row_dimensions[5].hidden = True
        book["A"].column_dimensions["B"].hidden = True

    rows = [
        ["Name", "Status", "Gear"],
        ["Ivo", "", "Rope"],
        ["Una", "active"],
        ["Wyn", "dead"],
        ["Zed", "active"],
    ]
    found, warnings = column("status", xlsx(change, A=rows))
    assert found == {"Ivo": "active", "Wyn": "dead", "Zed": "active"}
    for said in (
        "(“Una”) is struck out, and is left",
        "(“Wyn”) is struck out, and is read",
        "(“Zed”) is hidden",
    ):
        assert said in warnings
    assert "“Rope” in row 2" in warnings
    assert "hidden under “Status”" in warnings


def test_ods_xls_and_markdown_show_struck_and_hidden_rows_too():
    style = '<style:style style:name="ce1"><style:text-properties style:text-line-through-style="solid"/>'
    style += "</style:style>"
    struck = ods_cell("Una").replace(" ", ' table:style-name="ce1" ', 1)
    hidden = f'<table:table-row table:visibility="collapse">{ods_cell("Zed")}</table:table-row>'
    found, warnings = column("role", ods([["Name"], ["Ivo"], [struck]], hidden, style))
    assert (list(found), "(“Zed”) is hidden" in warnings) == (["Ivo", "Zed"], True)
    assert list(column("role", "| Name |\n|---|\n| Ivo |\n| ~~Una~~ |\n")[0]) == ["Ivo"]
    data = bytearray(Path(__file__).with_name("roster.xls").read_bytes())
    data[data.index(pack("<3H", 0x0208, 16, 2)) + 16] |= 0x20
    assert "Row 3 (“Bo”) is hidden" in imported(bytes(data))[1]


def test_each_sheet_of_a_workbook_is_read_as_what_it_is():
    book = xlsx(
        Survivors=[["Name", "Player"], ["Ivo", "Jo"]],
        Loot=[["Name", "Notes"], ["Crowbar", "Opens doors"]],
        Members=[["Name", "Phone"], ["Jo", "555"]],
        Haunts=[["Name", "Notes"], ["The Pier", "Wet"]],
        Teams=[["Name", "Player"], ["Rooks", "Jo"]],
        Extra=[["Name", "Size", "CR"], ["Mire Hag", "Large", 3]],
        Foes=[["Name", "Lethal dice"], ["Drowned Man", 2]],
    )
    assert [table.kind for table in lay(EMPTY, book)] == ["roster", "items", "", "", "crews", "", "monsters"]
    assert list(column("role", book)[0]) == ["Ivo"]
    assert "another game’s monsters" in how_read(lay(EMPTY, book)[5], EMPTY)


def test_a_list_of_monsters_is_not_recruited_and_a_stray_word_is_no_header():
    assert "another game’s monsters" in first_problem("Name,Hit Points,Armor Class\nMire Hag,30,14\n")
    assert "No header says" in first_problem("Captain,60\nMate,30\ncutlass,5,survivor\npike,8,any\n")


def test_gravebooks_own_markdown_imports():
    state, _ = imported(
        xlsx(A=[["Name", "Games", "Status"], ["*Ivo* | <b> @home \\", 3], ["Una_1", 0, "dead"]])
    )
    assert columns(imported(roster_markdown(state))[0]) == columns(state)
