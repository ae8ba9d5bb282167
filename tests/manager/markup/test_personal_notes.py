"""Markdown in the notes on a character or a crew, wherever those are shown."""

import pytest

from manager.changes.holdings import crews
from manager.files.pictures import digest_of
from manager.printing.job import Options
from manager.printing.rendering import render
from manager.sharing.chat.dialects import BBCODE
from manager.sharing.chat.messages import in_parts
from manager.sharing.chat.topics import Topic, post_about
from manager.sharing.public import public_state
from tests.support.pages import WRITING, Page
from tests.support.pdfs import MM, Box, Document

NOTES = "## Debts\nOwes the **ferryman**:\n- two *coins*\n- a <b>lamp</b>"
READ = "Debts Owes the ferryman: • two coins • a <b>lamp</b>"
EQUIPMENT = "- rope *frayed*"


@pytest.fixture
def campaign(new_campaign):
    made = new_campaign()
    made.add("Ada", crew="Crows", equipment=EQUIPMENT, notes=NOTES)
    return made


def printed(campaign, what, **options):
    """The words printed. On a sheet, those of the left half, since another block stands beside the notes."""
    pdf = Document(render(campaign, what, Options(**options)))
    pdf.assert_tidy(margin_mm=5)
    if what != "sheets":
        return " ".join(pdf.text.split())
    left_half = Box(0, 0, 105 * MM, 297 * MM)
    return " ".join(word for page in pdf.pages for word in page.text_in(left_half).split())


@pytest.mark.parametrize("what", ["sheets", "cards"])
def test_notes_print_without_their_marks_under_the_equipment_as_typed(campaign, what):
    assert f"{EQUIPMENT} {READ}" in printed(campaign, what)
    without = printed(campaign, what, notes=False)
    assert EQUIPMENT in without
    assert "Debts" not in without


def test_a_crews_notes_print_without_their_marks(campaign):
    campaign.apply(crews.save_crew("Crows", {"notes": NOTES}))
    assert READ in printed(campaign, "crews")


@pytest.mark.parametrize(
    "notes", ["-", "***", "Dmg 2*, range 3*", "#1 fan of old_tom_jones", "[Marta]: run!", "C:\\maps\\a"]
)
def test_notes_that_only_look_like_markdown_print_as_typed(campaign, notes):
    campaign.edit("Ada", notes=notes)
    assert f"{EQUIPMENT} {notes}" in printed(campaign, "sheets")


def test_a_backslash_keeps_a_mark(campaign):
    campaign.edit("Ada", notes="2\\*3\\*4")
    assert "2*3*4" in printed(campaign, "sheets")


@pytest.mark.parametrize("what", ["sheets", "cards"])
def test_long_notes_of_every_kind_of_part_print_whole(campaign, what):
    campaign.edit("Ada", notes=f"{WRITING}\n" * 4 + "Fin.")
    text = printed(campaign, what)
    assert text.count("quoted") == 4
    assert "Fin." in text


def test_the_page_for_phones_sets_them_and_takes_no_photo(campaign):
    campaign.edit("Ada", notes=f"{NOTES}\n\n![The ferry](picture:{digest_of(b'ferry')}) [[Crows]]")
    page = Page(campaign)
    assert "<b>ferryman</b>" in page.source
    assert "a <b>lamp</b> The ferry (photo) Crows" in page.view("sheet", "Ada")


def test_a_post_sets_them(campaign):
    state = public_state(campaign)
    (message,) = in_parts(post_about(Topic.CHARACTER, "Ada", state), BBCODE)
    assert "Owes the [b]ferryman[/b]:" in message


def test_the_window_sets_them(user, campaign):
    user.open(campaign, "Roster")
    assert f"{EQUIPMENT}\nDebts\nOwes the ferryman:\ntwo coins\na <b>lamp</b>" in user.reads()
