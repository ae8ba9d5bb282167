import csv
from io import BytesIO, StringIO

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import load_workbook

from manager.basics.errors import Refusal
from manager.basics.names import clean, name_key
from manager.changes.characters import add_character
from manager.changes.events import record_event
from manager.changes.in_force.book import add_item
from manager.games import GAMES, find_system
from manager.journal.entries import ItemSaved, RulingSet
from manager.replay.replay import advance, replay
from manager.spreadsheets.exporting import export, export_all, exportable, roster_markdown
from manager.spreadsheets.writers import as_csv, as_xlsx
from tests.support.spreadsheets import bring, columns, plan

FORMATS = {"csv": as_csv, "xlsx": lambda table: as_xlsx([table])}
TRICKY = [
    "=1+1",
    "@home",
    "-x",
    "+1",
    "'=2",
    "'tis",
    "007",
    "1/2",
    "TRUE",
    "#N/A",
    "_x0041_",
    'a,"b";c',
    "Name",
]


def imported(state, *files):
    planned = plan(state, *files)
    planned.change()
    return planned.effect


def blank_like(state):
    """A new campaign with the same rulings and the same classes and skills of its own."""
    own = [c.key for c in state.system.catalogues if c.view == "rules"]
    items = [
        ItemSaved(catalogue=c, id=k, values=v) for c in own for k, v in state.ledger.items.get(c, {}).items()
    ]
    return replay(
        state.system, [*items, *(RulingSet(key=k, value=v) for k, v in state.ledger.rulings.items())]
    )


@pytest.mark.parametrize("system", GAMES)
def test_a_sample_comes_back_as_it_was(sample, system):
    state = sample(system).state
    tables = export_all(state)
    for write in FORMATS.values():
        effect = imported(blank_like(state), write(tables[0]))
        assert columns(effect.after) == columns(state)
        assert effect.change.warnings == ()
        for table in tables:
            change = imported(state, write(table)).change
            assert (change.entries, change.warnings) == ((), ())

    whole = imported(blank_like(state), as_xlsx(tables)).after
    assert [export(whole, table.kind.key).rows for table in tables] == [table.rows for table in tables]
    assert not whole.held


TEXT = st.one_of(st.sampled_from(TRICKY), st.text(max_size=12), st.text("'=@ \n\t\",;|`1._x", max_size=6))
NAMES = TEXT.map(clean).filter(bool)
NEEDED = {"wdf": {"class": "witch", "attack": 2, "intelligence": 5, "hits": 3, "armour": 0, "defence": 1}}


@given(
    st.sampled_from(sorted(GAMES)),
    st.sampled_from(sorted(FORMATS)),
    st.lists(st.tuples(NAMES, TEXT, TEXT), min_size=1, max_size=6, unique_by=lambda row: name_key(row[0])),
)
def test_any_text_comes_back_as_it_was(system, form, rows):
    empty = state = replay(find_system(system), ())
    for name, player, notes in rows:
        values = {"name": name, "player": player, "notes": notes, **NEEDED.get(system, {})}
        state = advance(state, add_character(values)(state).entries)
    data = FORMATS[form](export(state, "roster"))
    assert columns(imported(empty, data).after) == columns(state)
    assert not imported(state, data).change


def test_names_stay_text_in_a_spreadsheet(new_campaign):
    campaign = new_campaign()
    for name in TRICKY:
        campaign.add(name, slots="4/3/3")
    table = export(campaign.state, "roster")
    assert as_csv(table).startswith(b"\xef\xbb\xbfname,")
    rows = list(csv.DictReader(StringIO(as_csv(table).decode("utf-8-sig"))))
    assert [(row["name"], row["slots"]) for row in rows[:2]] == [("'=1+1", "'4/3/3"), ("'@home", "'4/3/3")]
    sheet = load_workbook(BytesIO(as_xlsx([table])))["Roster"]
    assert {cell.data_type for cell in sheet["A"]} == {"s"}
    assert (sheet["A2"].value, sheet.freeze_panes) == ("=1+1", "B2")
    assert sheet["A1"].font.name == sheet["A2"].font.name
    for form, write in FORMATS.items():
        other = new_campaign(name=form)
        bring(other, write(table))
        assert list(columns(other.state)) == TRICKY


def test_notes_too_long_for_a_cell_are_never_cut_short(new_campaign):
    campaign = new_campaign()
    campaign.add("Bo", notes="x" * 40_000)
    with pytest.raises(Refusal, match="Export as CSV"):
        as_xlsx([export(campaign.state, "roster")])
    assert not bring(campaign, as_csv(export(campaign.state, "roster")))


def test_the_export_warns_of_what_no_column_holds(new_campaign):
    campaign = new_campaign()
    campaign.add("Bo", portrait="0" * 64)
    campaign.apply(add_item("house-skills", {"name": "Swim"}))
    campaign.apply(record_event("grant", "Bo", {"choice": "Dodge", "note": "A gift"}))
    campaign.rule("sprint", "once")
    said = " ".join(export(campaign.state, "roster").warnings)
    for what in ("portrait of Bo", "House skill Swim", "house rules"):
        assert what in said


@pytest.mark.parametrize("system", GAMES)
def test_templates_are_recognised(new_campaign, system):
    state = new_campaign(system).state
    kinds = [kind.key for kind in exportable(state)]
    planned = plan(state, as_xlsx([export(state, kind, template=True) for kind in kinds]))
    assert [table.kind for table in planned.findings.tables] == kinds
    assert all("no rows" in warning for warning in planned.change().warnings)


def test_the_roster_as_markdown(new_campaign):
    campaign = new_campaign()
    campaign.add("*Bo*", status="dead")
    campaign.add("Al", games_survived=1, skills="Dodge")
    assert roster_markdown(campaign.state).splitlines()[2:] == [
        "| Name   | Survived | Summary       | Status |",
        "| ------ | -------: | ------------- | ------ |",
        "| Al     |        1 | Dodge         |        |",
        r"| \*Bo\* |        0 | No skills yet | Dead   |",
    ]


@pytest.mark.parametrize("text", ["Jan 5", "Nov-26", "5 Nov 2026", "10:30 PM", "2026-11-14T10:00:00", "5 €"])
def test_csv_guards_what_a_spreadsheet_would_take_for_a_date_or_a_sum(new_campaign, text):
    campaign = new_campaign()
    campaign.add("May", role=text, crew="5 marching boots")
    data = as_csv(export(campaign.state, "roster"))
    (row,) = csv.DictReader(StringIO(data.decode("utf-8-sig")))
    assert (row["name"], row["role"], row["crew"]) == ("May", f"'{text}", "5 marching boots")
    assert not plan(campaign.state, data).change()


def test_hit_points_that_only_a_level_in_the_log_allows_come_back(new_campaign):
    old, new = new_campaign("fallout", "Old"), new_campaign("fallout", "New")
    old.add("Ada", endurance=1)
    old.record_game({"Ada": {"levels": 1}})
    old.edit("Ada", hit_points=28)
    bring(new, as_xlsx(export_all(old.state)))
    assert columns(new.state) == columns(old.state)
