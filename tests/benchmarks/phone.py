"""The budgets for the page for phones."""

import time
import timeit

from manager.campaign import Campaign
from manager.printing.job import Options
from manager.printing.rendering import render
from manager.sharing.page.rendering import render_page
from tests.benchmarks.measuring import Row, in_a_fresh_process


def budgets(campaigns):
    found = in_a_fresh_process(phone_page, campaigns.path("usual full"))
    yield Row("The phone page, usual full", found["page"], "its sheets", found["sheets"], 2)
    yield Row("Its size", found["size"], "the limit", 500, 1, "kB")


def phone_page(path):
    """The page's size, and processor milliseconds for it and for everybody's sheets, from a fresh state."""

    def sheets(campaign):
        return render(campaign, "sheets", Options(only=tuple(campaign.state.characters))).data

    def best(make):
        campaigns = [Campaign.open(path) for _ in range(5)]
        times = timeit.repeat(lambda: make(campaigns.pop()), timer=time.process_time, number=1, repeat=5)
        return min(times) * 1000

    return {
        "page": best(render_page),
        "sheets": best(sheets),
        "size": len(render_page(Campaign.open(path))) / 1000,
    }
