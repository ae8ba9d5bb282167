"""A monster's picture and skills, from its form to the table, the printed card and other copies."""

from PIL import Image

from manager.campaign import Campaign
from tests.support.pdfs import Document
from tests.support.tabletop import Tabletop


def test_a_picture_and_skills_go_wherever_the_monster_does(user, new_campaign, gravebook, tmp_path):
    campaign = new_campaign("necropolis")
    campaign.add("Mara")
    gravebook("export", campaign.path, "players", "-o", "early.gravebook")
    Image.new("RGB", (100, 120), "red").save(tmp_path / "moth.png")
    user.open(campaign, "Bestiary")
    user.click("+ Creature")
    user.type("Name", "Moth")
    user.dialog.form.set_values({"kind": "zombie", "skills": {"Flutter": 1}})
    user.will_choose(tmp_path / "moth.png")
    user.click("Choose a portrait")
    user.click("Use this")
    user.click("Save")
    assert user.find("Portrait of Moth") and "Flutter" in user.reads()

    table = Tabletop(user.session.campaign, ["Mara"])
    table.do("", "Add a creature", creature="Moth")
    moth = next(piece for piece in table.scene.pieces if piece.picture)
    assert moth.blocks[-1].text == "Skills: Flutter"
    gravebook("print", campaign.path, "bestiary", "-o", "cards.pdf")
    cards = Document(tmp_path / "cards.pdf")
    assert cards.says("Flutter") and sum(len(page.pictures) for page in cards.pages) == 1
    gravebook("export", campaign.path, "players", "-o", "late.gravebook")
    gravebook("merge early.gravebook late.gravebook")
    assert Campaign.open(tmp_path / "early.gravebook").picture(moth.picture)
