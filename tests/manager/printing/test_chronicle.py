"""The chronicle as a book, and Markdown on paper."""

import io
import re

from PIL import Image

from manager.campaign import Campaign
from manager.changes import games
from manager.changes.in_force import book
from manager.changes.intents import with_pictures
from manager.files.pictures import digest_of

WRITE_UP = """# Dusk

[[Ada]] *ran* to [[Mole]], <img src="x.png"> and ![Far](http://example.invalid/a.png).

> 1. ~~Go~~ `now`

![The pier](picture:{})

| Tin | Count |
|---|--:|
"""


def test_a_write_up_prints_whole_in_a_book_with_true_contents(empty, printed):
    Image.new("RGB", (2000, 1000)).save(photo := io.BytesIO(), "JPEG")
    digest = digest_of(photo.getvalue())
    empty.add("Ada", crew="Owls")
    empty.add("Bram")
    empty.apply(book.add_item("notes", {"name": "Mole", "text": "It is Bram.", "secret": True}))
    empty.apply(book.add_item("notes", {"name": "Well", "text": "Dry."}))
    fog = empty.apply(book.add_item("scenarios", {"name": "Fog", "objectives": "Ring\nHide"})).change.subject
    text = WRITE_UP.format(digest) + "".join(f"| t{n} | {n} |\n" for n in range(70))
    results, met = {"Ada": {"wounds": 2}, "Bram": {"outcome": "died"}}, {"Ring": empty.state.crews[0].id}
    game = games.record_game(results, {"title": "Fog", "notes": text}, scenario=fog, objectives=met)
    empty.apply(with_pictures(game, {digest: photo.getvalue()}))
    empty.edit("Ada", name="Edda")
    empty.pick("Edda", "Dodge")

    pdf = printed(empty, "chronicle")
    pdf.assert_tidy()
    assert pdf.bookmarks == [
        "The games",
        "Game 1, Fog",
        "The standings",
        "The fallen",
        "The notebook",
        "Well",
    ]
    for title, page in re.findall(r"^(The \w+) (\d)$", pdf.pages[0].text, re.MULTILINE):
        assert title in pdf.pages[int(page) - 1].text.splitlines()
    assert "The games 2" in pdf.pages[0].text and pdf.says("THE CREWS Owls Edda")
    assert pdf.says(
        'Edda ran to Mole, <img src="x.png"> and Far (http://example.invalid/a.png). 1. Go now The pier'
    )
    for told in (
        "Ring: met by Owls Hide: not met",
        "Edda 2",
        "Edda earned a skill.",
        "Edda took Dodge.",
        "Dry.",
    ):
        assert pdf.says(told)
    assert not pdf.says("It is Bram")
    assert all(f"t{n} {n}" in pdf.text for n in range(70))
    assert all("Tin Count" in page.text for page in pdf.pages if re.search(r"^t\d", page.text, re.MULTILINE))
    (image,) = pdf.pages[1].raw.images
    assert 295 < image["srcsize"][0] / image["width"] * 72 <= 300

    short = printed(empty, "chronicle", after=0, notes=False)
    assert len(short.pages) == 1 and not short.says("Fog") and not short.says("CONTENTS")


def test_a_change_to_a_rulebook_is_told_in_its_labels(tmp_path, printed):
    told = "The rules changed. The award Haul now adds Candles: 25 + 10 × Casks in the game + 5 × Eel weir."
    assert printed(Campaign.sample(tmp_path / "own.gravebook", "rulebook"), "chronicle").says(told)
