"""Rulebooks for tests, and campaigns that are played by them."""

from pathlib import Path

from manager.campaign import Campaign
from manager.changes import games, things
from manager.rulebooks.files import document_from

ASHFALL_FILE = Path(__file__).with_name("ashfall.toml")
ASHFALL = ASHFALL_FILE.read_text("utf-8")


def played_by(text, folder, name="Test"):
    return Campaign.from_rulebook(folder / f"{name}.gravebook", document_from(text))


def the_kiln(folder, text=ASHFALL):
    """Ada, a leader with a machete, and Bram, a scavenger."""
    campaign = played_by(text, folder)
    campaign.add("Ada", kind="leader", crew="Kiln")
    campaign.add("Bram", kind="scavenger", crew="Kiln")
    campaign.apply(things.buy("Machete", "Ada"))
    return campaign


def the_first_game(campaign):
    """The Kiln win with 2 crates. Ada has 4 kills, and Bram is downed."""
    results = {"Ada": {"kills": 4}, "Bram": {"downed": 1}}
    campaign.apply(
        games.record_game(results, victory=games.Victory(["Kiln"]), tallies={"Kiln": {"crates": 2}})
    )
    return campaign


def shown(campaign, name, after=None):
    """A character or a crew, as `show --json` has it."""
    report = campaign.report(after)
    return next(each for each in (*report["characters"], *report["crews"]) if each["name"] == name)
