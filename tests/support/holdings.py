"""Short ways to play a game with crews, and to ask who has what."""

from manager.changes.games import Victory, record_game
from manager.changes.holdings.loot import Loot, with_loot
from manager.rules.holders import by_name


def play(campaign, who="Ada Cleo", *, died="", won=(), drew=(), title="", **loot):
    results = {name: {} for name in who.split()} | {name: {"outcome": "died"} for name in died.split()}
    recording = record_game(results, {"title": title}, victory=Victory(won, drew))
    return campaign.apply(with_loot(recording, Loot(**loot)))


def has(campaign, who):
    state = campaign.state
    return by_name(state.things(state.holder(who)))


def held(campaign):
    return campaign.report()["held"]


def standings(campaign, of="crews", after=None):
    rows = campaign.report(after)[of]
    return [tuple(row[key] for key in ("name", "played", "won", "drawn", "lost")) for row in rows]


def who_has_what(state):
    """By name, so that two campaigns can be compared."""
    everybody = (*state.characters.values(), *state.crews)
    return {(type(each).__name__, each.name): by_name(state.things(each.id)) for each in everybody}
