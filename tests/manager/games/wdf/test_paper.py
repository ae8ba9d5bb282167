from pathlib import Path

from manager.changes.in_force.book import edit_item
from tests.support.pdfs import Document


def test_a_last_level_sheet_says_it_all_on_one_page(campaign, gravebook):
    campaign.record_game({"Ada": {"clues": 600, "kills": "Ghoul"}})
    for choice in ("Combat", "Combat", "Leap", "Drive", "Burst", "Hold", "Throw", "Marksman", "Armour"):
        campaign.pick("Ada", choice)
    campaign.edit("Ada", spells="Candle Ward", items="A silver stake")
    campaign.apply(edit_item("skills", "Leap", {"note": "Clears a low wall."}))
    gravebook("print", campaign.path, "sheets", "-o", "sheet.pdf")
    sheet = Document(Path("sheet.pdf"))
    sheet.assert_tidy()
    for words in (
        "Chosen, level 10",
        "up from 4",
        "+2 damage",
        "Clears a low wall.",
        "Score to choose",
        "Clues solved: 600",
        "Candle Ward",
        "A silver stake",
        "Captured",
        "page 1 of 1",
    ):
        assert sheet.says(words), words


def test_the_reference_follows_the_rulings(campaign, gravebook):
    gravebook("rule", campaign.path, "level-seven=1234", "xp-rounding=up", "roll-under=or-equal")
    gravebook("print", campaign.path, "reference", "-o", "reference.pdf")
    reference = Document(Path("reference.pdf"))
    reference.assert_tidy()
    for words in ("1,234", "rounded up", "rolls at or under", "Evil Magicks", "page 1 of 1"):
        assert reference.says(words), words
