import io
import random
from dataclasses import replace

import pytest
from PIL import Image

from manager.files.pictures import prepare_picture
from manager.games.necropolis.stalking.catalogue import MAGGOTS, ROACHES
from manager.games.necropolis.stalking.edits import deploy
from manager.games.necropolis.stalking.plan import Plan, Stalker, StalkerModels
from manager.games.necropolis.stalking.sizes import read_size
from manager.printing.games.necropolis.kit import print_kit
from manager.printing.games.necropolis.page import Kit
from manager.printing.pdf.paper import Paper
from tests.support.pdfs import MM, Document

CHAPEL = Plan.on(read_size("72x48")).changed(
    opponents=[1],
    names={11: "Chapel <b>&"},
    nest=6,
    stalkers=[Stalker(letter="A", kind=ROACHES, point=11), Stalker(letter="B", kind=MAGGOTS, point=20)],
)


def printed(plan, paper=Paper.A4, title="Chapel", **options):
    return Document(print_kit(Kit(plan, title, paper, **options)))


def pages(document, kicker):
    wanted = kicker.upper().replace(" ", "")
    return [page for page in document.pages if "".join(x.text for x in page.letters[:20]).startswith(wanted)]


def squares(page):
    boxes = [box for box in page.boxes if box.width > 20]
    return {
        int(next(word.text for word in page.words if box.holds(word) and word.height > 19)): box
        for box in boxes
    }


@pytest.fixture(scope="module")
def chapel():
    return printed(CHAPEL)


def test_the_gms_grid_has_everything_in_its_square(chapel):
    chapel.assert_tidy()
    assert chapel.bookmarks == ["Stalking grid", "Cut-outs", "Placing map", "Move log"]
    page = chapel.pages[0]
    said = {point: page.text_in(box) for point, box in squares(page).items()}
    assert (said[1], said[11], said[20]) == ("1 Survivors start", "11 A Chapel <b>&", "20 B")
    assert sorted(said[6].split()) == ["6", "Nest"]
    shaded = [box for box in page.raw.rects if box["fill"] and box["width"] > 20]
    assert len(shaded) == 10


def test_the_ruler_is_true(chapel):
    metric = printed(Plan.on(read_size("120x90cm")))
    for document, length in ((chapel, 4 * 72), (metric, 100 * MM)):
        assert any(line["width"] == pytest.approx(length, abs=0.01) for line in document.pages[0].raw.lines)


def test_cut_outs_underline_six_and_nine(chapel):
    page = chapel.pages[1]
    numbers = [word for word in page.words if word.height > 30]
    bars = [shape for shape in page.shapes if shape.height == 0 and 10 < shape.width < 45]

    def underlined(word):
        return any(abs(bar.left - word.left) < 1 and abs(bar.top - word.bottom) < 12 for bar in bars)

    assert [int(word.text) for word in numbers] == list(range(1, 25))
    assert [word.text for word in numbers if underlined(word)] == ["6", "9"]
    assert [word.text for word in page.words if 27 < word.height < 29] == [*"ABCDEF"]


@pytest.mark.parametrize(
    ("size", "across"),
    [
        ("60x44", '6" 18" 30" 42" 54"'),
        ("120x90cm", "15 cm 45 cm 75 cm 105 cm"),
        ("3x2ft", '6" 18" 30"'),
    ],
)
def test_the_placing_map_is_in_the_users_units(size, across):
    (page,) = pages(printed(Plan.on(read_size(size))), "Placing map")
    assert across in page.text.splitlines()


@pytest.mark.parametrize(
    ("size", "by_hand", "paper", "sheets"),
    [
        ("12x12", (), Paper.A4, 1),
        ("48x72", (), Paper.LETTER, 1),
        ("96x48", (), Paper.LETTER, 1),
        ("12x8ft", (), Paper.A4, 3),
        ("609x609cm", (), Paper.LETTER, 12),
        ("240x12", (30, 1), Paper.A4, 4),
    ],
)
def test_every_point_has_one_square_of_30_mm(size, by_hand, paper, sheets):
    plan = Plan.on(read_size(size), *by_hand)
    document = printed(plan, paper, players=True)
    document.assert_tidy()
    tiles = pages(document, "Stalking grid")
    found = [square for page in tiles for square in squares(page).items()]
    assert sorted(point for point, _ in found) == list(plan.grid().points)
    assert min(min(box.width, box.height) for _, box in found) >= 30 * MM
    assert len({round(box.width, 1) for _, box in found}) == 1
    assert len(tiles) == sheets
    assert document.says("JOIN TO SHEET 2") == (sheets > 1)


def test_the_players_copy_is_the_same_file_whatever_the_secrets():
    other = CHAPEL.changed(
        nest=None, stalkers=[Stalker(letter="Q", kind=StalkerModels(name="Horror"), point=2)]
    )
    first, second = (print_kit(Kit(plan, "Chapel", Paper.A4, players=True)) for plan in (CHAPEL, other))
    assert first == second
    assert Document(first).bookmarks == ["Stalking grid", "Cut-outs", "Placing map"]


@pytest.mark.parametrize("paper", Paper)
def test_the_longest_names_are_printed_whole(paper):
    long = "Wwww " * 39 + "end"
    plan = Plan.on(read_size("96x60")).changed(
        names={1: f"A {long}", 40: "Two short lines of a name"}, nest=1
    )
    plan = deploy(plan, [StalkerModels(name=f"B {long}"), *[ROACHES] * 39], random.Random(1), diagonal=False)
    document = printed(plan.changed(opponents=[1]), paper, f"C {long}", campaign=f"D {long}")
    document.assert_tidy()
    assert all(document.says(f"{letter} {long}") for letter in "ABCD")


def test_a_photo_lies_under_the_grid_and_the_placing_map():
    picture = io.BytesIO()
    Image.new("RGB", (60, 40), "green").save(picture, "PNG")
    kit = Kit(CHAPEL, "Chapel", Paper.A4)
    document = Document(print_kit(replace(kit, photo=prepare_picture(picture.getvalue()).data)))
    assert [len(page.pictures) for page in document.pages] == [1, 0, 1, 0]
