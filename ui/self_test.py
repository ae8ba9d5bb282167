"""Proves an installation: it opens each sample, paints each view, prints each document and makes its page."""

import os
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from manager.basics.english import plural
from manager.basics.errors import Refusal
from manager.campaign import Campaign
from manager.files.writing import SUFFIX
from manager.games import SAMPLES, find_system
from manager.printing.job import Options
from manager.printing.pdf.drawing import Pdf
from manager.printing.pdf.fonts import Face
from manager.printing.pdf.paper import Paper
from manager.printing.pdf.text import Style
from manager.printing.registry import documents_for
from manager.printing.rendering import render
from manager.rules.in_force.rulings import with_defaults
from manager.sharing.page.rendering import render_page
from manager.spreadsheets.cells.sources import read_file
from manager.spreadsheets.exporting import export
from manager.spreadsheets.writers import write_tables
from ui.desktop.app.screenshot import paint_views
from ui.desktop.games.registry import GAME_PARTS

_FOR_A_QR_CODE = "https://example.org/campaign.html"


def self_test() -> Iterator[str]:
    """Says what it has done as it goes. It leaves the user's own settings and backups alone."""
    home = os.environ.get("GRAVEBOOK_HOME")
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        os.environ["GRAVEBOOK_HOME"] = folder
        try:
            for key, name in SAMPLES.items():
                path = Campaign.sample(Path(folder) / f"{key}{SUFFIX}", key).path
                campaign = Campaign.open(path)
                done = _views(campaign), _documents(campaign), _page(campaign), _workbook(campaign)
                yield f"{name}: {', '.join(done)}."
            yield _scripts()
            yield _dice()
        finally:
            os.environ["GRAVEBOOK_HOME"] = home or ""


def _views(campaign: Campaign) -> str:
    keys = [view.id.key for view in GAME_PARTS[campaign.state.system.key].views]
    pictures = paint_views(campaign, keys, "light", (1280, 800))
    if len(set(pictures)) < len(pictures):
        raise Refusal(f"A view of {campaign.state.system.name} did not paint.")
    return f"painted {plural(len(pictures), 'view')}"


def _documents(campaign: Campaign) -> str:
    documents = documents_for(campaign.state)
    pages = 0
    for document in documents:
        options = Options(own=document.first_choices(campaign.state), page_address=_FOR_A_QR_CODE)
        pages += render(campaign, document.key, options).pages
    return f"printed {plural(len(documents), 'document')} on {plural(pages, 'page')}"


def _page(campaign: Campaign) -> str:
    return f"made a page for phones of {len(render_page(campaign)) // 1000} kB"


def _workbook(campaign: Campaign) -> str:
    path = campaign.path.with_suffix(".xlsx")
    write_tables(path, [export(campaign.state, "roster")])
    return f"wrote and read {plural(len(read_file(path, campaign.state)), 'table')}"


def _scripts() -> str:
    """Prints several scripts, which needs HarfBuzz and every bundled font, and none of the computer's."""
    pdf = Pdf("Scripts", Paper.A4)
    pdf.new_page()
    for line, face in enumerate(Face, 1):
        pdf.text(20, 20 * line, "हिन्दी น้ำ محمد (علي) ☠ ⚔", Style(12, face))
    if warnings := pdf.finish().warnings:
        raise Refusal(warnings[0])
    return "Printed Hindi, Thai, Arabic and symbols."


def _dice() -> str:
    system = find_system("necropolis")
    kept = system.check("control").odds({}, with_defaults(system.rulings, {}))["kept"]
    return f"A driver keeps control with odds of {kept}. All is well."
