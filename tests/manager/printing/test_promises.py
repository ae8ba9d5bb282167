"""No text is lost, overlapped or outside the margins, whatever the names, notes and lengths."""

import random
from collections import Counter

import pytest

from manager.changes import games
from manager.changes.in_force import book
from manager.printing.blocks import block_rows
from manager.printing.blocks.look import CARD, ROOMY
from manager.printing.pdf.drawing import Pdf
from manager.printing.pdf.flow import pour
from manager.printing.pdf.paper import MARGIN, Paper, paper_for
from manager.sheet import blocks as b
from tests.support.pdfs import MM, Box, Document

MARKUP = '<b>R&D</b> <img src="x.png"> &amp;'


def words(rng, letter, most):
    """Text in one letter that nothing else uses, so that counting it shows any loss."""
    length = rng.choice((3, most // 6, most))
    longest = rng.choice((6, 12, 90))
    return " ".join(letter * rng.randint(1, longest) for _ in range(length))[:length].strip()


@pytest.mark.parametrize("seed", range(4))
def test_nothing_is_lost(empty, printed, seed):
    rng = random.Random(seed)
    paper = list(Paper)[seed % 2]
    name, role, crew, skill, title, campaign = (words(rng, letter, 200) for letter in "ЖДЩЮФЦ")
    notes, effect = "\n".join(words(rng, "ш", 1500) for _ in range(3)), words(rng, "я", 200)
    weapons = [
        {"name": words(rng, "б", 120), "shots": rng.choice((1, 30, 99))} for _ in range(rng.randint(0, 9))
    ]
    empty.apply(book.rename_campaign(campaign))
    empty.apply(book.add_item("house-skills", {"name": skill, "text": effect}))
    slots = [rng.randint(1, 12) for _ in range(3)]
    empty.add(name, role=role, crew=crew, notes=notes, weapons=weapons, slots=slots)
    empty.apply(games.record_game({name: {}}, {"title": title, "notes": notes}))
    empty.pick(name, skill)
    arms = "".join(weapon["name"] for weapon in weapons)
    expected = {
        "sheets": name + role + crew + skill + effect + notes + arms + title + campaign,
        "cards": name + role + crew + skill + effect + notes + arms,
        "roster": name + role + crew + skill + campaign,
        "chronicle": name + crew + title + notes + campaign,
    }
    for what, text in expected.items():
        pdf = printed(empty, what, paper=paper)
        pdf.assert_tidy(7 if what == "cards" else 12)
        assert not Counter(text.replace(" ", "").replace("\n", "")) - Counter(pdf.letters), what


def odd_blocks(rng):
    def some(most=40):
        return words(rng, "ш", most)

    def many(make, most):
        return tuple(make(index) for index in range(rng.randint(0, most)))

    head = {"title": some(), "half": rng.random() < 0.5}
    return (
        b.Figures(many(lambda i: b.Figure(some(15), some(), some()), 9), **head),
        b.Track(many(lambda i: b.Band(some(20), rng.randint(0, 70), some(), i), 4), 3, 995, **head),
        b.Ladder(many(lambda i: b.Rung(9990 + i, note=some() * (i % 3 == 0)), 14), **head),
        b.Bar(5, tuple(b.Mark(i, some(6), some(6)) for i in range(2)), **head),
        b.Scale(many(lambda i: b.Item(some(6), some(70)), 8), (b.Item(some(), some(200)),), **head),
        b.Table((b.Column(some(9)), b.Column(right=True)), many(lambda i: (some(), some(900)), 3), **head),
        b.Strip(many(lambda i: (b.Blank(some()), b.Blank(some(9), rng.randint(1, 8))), 3), **head),
    )


@pytest.mark.parametrize("seed", range(6))
def test_any_block_stays_inside_its_frame(seed):
    blocks = odd_blocks(random.Random(seed))
    look, width, height = ((ROOMY, 500, 600), (CARD, 57 * MM, 220))[seed % 2]
    pdf = Pdf("Blocks", Paper.A4)
    for frame in pour(block_rows(blocks, width, look), height, height):
        pdf.new_page()
        frame.draw(pdf, MARGIN, MARGIN)
    read = Document(pdf.finish())
    inside = Box(MARGIN, MARGIN, MARGIN + width, MARGIN + height)
    assert all(inside.holds(thing) for page in read.pages for thing in (*page.letters, *page.shapes))
    assert not any(page.overlaps() for page in read.pages)
    assert read.letters.lower().count("ш") >= repr([x for x in blocks if getattr(x, "rows", 0)]).count("ш")


def test_long_notes_go_on_to_a_headed_page(empty, printed):
    empty.add("Ada Quill", notes="\n".join(f"Entry {number}" for number in range(45)))
    first, second = printed(empty, "sheets").pages
    assert second.text.startswith("NECROPOLIS · CONTINUED\nAda Quill\nEQUIPMENT AND NOTES\nEntry 0")
    assert "Entry 44" in second.text
    assert "see the next page" in first.text
    assert "AFTER THIS GAME" in first.text
    assert first.text.endswith("page 1 of 2")


@pytest.mark.parametrize("what", ["sheets", "cards", "roster", "chronicle"])
def test_markup_prints_as_typed(empty, printed, what):
    empty.add(MARKUP, notes=MARKUP)
    assert printed(empty, what).says(MARKUP)


@pytest.mark.parametrize(
    ("locale", "paper"),
    [
        ("en_US.UTF-8", "letter"),
        ("fr_CA", "letter"),
        ("English_United States.1252", "letter"),
        ("en_GB", "a4"),
        ("C.UTF-8", "a4"),
    ],
)
def test_paper_follows_the_locale(locale, paper):
    assert paper_for(locale) == paper


@pytest.mark.parametrize("repeats", [1, 60])
def test_a_paragraph_in_hebrew_starts_at_the_right(empty, printed, repeats):
    empty.add("Sara")
    empty.record_game({"Sara": "survived"}, title="הקרב האחרון")
    empty.apply(games.amend_game(1, {}, {"notes": "Plain\n" + "שלום " * repeats}))
    (page,) = printed(empty, "chronicle").pages
    assert page.word("Plain").left == page.word("Sara").left
    ends = {word.top: word.right for word in page.words if word.text == "םולש"}
    assert list(ends.values()) == pytest.approx([page.width - MARGIN] * (1 + repeats // 20), abs=0.1)
