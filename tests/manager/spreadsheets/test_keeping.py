"""Columns that Gravebook does not know, kept as tallies, values, things and notes."""

from dataclasses import replace

from manager.spreadsheets.importing import Answers, plan_import
from manager.spreadsheets.shapes.table import Use
from tests.support.spreadsheets import bring, columns, lay


def keep(campaign, text, **uses):
    def change(state):
        (table,) = lay(state, text)
        kept = {
            place: uses[table.heading(place)] for place in table.used_places if table.heading(place) in uses
        }
        return plan_import(
            state, [replace(table, columns=table.columns | kept)], Answers(recruit=True)
        ).change()

    return campaign.apply(change).change


ROSTER = "Name,Kills,Grit,Petrol,Fear\nIvo,4,2,3,Water\nUna,,-1,0,\n"
USES = {"Kills": Use.TALLY, "Grit": Use.VALUE, "Petrol": Use.ITEM, "Fear": Use.NOTES}


def kept(campaign, name):
    row = columns(campaign.state)[name]
    return row["tallies"], row["grit"], row["carries"], row["notes"]


def test_a_rosters_columns_are_kept_in_one_undo(new_campaign):
    campaign = new_campaign()
    change = keep(campaign, ROSTER, **USES)
    assert (change.label, change.warnings) == ("Imported 2 characters and 2 new columns", ())
    assert kept(campaign, "Ivo") == ({"kills": 4}, 2, {"Petrol": 3}, "Fear: Water")
    assert kept(campaign, "Una") == ({}, -1, {}, "")
    assert not keep(campaign, ROSTER, **USES)
    campaign.undo()
    assert (campaign.state.book.rulebook, dict(campaign.state.characters)) == (None, {})


def test_what_is_kept_leaves_the_rest_of_the_notes_things_and_tallies(new_campaign):
    campaign = new_campaign()
    keep(
        campaign,
        "Name,Notes,Carries,Fear,Saves\nIvo,Limps,Rope; petrol,Rats,1\n",
        Fear=Use.NOTES,
        Saves=Use.TALLY,
    )
    keep(campaign, ROSTER, **USES)
    assert kept(campaign, "Ivo") == (
        {"saves": 1, "kills": 4},
        2,
        {"Rope": 1, "petrol": 3},
        "Limps\nFear: Water",
    )
    bring(campaign, "Name,Kills,Grit\nIvo,6,5\n")
    assert kept(campaign, "Ivo")[:2] == ({"saves": 1, "kills": 6}, 5)


def test_a_logs_columns_are_kept(new_campaign):
    campaign = new_campaign()
    log = "Game,Name,Outcome,Kills,MVP,Petrol,Mood\n1,Ivo,y,2,✓,1,grim\n2,Ivo,y,3,,2,\n"
    uses = {"Kills": Use.TALLY, "MVP": Use.TALLY, "Petrol": Use.ITEM, "Mood": Use.NOTES}
    keep(campaign, log, **uses)
    ivo = columns(campaign.state)["Ivo"]
    assert (ivo["tallies"], ivo["carries"]) == ({"kills": 5, "mvp": 1}, {"Petrol": 3})
    assert campaign.state.games[0].notes == "Ivo · Mood: grim"
    assert not keep(campaign, log, **uses)


def test_a_crews_columns_are_kept(new_campaign):
    campaign = new_campaign()
    uses = {"Renown": Use.VALUE, "Caps": Use.ITEM, "Raids": Use.TALLY, "Base": Use.NOTES}
    crews = "Crew,Player,Renown,Caps,Raids,Base\nRooks,Jo,7,40,2,The Pier\n"
    keep(campaign, crews, **uses)
    (crew,) = campaign.report()["crews"]
    assert (crew["values"], crew["stash"]) == ({"renown": 7, "raids": 2}, {"Caps": 40})
    assert campaign.state.crews[0].notes == "Base: The Pier"
    assert not keep(campaign, crews, **uses)


def test_a_tally_does_not_take_the_name_of_a_games_own_column(new_campaign):
    campaign = new_campaign()
    keep(campaign, "Name,Wounds\nIvo,12\n", Wounds=Use.TALLY)
    assert [column.label for column in campaign.state.rulebook_columns.result] == ["Wounds tally"]
