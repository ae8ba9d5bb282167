"""The budgets for PDFs."""

import time
import timeit
from io import BytesIO

from reportlab.pdfbase.pdfmetrics import getRegisteredFontNames
from reportlab.pdfgen.canvas import Canvas

from manager.campaign import Campaign
from manager.printing.job import Options
from manager.printing.rendering import render
from tests.benchmarks.measuring import Row, in_a_fresh_process


def budgets(campaigns):
    found = in_a_fresh_process(pages, campaigns.path("usual"))
    yield Row("Each further sheet", found["sheet"], "a bare page", found["bare"], 4)


def pages(path):
    """Milliseconds for each further sheet, and for a bare page of 80 strings and 60 boxes."""
    campaign = Campaign.open(path)
    everybody = tuple(campaign.state.characters)

    def sheets(count):
        render(campaign, "sheets", Options(only=everybody[:count]))

    def bare(count):
        canvas = Canvas(BytesIO())
        for _ in range(count):
            canvas.setFont(next(name for name in getRegisteredFontNames() if "fi" in name.lower()), 9)
            for line in range(80):
                canvas.drawString(40, 9 * line, f"Three more Okay slots, line {line}")
            for box in range(60):
                canvas.rect(8 * box, 12 * box, 30, 30)
            canvas.showPage()
        canvas.save()

    def further(draw):
        def best(count):
            return min(timeit.repeat(lambda: draw(count), timer=time.process_time, number=1, repeat=5))

        return (best(len(everybody)) - best(1)) / (len(everybody) - 1) * 1000

    return {"sheet": further(sheets), "bare": further(bare)}
