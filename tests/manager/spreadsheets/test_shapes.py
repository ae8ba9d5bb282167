"""Tables as clubs lay them out for themselves."""

from datetime import date
from pathlib import Path
from struct import pack

import pytest
from openpyxl.styles import Font

from manager.basics.names import did_you_mean
from manager.fields.field import Option
from manager.games import find_system
from manager.replay.replay import replay
from manager.spreadsheets.exporting import roster_markdown
from manager.spreadsheets.importing import additions
from manager.spreadsheets.readings import how_read
from tests.support.spreadsheets import columns, lay, ods, ods_cell, plan, xlsx

EMPTY = replay(find_system("necropolis"), ())


def imported(*files, state=EMPTY, **answers):
    planned = plan(state, *files, recruit=True, **answers)
    planned.change()
    return planned.effect.after, " ".join(planned.effect.change.warnings)


def column(key, *files, **more):
    state, warnings = imported(*files, **more)
    return {name: row[key] for name, row in columns(state).items()}, warnings


def games(*files, **more):
    """Each game's line-up, with a dagger after the dead."""
    state, _ = imported(*files, **more)
    return [
        " ".join(sorted(state.characters[who].name + "†" * (r["outcome"] == "died") for who, r in results))
        for results in (game.results.items() for game in state.games)
    ]


def first_problem(*files):
    return str(plan(EMPTY, *files, recruit=True).problems[0])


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


LOGS = {
    "a column for each game": "Name,Week 1,Week 2\nIvo,✓,✓\nUna,✓,†\nWyn,✗,✓\n",
    "a column for each date": xlsx(
        A=[["Name", date(2026, 5, 9), date(2026, 5, 2)], ["Ivo", 1, 1], ["Una", "RIP", 1], ["Wyn", 1]]
    ),
    "a column for each title": "Name,The Pier,Low Tide\nIvo,x,x\nUna,x,dead\nWyn,-,x\n",
    "a column for each character": "Session,Ivo,Una,Wyn\n1,Y,Y,\n2,Y,N,Y\n",
    "lists": 'Game,Who,Outcome\n1,"Ivo, Una",lived\n2,Ivo & Wyn,lived\n2,Una,fell\n',
    "lists with and": "Game,Who,Outcome\n1,Ivo and Una,lived\n2,Ivo / Wyn,lived\n2,Una,fell\n",
    "dittos": "Game,Name,Outcome\n1,Ivo,y\n^,Una,^\n2,Ivo,y\n^,Wyn,^\n^,Una,n\n",
    "a row of counts": "Name,Wk 1,Wk 2\nIvo,✓,✓\nUna,✓,†\nWyn,,✓\nPlayed,2,3\n",
    "lists with marks": 'Game,Characters,Outcome\n1,Ivo; Una,ok\n2,"Ivo, Una (dead), and Wyn",ok\n',
    "survivors and dead": 'Scenario,Survivors,Casualties\nPier,Ivo and Una,none\nTide,"Ivo, Wyn",Una\n',
    "survived and died": 'Game,Survived,Died\n1,"Ivo, Una",\n2,"Ivo, Wyn.",Una.\n',
    "who played and who died": 'Game,Characters,Dead\n1,"Ivo, Una",-\n2,"Ivo, Una, Wyn",Una\n',
    "dead or not": "Game,Name,Outcome (died?)\n1,Ivo,N\n1,Una,\n2,Ivo,N\n2,Una,Y\n2,Wyn,N\n",
    "ticks": "Game,Name,Outcome\n1,Ivo,✓\n1,Una,✓\n1,Wyn,absent\n2,Ivo,✓\n2,Una,✘\n2,Wyn,✓\n",
    "headings": "Name,Result\nGame 1: The Pier,\nIvo,y\nUna,y\nGame 2,\nIvo,y\nUna,n\nWyn,y\n",
    "only dates": "Date,Name,Outcome\n2026-05-09,Ivo,y\n,Una,n\n,Wyn,y\n2026-05-02,Ivo,y\n,Una,y\n",
    "on its side": "Game,1,1,2,2,2\nCharacter,Ivo,Una,Ivo,Una,Wyn\nOutcome,y,y,y,n,y\n",
    "a sheet for each crew": xlsx(
        Moths=[["Game", "Name", "Result"], [2, "Wyn", "y"]],
        Rooks=[
            ["Game", "Name", "Result"],
            [1, "Ivo", "y"],
            [1, "Una", "y"],
            [2, "Ivo", "y"],
            [2, "Una", "n"],
        ],
    ),
    "a sheet for each game": xlsx(
        **{
            "Game 1": [["Name", "Result"], ["Ivo", "y"], ["Una", "y"]],
            "Game 2": [["Name", "Result"], ["Ivo", "y"], ["Una", "n"], ["Wyn", "y"]],
        }
    ),
}


@pytest.mark.parametrize("how", LOGS)
def test_a_log_gives_the_same_games_however_it_is_laid_out(how):
    assert games(LOGS[how]) == ["Ivo Una", "Ivo Una† Wyn"]
    state, _ = imported(LOGS[how])
    assert not plan(state, LOGS[how]).change()


def test_two_seasons_keep_their_own_games():
    log = [["Game", "Name", "Result"], [1, "Ivo", "y"]]
    assert games(xlsx(Thaw=log, Frost=[log[0], [1, "Ivo", "n"]])) == ["Ivo", "Ivo†"]
    book = xlsx(Season1=log, Season2=[log[0], [1, "Una", "y"]])
    assert games(book) == ["Ivo", "Una"]
    assert "Several sheets have game 1" in imported(book)[1]


def test_a_name_with_a_comma_stays_whole():
    log = 'Game,Character,Outcome\n1,"Marsh, Ivo",y\n'
    assert "One name is read from “Marsh, Ivo”" in imported(log)[1]
    roster = 'Name\n"Marsh, Ivo, Jr"\nSalt and Pepper\n'
    log = 'Game,Characters,Outcome\n1,"Marsh, Ivo, Jr",y\n2,"Salt and Pepper, Una",y\n'
    assert games(roster, log) == ["Marsh, Ivo, Jr", "Salt and Pepper Una"]


def test_scores_and_counts_of_kills_are_not_outcomes():
    assert games("Name,Game 1,Game 2\nIvo,4,0\nUna,1,7\n") == []
    assert games("Game,Name,Outcome,Deaths\n1,Ivo,y,1\n") == ["Ivo"]
    assert first_problem("Name,G1,G2\nIvo,y,y\nUna,y,wet\n").startswith("Row 3, column G2: “wet” is not")


def days(*cells, heading="Date", **answers):
    log = f"Game;{heading};Name;Outcome\n" + "".join(f"{n};{c};Ivo;y\n" for n, c in enumerate(cells, 1))
    return [game.date for game in imported(log, **answers)[0].games]


def test_a_date_with_no_year_asks_once_and_runs_into_the_next():
    log = "Game,Date,Name,Outcome\n1,Nov 7-8,Ivo,y\n2,9 Jan,Ivo,y\n"
    assert [str(problem) for problem in plan(EMPTY, log, recruit=True).problems] == [
        "Row 2, column Date: “Nov 7-8” has no year. Say which year the first game was in."
    ]
    assert "From 9 Jan on, the dates are taken to be in 2026" in imported(log, year=2025)[1]
    assert days("Nov 7-8", "Sat 20th Dec", "9 Jan", year=2025) == ["2025-11-07", "2025-12-20", "2026-01-09"]
    assert days("3/4", "25/4", year=2025) == ["2025-04-03", "2025-04-25"]
    assert games("Name,5 Dec,9 Jan\nIvo,y,KIA\n", year=2025) == ["Ivo", "Ivo†"]


def test_weekends_and_a_heading_that_gives_the_order():
    assert days("7–8 Feb 2026", "28 Feb - 1 Mar 2026", "12-Mar-26") == [
        "2026-02-07",
        "2026-02-28",
        "2026-03-12",
    ]
    assert days("03/04/2026", heading="Date (mm/dd/yyyy)") == ["2026-03-04"]


@pytest.mark.parametrize(
    "cell, names",
    [
        ("Rifle, Boat Hook", ["Rifle", "Boat Hook"]),
        ("Pistol and Boat Hook", ["Pistol", "Boat Hook"]),
        ("2x Rifle; Pistol (2)", ["Rifle", "Rifle", "Pistol", "Pistol"]),
        ("2 pistols", ["Pistol", "Pistol"]),
        ("Flare x2: 1 Lethal, 8in", ["Flare", "Flare"]),
        ("Flare (1 Lethal, 8in), Oar", ["Flare", "Oar"]),
        ("Flare 1 Lethal, 8in", ["Flare"]),
        ("Sword, rusty", ["Sword, rusty"]),
        ("Hammer and Tongs", ["Hammer and Tongs"]),
        ("N/A", []),
    ],
)
def test_weapons_are_listed_as_people_list_them(cell, names):
    weapons = column("weapons", f"Name\tWeapons\nIvo\t{cell}\n")[0]["Ivo"]
    assert [weapon["name"] for weapon in weapons] == names


@pytest.mark.parametrize("name", ["None", "2 Pistols", "Pistol and Oar", "Oar x2", "Oar, Long"])
def test_a_weapon_with_such_a_name_is_written_so_that_it_stays_whole(name):
    cell = EMPTY.weapons_field.format(EMPTY.weapons_field.parse([{"name": name}]))
    book = xlsx(A=[["Name", "Weapons"], ["Ivo", cell]])
    assert [weapon["name"] for weapon in column("weapons", book)[0]["Ivo"]] == [name]


def test_what_a_heading_says_counts():
    wdf, fallout = (replay(find_system(key), ()) for key in ("wdf", "fallout"))
    roster = "Name (player),Hero,Class,A,I,H,A,D,XP (needed),XP (total)\nJo,Ivo,Chosen,5,3,6,1,2,75,25\n"
    ivo = columns(imported(roster, state=wdf)[0])["Ivo"]
    assert [ivo[key] for key in ("player", "attack", "armour", "defence", "xp")] == ["Jo", 5, 1, 2, 25]
    roster = 'Name,S,P,E,C,I,A,L,Other skills,Weapons\nIvo,4,9,6,3,7,8,2,"Barter 40, Speech 30",Knife x2\n'
    ivo = columns(imported(roster, state=fallout)[0])["Ivo"]
    assert (ivo["strength"], ivo["luck"], len(ivo["weapons"])) == (4, 2, 2)
    assert column("luck", "Name,L,A,I,C,E,P,S\nIvo,2,8,7,3,6,9,4\n", state=fallout)[0] == {"Ivo": 2}
    assert [(skill["name"], skill["rating"]) for skill in ivo["skills"]] == [("Barter", 40), ("Speech", 30)]


def test_unused_columns_get_one_warning_and_no_far_fetched_hint():
    headings = ["Kills", *(f"Thing {letter}" for letter in "ABCDEFGHIJK")]
    warnings = plan(EMPTY, f"Character,{','.join(headings)}\nIvo{',2' * 12}\n").effect.change.warnings
    assert len(warnings) == 1
    assert "and 6 more are not used. Each can be kept" in warnings[0]


def test_gravebooks_own_markdown_imports():
    state, _ = imported(
        xlsx(A=[["Name", "Games", "Status"], ["*Ivo* | <b> @home \\", 3], ["Una_1", 0, "dead"]])
    )
    assert columns(imported(roster_markdown(state))[0]) == columns(state)


def test_a_table_in_a_write_up_does_not_make_a_log_markdown():
    state, _ = imported('game,name,outcome,notes\n1,Ivo,y,"| Name | Role |\n|---|---|\n| Una | Cook |"\n')
    assert list(columns(state)) == ["Ivo"]


def test_a_number_is_not_offered_a_monster_whose_id_has_that_digit():
    ghoul = Option("9f3-3a", "Ghoul")
    named = [(ghoul.label, ghoul), (ghoul.key, ghoul)]
    assert (did_you_mean("3", named), did_you_mean("gho", named)) == ("", " Did you mean “Ghoul”?")
