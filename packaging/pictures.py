"""Makes every picture that the README and the manual link, from the samples.

`images/SYSTEM-VIEW.png` is that view of that game's sample, in the dark theme when the name ends in `-dark`.
`images/SYSTEM-DOCUMENT-page.png` is the first page of that printed document.
`images/SYSTEM-phone.png` is three views of the page for phones. It needs Chromium.
A picture in `STAGED` shows the Stalking view of a fresh sample in which something has first been done.
"""

import io
import os
import re
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import pypdfium2
from PIL import Image

from manager.campaign import Campaign
from manager.games.necropolis.stalking.catalogue import MAGGOTS, PLANS, ROACHES, add_plan, hand_to
from manager.games.necropolis.stalking.moves import Moves
from manager.games.necropolis.stalking.plan import Plan, Stalker
from manager.games.necropolis.stalking.positions import ring_positions
from manager.games.necropolis.stalking.shapes import first_outline
from manager.games.necropolis.stalking.sizes import read_size
from manager.games.necropolis.stalking.solo import Setup
from manager.games.necropolis.stalking.temperaments import Temperament
from manager.games.necropolis.stalking.terrain import Feature, Kind
from manager.printing.job import Options
from manager.printing.registry import find_document
from manager.printing.rendering import render
from manager.sharing.page.addresses import sheet_anchors
from manager.sharing.page.rendering import export_page
from tests.support.browser import HEIGHT, WIDTH, Phone, find_chromium
from ui.desktop.app.screenshot import paint_views

ROOT = Path(__file__).resolve().parent.parent
IMAGES = ROOT / "docs" / "images"
GAP = 20
SUBJECTS = {"rulebook-rules": "tables.injury"}
"""By picture, the id of what its view is opened at."""


def _solo_hunt(campaign: Campaign) -> str:
    plan = next(iter(campaign.state.book.items[PLANS.key]))
    campaign.apply(hand_to(plan, Temperament.STRAGGLER))
    campaign.play(plan, Moves(plan).begin(Setup([1], [ROACHES, MAGGOTS, ROACHES], seed=3)))
    for nearest in ([2, 2, 7], [3, 3, 8], [3, 3, 15]):
        campaign.play(plan, Moves(plan).end_turn(nearest))
    return plan


def _ring_round_a_lair(campaign: Campaign) -> str:
    table = read_size("48x48")
    walls = first_outline(Kind.BUILDING, (18, 16), (30, 26))
    plan = Plan.at(table, ring_positions(table, 12, 20)).changed(
        terrain=[Feature(kind=Kind.BUILDING, outline=walls, name="The lair", blocks_sight=True)],
        linked=[(5, 9)],
        names={4: "Chapel"},
        opponents=[1],
        stalkers=[Stalker(letter="A", kind=ROACHES, point=6), Stalker(letter="B", kind=MAGGOTS, point=9)],
    )
    return campaign.apply(add_plan("The Lair", plan)).change.subject


STAGED = {"necropolis-solo": _solo_hunt, "necropolis-layout": _ring_round_a_lair}
"""By picture, what to do first. It gives the id of the plan to show."""


def linked() -> list[str]:
    pages = [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]
    return sorted(
        {name for page in pages for name in re.findall(r"images/([\w-]+)\.png", page.read_text("utf-8"))}
    )


def make(name: str, folder: Path) -> None:
    system, _, what = name.partition("-")
    path = folder / f"{name if name in STAGED else system}.gravebook"
    campaign = Campaign.open(path) if path.exists() else Campaign.sample(path, system)
    target = IMAGES / f"{name}.png"
    if name in STAGED:
        plan = STAGED[name](campaign)
        target.write_bytes(paint_views(campaign, ["stalking"], "light", (1280, 800), plan)[0])
    elif what.endswith("-page"):
        document = find_document(what.removesuffix("-page"), campaign.state)
        printed = render(campaign, document.key, Options(own=document.first_choices(campaign.state)))
        pypdfium2.PdfDocument(printed.data)[0].render(scale=1.2).to_pil().save(target, optimize=True)
    elif what == "phone":
        on_a_phone(campaign, folder).save(target, optimize=True)
    else:
        theme = "dark" if what.endswith("-dark") else "light"
        view, subject = what.removesuffix("-dark"), SUBJECTS.get(name, "")
        target.write_bytes(paint_views(campaign, [view], theme, (1280, 800), subject)[0])


def on_a_phone(campaign: Campaign, folder: Path) -> Image.Image:
    export_page(campaign, page := folder / "page.html")
    views = ("home", False), (next(iter(sheet_anchors(campaign.state).values())), False), ("roster", True)
    picture = Image.new("RGB", (len(views) * (WIDTH + GAP) + GAP, HEIGHT + 2 * GAP), "#d6d0c6")
    with closing(Phone(folder / "chromium")) as phone:
        for place, (anchor, dark) in enumerate(views):
            phone.open(page, anchor, dark=dark)
            picture.paste(Image.open(io.BytesIO(phone.screenshot())), (GAP + place * (WIDTH + GAP), GAP))
    return picture


def main() -> None:
    if not find_chromium():
        sys.exit("The picture of the page for phones needs Chromium.")
    IMAGES.mkdir(exist_ok=True)
    for earlier in IMAGES.glob("*.png"):
        earlier.unlink()
    with TemporaryDirectory() as folder:
        os.environ |= {"GRAVEBOOK_HOME": folder, "QT_QPA_PLATFORM": "offscreen"}
        for name in linked():
            make(name, Path(folder))
            print(f"docs/images/{name}.png")


if __name__ == "__main__":
    main()
