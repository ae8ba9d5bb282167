"""The standings, crews' pages, and things on sheets, cards, rosters and chronicles."""

import io

import pytest
from PIL import Image

from manager import Refusal
from manager.changes.games import Victory, amend_game, record_game
from manager.changes.holdings.crews import join_crews, save_crew
from manager.changes.holdings.loot import Loot, with_loot
from manager.changes.holdings.things import give
from manager.changes.intents import with_pictures
from manager.files.pictures import prepare_picture
from manager.games import GAMES
from manager.printing.pdf.paper import Paper
from manager.printing.registry import documents_for
from manager.sharing.season import begin_season

MARKUP = '<b>R&D</b> <img src="x.png"> &amp;'
A_HERO = {"class": "chosen", "attack": 3, "intelligence": 3, "hits": 5, "armour": 0, "defence": 2}


def recruit(campaign, name, **columns):
    campaign.add(name, **columns, **(A_HERO if campaign.state.system.key == "wdf" else {}))


def hoard(count):
    names = [MARKUP, "Ш" * 200, "a very long name " * 11 + "indeed", *(f"Curio {n}a" for n in range(60))]
    return {name: number + 2 for number, name in enumerate(names[:count])}


@pytest.mark.parametrize("paper", Paper)
def test_the_standings_as_of_any_game(dead_water, printed, paper):
    now, then = (printed(dead_water, "standings", after=after, paper=paper) for after in (None, 3))
    assert "1 The Harbour Crew 9 4 1 3\n2 Chapel Road 8 3 1 4" in now.text
    assert "1 Robin 9 4 1 3\n2 Sam 8 3 1 4" in now.text
    assert "4 Salt and Smoke 8 Aug 2026 The Harbour Crew and Chapel Road drew" in now.text
    assert "8 Last Ferry Out 31 Oct 2026 No winner" in now.text
    assert "1 The Harbour Crew 3 2 0 1\n2 Chapel Road 3 1 0 2" in then.text
    assert "as it stood after game 3" in then.text and "Salt and Smoke" not in then.text


@pytest.mark.parametrize("system", GAMES)
def test_each_crew_of_a_sample_has_one_page(sample, printed, system):
    campaign = sample(system)
    state, pdf = campaign.state, printed(campaign, "crews", paper=Paper.LETTER)
    assert pdf.bookmarks == [crew.name for crew in state.crews]
    for crew, page in zip(state.crews, pdf.pages, strict=True):
        stash = page.text.partition("STASH")[2].partition("CARRIED")[0].splitlines()
        assert state.things(crew.id)
        for thing in state.things(crew.id):
            assert any(line.startswith(f"{thing.count} {thing.name} ") for line in stash)
        assert all(member.name in page.text for member in crew.characters)
        assert crew.notes in page.text and "STORY" in page.text
        assert ("DRAWN" in page.text) == bool(state.games)


def test_a_crews_page_has_its_picture_its_story_and_its_weapons_figures(dead_water, printed):
    file = io.BytesIO()
    Image.new("RGB", (90, 60), "teal").save(file, "PNG")
    picture = prepare_picture(file.getvalue())
    saving = save_crew("The Harbour Crew", {"picture": picture.digest})
    dead_water.apply(with_pictures(saving, {picture.digest: picture.data}))
    harbour, chapel = printed(dead_water, "crews").pages
    assert (len(harbour.pictures), len(chapel.pictures)) == (1, 0) and "portrait" not in chapel.text
    assert "Harpoon gun Lethal 3 · Range 10 · Shots 1 · Gun" in harbour.text
    assert "Game 7 Won The Long Pier. Corporal Hale died." in chapel.text
    (bare,) = printed(dead_water, "crews", "the harbour crew", portraits=False, notes=False).pages
    assert not bare.pictures and "ferry shed" not in bare.text


@pytest.mark.parametrize("system", GAMES)
def test_documents_with_nothing_to_show_are_not_offered(new_campaign, printed, system):
    campaign = new_campaign(system)

    def offered():
        return {"standings", "crews"} & {document.key for document in documents_for(campaign.state)}

    ranked = set() if system == "nomicnecron" else {"standings"}
    assert offered() == set()
    with pytest.raises(Refusal, match="There are no crews to print"):
        printed(campaign, "crews")
    recruit(campaign, "Ada", player="Robin")
    assert offered() == ranked
    campaign.apply(save_crew("Rooks", {}))
    assert offered() == ranked | {"crews"}
    assert printed(campaign, "crews").says("Nobody has joined yet.")


@pytest.mark.parametrize("system", GAMES)
@pytest.mark.parametrize(("count", "paper"), [(0, Paper.A4), (3, Paper.A4), (60, Paper.LETTER)])
def test_every_thing_is_on_its_holders_sheet_and_cards(new_campaign, printed, system, count, paper):
    campaign, things = new_campaign(system), hoard(count)
    recruit(campaign, "Ada")
    if things:
        campaign.apply(give(things, None, "Ada"))
    for what, margin in (("sheets", 12), ("cards", 7)):
        pdf = printed(campaign, what, paper=paper)
        pdf.assert_tidy(margin)
        assert ("THINGS" in pdf.text) == bool(things)
        # The one word that is 200 letters long may go on from one card to the next.
        assert pdf.letters.count("Ш") == (200 if things else 0)
        whole = [f"{name.lstrip('Ш')} ×{number}" for name, number in things.items()]
        assert [text for text in whole if not pdf.says(text)] == []


def test_a_great_stash_and_odd_names_print_whole(empty, printed):
    empty.add("Ada", crew=MARKUP, player="Ж" * 200)
    empty.apply(give(hoard(60), None, MARKUP))
    empty.apply(record_game({"Ada": {}}, victory=Victory([MARKUP])))
    standings, page = printed(empty, "standings"), printed(empty, "crews")
    for pdf in (standings, page):
        pdf.assert_tidy()
        assert pdf.says(MARKUP) and pdf.letters.count("Ж") == 200
    assert all(f"{number + 5} Curio {number}a –" in page.text for number in range(57))


def test_the_roster_is_by_crew_and_then_by_name(empty, printed):
    for name, crew in (("Loner", ""), ("Unit 10", "Rooks"), ("Zoe", "Owls"), ("Unit 2", "rooks")):
        empty.add(name, crew=crew)
    empty.add("Éva", crew="Larks")
    empty.apply(join_crews("Larks", "Owls"))
    empty.apply(give("Rope x2", None, "Zoe"))
    text = printed(empty, "roster").text
    expected = ["OWLS", "Éva", "Zoe", "Rope ×2", "ROOKS", "Unit 2", "Unit 10", "NO CREW", "Loner"]
    assert sorted(expected, key=text.index) == expected
    assert text.count("ROOKS") == 1 and "LARKS" not in text


@pytest.mark.parametrize("system", GAMES)
def test_the_chronicle_tells_everything_once(new_campaign, printed, system):
    campaign = new_campaign(system)
    recruit(campaign, "Ada", crew="Owls")
    recruit(campaign, "Bram", crew="Rooks")
    campaign.apply(give("Map", None, "Ada"))
    told = ["Ada found Map", "Ada gave Map to Bram", "Rooks joined Owls"]
    if system != "nomicnecron":
        game = record_game({"Ada": {}, "Bram": {}}, victory=Victory(["Owls"]))
        campaign.apply(with_loot(game, Loot({"Bram": "Petrol x2; Rope"}, {"Bram": "Petrol"})))
        told += ["WON Owls", "Bram found Petrol ×2 and Rope", "Bram lost Petrol"]
    campaign.apply(give("Map", "Ada", "Bram"))
    campaign.apply(join_crews("Rooks", "Owls"))
    text = printed(campaign, "chronicle").text
    assert {words: text.count(words) for words in told} == dict.fromkeys(told, 1)


def test_what_is_held_is_not_told(dead_water, printed):
    dead_water.apply(amend_game(9, {"Sister Agnes": None, "Dmitri Deadbolt": None}))
    dead_water.apply(with_loot(amend_game(3, {}), Loot({"Chapel Road": "Bandages x3"}), 3))
    assert "The Drowned Chapel 14 Nov 2026 No winner" in printed(dead_water, "standings").text
    assert not any(printed(dead_water, what).says("sold Silver locket") for what in ("chronicle", "crews"))


def test_a_guest_and_the_fallen_of_last_season_are_named_as_such(dead_water, printed, tmp_path):
    campaign = begin_season(dead_water, tmp_path / "next.gravebook")
    campaign.add("Passing Pat", crew="Chapel Road", guest=True)
    assert printed(campaign, "roster").says("Passing Pat Guest")
    campaign.record_game({"Passing Pat": "survived"})
    assert not printed(campaign, "roster").says("Passing Pat")
    fate = "Died in Dead Water, game 7, The Long Pier"
    for what in ("sheets", "cards"):
        assert printed(campaign, what, "Corporal Hale").says(fate)
        assert printed(campaign, what, "Passing Pat").says("Chapel Road · Played by Sam · Guest")
    for what in ("chronicle", "crews"):
        pdf = printed(campaign, what)
        assert pdf.says(f"Corporal Hale {fate}") and pdf.says("Guest")


def test_things_that_need_a_second_card_leave_the_weapons_on_the_first(dead_water, printed):
    dead_water.edit("Marta Saltmarsh", notes="Knows every mooring in the harbour. " * 3)
    pdf = printed(dead_water, "cards", "Marta Saltmarsh")
    assert pdf.letters.index("Wrench") < pdf.letters.index("2of2") < pdf.letters.index("Flare×2")
