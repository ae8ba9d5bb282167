"""A game night on the command line, and the pack that it prints."""

from pathlib import Path

import pytest

from manager.basics.errors import Refusal
from manager.campaign import Campaign
from manager.changes.in_force.book import add_item, remove_item
from manager.changes.scenarios import save_scenario
from manager.notebook.scenarios import planned
from manager.printing.job import Options
from manager.printing.rendering import render
from manager.sharing.public import public_state
from manager.sharing.season import begin_season
from tests.support.pdfs import Document


def _planned(gravebook, file, *secrets):
    gravebook(f"new {file} --system necropolis --name Night")
    gravebook(f"add {file} Marta crew=Harbour")
    gravebook(f"add {file} Ines")
    public = "date=2026-11-14", "line-up=Harbour; ines", "objectives=Ring it; Get out", "briefing=**Go** <b>"
    assert gravebook(f"scenario {file} Crypt", *public, *secrets) == "Planned Crypt.\n"


def test_the_players_pack_is_the_same_whatever_the_secrets(gravebook):
    _planned(gravebook, "a.gravebook")
    _planned(
        gravebook, "b.gravebook", "secrets=Cracked", "creatures=Blood Roach x4", "loot=Rum x2", "grid=72x48"
    )
    gravebook("scenario b.gravebook Ambush secret=yes date=2026-01-01")
    for name in "ab":
        gravebook(f"print {name}.gravebook pack --players --cards -o {name}.pdf")
    assert Path("a.pdf").read_bytes() == Path("b.pdf").read_bytes()
    assert "Reveal it" in gravebook.refused("print b.gravebook pack --scenario Ambush --players -o x.pdf")

    gravebook("print b.gravebook pack --scenario crypt -o gm.pdf")
    pack = Document(Path("gm.pdf"))
    marks = [mark for mark in pack.bookmarks if mark in ("Briefing", "Marta", "Creatures", "Result slip")]
    assert marks == ["Briefing", "Marta", "Creatures", "Result slip"]
    assert "stalking grid" in pack.pages[5].text.lower()
    assert "Go <b>" in pack.pages[0].text and "Cracked" not in pack.pages[0].text
    assert "Cracked" in pack.pages[3].text and "Blood Roach ×4" in pack.pages[4].text
    assert all(words in pack.pages[-1].text for words in ("Harbour won", "Ring it", "Rum ×2", "Ines"))


def test_from_the_plan_to_the_next_season(gravebook, tmp_path):
    _planned(gravebook, "c.gravebook", "secrets=Cracked", "grid=6x4ft")
    assert "Next game: Crypt" in gravebook("show c.gravebook")
    assert "2.  Get out" in gravebook("scenario c.gravebook crypt")
    assert "Did you mean" in gravebook.refused("scenario c.gravebook Crypt line-up=Martha")
    assert "no plan called" in gravebook.refused("scenario c.gravebook Crypt grid=Marsh")
    campaign = Campaign.open(Path("c.gravebook"))
    with pytest.raises(Refusal, match="is planned for “Crypt”"):
        campaign.apply(remove_item("stalking-plans", "Crypt"))

    gravebook("game c.gravebook --scenario Crypt --survived Marta --write-up Rung")
    campaign.refresh()
    game = campaign.state.games[0]
    assert (game.title, game.date, game.notes, planned(campaign.state)) == ("Crypt", "2026-11-14", "Rung", [])
    assert "lack it" in campaign.preview(remove_item("stalking-plans", "Crypt")).change.warnings[0]
    assert "played as game 1" in gravebook.refused("game c.gravebook --scenario Crypt --survived Marta")
    assert "played as game 1" in gravebook.refused("scenario c.gravebook Crypt --remove")
    gravebook("amend c.gravebook 1 --scenario ''")
    assert gravebook.json("scenario c.gravebook Crypt")["game"] is None
    gravebook("amend c.gravebook 1 --scenario Crypt --title Bells")
    gravebook("scenario c.gravebook Crypt --copy")

    campaign.refresh()
    season = begin_season(campaign, tmp_path / "next.gravebook")
    (kept,), (known,) = planned(season.state), planned(public_state(season))
    assert (kept.title, kept.values["secrets"], kept.plan_in_words[0]) == ("Crypt II", "Cracked", "Crypt")
    assert [each.name for each in kept.line_up] == ["Marta", "Ines"]
    assert (known.values["secrets"], known.values["plan"]) == ("", "")


def test_a_planned_monster_stays_and_the_slip_asks_for_the_games_own_tallies(sample):
    campaign = sample("wdf")
    monster = next(iter(campaign.state.book.items["monsters"].values()))
    campaign.apply(add_item("monsters", {**monster, "name": "Moth"}))
    campaign.apply(save_scenario("", {"title": "Lamp", "creatures": "Moth x2"}))
    with pytest.raises(Refusal, match="Moth is planned for “Lamp”"):
        campaign.apply(remove_item("monsters", "Moth"))
    printed = render(campaign, "pack", Options(own={"scenario": "Lamp"}))
    assert "clues" in Document(printed).pages[-1].text.lower()
    assert "Nobody is in the line-up" in printed.warnings[0]


def test_a_public_text_that_links_to_a_secret_is_warned_of(gravebook):
    _planned(gravebook, "c.gravebook")
    gravebook("note c.gravebook Lair secret=yes")
    for command, warns in (
        ("game c.gravebook --survived Marta --write-up 'In the [[Lair]]'", True),
        ("amend c.gravebook 1 --notes 'At the [[lair]]'", True),
        ("amend c.gravebook 1 --write-up 'With [[Ines]]'", False),
        ("scenario c.gravebook Crypt 'briefing=Find the [[Lair]]'", True),
        ("scenario c.gravebook Crypt 'secrets=The [[Lair]] is empty'", False),
        ("scenario c.gravebook Pit secret=yes 'briefing=Find the [[Lair]]'", False),
    ):
        ran = gravebook.run(command)
        assert (ran.code, "“Lair” is the GM’s alone" in ran.err) == (0, warns), command


def test_the_next_season_publishes_no_secret(gravebook):
    _planned(gravebook, "c.gravebook", "secrets=Hushed", "loot=Hushrum")
    gravebook("note c.gravebook Hushlair secret=yes text=Hushtext")
    gravebook("scenario c.gravebook Hushpit secret=yes briefing=Hushbrief grid=72x48")
    gravebook("edit c.gravebook Marta gm-note=Hushmole")
    season = begin_season(Campaign.open(Path("c.gravebook")), Path("next.gravebook"))
    kept = repr(season.state.book.items)
    assert all(f"Hush{word}" in kept for word in ("ed", "rum", "lair", "text", "pit", "brief", "mole"))
    gravebook("export next.gravebook players -o theirs.gravebook")
    theirs = Campaign.open(Path("theirs.gravebook")).state
    assert [each.title for each in planned(theirs)] == ["Crypt"]
    assert "Hush" not in repr(theirs.book.items)
    assert b"Hush" not in Path("theirs.gravebook").read_bytes()
