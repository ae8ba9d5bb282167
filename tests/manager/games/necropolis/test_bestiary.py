import pdfplumber
import pytest

from manager.campaign import Campaign


def pages(path):
    with pdfplumber.open(path) as pdf:
        return [" ".join(page.extract_text().split()) for page in pdf.pages]


@pytest.fixture
def book(gravebook):
    gravebook("new c.gravebook --system necropolis")


def test_the_nine_creatures_have_only_their_published_figures(new_campaign):
    creatures = new_campaign().state.book.items["creatures"].values()
    assert {c["name"]: (c["move"], c["lethal"], c["kill-wounds"]) for c in creatures} == {
        "Zombie": ("blue", 1, None),
        "Ghoul": ("yellow", 1, None),
        "Ghoul King": (None, None, None),
        "Ghoul Hound": (None, None, 2),
        "Vampire Lord": ("green", 4, None),
        "Dark Lady": ("yellow", 3, None),
        "Vampire Child": ("yellow", 2, None),
        "Blood Roach": ("blue", 1, 3),
        "Swamp Maggot": ("blue", 2, 2),
    }


def test_the_gm_enters_what_was_not_published_and_it_prints(gravebook, book):
    gravebook("monster c.gravebook 'ghoul hound' move=green lethal=2")
    assert Campaign.open("c.gravebook").state.item("creatures", "hound")[1]["kill-wounds"] == 2
    gravebook("print c.gravebook bestiary -o b.pdf --only 'Ghoul Hound'")
    (card,) = pages("b.pdf")
    assert all(words in card for words in ('Green, 12" · 2 Lethal', "8–10", "Kill wounds"))


def test_a_creature_needs_the_figure_that_it_dies_by(gravebook, book):
    assert "kill wounds" in gravebook.refused("monster c.gravebook Rat kind=beast")
    assert "staked" in gravebook.refused("monster c.gravebook Count kind=vampire")
    gravebook("monster c.gravebook Count kind=vampire stake=lady")


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_reference_follows_the_rulings_on_two_pages(gravebook, book, paper):
    gravebook(
        "rule c.gravebook zombie-sight=24 car-hit=6 stalk-steps=diagonal zombies-rise=once slots=12/12/12"
    )
    gravebook(f"print c.gravebook reference -o r.pdf --paper {paper}")
    printed = pages("r.pdf")
    assert len(printed) == 2
    assert all(
        words in " ".join(printed) for words in ('Sees 24"', "a Hit is 6+", "diagonals too", "(d6, once)")
    )
