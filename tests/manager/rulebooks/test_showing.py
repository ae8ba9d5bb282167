"""What a rulebook shows: sheets, crew pages, the reference, odds and the table."""

from fractions import Fraction

import pytest

from manager.basics.errors import Refusal
from manager.campaign import Campaign
from manager.changes import games
from manager.changes.characters import add_character
from manager.changes.in_force.rulebooks import set_rulebook
from manager.printing.job import Options
from manager.printing.rendering import render
from manager.rulebooks import parts
from manager.rulebooks.files import SHIPPED, document_from, read_document
from manager.rulebooks.shipped import BREATHLESS
from manager.rulebooks.wording import row_effects
from manager.rules.in_force.reference import reference_of
from manager.rules.sheets.crew import crew_blocks, scores, standings_blocks
from manager.rules.sheets.whole import sheet_for
from manager.sheet.blocks import Figures, Ladder, On
from tests.support.pdfs import Document
from tests.support.rulebooks import ASHFALL, InMemory, played_by, shown, the_first_game, the_kiln
from tests.support.tabletop import Tabletop

CREDITED = ASHFALL.replace("format = 1", 'format = 1\ncredit = "By the Club"\nlicence = "CC0"')
GRIT = '\n[values.grit]\nshow = "track"\nstart = 2\nmax = 3\n'


def test_a_sheet_has_the_whole_career_and_a_crew_explains_its_money_and_its_place(tmp_path):
    campaign = the_first_game(the_kiln(tmp_path, CREDITED))
    state = campaign.state
    ada, kiln = state.character("Ada"), state.crew("Kiln")
    ladder = next(block for block in sheet_for(ada, state).blocks if isinstance(block, Ladder))
    assert {rung.number: rung.note for rung in ladder.rungs if rung.note} == {9: "to choose", 14: "Skill"}
    assert (state.sheet(ada).roster_note, ada.nearness) == ("in 5 XP", 0)

    sheets = Document(render(campaign, "sheets"))
    assert [page.text.count("By the Club · CC0") for page in sheets.pages] == [1, 1]
    for words in ("Leader · Kiln", "+1 Fight", "To choose", "survived, got +4 XP", "1 roll due", "Kills"):
        assert sheets.says(words), words
    sheets.assert_tidy()

    tiles = {f.label: f for b in crew_blocks(kiln, state) if isinstance(b, Figures) for f in b.figures}
    assert [amount for amount, _ in tiles["Scrap"].parts] == ["200", "−60", "−25", "+50", "−15"]
    assert tiles["Rating"].parts == (("14", "Ada: 5 + XP"), ("+6", "Bram: 5 + XP"))
    (standings,) = standings_blocks(state)
    assert (standings.hint, standings.rows[0][-2:]) == ("by Points, then Rating", ("3", "20"))

    rows = {row for block in reference_of(state) for row in getattr(block, "rows", ())}
    assert rows >= {
        ("6–8", "Laid up", "Misses d3 games", "4/9 · 44%"),
        ("Lived and fought", "XP: 1 for surviving + Kills (at most 3)"),
        ("Salvage (crew)", "Scrap: 20 × Crates + 10 for a win"),
        ("Runner", "+2 Speed", "not Limp"),
        ("Leader", "60", "Fight 4, XP 5"),
    }


def test_a_breathless_card_is_one_card_with_every_die_and_the_credit(tmp_path):
    campaign = Campaign.from_rulebook(tmp_path / "b.gravebook", read_document(BREATHLESS))
    campaign.add("Wren", kind="survivor")
    card = Document(render(campaign, "cards"))
    assert card.says("Loot die d12 d4 d6 d8 d10 d12") and card.says("CC BY 4.0")
    assert not card.says("2 of 2")
    card.assert_tidy(7)


@pytest.mark.parametrize(("count", "rows"), [(1, [1]), (9, [9]), (11, [6, 5]), (29, [10, 10, 9])])
def test_tiles_stand_in_balanced_rows(tmp_path, count, rows):
    campaign = played_by("format = 1\n" + "".join(f"[values.v{n}]\n" for n in range(count)), tmp_path)
    campaign.add("Ada")
    blocks = sheet_for(campaign.state.character("Ada"), campaign.state).shown(On.SHEET)
    assert [len(block.figures) for block in blocks if isinstance(block, Figures)] == rows


def test_a_table_has_exact_odds_whatever_its_dice(tmp_path):
    dice = {
        "plain": ("2d6", 3),
        "tens": ("d66", 20),
        "best": ("max(d6, d6) + grit", 5),
        "huge": ("100d6", 100),
        "half": ("d6 - d6 + 1/2", -1),
        "gang": ("(count(grit > 1))d6", 6),
        "vast": ("max(30d20, 30d20, 30d20)", 9),
    }
    tables = "".join(
        f'[tables.{key}]\ndice = "{formula}"\nof = "{"crew" if "count" in formula else "character"}"\n'
        f'rows = [{{on = {low}, label = "Low"}}, {{on = "{low + 1}+", label = "High"}}]\n'
        for key, (formula, low) in dice.items()
    ).replace("on = 20", "on = 16")
    campaign = played_by(f"format = 1{GRIT}{tables}", tmp_path)
    campaign.add("Ada", crew="Kiln")
    state = campaign.state

    def low(key, **inputs):
        return state.check(key).odds(inputs, {})["Low"]

    assert [low("plain"), low("tens"), low("best")] == [Fraction(1, 12), Fraction(1, 6), Fraction(1, 4)]
    assert low("gang", count1=2) == Fraction(5, 12)
    assert [low("huge"), low("half")] == [Fraction(1, 6**100), Fraction(5, 12)]
    with pytest.raises(Refusal, match="too many ways"):
        low("vast")
    assert (state.table_fills("best"), state.table_fills("gang")) == (
        {"Ada": {"grit": 2}},
        {"Kiln": {"count1": 1}},
    )
    assert state.check("tens").roll({}, {}, [2, 1]).why == ("The total is 21.",)


def test_the_table_counts_and_marks_through_a_change_of_rulebook(tmp_path):
    campaign = the_kiln(tmp_path, ASHFALL + GRIT)
    table = Tabletop(campaign, ["Ada", "Bram"])
    for _ in range(3):
        table.do("Ada", "Kills")
    campaign.undo()
    table.mark("Ada", 3, "grit")
    table.do("Bram", "Downed")
    table.do("Bram", "Dead")
    assert (table.marker("Ada", "grit"), table.marker("Bram", "grit"), table["Bram"].out) == (3, 2, True)

    campaign.apply(set_rulebook(document_from(ASHFALL + GRIT.replace("max = 3", "max = 2"))))
    assert table.marker("Ada", "grit") == 2
    assert table.results()["Bram"] == {"outcome": "died", "tally.kills": 0, "tally.downed": 1}
    campaign.apply(games.record_game(table.results()))
    assert shown(campaign, "Ada")["values"]["xp"] == 8


def test_long_words_are_never_clipped(tmp_path):
    long = "A label that goes on and on, Donaudampfschifffahrtsgesellschaft <b>& on and on again"
    track = f'{GRIT}label = "{long}"\nscale = ["{long}", "b", "c"]\n'
    campaign = the_kiln(tmp_path, ASHFALL.replace('"Ashfall"', f'"{long}"') + track)
    for what, margin in (("blank", 12), ("cards", 7)):
        printed = Document(render(campaign, what))
        printed.assert_tidy(margin)
        assert printed.says(long.upper())


def test_a_built_in_sheet_stays_on_one_page_and_its_checks_gain_the_tables(sample):
    campaign = sample("necropolis")
    campaign.apply(set_rulebook(read_document(SHIPPED / "necropolis" / "injuries.toml")))
    (page,) = Document(render(campaign, "sheets", Options(only=("Marta Saltmarsh",)))).pages
    assert "Mauled 0" in page.text and "Died Mauled" in page.text
    *own, table, _ = campaign.state.checks
    assert tuple(own) == campaign.state.system.checks and sum(table.odds({}, {}).values()) == 1


def test_a_row_that_takes_no_more_than_there_is_says_so_in_words():
    takes = '{ "crew.scrap" = "-min(crew.scrap, 2d6)", xp = "-min(3, xp)", speed = "-d3" }'
    rulebook = InMemory(ASHFALL.replace("{ limp = 1 }", takes)).state.book.rulebook
    row = rulebook.part("wound", parts.Table).row_for(4)
    assert row_effects(row, rulebook) == "−2d6 Scrap (crew) down to 0, −3 XP down to 0, −d3 Speed"


def test_a_player_has_their_own_record_and_their_crews_other_numbers():
    club = InMemory("""
        format = 1
        tallies.kills = {}
        values.glory = { of = "crew", start = 2 }
        figures.points = { of = "crew", formula = "10 * won + glory / 4 + count(1)" }
        standings.by = ["points", "kills", "won"]
    """)
    for name, crew, player in (
        ("A", "Owls", "Ann"),
        ("B", "Rats", "Ann"),
        ("C", "Rats", "Bo"),
        ("D", "", "Cy"),
    ):
        club.apply(add_character({"name": name, "crew": crew, "player": player}))
    club.apply(games.record_game({"A": {"kills": 1}, "C": {"kills": 4}}, victory=games.Victory(["Rats"])))
    assert [(each.name, *each.ranking) for each in club.state.players] == [
        ("Bo", 12, 4, 1),
        ("Ann", 4, 5, 0),
        ("Cy", 0, 0, 0),
    ]
    bo, ann, _ = (scores(each, club.state) for each in club.state.players)
    assert [amount for amount, _ in bo[0].parts] == ["+10", "+½", "+2", "−½"]
    assert ann[1].parts == (("+1", "Owls"), ("+4", "Rats"))


def test_a_sheet_words_a_formula_only_when_asked(monkeypatch):
    club = InMemory('format = 1\nfigures.grit.formula = "2 + 3"\nfigures.odd.formula = "1 / 0"')
    club.apply(add_character({"name": "Ada"}))
    ada = club.state.character("Ada")
    asked, figure = [], type(ada.statement).figure
    monkeypatch.setattr(
        type(ada.statement), "figure", lambda self, key: asked.append(key) or figure(self, key)
    )
    grit, odd = next(
        block for block in sheet_for(ada, club.state).blocks if isinstance(block, Figures)
    ).figures
    assert (grit.value, odd.note, asked) == ("5", "flagged", ["odd"])
    assert grit == ada.statement.figure("grit")
