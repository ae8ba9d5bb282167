"""Rulebooks for tests, and campaigns that are played by them."""

from pathlib import Path

from manager.basics.errors import Refusal
from manager.campaign import Campaign
from manager.changes import games
from manager.changes.characters import add_character
from manager.changes.holdings import things
from manager.changes.in_force.rulebooks import set_rulebook
from manager.games import OWN_GAME, find_system
from manager.replay.limits import enforce_limits
from manager.replay.replay import advance, enforce, replay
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


class InMemory:
    """A campaign with no file, for tests that take many steps."""

    def __init__(self, text=None, system=OWN_GAME):
        self.state, self.entries = replay(find_system(system), ()), []
        if text is not None:
            self.apply(set_rulebook(document_from(text)))

    def apply(self, intent):
        change = intent(self.state)
        after = advance(self.state, change.entries)
        enforce(change, self.state, after)
        enforce_limits(change, self.state, after)
        self.state, self.entries = after, [*self.entries, *change.entries]
        return change

    def allows(self, intent):
        """Takes the step if it is not refused, and says whether it did."""
        try:
            self.apply(intent)
        except Refusal:
            return False
        return True

    def add(self, name, **values):
        self.apply(add_character({"name": name, **values}))

    def statement(self, name):
        return self.state.statement(self.state.holder(name))

    def numbers(self, name, *keys):
        return tuple(map(self.statement(name).number, keys))

    def report(self):
        return self.state.report()
