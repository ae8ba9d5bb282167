import io
from functools import partial
from shutil import copyfile

import pytest
from PIL import Image

from manager.basics.errors import Refusal
from manager.campaign import Campaign
from manager.games.necropolis.stalking import layouts, shapes
from manager.games.necropolis.stalking.catalogue import edit_plan, saved_plan
from manager.games.necropolis.stalking.edits import add_terrain, change_terrain
from manager.games.necropolis.stalking.photos import read_table_photo, saved_photo, set_photo, straightened
from manager.games.necropolis.stalking.plan import Plan
from manager.games.necropolis.stalking.sizes import read_size
from manager.games.necropolis.stalking.terrain import Feature
from manager.printing.job import Options
from manager.printing.rendering import render
from manager.sharing.copies import Copy
from manager.sharing.players import public_steps
from tests.manager.printing.necropolis.test_kit import pages
from tests.support.merging import merge, plan
from tests.support.night import evensong
from tests.support.pdfs import Document
from tests.support.photos import SLANT, is_straight, slanted_photo
from tests.support.tabletop import Tabletop

CHAPEL = "The Drowned Chapel"
MILL = Feature(kind="building", outline=((50, 30), (60, 30), (60, 40), (50, 40)), name="Mill")
WALL = Feature(kind="wall", outline=((12, 0), (12, 48)), blocks_sight=True)
PIT = Feature(kind="objective", outline=((30, 20), (34, 20), (32, 24)), name="Pit", secret=True)
EMPTY = Plan.on(read_size("72x48"))


def edit(campaign, how, **what):
    campaign.apply(edit_plan(CHAPEL, partial(how, **what), "Changed terrain"))


def terrain(campaign):
    return saved_plan(campaign.state, CHAPEL).plan.terrain


@pytest.fixture
def copies(tmp_path):
    ours = evensong(tmp_path / "ours.gravebook", secret=False)
    edit(ours, add_terrain, piece=MILL)
    return ours, Campaign.open(copyfile(ours.path, tmp_path / "theirs.gravebook"))


@pytest.mark.parametrize(
    ("piece", "said"),
    [
        (shapes.moved(MILL, 12.5, 0), "The building “Mill” is off the table"),
        (shapes.moved(WALL, 0, -1), "The wall is off the table"),
        (shapes.grown(MILL, -11, 0), "“Mill” is too small"),
        (MILL.model_copy(update={"outline": MILL.outline * 16}), "“Mill” is past the limit of 60 corners"),
        (MILL, "“Mill” is past the limit of 100 pieces"),
    ],
)
def test_a_piece_is_refused_by_name(piece, said):
    full = EMPTY.changed(terrain=[shapes.moved(WALL, n / 2, 0) for n in range(100)])
    with pytest.raises(Refusal, match=said):
        add_terrain(full, piece) if piece is MILL else add_terrain(EMPTY, piece)


def test_terrain_stays_on_a_table_that_shrinks():
    smaller = layouts.resize(EMPTY.changed(terrain=[MILL, WALL, PIT]), Plan.on(read_size("36x36")))
    assert [piece.bounds for piece in smaller.terrain] == [(26, 26, 10, 10), (12, 0, 0, 36), PIT.bounds]


def test_two_copies_terrain_merges_piece_by_piece(copies):
    ours, theirs = copies
    edit(ours, add_terrain, piece=WALL)
    edit(ours, layouts.add_point, position=(12, 12))
    edit(theirs, add_terrain, piece=PIT)
    edit(theirs, change_terrain, piece=MILL, into=(moved := shapes.moved(MILL, 1, 1)))
    assert merge(ours, theirs).conflicts == merge(theirs, ours).conflicts == []
    assert terrain(ours) == terrain(theirs)
    assert {*terrain(ours)} == {WALL, PIT, moved}
    assert len(saved_plan(theirs.state, CHAPEL).plan.positions) == 25

    edit(ours, change_terrain, piece=moved, into=MILL)
    edit(theirs, change_terrain, piece=moved, into=None)
    (conflict,) = plan(ours, theirs).conflicts
    assert conflict.ours.lines[1].startswith('Mill · Building · 10" × 10" · 50" from the left')
    merge(ours, theirs, "theirs")
    assert {*terrain(ours)} == {WALL, PIT}


def test_secret_terrain_changes_nothing_that_the_players_get(copies):
    ours, theirs = copies
    edit(theirs, add_terrain, piece=PIT)
    edit(theirs, add_terrain, piece=WALL.model_copy(update={"secret": True}))
    assert public_steps(Copy.of(ours)) == public_steps(Copy.of(theirs))
    for document in ("grid", "pack"):
        one, other = (render(each, document, Options(own={"players": True})).data for each in copies)
        assert one == other
    kit = Document(render(theirs, "grid", Options()))
    (placing,) = (page.text for page in pages(kit, "Placing map"))
    assert "Pit" in kit.pages[0].text and "Mill" in placing and "Pit" not in placing


def test_a_straightened_photo_is_printed_and_travels_with_its_original(copies, tmp_path):
    ours, theirs = copies
    saved, taken = saved_plan(ours.state, CHAPEL), read_table_photo(slanted_photo(tmp_path))
    ours.apply(set_photo(saved.id, straight := straightened(taken, SLANT, saved.plan.table)))
    theirs.apply(set_photo(saved.id, straightened(taken, SLANT[1:] + SLANT[:1], saved.plan.table)))
    assert len(merge(theirs, ours, "theirs").conflicts) == 1
    assert saved_photo(theirs.state, saved.id, theirs.picture) == straight
    printed = Document(render(theirs, "grid", Options())).pages[0].raw.images[0]["stream"].get_data()
    assert is_straight(Image.open(io.BytesIO(printed)))


def test_a_cards_look_is_filled_in_from_a_point_nearest_first(copies):
    campaign, _ = copies
    edit(campaign, add_terrain, piece=WALL)
    game = Tabletop(campaign, scenario="Evensong")
    fills = game.button("Ada", "Look").fills
    assert fills["The view from point 13"] == {"sight": "13, 7, 19, 1"}
    game.do("Ada", "Look", 9, **fills["The view from point 12"])
    assert "found Stalker A" in " ".join(line.happening.said for line in game.board.log)


def test_a_pack_leaves_out_the_kit_of_a_plan_with_no_points(copies):
    campaign, _ = copies
    edit(campaign, layouts.resize, empty=Plan.at(EMPTY.table, ()))
    assert "no points yet, so its kit is left out" in " ".join(render(campaign, "pack", Options()).warnings)
