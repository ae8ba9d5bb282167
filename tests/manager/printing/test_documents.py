import io
from datetime import UTC, datetime
from random import Random

import pypdfium2
import pytest
from PIL import Image
from pypdfium2.raw import FPDF_PAGEOBJ_IMAGE

from manager.basics.errors import Cancelled, Refusal
from manager.campaign import Campaign
from manager.changes import characters, events, games
from manager.changes.in_force import book
from manager.changes.intents import with_pictures
from manager.files.pictures import prepare_picture
from manager.games import GAMES
from manager.printing.job import Options, in_play
from manager.printing.pdf.paper import Paper
from manager.printing.registry import documents_for, find_document
from manager.printing.rendering import fingerprint, render
from tests.support.pdfs import MM, Document

MARTA = "Marta Saltmarsh"
CARDS = ("cards", "blank-cards", "bestiary")


def cards_on(page):
    return [b for b in page.boxes if (round(b.width / MM, 1), round(b.height / MM, 1)) == (63, 88)]


def give_portrait(campaign, name, data=None):
    file = io.BytesIO()
    Image.new("RGB", (90, 60), "teal").save(file, "PNG")
    picture = prepare_picture(file.getvalue())
    edit = characters.edit_character(name, {"portrait": picture.digest})
    campaign.apply(with_pictures(edit, {picture.digest: data or picture.data}))


@pytest.mark.parametrize("system", GAMES)
def test_every_document_of_every_sample_is_tidy(sample, system):
    campaign = sample(system)
    living = in_play(campaign.state)
    for document in documents_for(campaign.state):
        if document.selectors:
            continue
        a4, letter = (render(campaign, document.key, Options(paper)) for paper in Paper)
        assert a4.warnings == letter.warnings == ()
        most = {"sheets": len(living), "blank": 1, "blank-cards": 1, "roster": 1, "reference": 2}
        assert max(a4.pages, letter.pages) <= most.get(document.key, 9), document.key
        # Letter is the shorter page, and reading every sheet back would be slow.
        one = Options(Paper.LETTER, (living[0].name,))
        pdf = Document(render(campaign, "sheets", one) if document.key == "sheets" else letter)
        pdf.assert_tidy(7 if document.key in CARDS else 12)


def test_a_sheet_has_the_figures_of_its_character(dead_water, printed):
    (page,) = printed(dead_water, "sheets", "marta saltmarsh").pages
    assert (round(page.width / MM), round(page.height / MM)) == (210, 297)
    for line in ("Ferry engineer · The Harbour Crew", "0 1 2 3 4 5 6 7 8 9 10 11 12", "3 + 3 from Hardened"):
        assert line in page.text
    assert 'Machinegun 4 Lethal 12"' in page.text
    rules = "A Hit for cars: 6 or more; Deep water puts out a flare"
    assert page.text.endswith(f"Dead Water · as of game 9 House rules: {rules} · page 1 of 1")


def test_sheets_have_a_bookmark_each_and_leave_out_the_fallen(dead_water, printed):
    names = ["Dmitri Deadbolt", "Sister Agnes", "The Kid", "Ines Lanternwick", MARTA, "Old Tobias"]
    assert printed(dead_water, "sheets").bookmarks == names
    assert printed(dead_water, "sheets", "Corporal Hale").says("Died in game 7, The Long Pier")


@pytest.mark.parametrize("what", ["sheets", "cards"])
def test_a_page_from_the_past_says_so(dead_water, printed, what):
    pdf = printed(dead_water, what, MARTA, after=2)
    assert pdf.says("it stood after game 2")
    assert not pdf.says("Sprint")


def test_changed_rulings_are_in_the_footer_and_not_on_cards(dead_water, printed):
    dead_water.rule("sprint", "once")
    ruling, _, _ = dead_water.state.house_rules
    assert printed(dead_water, "roster").says(f"House rules: {ruling}")
    assert not printed(dead_water, "cards", MARTA).says("House rules")


@pytest.mark.parametrize("paper", Paper)
def test_cards_fit_a_sleeve_nine_to_a_page(empty, printed, paper):
    for number in range(10):
        empty.add(f"Recruit {number}")
    pdf = printed(empty, "cards", paper=paper)
    assert [len(cards_on(page)) for page in pdf.pages] == [9, 1]
    first = pdf.pages[0]
    assert all(any(card.holds(letter) for card in cards_on(first)) for letter in first.letters)
    pdf.assert_tidy(7)


def test_a_veteran_with_a_few_things_has_one_card(dead_water, printed):
    (page,) = printed(dead_water, "cards", MARTA).pages
    (card,) = cards_on(page)
    assert all(words in page.text_in(card) for words in ("Machinegun", "One can.", "Flare", "harbour van"))


def test_what_does_not_fit_a_card_goes_to_a_second(dead_water, printed):
    dead_water.edit(MARTA, notes="Knows every mooring in the harbour. " * 12 + "Fin.")
    (page,) = printed(dead_water, "cards", MARTA).pages
    _, second = cards_on(page)
    assert page.text_in(second).startswith(MARTA)
    assert "2 of 2" in page.text_in(second)
    assert page.text_in(second).endswith("Fin.")


def test_the_longest_track_keeps_boxes_large_enough_for_a_pencil(empty, printed):
    empty.add("Tank", slots="12/12/12", games_survived=3, skills="Hardened x2")
    pdf = printed(empty, "sheets", paper=Paper.LETTER)
    (page,) = pdf.pages
    pdf.assert_tidy()
    top, bottom = page.word("INJURY").bottom, page.word("GAMES").top
    slots = [
        word for word in page.words if top < word.top < bottom and word.text.isdigit() and word.height < 8
    ]
    assert [int(slot.text) for slot in slots] == list(range(43))
    assert slots[1].left - slots[0].left > 8 * MM


def test_a_crew_is_not_parted_by_a_page(empty, printed):
    for number in range(24):
        empty.add(f"Recruit{number}", crew="Day" if number < 8 else "Night", weapons="Pistol")
    pages = printed(empty, "roster").pages
    assert [page.text.count("Recruit") for page in pages] == [8, 16]


def test_the_roster_of_a_world_is_its_public_state_on_one_page(sample, printed):
    campaign = sample("nomicnecron")
    for number in range(12):
        campaign.add(f"Apprentice {number}")
    (page,) = printed(
        campaign, "roster", *(c.name for c in in_play(campaign.state)), paper=Paper.LETTER
    ).pages
    assert all(block.title.upper() in page.text for block in campaign.state.world.blocks)
    assert "Apprentice 11" in page.text


def test_the_bestiary_has_a_card_for_each_creature_or_for_those_named(dead_water, printed):
    assert len(cards_on(printed(dead_water, "bestiary").pages[0])) == 9
    zombie = printed(dead_water, "bestiary", "zombie")
    assert zombie.bookmarks == ["Zombie"]
    assert zombie.says("knocked down")


def test_the_chronicle_ranks_the_living_and_names_the_fallen(dead_water, printed):
    dead_water.apply(games.record_game({MARTA: {}}, {"title": "Encore", "notes": "It rained frogs."}))
    text = printed(dead_water, "chronicle").text
    assert text.index("1 Marta Saltmarsh") < text.index("1 Old Tobias") < text.index("3 Sister Agnes")
    for told in ("He said that", "ENDING Hale held the gate", "DIED Corporal Hale", "It rained frogs."):
        assert told in text
    assert not printed(dead_water, "chronicle", notes=False).says("frogs")


def test_a_reference_that_outgrows_two_pages_loses_nothing_and_says_so(empty):
    for number in range(70):
        empty.apply(book.add_item("house-skills", {"name": f"Knack {number}", "text": "Long words. " * 16}))
    result = render(empty, "reference")
    assert result.warnings == (
        f"With this campaign’s own additions, the reference takes {result.pages} pages.",
    )
    assert Document(result).says("Knack 69")


def test_notes_and_portraits_can_be_left_out(dead_water, printed):
    give_portrait(dead_water, MARTA)
    dead_water.edit(MARTA, notes="Owes Tobias")
    for what in ("sheets", "cards"):
        full, bare = (printed(dead_water, what, MARTA, notes=on, portraits=on) for on in (True, False))
        assert (full.says("Owes Tobias"), len(full.pages[0].pictures)) == (True, 1)
        assert (bare.says("Owes Tobias"), len(bare.pages[0].pictures)) == (False, 0)
        assert full.says("Torch, rope") and bare.says("Torch, rope")


def test_forty_cards_have_no_portrait_finer_than_300_dots_to_the_inch(empty):
    Image.new("RGB", (720, 720), "teal").save(photo := io.BytesIO(), "JPEG")
    picture = prepare_picture(photo.getvalue())
    for number in range(40):
        recruit = characters.add_character({"name": f"Survivor {number}", "portrait": picture.digest})
        empty.apply(with_pictures(recruit, {picture.digest: picture.data}))
    pages = pypdfium2.PdfDocument(render(empty, "cards").data)
    found = [image.get_metadata() for page in pages for image in page.get_objects([FPDF_PAGEOBJ_IMAGE])]
    assert len(found) == 40
    assert all(280 < dots <= 300 for image in found for dots in (image.horizontal_dpi, image.vertical_dpi))


def test_a_damaged_portrait_is_left_out_with_a_warning(dead_water):
    give_portrait(dead_water, MARTA, b"not a picture")
    assert render(dead_water, "sheets").warnings == (
        "A picture in the campaign is damaged, and is left out.",
    )


def test_ink_saver_has_no_solid_fill_and_no_white_text(dead_water, printed):
    page = printed(dead_water, "sheets", MARTA, ink_saver=True).pages[0].raw
    assert all(
        min(shape["non_stroking_color"]) > 0.7 for shape in (*page.rects, *page.curves) if shape["fill"]
    )
    assert all(max(char["non_stroking_color"]) < 0.45 for char in page.chars)


def test_fillable_makes_fields_of_wounds_ammunition_and_the_strip(dead_water, printed):
    dead_water.edit(MARTA, name="Żaneta’s ghost")
    assert not printed(dead_water, "sheets", "Żaneta’s ghost").pages[0].fields
    fields = printed(dead_water, "sheets", "Żaneta’s ghost", fillable=True).pages[0].fields
    labels = [field["TU"].decode() for field in fields]
    ticks = [field["TU"].decode() for field in fields if field["FT"].name == "Btn"]
    assert sum(label.startswith("Injury") for label in labels) == 13
    assert ticks.count("Ammunition") == 6
    assert {"Scenario", "Date", "Survived", "Died", "Found or lost"} <= set(labels)
    assert len({field["T"] for field in fields}) == len(fields)
    assert not any(field.get("Ff") or field.get("MaxLen") for field in fields)


def test_the_strip_asks_for_wounds_as_the_campaign_carries_them(dead_water, printed):
    (page,) = printed(dead_water, "sheets", MARTA).pages
    assert "Wounds, if this game carries them" in page.text
    dead_water.rule("wounds-between-games", "carry")
    (page,) = printed(dead_water, "sheets", MARTA).pages
    assert "Wounds carried over" in page.text


def test_the_same_campaign_gives_the_same_bytes(dead_water):
    give_portrait(dead_water, MARTA)
    first = render(dead_water, "sheets", Options(fillable=True))
    render(dead_water, "chronicle")
    assert render(Campaign.open(dead_water.path), "sheets", Options(fillable=True)) == first


def test_what_is_held_is_a_warning_on_that_characters_pages(dead_water):
    dead_water.record_game({"The Kid": "survived"})
    dead_water.pick("The Kid", "Dodge")
    dead_water.apply(games.delete_game(10))
    (held,) = dead_water.state.held
    assert render(dead_water, "cards").warnings == (held.sentence,)
    assert render(dead_water, "cards", Options(only=(MARTA,))).warnings == ()


def test_progress_is_told_and_can_cancel(dead_water):
    seen = []

    def progress(done, total):
        seen.append((done, total))
        if done == 2:
            raise Cancelled

    with pytest.raises(Cancelled):
        render(dead_water, "sheets", progress=progress)
    assert sorted(set(seen)) == [(0, 6), (1, 6), (2, 6)]


def test_a_fingerprint_moves_only_with_what_is_printed(dead_water):
    def marks():
        state = dead_water.state
        return {c.name: fingerprint(c, state, find_document("sheets", state)) for c in in_play(state)}

    before = marks()
    dead_water.record_game({MARTA: "survived"})
    assert [name for name, mark in marks().items() if mark != before[name]] == [MARTA]


@pytest.mark.parametrize(
    ("what", "only", "reason"),
    [
        ("sheets", None, "no character in play"),
        ("cards", (), "Choose who"),
        ("sheet", None, "Did you mean “sheets”"),
        ("sheets", ("Nobody",), "no character called “Nobody”"),
        ("reference", ("Nobody",), "cannot be narrowed"),
    ],
)
def test_refusals(empty, what, only, reason):
    with pytest.raises(Refusal, match=reason):
        render(empty, what, Options(only=only))


def test_the_chronicle_leaves_out_a_result_that_is_held(empty, printed):
    empty.add("Ann")
    empty.add("Bo")
    for _ in range(2):
        empty.record_game({"Ann": "survived", "Bo": "survived"})
    empty.apply(games.amend_game(1, {"Ann": {"outcome": "died"}}))
    assert printed(empty, "chronicle").says(
        "DIED Ann EARNED Bo earned a skill. Game 2 SURVIVED Bo The standings"
    )


def test_the_chronicle_puts_an_action_that_was_redated_on_its_day(new_campaign, printed):
    campaign = new_campaign("nomicnecron")
    campaign.add("Ann")
    for day in (5, 9):
        at = datetime(2024, 1, day, tzinfo=UTC)
        campaign.apply(lambda state, at=at: state.system.act(state, "hourglass", {}, None, at, Random(1)))
    *_, last = campaign.state.ledger.events
    campaign.apply(events.change_event(last, {"at": "2024-01-02T00:00Z"}))
    text = printed(campaign, "chronicle").text
    assert text.index("2 Jan 2024") < text.index("5 Jan 2024")


def test_a_figure_or_a_count_is_not_parted_from_its_name(sample, printed):
    campaign = sample("wdf")
    text = printed(campaign, "roster").text
    assert "Holy water ×2" in text
    assert all(f"XP {character.score}" in text for character in in_play(campaign.state))
