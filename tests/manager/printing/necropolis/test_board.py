import random
import re
from itertools import combinations, product
from math import cos, dist, sin, tau

import pytest

from manager.basics.errors import Refusal
from manager.changes.scenarios import save_scenario
from manager.games.necropolis.stalking.catalogue import ROACHES, add_plan, edit_plan
from manager.games.necropolis.stalking.plan import Plan, Stalker, StalkerModels
from manager.games.necropolis.stalking.positions import ring_positions
from manager.games.necropolis.stalking.sizes import read_size
from manager.games.necropolis.stalking.terrain import Feature
from manager.printing.games.necropolis.kit import print_kit
from manager.printing.games.necropolis.page import Box, Kit
from manager.printing.games.necropolis.routes import all_clear, routes
from manager.printing.games.necropolis.spots import FOR_COUNTERS
from manager.printing.games.necropolis.spread import best_spread
from manager.printing.job import Options
from manager.printing.pdf.paper import Paper
from manager.printing.rendering import render
from tests.manager.printing.necropolis.test_kit import pages, printed
from tests.support.pdfs import MM, Document

LAIR = Feature(kind="building", outline=[(18, 19), (30, 19), (30, 28), (18, 28)], name="Lair")
RELIC = Feature(kind="objective", outline=[(2, 2), (9, 2), (9, 6), (2, 6)], name="Relic", secret=True)
RING = Plan.at(
    read_size("4x4ft"), [(24 + 20 * sin(n * tau / 24), 24 - 20 * cos(n * tau / 24)) for n in range(24)]
).changed(
    opponents=[1],
    terrain=[RELIC, LAIR],
    stalkers=[
        Stalker(letter="A", kind=ROACHES, point=12),
        Stalker(letter="B", kind=StalkerModels(name="Horror"), point=14),
    ],
)


def spots(page):
    """Each point's middle on a sheet, once it is known to have 25 mm to itself."""
    rings = [shape for shape in page.shapes if 25 * MM <= shape.width == pytest.approx(shape.height, abs=0.1)]
    found = {}
    for ring in (ring for ring in rings if ring.width < 27 * MM):
        (number,) = (word.text for word in page.words if ring.holds(word) and word.height > 16)
        found[int(number)] = (ring.left + ring.right) / 2, (ring.top + ring.bottom) / 2
    assert all(dist(*pair) > 26 * MM for pair in combinations(found.values(), 2))
    return found


@pytest.fixture(scope="module")
def ring():
    return printed(RING)


@pytest.mark.parametrize("paper", [Paper.A4, Paper.LETTER])
def test_a_ring_of_24_is_squeezed_onto_one_sheet_and_stays_a_ring(paper):
    kit = printed(RING, paper)
    kit.assert_tidy()
    (sheet,) = pages(kit, "Stalking grid")
    found = spots(sheet)
    assert sorted(found) == list(range(1, 25))
    for point, place in found.items():
        nearest = sorted(found, key=lambda other: dist(place, found[other]))[1:3]
        assert sorted(nearest) == RING.grid().neighbours(point)
    assert "STRETCHEDTOFIT" in "".join(letter.text for letter in sheet.letters).upper().replace(" ", "")


def test_a_larger_ring_takes_several_sheets_and_each_link_that_crosses_says_where_it_leads():
    plan = Plan.at(RING.table, ring_positions(RING.table, 60, 21)).changed(terrain=RING.terrain)
    ring = printed(plan)
    ring.assert_tidy()
    assert ring.bookmarks[0] == "Key to the sheets"
    sheets = pages(ring, "Stalking grid")
    found = [spots(sheet) for sheet in sheets]
    assert len(found) > 4
    assert sorted(point for each in found for point in each) == list(range(1, 61))
    for sheet, own in zip(sheets, found, strict=True):
        beyond = {other for point in own for other in plan.grid().neighbours(point)} - own.keys()
        said = re.findall(r"to(\d+)", "".join(letter.text for letter in sheet.letters))
        assert set(map(int, said)) == beyond
    assert "Relic (objective, secret)" in sheets[0].text.replace("\n", " ")


def test_the_placing_map_reads_as_a_tape_and_has_no_secret(ring):
    (page,) = pages(ring, "Placing map")
    assert '1 24" 4"' in page.text
    assert '7 44" 24"' in page.text
    assert "Lair" in page.text
    assert "Relic" not in page.text
    bare = RING.changed(terrain=[LAIR], stalkers=[])
    assert len({print_kit(Kit(plan, "Ring", Paper.A4, players=True)) for plan in (RING, bare)}) == 1


def test_the_kit_has_the_stalkers_figures(ring):
    for words in ("Blood Roach · A", 'Walk 3" Blue', "Dies on its third kill wound", "Horror · B"):
        assert ring.says(words)


def test_two_close_points_cost_no_second_sheet():
    plan = Plan.at(read_size("72x48"), [(10, 10), (60, 10), (36, 24), (37, 24.5), (10, 40), (72, 48)])
    (sheet,) = pages(printed(plan, Paper.LETTER, players=True), "Stalking grid")
    found = spots(sheet)
    assert len(found) == 6
    assert (found[2][0] - found[1][0]) / (found[5][1] - found[1][1]) == pytest.approx(50 / 30, abs=0.01)
    assert sum(line["linewidth"] == 1.6 for line in sheet.raw.lines) >= len(plan.grid().links)


def test_four_hundred_scattered_points_are_each_whole_on_one_sheet():
    chosen = random.Random(1).sample(list(product(range(5, 240, 10), repeat=2)), 400)
    spread = best_spread(dict(enumerate(chosen, 1)), (240, 240), Box(0, 0, 730, 410), FOR_COUNTERS)
    assert len(spread.sheets) <= 24
    assert min(dist(*pair) for pair in combinations(spread.places.values(), 2)) > 29 * MM
    for place in spread.places.values():
        assert spread.part(spread.cell_at(place)).inset(13 * MM, 13 * MM).holds(place)


def test_a_link_bows_round_a_spot_that_it_does_not_join():
    places = {1: (100, 200), 2: (200, 200), 3: (300, 200)}
    line = routes([(1, 3)], places, 37, Box(0, 0, 400, 400))[1, 3]
    assert len(line) > 2
    assert min(dist(place, places[2]) for place in line) > 37
    assert all_clear({(1, 3): line}, places, 37)
    assert not all_clear(routes([(1, 3)], places, 37, Box(0, 190, 400, 20)), places, 37)


def test_a_plan_with_no_points_has_no_kit():
    with pytest.raises(Refusal, match="no points yet"):
        printed(Plan.at(read_size("48x48"), []))


def test_the_players_pack_has_the_grid_if_asked_and_none_of_its_secrets(empty):
    plain = Plan.on(read_size("72x48")).changed(terrain=[LAIR])
    horror = Stalker(letter="Q", kind=StalkerModels(name="Horror"), point=2)
    for_players = Options(own={"players": True, "grid": True})
    empty.add("Marta")
    empty.apply(add_plan("Marsh", plain))
    empty.apply(save_scenario("", {"title": "Pier", "line-up": ["Marta"]}))
    warnings = render(empty, "pack", for_players).warnings
    assert warnings == ("Pier has no stalking plan, so its pack has no grid.",)

    empty.apply(save_scenario("Pier", {"grid": "Marsh"}))
    pack = Document(render(empty, "pack", for_players))
    assert pack.bookmarks == ["Briefing", "Marta", "Stalking grid", "Cut-outs", "Placing map", "Result slip"]
    assert pack.says("Lair")
    empty.apply(save_scenario("Pier", {"secrets": "It is cracked."}))
    hidden = {"terrain": [RELIC, LAIR], "stalkers": [horror], "nest": 9}
    empty.apply(edit_plan("Marsh", lambda plan: plan.changed(**hidden), "Hid things"))
    assert render(empty, "pack", for_players).data == pack.data
    assert Document(render(empty, "pack", Options(own={"grid": True}))).says("Horror")
