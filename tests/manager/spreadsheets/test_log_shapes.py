"""Logs of games as clubs lay them out for themselves, and their dates."""

from datetime import date

import pytest

from tests.support.shapes import EMPTY, first_problem, imported
from tests.support.spreadsheets import columns, plan, xlsx


def games(*files, **more):
    """Each game's line-up, with a dagger after the dead."""
    state, _ = imported(*files, **more)
    return [
        " ".join(sorted(state.characters[who].name + "†" * (r["outcome"] == "died") for who, r in results))
        for results in (game.results.items() for game in state.games)
    ]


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


def test_a_table_in_a_write_up_does_not_make_a_log_markdown():
    state, _ = imported('game,name,outcome,notes\n1,Ivo,y,"| Name | Role |\n|---|---|\n| Una | Cook |"\n')
    assert list(columns(state)) == ["Ivo"]
