"""Makes the pictures that the README and the manual link, from the samples. Give names to make only those.

A picture is called `images/SYSTEM-WHAT.png`, and shows that game's sample. Unless it is in `RECIPES`:

- `VIEW` is that view, and `VIEW-dark` the same in the dark theme;
- `DOCUMENT-page` is the first page of that printed document;
- `phone` is three views of the page for phones, which needs Chromium.

No file is replaced until all have been made.
"""

import io
import os
import re
import sys
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import pypdfium2
from PIL import Image
from PySide6.QtWidgets import QWidget

from manager.campaign import Campaign
from manager.games.necropolis.stalking.catalogue import MAGGOTS, PLANS, ROACHES, add_plan, hand_to
from manager.games.necropolis.stalking.layouts import add_point, set_link
from manager.games.necropolis.stalking.moves import Moves
from manager.games.necropolis.stalking.plan import Plan, Stalker
from manager.games.necropolis.stalking.sizes import read_size
from manager.games.necropolis.stalking.solo import Setup
from manager.games.necropolis.stalking.temperaments import Temperament
from manager.games.necropolis.stalking.written import read_point, read_ring
from manager.notebook.notes import NOTES
from manager.notebook.scenarios import SCENARIOS
from manager.printing.job import Options
from manager.printing.registry import find_document
from manager.printing.rendering import render
from manager.sharing.page.addresses import sheet_anchors
from manager.sharing.page.rendering import export_page
from tests.support.browser import HEIGHT, WIDTH, Phone, find_chromium
from ui.desktop.app.screenshot import paint_views
from ui.desktop.games.necropolis.prepare import PreparePane, Tool

ROOT = Path(__file__).resolve().parent.parent
IMAGES = ROOT / "docs" / "images"
WINDOW = (1280, 800)
GAP = 20


def window(
    campaign: Campaign, view: str, subject: str = "", *, theme: str = "light", tool: Tool | None = None
) -> Image.Image:
    """A view, opened at the id `subject`. The Stalking view can have a `tool` in use."""

    def take_up_the_tool(shown: QWidget) -> None:
        if tool and (pane := shown.findChild(PreparePane)):
            pane.use(tool)

    return Image.open(io.BytesIO(paint_views(campaign, [view], theme, WINDOW, subject, take_up_the_tool)[0]))


def first_page(campaign: Campaign, key: str) -> Image.Image:
    options = Options(own=find_document(key, campaign.state).first_choices(campaign.state))
    page: Image.Image = (
        pypdfium2.PdfDocument(render(campaign, key, options).data)[0].render(scale=1.2).to_pil()
    )
    return page


def on_a_phone(campaign: Campaign) -> Image.Image:
    folder = campaign.path.parent
    export_page(campaign, page := folder / "page.html")
    views = ("home", False), (next(iter(sheet_anchors(campaign.state).values())), False), ("roster", True)
    picture = Image.new("RGB", (len(views) * (WIDTH + GAP) + GAP, HEIGHT + 2 * GAP), "#d6d0c6")
    with closing(Phone(folder / "chromium")) as phone:
        for place, (anchor, dark) in enumerate(views):
            phone.open(page, anchor, dark=dark)
            picture.paste(Image.open(io.BytesIO(phone.screenshot())), (GAP + place * (WIDTH + GAP), GAP))
    return picture


def solo_hunt(campaign: Campaign) -> Image.Image:
    plan = first_of(PLANS.key, campaign)
    campaign.apply(hand_to(plan, Temperament.STRAGGLER))
    campaign.play(plan, Moves(plan).begin(Setup([1], [ROACHES, MAGGOTS, ROACHES], seed=3)))
    for nearest in ([2, 2, 7], [3, 3, 8], [3, 3, 15]):
        campaign.play(plan, Moves(plan).end_turn(nearest))
    return window(campaign, "stalking", plan)


def ring(campaign: Campaign) -> Image.Image:
    """Twelve points in a ring and four more, with a link that was added and one that was cut."""
    table = read_size("72x48")
    plan = Plan.at(table, read_ring("12,21", table))
    for position in ("4,24", "68,24", "65,12", "46,24"):
        plan = add_point(plan, read_point(position, table))
    plan = set_link(plan, 2, 15, linked=True, diagonal=False)
    plan = set_link(plan, 3, 16, linked=False, diagonal=False)
    plan = plan.changed(
        names={13: "Jetty", 16: "Well"},
        opponents=(13,),
        stalkers=[Stalker(letter="A", kind=ROACHES, point=15), Stalker(letter="B", kind=MAGGOTS, point=6)],
    )
    campaign.apply(add_plan("The Stone Circle", plan))
    return window(
        campaign, "stalking", campaign.state.item(PLANS.key, "The Stone Circle")[0], tool=Tool.LINKS
    )


def first_of(catalogue: str, campaign: Campaign) -> str:
    return next(iter(campaign.state.book.items[catalogue]))


RECIPES: dict[str, Callable[[Campaign], Image.Image]] = {
    "necropolis-crew": lambda sample: window(sample, "roster", first_of("crews", sample)),
    "necropolis-games": lambda sample: window(sample, "games", sample.state.games[-1].id),
    "necropolis-layout": ring,
    "necropolis-notebook": lambda sample: window(sample, "notebook", first_of(NOTES.key, sample)),
    "necropolis-scenario": lambda sample: window(sample, "games", first_of(SCENARIOS.key, sample)),
    "necropolis-solo": solo_hunt,
    "necropolis-terrain": lambda sample: window(sample, "stalking", tool=Tool.TERRAIN),
    "rulebook-rules": lambda sample: window(sample, "rules", "tables.injury"),
}


def linked() -> list[str]:
    pages = [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]
    return sorted(
        {name for page in pages for name in re.findall(r"images/([\w-]+)\.png", page.read_text("utf-8"))}
    )


def make(name: str, folder: Path) -> Image.Image:
    system, _, what = name.partition("-")
    campaign = Campaign.sample(folder / f"{name}.gravebook", system)
    if name in RECIPES:
        return RECIPES[name](campaign)
    if what.endswith("-page"):
        return first_page(campaign, what.removesuffix("-page"))
    if what == "phone":
        return on_a_phone(campaign)
    return window(campaign, what.removesuffix("-dark"), theme="dark" if what.endswith("-dark") else "light")


def small_png(picture: Image.Image) -> bytes:
    """The manual ships with the program, and 256 colours take well under half the room."""
    png = io.BytesIO()
    picture.convert("RGB").quantize(256, Image.Quantize.MEDIANCUT).save(png, "PNG", optimize=True)
    return png.getvalue()


def main() -> None:
    names = sys.argv[1:] or linked()
    if any(name.endswith("-phone") for name in names) and not find_chromium():
        sys.exit("The picture of the page for phones needs Chromium.")
    made = {}
    with TemporaryDirectory() as folder:
        os.environ |= {"GRAVEBOOK_HOME": folder, "QT_QPA_PLATFORM": "offscreen"}
        for name in names:
            print(f"docs/images/{name}.png", flush=True)
            made[name] = small_png(make(name, Path(folder)))
    for name, png in made.items():
        (IMAGES / f"{name}.png").write_bytes(png)
    for unlinked in {path.stem for path in IMAGES.glob("*.png")} - set(linked()):
        (IMAGES / f"{unlinked}.png").unlink()


if __name__ == "__main__":
    main()
